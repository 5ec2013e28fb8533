"""A hand that looks like a bonus hand, and is not paid as one, is told why."""

import pytest

from game.rules.super_fun import SuperFun
from game.ui.dealer.super_fun_words import label, question, sentence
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


@pytest.mark.parametrize(
    ("top", "actions", "said"),
    [
        ("2 6 2 T 3 4 5 7 T", "hit,hit,hit,surrender", "need not play. Split 21s pay 1 to 1."),
        ("AD 6 A T KD 9 2", "stand", "Dealer has 18. Split 21s pay 1 to 1."),
        ("AD 6 A T KS 9 2", "stand", "Dealer has 18."),
        ("2 6 2 T 3 4 5 7 T 5", "hit,hit,double,stand", "has 21. No bonus after a double."),
    ],
)
def test_a_split_hand_that_is_paid_less_than_a_bonus_is_told_why(top, actions, said):
    assert sentence(after(top, "split," + actions)).endswith(said)


def test_a_long_21_is_labelled_with_its_count_of_cards():
    assert label(after("2 6 2 T A 3 3 4 8 T", "split,hit,hit,hit,hit")["hands"][0]) == "6-card 21"
