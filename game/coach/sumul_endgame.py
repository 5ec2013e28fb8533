"""Exact values: search every draw to the end of the run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.coach.sumul_states import (
    DECK_KEY_STEPS,
    EMPTY_HAND,
    HAND_POINTS,
    NEXT_HAND,
    TWENTY_ONE,
    Turn,
    turn_of,
)

if TYPE_CHECKING:
    from game.coach.sumul_states import State


class _Memory:
    """What is known of one deck and its parts: a run's later positions lie within its earlier."""

    def __init__(self) -> None:
        self._deck = [0] * 10
        self._turns: dict[State, Turn] = {}

    def recall(self, state: State, remaining: list[int]) -> tuple[Turn, int]:
        """Return the state's turn, and the key of the cards drawn from the deck that it knows."""
        if any(left > known for left, known in zip(remaining, self._deck)):
            self._deck, self._turns = list(remaining), {}
        counts = zip(self._deck, remaining, _KEY_STEPS)
        drawn = sum([(known - left) * step for known, left, step in counts])
        return turn_of(state, self._turns), drawn


# The lowest five bits of a key are left for the hand.
_KEY_STEPS = [step << 5 for step in DECK_KEY_STEPS]
_memory = _Memory()


def exact_values(state: State, hand: int, remaining: list[int]) -> tuple[float, float]:
    """Return the values of hitting and of standing. The work grows steeply with the deck."""
    counts = list(remaining)
    draws = [(index, _KEY_STEPS[index]) for index in range(10) if counts[index]]

    def end(turn: Turn, hand: int, drawn: int, cards: int) -> float:
        following = turn.following[hand] if hand in turn.following else turn.after(hand)
        if following is None or not cards:
            return HAND_POINTS[hand]
        value = following.best.get(drawn)
        if value is None:
            value = following.best[drawn] = hit(following, EMPTY_HAND, drawn, cards)
        return HAND_POINTS[hand] + value

    def hit(turn: Turn, hand: int, drawn: int, cards: int) -> float:
        known = turn.best
        next_hands = NEXT_HAND[hand]
        total = 0.0
        for index, step in draws:
            count = counts[index]
            if not count:
                continue
            made = next_hands[index]
            best = known.get(drawn + step + made)
            if best is None:
                counts[index] = count - 1
                best = end(turn, made, drawn + step, cards - 1)
                if made < TWENTY_ONE and cards > 1:
                    again = hit(turn, made, drawn + step, cards - 1)
                    best = again if again > best else best
                counts[index] = count
                known[drawn + step + made] = best
            total += count * best
        return total / cards

    (first, drawn), cards = _memory.recall(state, remaining), sum(counts)
    stand = float(end(first, hand, drawn, cards))
    return hit(first, hand, drawn, cards) if cards else stand, stand
