"""What the style sheets must hold to: cheap redraws, gold buttons for hints, the deal's pace."""

import re
from pathlib import Path

from game.rules.twenty_one import TwentyOne
from game.saves.coaching import VERBS
from game.ui.parts.timeline import Timeline
from tests.support import decks

STYLES = Path(__file__).parent.parent / "assets/styles"


def selectors(css):
    """Yield each selector, with whatever stands in brackets left out."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    for group in re.findall(r"([^{};]+)\{", css):
        while bracket := re.search(r"\([^()]*\)", group):
            group = group.replace(bracket[0], ":has" if ":has" in bracket[0] else "")
        yield from group.split(",")


def broad_has_rules(css):
    ends = [each.split()[-1] for each in selectors(css) if ":has" in each]
    return [end for end in ends if not re.search(r"[.#]|:has", end)]


def test_a_rule_with_has_ends_in_a_class_or_an_id():
    # Chromium restyles what any such rule ends in, under every element that some :has() watches.
    assert broad_has_rules(":is(.a:not(:has(b)), .c) svg > * {} .d:has(e) li {}") == ["*", "li"]
    assert broad_has_rules("".join(path.read_text("utf-8") for path in STYLES.glob("*.css"))) == []


def test_every_query_container_is_restyled_for_an_old_webkit():
    css = "".join(path.read_text("utf-8") for path in STYLES.glob("*.css"))
    containers = re.findall(r"(\S+) \{[^{}]*\bcontainer(?:-type)?:", css)
    (restyled,) = re.findall(r"\[data-restyle\] :is\((.+)\) > \*", css)
    assert sorted(containers) == sorted(restyled.split(", "))


def test_each_move_that_the_coach_can_advise_turns_its_button_gold():
    rules = re.findall(r"\.best-(\w+)\) #do-\1\b", (STYLES / "coach.css").read_text("utf-8"))
    assert sorted(rules) == sorted(VERBS)


def test_a_blackjacks_hole_card_lands_when_its_turn_in_the_deal_comes():
    (beat,) = re.findall(
        r"--lands: calc\(var\(--wait\) - (\d+)", (STYLES / "motion.css").read_text("utf-8")
    )
    timeline = Timeline(TwentyOne(decks("A 9 K 7")).apply("deal"), 1)
    first, second, third, turned = timeline.card_times()[:3] + timeline.card_times()[-1:]
    assert turned - int(beat) == third + (second - first)
