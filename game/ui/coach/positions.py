"""Turn a mistake into a drill: what the player could see, in one form for all four games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import dollars
from game.rules.sumul import HANDS_PER_STAGE
from game.share import counted
from game.ui.coach.dealer_reasons import reason_against, reason_for_move
from game.ui.coach.explain import reason_for_best
from game.ui.coach.values import bet_of
from game.ui.dealer import texas_words

if TYPE_CHECKING:
    from game.coach.decisions import Decision
    from game.rules.actions import View
    from game.saves.store import Record

# The labels of two rows that are not hands. Saved drills hold them.
BOARD, SCOUTED = "Board", "Next"
_UNTAGGED = 52


def drill_for(decision: Decision) -> Record | None:
    """Return the drill for a mistake, or None if the decision was right."""
    if not decision.is_mistake(decision.played):
        return None
    drill = {
        "caption": "",
        "ranks": [],
        "bet": bet_of(decision),
        "values": {verb: round(decision.values[verb], 5) for verb in decision.values},
        "estimates": decision.estimates,
        "played": decision.played,
    }
    drill.update(_POSITIONS[decision.game](decision.view))
    drill["why"] = (reason_for_best if decision.game == "sumul" else reason_for_move)(decision)
    against = {verb: reason_against(decision, verb) for verb in decision.values}
    if any(against.values()):
        drill["against"] = {verb: against[verb] for verb in against if against[verb]}
    return drill


def _row(
    label: str, total: object, cards: list[str | None], tagged_from: int = _UNTAGGED
) -> list[object]:
    return [label, str(total), [card or "" for card in cards], tagged_from]


def _yours(total: int, soft: bool, cards: list[str | None]) -> list[object]:
    return _row("Soft" if soft else "You", total, cards)


def sumul_place(view: View) -> str:
    return f"Stage {view['stage']}, hand {HANDS_PER_STAGE + 1 - view['hands_left']}"


def _sumul(view: View) -> Record:
    return {
        "rows": [_yours(view["hand_total"], view["soft"], view["hand"])],
        "facts": (
            f"{sumul_place(view)} of {HANDS_PER_STAGE}. The stage stands at {view['stage_score']} "
            f"of {view['target']}."
        ),
        "caption": counted(view["cards_left"], "card") + " left",
        "ranks": view["ranks_left"],
    }


def _twenty_one(view: View) -> Record:
    return {
        "rows": [
            _row("Dealer", "?", view["dealer"]),
            _yours(view["player_total"], view["soft"], view["player"]),
        ],
        "facts": counted(view["cards_left"], "card") + " left in the deck.",
        "caption": "Played since the shuffle",
        "ranks": view["ranks_played"],
    }


def _super_fun(view: View) -> Record:
    hand = view["hands"][view["active"] or 0]
    facts = [f"Bet {dollars(view['bet'])}."]
    if view["phase"] == "insurance":
        facts.append("Insurance is on offer.")
    if len(view["hands"]) > 1:
        facts.append(f"This is split hand {view['active'] + 1} of {len(view['hands'])}.")
    if hand["doubled"]:
        facts.append("You have doubled.")
    return {
        "rows": [
            _row("Dealer", "?", view["dealer"]),
            _yours(hand["total"], hand["soft"], hand["cards"]),
        ],
        "facts": " ".join(facts),
    }


def _goal(view: View) -> str:
    if texas_words.goal_awaits_a_win(view):
        return "A win meets the goal."
    if texas_words.goal_is_missed(view):
        return "Goal missed."
    return f"Goal: {texas_words.GOALS[view['goal']]}."


def _texas_jack(view: View) -> Record:
    facts = [
        f"The dealer has {texas_words.read(view)}.",
        f"Ante {dollars(view['ante'])}, pressed {dollars(view['pressed'])}, "
        f"Pressure\u00a0{view['pressure']}.",
        _goal(view),
    ]
    if view["mode"] == "your_call":
        facts.append(f"Hand draws left: {view['hand_draws_left']}.")
    if "press" in view["legal"]:
        facts.append(f"A press is {dollars(view['press_offer'])}.")
    if "scout" in view["legal"]:
        facts.append(f"Scout is {dollars(view['scout_cost'])}.")
    rows = [
        _row("Dealer", "?", view["dealer"]),
        _row(BOARD, "", view["board"], view["shared"]),
        _yours(view["player_total"], view["soft"], view["player"]),
    ]
    if view["scouted"]:
        rows.append(_row(SCOUTED, "", [view["scouted"]]))
    return {"rows": rows, "facts": " ".join(facts), "scout_bought": view["scout_bought"]}


_POSITIONS = {
    "sumul": _sumul,
    "twenty-one": _twenty_one,
    "super-fun": _super_fun,
    "texas-jack": _texas_jack,
}
