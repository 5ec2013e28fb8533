"""What the style sheets must hold to: cheap redraws, and a gold button for every hint."""

import re
from pathlib import Path

from game.saves.coaching import VERBS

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


def test_each_move_that_the_coach_can_advise_turns_its_button_gold():
    rules = re.findall(r"\.best-(\w+)\) #do-\1\b", (STYLES / "coach.css").read_text("utf-8"))
    assert sorted(rules) == sorted(VERBS)
