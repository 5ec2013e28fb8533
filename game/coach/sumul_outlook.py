"""The points that a run can still expect between hands, estimated from the generated table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.coach.sumul_states import leanings, stage_states
from game.coach.sumul_table import DIGITS, STAGES

if TYPE_CHECKING:
    from game.coach.sumul_states import State


def _number(state: State) -> int:
    """Return a key for a state. MicroPython hashes a tuple by its sum, so states would collide."""
    stage, hands_left, needed = state
    return (stage * 10 + hands_left) * 100 + needed


# A row has a digit for each of the eleven weights, then a finer one for the first and largest.
_ROW_LENGTH = 12
_DIGIT_VALUES = {digit: value for value, digit in enumerate(DIGITS)}
_ROW_STARTS = {
    _number(state): place * _ROW_LENGTH
    for stage in range(len(STAGES))
    for place, state in enumerate(stage_states(stage + 1))
}
_STAGES = [
    [(cards, lows, steps, rows.replace(b"\n", b"")) for cards, lows, steps, rows in knots]
    for knots in STAGES
]
_rows: dict[int, list[float]] = {}
_weights: dict[int, list[float]] = {}


def weights(state: State, cards: int) -> list[float]:
    """Return the weights of `deck_terms` whose sum is the value of a state with this many cards."""
    key = _number(state) * 100 + cards
    if key not in _weights:
        _weights[key] = _between_knots(state, cards)
    return _weights[key]


def outlook(row: list[float], cards: int, aces: int, tens: int, pips: int, pairs: float) -> float:
    """Return the sum of `deck_terms` by their weights, nested because MicroPython boxes floats."""
    a, t, h = leanings(cards, aces, tens, pips)
    by_1, by_a, by_t, by_h, by_aa, by_at, by_ah, by_tt, by_th, by_hh, by_pairs = row
    return (
        by_1
        + a * (by_a + by_aa * a + by_at * t + by_ah * h)
        + t * (by_t + by_tt * t + by_th * h)
        + h * (by_h + by_hh * h)
        + by_pairs * pairs
    )


def _between_knots(state: State, cards: int) -> list[float]:
    knots = _STAGES[state[0] - 1]
    above = 1
    while knots[above][0] < cards:
        above += 1
    fewer, more = knots[above - 1][0], knots[above][0]
    share = (cards - fewer) / (more - fewer)
    return [
        low + share * (high - low) for low, high in zip(_row(state, above - 1), _row(state, above))
    ]


def _row(state: State, knot: int) -> list[float]:
    key = _number(state) * 100 + knot
    if key not in _rows:
        _rows[key] = _decoded_row(state, knot)
    return _rows[key]


def _decoded_row(state: State, knot: int) -> list[float]:
    _, lows, steps, rows = _STAGES[state[0] - 1][knot]
    start = _ROW_STARTS[_number(state)]
    digits = [_DIGIT_VALUES[digit] for digit in rows[start : start + _ROW_LENGTH]]
    digits[0] = digits[0] * len(DIGITS) + digits.pop()
    return [low + step * digit for low, step, digit in zip(lows, steps, digits)]
