"""What Super Fun 21's table says of a result, and of a hand that only looks like a bonus."""

import pytest

from game.rules.super_fun import SuperFun
from game.ui.dealer.super_fun_words import items, label, question, sentence, split_hand_ended
from tests.support import decks, play


def after(top, actions, deal="deal 1000"):
    return play(SuperFun(decks(top), 10_000), f"{deal},{actions}")


@pytest.mark.parametrize(
    ("top", "actions", "said"),
    [
        ("K 9 Q 9", "stand", "Your 20 beats the dealer's 18."),
        ("K 9 Q 9", "surrender", "You surrendered half your stake."),
        ("K K Q A", "", "The dealer has blackjack."),
        ("AD 9 KD 9", "", "Blackjack in diamonds pays 2 to 1!"),
        ("2 K 3 9 4 5 7", "hit,hit,hit", "21 in five or more cards pays 2 to 1!"),
        ("9 6 9 K 9 8 K", "split,stand,stand", "Dealer busts with 26."),
    ],
)
def test_a_result_says_why_in_one_sentence(top, actions, said):
    assert sentence(after(top, actions)) == said


def test_a_side_bet_that_wins_is_the_rounds_news():
    said = sentence(after("AD 9 KD 9", "", "deal 1000 side"))
    assert said == "Diamond blackjack! Your side bet pays 300 to 1."


@pytest.mark.parametrize(
    ("top", "deal", "actions", "lines"),
    [
        ("K 9 Q 9", "deal 1000", "stand", []),
        ("K 9 Q 9", "deal 1000 side", "stand", [("Hand", 1000), ("Side bet", -100)]),
        ("K A Q K", "deal 1000", "insure", [("Hand", -1000), ("Insurance", 1000)]),
        ("9 K 9 8 9 8", "deal 1000", "split,stand,stand", [("Hand 1", 0), ("Hand 2", -1000)]),
    ],
)
def test_a_result_of_several_stakes_is_itemised(top, deal, actions, lines):
    assert items(after(top, actions, deal)) == lines


@pytest.mark.parametrize(
    ("top", "actions", "said"),
    [
        ("9 6 9 K 8", "stand", "Hand 1 ends on 17."),
        ("9 6 9 K 8", "surrender", "Hand 1 surrenders on 17."),
        ("9 6 9 K 8 K", "hit", "Hand 1 busts with 27."),
        ("A 6 A K K 5", "", "Hand 1 wins at once with 21."),
    ],
)
def test_a_split_hand_says_how_its_turn_ended(top, actions, said):
    assert split_hand_ended(1, after(top, "split," + actions)["hands"][0]) == said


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
