import numpy as np
import pytest

from game.coach.sumul import values
from game.coach.sumul_outlook import outlook, weights
from game.coach.sumul_states import EMPTY_HAND, deck_terms, stage_states
from game.coach.sumul_table import DIGITS, STAGES
from game.rules.sumul import TARGETS
from tools.sumul import generate
from tools.sumul.induction import FULL_DECK, STATES, exact_layers


def test_the_outlook_weighs_the_same_terms_that_the_table_is_fitted_to():
    deck = (37, 1, 14, 251, -0.75)
    for row in np.eye(11):
        assert outlook(list(row), *deck) == pytest.approx(row @ deck_terms(*deck))


def test_the_table_has_the_layout_that_the_generator_writes():
    assert DIGITS == generate.DIGITS
    assert tuple(tuple(knot[0] for knot in knots) for knots in STAGES) == generate.KNOTS
    for stage, knots in enumerate(STAGES, start=1):
        for _, lows, _, rows in knots:
            assert len(rows.replace(b"\n", b"")) == (len(lows) + 1) * len(stage_states(stage))


def test_the_table_stays_small_enough_for_a_first_visit():
    assert generate.TABLE_PATH.stat().st_size < 100_000


def test_no_state_is_worth_less_with_many_cards_than_with_few():
    for state in STATES:
        assert 0 < weights(state, 1)[0] < weights(state, 52)[0]


def test_the_induction_agrees_with_the_exact_search():
    *_, layer = exact_layers(5)
    decks = np.random.default_rng(1).multivariate_hypergeometric(FULL_DECK, 5, len(STATES))
    induced = layer(decks)[:, EMPTY_HAND].diagonal()
    for (stage, hands_left, needed), deck, value in zip(STATES, decks, induced, strict=True):
        score = max(TARGETS[stage - 1] - needed, 0)
        found = values(stage, hands_left, score, [], deck.tolist())
        assert found["hit"] == pytest.approx(value, abs=1e-3)
