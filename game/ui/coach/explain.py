"""The reason for a Sumul move, in plain words: as a hint before it, and at length afterwards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.sumul import (
    TARGETS,
    TWENTY_ONE_POINTS,
    most_points,
    next_card_counts,
    short_after_standing,
    standing_fails,
)
from game.share import counted
from game.ui.parts.cards import total_text

if TYPE_CHECKING:
    from game.coach.decisions import Decision
    from game.rules.actions import View

NO_RISK = "The next card cannot bust you."
# Almost any next hand closes a gap this small.
_JUST_SHORT = 11
# With fewer, saving a card may be the whole reason to stand.
_PLENTY_OF_CARDS = 20


def _stakes_a_won_run(view: View, busts: int) -> bool:
    """Return whether standing wins the run, and a hit could still lose it on this hand."""
    is_last = view["stage"] == len(TARGETS) and view["hands_left"] == 1
    return is_last and short_after_standing(view) <= 0 and bool(busts or view["soft"])


def _would_clear_too_soon(view: View, makes_21: int) -> bool:
    """Return whether the next card could end the stage with hands and cards to spare."""
    can_clear = view["target"] - view["stage_score"] <= TWENTY_ONE_POINTS
    return bool(can_clear and makes_21 and view["cards_left"] >= _PLENTY_OF_CARDS)


def reason_for_hint(decision: Decision) -> str:
    """Return a sentence that fits one line of the smallest phone.

    The coach plays for points, so it says when the other move is the way to clear the run.
    """
    view = decision.view
    if not view["cards_left"]:
        return "The deck is empty, so you must stand."
    if decision.is_mistake(decision.ranked[-1]):
        return (_hint_to_stand if decision.best == "stand" else _hint_to_hit)(view)
    if _stakes_a_won_run(view, next_card_counts(view)[0]):
        return "Nearly level, and standing wins the run."
    if standing_fails(view):
        return "Nearly level, but only a hit can clear."
    return "There is little to choose between them."


def _risk(view: View, busts: int) -> str:
    return f"{busts} of {view['cards_left']} would bust."


def _hint_to_stand(view: View) -> str:
    short = short_after_standing(view)
    if short <= 0:
        return "Standing clears the stage for certain."
    if standing_fails(view):
        return "For points, stand. Only a hit can clear."
    if view["hands_left"] == 1:
        return "The target is out of reach. Bank these."
    busts, makes_21 = next_card_counts(view)
    if busts:
        return "Not worth the risk: " + _risk(view, busts)
    if short <= _JUST_SHORT:
        return f"Stop short of {view['target']} now, then overshoot it."
    if _would_clear_too_soon(view, makes_21):
        return "A 21 now would clear the stage too soon."
    return "Standing keeps a card for later."


def _hint_to_hit(view: View) -> str:
    spare = view["hands_left"] - 1
    busts, _ = next_card_counts(view)
    if _stakes_a_won_run(view, busts):
        return "For points, hit. Standing wins the run."
    if standing_fails(view):
        return "Standing would end the run."
    if not busts:
        return NO_RISK
    if spare and short_after_standing(view) <= 0:
        return f"Clearing now would waste {counted(spare, 'hand')}."
    return "Worth the risk: " + _risk(view, busts)


def what_happened(decision: Decision) -> str:
    view = decision.view
    did = "hit" if decision.played == "hit" else "stood on"
    held = total_text(view["hand_total"], view["soft"])
    return f"You {did} {held} with the stage at {view['stage_score']} of {view['target']}."


def reason_for_best(decision: Decision) -> str:
    return (_for_standing if decision.best == "stand" else _for_hitting)(decision.view)


def why_not(decision: Decision) -> str:
    view, reason = decision.view, reason_for_best(decision)
    busts, makes_21 = next_card_counts(view)
    odds = f"Of the {counted(view['cards_left'], 'card')} left, {busts or 'none'} would bust"
    return f"{reason} {odds} and {makes_21 or 'none'} would make 21."


def _for_hitting(view: View) -> str:
    short, spare = short_after_standing(view), view["hands_left"] - 1
    busts, _ = next_card_counts(view)
    paid = "was worth more than it risked." if busts else "would have scored more on average."
    # A spare hand is no use without a card for it.
    if short <= 0 and spare and view["cards_left"] > 1:
        ended = "the run" if view["stage"] == len(TARGETS) else "the stage"
        why = "even a bust would have left you a hand to try again with."
        return (
            f"Standing ended {ended} with {counted(spare, 'hand')} unused. Hitting was better: "
            + (why if busts else "points past the target still count.")
        )
    if _stakes_a_won_run(view, busts):
        return "Standing won the run. A hit risked that, but made more points on average."
    if short <= 0:
        return "Standing cleared the stage, but a card " + paid
    if standing_fails(view):
        return "Standing missed the target and ended the run, so only hitting had a chance."
    if not spare:
        return "The target was out of reach, but a card " + paid
    return f"Standing left {short} to find in {counted(spare, 'hand')}. A card {paid}"


def _for_standing(view: View) -> str:
    short, spare = short_after_standing(view), view["hands_left"] - 1
    if short <= 0 and view["stage"] == len(TARGETS):
        return "Standing would have cleared the last stage for certain."
    if short <= 0:
        return "Standing would have cleared the stage for certain, and kept a card for later."
    if standing_fails(view):
        return "Only a hit could reach the target, but standing made more points on average."
    if not spare:
        return "The target was out of reach, so it was better to bank these points."
    if short > spare * most_points([], view["ranks_left"]):
        return "Standing would have left the target out of reach, but made more points on average."
    busts, makes_21 = next_card_counts(view)
    if short > _JUST_SHORT and not busts and _would_clear_too_soon(view, makes_21):
        return (
            f"A 21 here clears the stage and wastes {counted(spare, 'hand')}. Standing would have "
            f"banked {view['hand_total']}, and left that chance for a later hand."
        )
    overshoot = " and overshoot the target" if short <= _JUST_SHORT else ""
    return (
        f"Standing would have banked {view['hand_total']} and kept a card for later, with "
        f"{counted(spare, 'hand')} to make {counted(short, 'more point')}{overshoot}."
    )
