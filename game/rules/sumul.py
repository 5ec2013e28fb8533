"""Sumul: five stages of four hands each, played alone from one deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import RANKS, checked_deck, count_ranks, hard_total, is_soft, total, value
from game.rules.actions import check, dealt

if TYPE_CHECKING:
    from game.rules.actions import Event, View

TARGETS = (30, 38, 46, 54, 62)
HANDS_PER_STAGE = 4
TWENTY_ONE_POINTS = 42
_UP_TO_21 = (1 << 22) - 1


def daily_seed(date: str) -> str:
    """Return the seed of a date written as YYYY-MM-DD."""
    return "sumul/" + date


def points(hand_total: int) -> int:
    if hand_total > 21:
        return 0
    return TWENTY_ONE_POINTS if hand_total == 21 else hand_total


def next_card_odds(view: View) -> tuple[list[str], list[str]]:
    """Return the ranks that would bust the hand in play, and those that would make it 21."""
    totals = [(rank, total(view["hand"] + [rank])) for rank in RANKS]
    return (
        [rank for rank, made in totals if made > 21],
        [rank for rank, made in totals if made == 21],
    )


def cards_left_of(view: View, ranks: list[str]) -> int:
    return sum([int(view["ranks_left"][RANKS.index(rank)]) for rank in ranks])


def next_card_counts(view: View) -> tuple[int, int]:
    """Return how many of the cards left would bust the hand in play, and how many make it 21."""
    busting, making_21 = next_card_odds(view)
    return cards_left_of(view, busting), cards_left_of(view, making_21)


def short_after_standing(view: View) -> int:
    return int(view["target"] - view["stage_score"] - view["hand_total"])


def most_points(hand: list[str], ranks_left: list[int]) -> int:
    """Return the most that a hand could score, if the cards left came in the best order."""
    # Bit n is set if the hand can total n. Sets would hold up a tap on a slow phone.
    totals = 1 << hard_total(hand) | 1 << total(hand)
    for rank, count in zip(RANKS, ranks_left):
        for _ in range(count):
            drawn = totals << value(rank) | (totals << 11 if rank == "A" else 0)
            totals |= drawn & _UP_TO_21
        if totals >> 21:
            return TWENTY_ONE_POINTS
    return max([made for made in range(21) if totals >> made & 1])


def is_in_reach(view: View) -> bool:
    """Return whether the hand in play can make what the stage still needs."""
    need: int = view["target"] - view["stage_score"]
    return most_points(view["hand"], view["ranks_left"]) >= need


def standing_fails(view: View) -> bool:
    """Return whether standing would miss a target that drawing on could still make."""
    is_last = view["hand"] and view["hands_left"] == 1
    return bool(is_last and short_after_standing(view) > 0 and is_in_reach(view))


class Sumul:
    """One run. Suits neither count nor show, so views and events carry bare ranks."""

    def __init__(self, deck: list[str]) -> None:
        self._deck = [card[0] for card in checked_deck(deck)]
        self._hand: list[str] = []
        self._last_hand: list[str] = []
        # The points of each finished hand, with one list for each stage reached.
        self._stages: list[list[int]] = [[]]
        self._busts = 0
        self._ending: str | None = None if deck else "deck"

    def legal_actions(self) -> list[str]:
        if self._ending:
            return []
        return ["hit", "stand"] if self._hand else ["hit"]

    def apply(self, action: str) -> list[Event]:
        verb, _ = check(action, self.legal_actions())
        if verb == "stand" or not self._deck:
            return self._end_hand()
        self._hand.append(self._deck.pop(0))
        events = [dealt("player", self._hand[-1])]
        if total(self._hand) >= 21:
            events += self._end_hand()
        return events

    def view(self) -> View:
        scored = self._stages[-1]
        return {
            "stage": len(self._stages),
            "target": TARGETS[len(self._stages) - 1],
            "stage_score": sum(scored),
            "total_score": sum([sum(stage) for stage in self._stages]),
            "stages": [list(stage) for stage in self._stages],
            "hands_left": HANDS_PER_STAGE - len(scored),
            "busts": self._busts,
            "hand": list(self._hand),
            "hand_total": total(self._hand),
            "soft": is_soft(self._hand),
            "last_hand": list(self._last_hand),
            "cards_left": len(self._deck),
            "ranks_left": count_ranks(self._deck),
            "over": self._ending is not None,
            "cleared": self._ending == "cleared",
            "ending": self._ending,
        }

    def _end_hand(self) -> list[Event]:
        made = total(self._hand)
        self._last_hand, self._hand = self._hand, []
        if made > 21:
            self._busts += 1
        stage, scored = len(self._stages), self._stages[-1]
        scored.append(points(made))
        events: list[Event] = [{"kind": "scored", "total": made, "points": scored[-1]}]

        if sum(scored) >= TARGETS[stage - 1]:
            events.append({"kind": "stage_cleared", "stage": stage})
            if stage == len(TARGETS):
                self._ending = "cleared"
            else:
                self._stages.append([])
        elif len(scored) == HANDS_PER_STAGE:
            self._ending = "missed"
        if not self._ending and not self._deck:
            self._ending = "deck"
        if self._ending:
            events.append({"kind": "over", "ending": self._ending})
        return events
