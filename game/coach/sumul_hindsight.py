"""The best play of a Sumul deck whose order is known."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import RANKS, value
from game.coach.sumul_states import (
    BUST,
    EMPTY_HAND,
    HAND_POINTS,
    NEXT_HAND,
    TWENTY_ONE,
    after_hand,
    stage_start,
)

if TYPE_CHECKING:
    from game.coach.sumul_states import State

    # Points, busts negated, then the first hand's end and what it is: the greatest plan is best.
    Plan = tuple[int, int, int, int]


def best_run(deck: list[str]) -> tuple[int, list[str]]:
    """Return the best total and its actions. Of equal totals, take the one with fewest busts."""
    for card in deck:
        if not isinstance(card, str) or not card or card[0] not in RANKS:
            raise ValueError(f"The deck holds {card!r}, which is not a card")
    endings = [_endings(deck, start) for start in range(len(deck))]
    plans: list[dict[State, Plan]] = [{} for _ in deck]

    def plan(state: State, start: int) -> Plan:
        best = (-1, 0, 0, 0)
        for end, hand in endings[start]:
            total, spared = HAND_POINTS[hand], -(hand == BUST)
            following = after_hand(state, total)
            if following and end < len(deck):
                rest = plans[end].get(following) or plan(following, end)
                total += rest[0]
                spared += rest[1]
            if total >= best[0]:
                best = max(best, (total, spared, end, hand))
        plans[start][state] = best
        return best

    state: State | None = stage_start(1)
    total, start = 0, 0
    actions: list[str] = []
    while state and start < len(deck):
        _, _, end, hand = plans[start].get(state) or plan(state, start)
        actions += ["hit"] * (end - start) + ["stand"] * (hand < TWENTY_ONE)
        total += HAND_POINTS[hand]
        state, start = after_hand(state, HAND_POINTS[hand]), end
    return total, actions


def _endings(deck: list[str], start: int) -> list[tuple[int, int]]:
    """Return each place where a hand begun at `start` can end, with the hand that it makes."""
    endings = []
    hand, end = EMPTY_HAND, start
    while hand < TWENTY_ONE and end < len(deck):
        hand = NEXT_HAND[hand][value(deck[end]) - 1]
        end += 1
        endings.append((end, hand))
    return endings
