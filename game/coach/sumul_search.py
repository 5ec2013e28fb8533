"""Estimated values: search the hand in play on the true counts, and look up what follows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.coach.sumul_outlook import outlook, weights
from game.coach.sumul_states import (
    DECK_KEY_STEPS,
    HAND_POINTS,
    NEXT_HAND,
    TWENTY_ONE,
    after_hand,
    pairing,
)

if TYPE_CHECKING:
    from game.coach.sumul_states import State

# The table sees only the pips, cards, aces and tens of a deck. A tally packs those drawn into
# one integer, five bits each, so that the many draws that share it are valued once.
_TALLY_STEPS = [value << 15 | 1 << 10 | (value == 1) << 5 | (value == 10) for value in range(1, 11)]
# For each hand and value drawn: the value's index, the hand made, and the steps of the two keys.
# A hand that ends by itself is not searched on, so it has no step of the deck's key.
_DRAWS = [
    [
        (index, made, _TALLY_STEPS[index], DECK_KEY_STEPS[index] if made < TWENTY_ONE else 0)
        for index, made in enumerate(next_hands)
    ]
    for next_hands in NEXT_HAND
]


def estimated_values(state: State, hand: int, remaining: list[int]) -> tuple[float, float]:
    """Return the values of hitting and of standing. The deck must not be empty."""
    counts = list(remaining)
    all_cards = sum(counts)
    all_pips = sum([count * (index + 1) for index, count in enumerate(counts)])
    # Taken once, before any draw: following it card by card would split the tallies.
    all_pairs = pairing(counts)
    states_after = [after_hand(state, scored) for scored in HAND_POINTS]
    # The cards drawn fix the hand, so neither key needs to name it.
    best_by_drawn: dict[int, float] = {}
    ended_by_tally: dict[int, float] = {}
    weights_by_end: dict[int, list[float]] = {}

    def end(hand: int, tally: int, cards: int) -> float:
        value: float = HAND_POINTS[hand]
        following = states_after[hand]
        if following and cards:
            row = weights_by_end.get(hand << 6 | cards)
            if row is None:
                row = weights_by_end[hand << 6 | cards] = weights(following, cards)
            aces, tens = remaining[0] - (tally >> 5 & 31), remaining[9] - (tally & 31)
            pips, pairs = all_pips - (tally >> 15), all_pairs * (cards / all_cards) ** 2
            further = outlook(row, cards, aces, tens, pips, pairs)
            value += further if further > 0 else 0.0
        ended_by_tally[tally] = value
        return value

    # Looked up once, since MicroPython pays for every name and method in the loop below.
    ended, searched = ended_by_tally.get, best_by_drawn.get

    def hit(hand: int, drawn: int, tally: int, cards: int) -> float:
        left, total = cards - 1, 0.0
        for index, made, tally_step, drawn_step in _DRAWS[hand]:
            count = counts[index]
            if not count:
                continue
            if drawn_step and left:
                best = searched(drawn + drawn_step)
                if best is None:
                    best = ended(tally + tally_step)
                    if best is None:
                        best = end(made, tally + tally_step, left)
                    counts[index] = count - 1
                    again = hit(made, drawn + drawn_step, tally + tally_step, left)
                    # Not max(): MicroPython searches its built-ins at every call.
                    best = again if again > best else best
                    counts[index] = count
                    best_by_drawn[drawn + drawn_step] = best
            else:
                best = ended(tally + tally_step)
                if best is None:
                    best = end(made, tally + tally_step, left)
            total += count * best
        return total / cards

    return hit(hand, 0, 0, all_cards), end(hand, 0, all_cards)
