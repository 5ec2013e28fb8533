"""The coach's values, in each game's own terms."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import DOLLAR, dollars, signed
from game.ui.markup import Html, html, only_if
from game.ui.parts.cards import total_text
from game.ui.parts.controls import capitalised, icon

if TYPE_CHECKING:
    from game.coach.decisions import Decision
    from game.rules.actions import View

_MEANINGS = {
    "sumul": "Points still to come, on average",
    "twenty-one": "Chance that your streak grows",
}


def bet_of(decision: Decision) -> int:
    """Return the cents that a value of 1 stands for, in a game played for chips."""
    return int(decision.view.get("bet") or decision.view.get("ante") or 0)


def _meaning(decision: Decision) -> str:
    meaning = _MEANINGS.get(decision.game, "Average result")
    if decision.view.get("scout_bought"):
        return meaning + ", Scout aside"
    return meaning + (" of insurance alone" if "pass" in decision.values else "")


def _value(decision: Decision, verb: str) -> str:
    worth = decision.values[verb]
    if decision.game == "twenty-one":
        return f"{100 * worth:.1f}%"
    if decision.game == "sumul":
        return f"{worth:.1f}"
    # Beside a large bet, cents are noise that would push five values on to two lines.
    step = DOLLAR if bet_of(decision) >= 100 * DOLLAR else 1
    return signed(round(worth * bet_of(decision) / step) * step)


def value_list(decision: Decision, reason: str = "") -> Html:
    mark = [icon("star"), html('<span class="unseen">Best: </span>')]
    items = [
        html(
            '<li class="{}"><span>{}{}</span> <b>{}{}</b></li> ',
            only_if(verb == decision.best, "best best-" + verb),
            only_if(verb == decision.best, mark),
            capitalised(verb),
            _value(decision, verb),
            only_if(verb in decision.estimates, "*"),
        )
        for verb in decision.ranked
    ]
    meaning = _meaning(decision) + (" (*\u00a0estimate)" if decision.estimates else "")
    why = only_if(reason, html('<p class="reason">{}</p>', reason))
    return html(
        '{}<ul class="values of-{}">{}</ul><small>{}</small>', why, len(items), items, meaning
    )


def spoken(decision: Decision, reason: str) -> str:
    values = [
        f"{capitalised(verb)} {_value(decision, verb)}"
        + (", an estimate" if verb in decision.estimates else "")
        for verb in decision.ranked
    ]
    advice = f"{capitalised(decision.best)} is best. {reason}"
    return f"{advice} {_meaning(decision)}: {'; '.join(values)}."


def what_was_better(decision: Decision) -> str:
    return f"{capitalised(decision.best)} was better."


def cost_of(decision: Decision, verb: str) -> str:
    cost = decision.cost(verb)
    if decision.game == "twenty-one":
        best, worse = _value(decision, decision.best), _value(decision, verb)
        return f"{capitalised(verb)} cut your chance from {best} to {worse}."
    if decision.game == "sumul":
        amount = f"{cost:.1f} points on average"
    else:
        amount = dollars(round(cost * bet_of(decision))) + " on average"
    estimate = " (estimate)" if decision.is_estimate(verb) else ""
    return f"{capitalised(verb)} cost {amount}{estimate}."


def _position(view: View) -> str:
    if "hands" not in view:
        return "On " + total_text(view["player_total"], view["soft"])
    hand = view["hands"][view["active"]]
    where = f"Hand {view['active'] + 1}, on" if len(view["hands"]) > 1 else "On"
    return f"{where} {total_text(hand['total'], hand['soft'])}"


def mistake_note(decision: Decision) -> str:
    """Name the position too, since another hand or total is on the table by now."""
    position = "" if "pass" in decision.values else _position(decision.view) + ": "
    return f"{position}{what_was_better(decision)} {cost_of(decision, decision.played)}"
