"""The reason for a Sumul move, in plain words: as a hint before it, and at length afterwards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import RANKS, hard_total, total, value
from game.rules.sumul import TARGETS, cards_left_of, next_card_odds, points, short_after_standing
from game.share import counted
from game.ui.parts.cards import total_text

if TYPE_CHECKING:
    from game.coach.decisions import Decision
    from game.rules.actions import View

NO_RISK = "The next card cannot bust you."
# Almost any next hand closes a gap this small.
_JUST_SHORT = 11
_UP_TO_21 = (1 << 22) - 1


def most_points(hand: list[str], ranks_left: list[int]) -> int:
    """Return the most that a hand could score, if the cards left came in the best order."""
    # Bit n is set if the hand can total n. Sets would hold up a hint on a slow phone.
    totals = 1 << hard_total(hand) | 1 << total(hand)
    for rank, count in zip(RANKS, ranks_left):
        for _ in range(count):
            drawn = totals << value(rank) | (totals << 11 if rank == "A" else 0)
            totals |= drawn & _UP_TO_21
    return points(max([made for made in range(22) if totals >> made & 1]))


def _is_in_reach(view: View) -> bool:
    """Return whether the hand in play can make what the stage still needs."""
    need: int = view["target"] - view["stage_score"]
    return most_points(view["hand"], view["ranks_left"]) >= need


def reason_for_hint(decision: Decision) -> str:
    """Return a sentence that fits one line of the smallest phone."""
    view = decision.view
    if not view["cards_left"]:
        return "The deck is empty, so you must stand."
    if not decision.is_mistake(decision.ranked[-1]):
        return "There is little to choose between them."
    clears, spare = short_after_standing(view) <= 0, view["hands_left"] - 1
    busts = cards_left_of(view, next_card_odds(view)[0])
    risk = f"{busts} of {view['cards_left']} would bust."
    if decision.best == "stand":
        if clears:
            return "Standing clears the stage for certain."
        if not spare and _is_in_reach(view):
            # The coach plays for points, and a player may rather go for the clear.
            return "For points, stand. Only a hit can clear."
        if not spare:
            return "The target is out of reach. Bank these."
        if busts:
            return "Not worth the risk: " + risk
        if short_after_standing(view) <= _JUST_SHORT:
            return f"Stop short of {view['target']} now, then overshoot it."
        return "Standing keeps a card for later."
    if not (clears or spare) and _is_in_reach(view):
        return "Standing would end the run."
    if clears and spare and busts:
        return f"Clearing now would waste {counted(spare, 'hand')}."
    return "Worth the risk: " + risk if busts else NO_RISK


def what_happened(decision: Decision) -> str:
    view = decision.view
    did = "hit" if decision.played == "hit" else "stood on"
    held = total_text(view["hand_total"], view["soft"])
    return f"You {did} {held} with the stage at {view['stage_score']} of {view['target']}."


def reason_for_best(decision: Decision) -> str:
    return (_for_standing if decision.best == "stand" else _for_hitting)(decision.view)


def why_not(decision: Decision) -> str:
    view, reason = decision.view, reason_for_best(decision)
    busts, makes_21 = (cards_left_of(view, ranks) for ranks in next_card_odds(view))
    odds = f"Of the {counted(view['cards_left'], 'card')} left, {busts or 'none'} would bust"
    return f"{reason} {odds} and {makes_21 or 'none'} would make 21."


def _for_hitting(view: View) -> str:
    short, spare = short_after_standing(view), view["hands_left"] - 1
    # A spare hand is no use without a card for it.
    if short <= 0 and spare and view["cards_left"] > 1:
        ended = "the run" if view["stage"] == len(TARGETS) else "the stage"
        return (
            f"Standing ended {ended} with {counted(spare, 'hand')} unused. Hitting was better: "
            "even a bust would have left you a hand to try again with."
        )
    if short <= 0:
        return "Standing cleared the stage, but a card was worth more than it risked."
    if not (spare or _is_in_reach(view)):
        return "The target was out of reach, but a card was worth more than it risked."
    if not spare:
        return "Standing missed the target and ended the run, so only hitting had a chance."
    return (
        f"Standing left {short} to find in {counted(spare, 'hand')}. "
        "A card was worth more than it risked."
    )


def _for_standing(view: View) -> str:
    short, spare = short_after_standing(view), view["hands_left"] - 1
    if short <= 0 and view["stage"] == len(TARGETS):
        return "Standing would have cleared the last stage for certain."
    if short <= 0:
        return "Standing would have cleared the stage for certain, and kept a card for later."
    if not spare and _is_in_reach(view):
        return "Only a hit could reach the target, but standing made more points on average."
    if not spare:
        return "The target was out of reach, so it was better to bank these points."
    if short > spare * most_points([], view["ranks_left"]):
        return "Standing would have left the target out of reach, but made more points on average."
    overshoot = " and overshoot the target" if short <= _JUST_SHORT else ""
    return (
        f"Standing would have banked {view['hand_total']} and kept a card for later, with "
        f"{counted(spare, 'hand')} to make {counted(short, 'more point')}{overshoot}."
    )
