"""Exact values: search every draw to the end of the run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.coach.sumul_states import (
    DECK_KEY_STEPS,
    EMPTY_HAND,
    HAND_POINTS,
    NEXT_HAND,
    TWENTY_ONE,
    after_hand,
)

if TYPE_CHECKING:
    from game.coach.sumul_states import State


class _Turn:
    """One state of the run, with what the search has learnt about hands played in it."""

    def __init__(self, state: State, turns: dict[State, _Turn]) -> None:
        self.state = state
        self.turns = turns
        self.best: dict[int, float] = {}
        self.following: dict[int, _Turn | None] = {}

    def after(self, hand: int) -> _Turn | None:
        state = after_hand(self.state, HAND_POINTS[hand])
        if state and state not in self.turns:
            self.turns[state] = _Turn(state, self.turns)
        turn = self.following[hand] = self.turns[state] if state else None
        return turn


def exact_values(state: State, hand: int, remaining: list[int]) -> tuple[float, float]:
    """Return the values of hitting and of standing. The work grows steeply with the deck."""
    counts = list(remaining)
    draws = [(index, DECK_KEY_STEPS[index] << 5) for index in range(10) if counts[index]]

    def end(turn: _Turn, hand: int, drawn: int, cards: int) -> float:
        following = turn.following[hand] if hand in turn.following else turn.after(hand)
        if following is None or not cards:
            return HAND_POINTS[hand]
        value = following.best.get(drawn)
        if value is None:
            value = following.best[drawn] = hit(following, EMPTY_HAND, drawn, cards)
        return HAND_POINTS[hand] + value

    def hit(turn: _Turn, hand: int, drawn: int, cards: int) -> float:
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

    first, cards = _Turn(state, {}), sum(counts)
    stand = float(end(first, hand, 0, cards))
    return hit(first, hand, 0, cards) if cards else stand, stand
