"""The wording that the dealer games share."""

import pytest

from game.rules.texas_jack import TexasJack
from game.rules.twenty_one import TwentyOne
from game.ui.dealer.words import cards_dealt, compared, cost_to_streak
from tests.support import decks, play, stacked


@pytest.mark.parametrize(
    ("mine", "theirs", "said"),
    [
        (22, 23, "You bust with 22."),
        (21, 22, "Dealer busts with 22."),
        (21, 21, "You both have 21: a push."),
        (19, 18, "Your 19 beats the dealer's 18."),
        (18, 19, "Dealer's 19 beats your 18."),
    ],
)
def test_an_outcome_says_why_in_one_sentence(mine, theirs, said):
    assert compared(mine, theirs) == said


def test_a_deal_is_said_hand_by_hand_after_the_shuffle_and_without_its_hole_card():
    game = TwentyOne(decks("2S 3H 4C 5D"), deck=stacked("")[:14])
    assert cards_dealt(game.apply("deal")) == [
        "Shuffled.",
        "You: 2 of spades, 4 of clubs.",
        "Dealer: 3 of hearts.",
    ]


def test_a_scouted_card_is_not_said_to_be_the_dealers():
    game = TexasJack(decks("2 3 4 5D"), 10_000)
    game.apply("deal 200")
    assert cards_dealt(game.apply("scout")) == ["Next card: 5 of diamonds."]


@pytest.mark.parametrize(
    ("streak", "actions", "verb", "cost"),
    [
        (3, "", "new", "A new run ends your streak at 3."),
        (3, "deal", "new", "A new run drops this hand, and ends your streak at 3."),
        (3, "deal", "stand", ""),
        (3, "deal, stand", "new", ""),
        (0, "deal", "new", ""),
    ],
)
def test_only_a_new_run_that_ends_a_live_streak_has_a_cost(streak, actions, verb, cost):
    assert cost_to_streak(verb, play(TwentyOne(decks("K T 7 T"), streak), actions)) == cost
