"""A stacked deck deals player, dealer's up card, player, dealer's hole card."""

import pytest

from game.rules.twenty_one import TwentyOne
from tests.support import LOSS, WIN, decks, play, stacked


def round_on(top, actions="deal", **table):
    return play(TwentyOne(decks(top), **table), actions)


def test_no_deck_is_shuffled_before_a_card_is_needed():
    assert play(TwentyOne(decks()), "new")["cards_left"] == 52


def test_the_deal_alternates_and_hides_the_dealers_second_card_and_total():
    view = round_on("2S 3S 4S 5S")
    assert (view["player"], view["dealer"], view["dealer_total"]) == (
        ["2S", "4S"],
        ["3S", None],
        None,
    )
    assert sum(view["ranks_played"]) == 3


@pytest.mark.parametrize(
    ("top", "outcome", "streak"),
    [("A 9 K 2", "win", 1), ("9 A 9 K", "loss", 0), ("A K Q A", "push", 0)],
)
def test_blackjack_settles_the_round_before_any_move(top, outcome, streak):
    view = round_on(top)
    assert (view["outcome"], view["reason"], view["streak"]) == (outcome, "blackjack", streak)
    assert view["cards_left"] == 48


def test_reaching_21_ends_the_turn_and_the_dealer_may_still_tie():
    view = round_on("K 6 5 K 6 5", "deal, hit")
    assert (view["dealer_total"], view["outcome"], view["reason"]) == (21, "push", "totals")


@pytest.mark.parametrize("drawn", ["2", "5"])
def test_a_bust_loses_at_once_shows_the_hole_card_and_the_dealer_draws_nothing(drawn):
    view = round_on("K 2S Q 3S " + drawn, "deal, hit")
    assert (view["outcome"], view["dealer"]) == ("loss", ["2S", "3S"])


def test_the_dealer_draws_to_17():
    assert round_on("K 2 Q 4 T 2", "deal, stand")["dealer_total"] == 18


def test_the_dealer_stands_on_soft_17():
    assert round_on("K 6 8 A", "deal, stand")["dealer_total"] == 17


@pytest.mark.parametrize(
    ("top", "outcome", "streak"),
    [(WIN, "win", 4), ("2 6 3 K K", "win", 4), ("K 9 9 K", "push", 3), (LOSS, "loss", 3)],
)
def test_a_win_adds_1_a_push_leaves_the_streak_and_a_loss_leaves_it_on_show(top, outcome, streak):
    view = round_on(top, "deal, stand", streak=3)
    assert (view["outcome"], view["streak"]) == (outcome, streak)


def test_the_deal_after_a_loss_starts_at_0_with_a_fresh_deck():
    view = play(TwentyOne(decks(LOSS, WIN), streak=3), "deal, stand, deal")
    assert (view["streak"], view["cards_left"]) == (0, 48)


def test_new_resets_streak_and_deck_in_mid_round():
    view = round_on(WIN, "deal, new", streak=3)
    assert (view["streak"], view["cards_left"], view["player"]) == (0, 52, [])


def test_the_deck_carries_over():
    assert round_on(WIN + " 2 3 4 5", "deal, stand, deal")["cards_left"] == 44


@pytest.mark.parametrize(("left", "shuffles", "after"), [(15, False, 11), (14, True, 48)])
def test_fewer_than_15_cards_before_a_deal_are_replaced(left, shuffles, after):
    game = TwentyOne(decks(WIN), deck=stacked(WIN)[:left])
    assert ({"kind": "shuffled"} in game.apply("deal")) == shuffles
    assert game.view()["cards_left"] == after


def test_a_round_that_runs_dry_goes_on_with_a_fresh_deck_less_the_table():
    last_15 = stacked("3 2 3 2 3 3 4 A A A A 2 2 4 4")[:15]
    view = round_on("K", "deal," + "hit," * 7 + "stand", deck=last_15)
    on_table = view["player"] + view["dealer"]
    assert len(on_table) == len(set(on_table)) == 16
    assert view["cards_left"] == 36
