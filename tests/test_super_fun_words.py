"""A hand that looks like a bonus hand, and is not paid as one, is told why."""

import pytest

from game.rules.super_fun import SuperFun
from game.ui.dealer.super_fun_words import question, sentence
from tests.support import decks, play


def after(top, actions):
    return play(SuperFun(decks(top), 10_000), "deal 1000," + actions)


@pytest.mark.parametrize(
    ("top", "actions", "told"),
    [
        ("2 K 3 9 2 3 4 4", "hit,hit,hit,double,stand", True),
        ("2 K 3 9 2 4 K", "hit,hit,double", True),
        ("2 K 3 9 2 4 9", "hit,hit,double,stand", False),
        ("2 K 3 9 2 3 4 K", "hit,hit,hit,double", False),
        ("2 K 3 9 2 3 4 4", "hit,hit,hit,hit", False),
    ],
)
def test_a_result_names_the_bonus_that_a_double_gave_up(top, actions, told):
    assert ("No bonus after a double" in sentence(after(top, actions))) == told


def test_six_doubled_cards_are_told_before_the_choice_to_stand():
    assert "no six-card bonus" in question(after("2 K 3 9 2 3 4 4", "hit,hit,hit,double"))
    assert "bonus" not in question(after("2 K 3 9 2", "double"))
