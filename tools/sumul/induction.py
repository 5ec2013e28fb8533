"""Backward induction over Sumul, one card at a time, for every state and hand at once.

A deck is a row of ten counts. A layer holds, for decks of one size, the expected further points
of every hand in every state.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from game.cards import DECK, count_values
from game.coach.sumul_states import (
    DECK_KEY_STEPS,
    EMPTY_HAND,
    HAND_POINTS,
    HANDS,
    NEXT_HAND,
    after_hand,
    stage_states,
)
from game.rules.sumul import TARGETS

Decks = NDArray[np.int64]
Values = NDArray[np.float32]
# Decks of one size -> the value of drawing, indexed by deck, hand and state.
Layer = Callable[[Decks], Values]

# Decks up to this size are all solved; for each larger size, this many are sampled and fitted.
EXACT_CARDS = 9
SAMPLES = 4000

FULL_DECK = np.array(count_values(list(DECK)))
STATES = [state for stage in range(len(TARGETS)) for state in stage_states(stage + 1)]

_POINTS = np.array(HAND_POINTS, np.float32)
_NEXT_HANDS = np.array(NEXT_HAND).T
# One place past the last state stands for a run that is over.
_STATE_PLACES = {state: place for place, state in enumerate([*STATES, None])}
_NEXT_STATES = np.array(
    [[_STATE_PLACES[after_hand(state, scored)] for state in STATES] for scored in HAND_POINTS]
)
_KEY_WEIGHTS = np.array(DECK_KEY_STEPS)
# Few enough decks for their values to stay in the processor's cache.
_BATCH = 32


def stand_values(drawing: Values) -> Values:
    """Return the value of ending each hand, then of a 21 and of a bust."""
    new_hand = np.pad(drawing[:, EMPTY_HAND], ((0, 0), (0, 1)))
    return np.take(new_hand, _NEXT_STATES, axis=1) + _POINTS[:, None]


def draw_values(decks: Decks, smaller: Layer) -> Values:
    """Return the value of drawing from these decks, given the layer with one card fewer."""
    result = np.zeros((len(decks), len(HANDS), len(STATES)), np.float32)
    chances = (decks / decks.sum(axis=1, keepdims=True)).astype(np.float32)
    for start in range(0, len(decks), _BATCH):
        for card, drawn in enumerate(np.eye(10, dtype=np.int64)):
            rows = start + np.flatnonzero(decks[start : start + _BATCH, card])
            drawing = smaller(decks[rows] - drawn)
            best = stand_values(drawing)
            np.maximum(best[:, : len(HANDS)], drawing, out=best[:, : len(HANDS)])
            best *= chances[rows, card, None, None]
            result[rows] += best[:, _NEXT_HANDS[card]]
    return result


def exact_layers(most_cards: int) -> Iterator[Layer]:
    """Yield the exact layer of all decks of no card, then of one card, and so on."""
    decks = np.zeros((1, 10), np.int64)
    layer = _looked_up(decks, np.zeros((1, len(HANDS), len(STATES)), np.float32))
    yield layer
    for _ in range(most_cards):
        grown = (decks[:, None] + np.eye(10, dtype=np.int64)).reshape(-1, 10)
        grown = grown[(grown <= FULL_DECK).all(axis=1)]
        decks = grown[np.unique(grown @ _KEY_WEIGHTS, return_index=True)[1]]
        layer = _looked_up(decks, draw_values(decks, layer))
        yield layer


def _looked_up(sorted_decks: Decks, values: Values) -> Layer:
    keys = sorted_decks @ _KEY_WEIGHTS
    return lambda decks: values[np.searchsorted(keys, decks @ _KEY_WEIGHTS)]


def _polynomial(decks: Decks) -> Values:
    """Return every product of up to two counts, and of three of the aces, tens and pips."""
    surplus = decks - decks.sum(axis=1, keepdims=True) * FULL_DECK / FULL_DECK.sum()
    # The surpluses sum to zero, so the last adds nothing.
    counts = [np.ones(len(decks)), *surplus.T[:9]]
    weightiest = [surplus[:, 0], surplus[:, 9] / 2, surplus @ np.arange(1, 11) / 10]
    terms = [a * b for a, b in combinations_with_replacement(counts, 2)]
    terms += [a * b * c for a, b, c in combinations_with_replacement(weightiest, 3)]
    return np.array(terms, np.float32).T


def fitted_layer(decks: Decks, values: Values) -> Layer:
    """Return the least-squares polynomial through the values of a sample of decks."""
    solver = np.linalg.pinv(_polynomial(decks).astype(np.float64), rcond=1e-5).astype(np.float32)
    weights = solver @ values.reshape(len(decks), -1)
    return lambda others: (_polynomial(others) @ weights).reshape(-1, *values.shape[1:])


def induct(seed: int) -> Iterator[tuple[Decks, Values, Layer]]:
    """Yield, for each deck size from 1 to 52, random decks, each state's value with them between
    hands, and the layer of one card fewer that those values came from.
    """
    generator = np.random.default_rng(seed)
    exact = exact_layers(EXACT_CARDS)
    layer = next(exact)
    for cards in range(1, len(DECK) + 1):
        decks = generator.multivariate_hypergeometric(FULL_DECK, cards, SAMPLES)
        values = draw_values(decks, layer)
        yield decks, values[:, EMPTY_HAND].copy(), layer
        layer = next(exact) if cards <= EXACT_CARDS else fitted_layer(decks, values)
