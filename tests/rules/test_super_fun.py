"""A stacked deck deals player, dealer's up card, player, dealer's hole card. The bet is $10."""

import pytest

from game.rules.super_fun import SuperFun
from tests.support import decks, play

START = 10_000


def table(top, actions="", deal="deal 1000", bankroll=START):
    game = SuperFun(decks(top), bankroll)
    play(game, f"{deal},{actions}")
    return game


def won(top, actions="", deal="deal 1000"):
    """Return the dollars gained over a round, which must be over."""
    view = table(top, actions, deal).view()
    assert view["phase"] == "settled"
    return (view["bankroll"] - START) / 100


def legal(*arguments, **named):
    return set(table(*arguments, **named).legal_actions())


def test_every_round_has_a_fresh_deck():
    game = SuperFun(decks("K 9 Q 9", "2S 9 3S 9"), START)
    assert play(game, "deal 200, stand, deal 200")["hands"][0]["cards"] == ["2S", "3S"]


@pytest.mark.parametrize(
    ("top", "gain"), [("AD 9 KD 9", 320), ("TD 9 AD 9", 320), ("AD 9 KH 9", 9)]
)
def test_the_side_bet_pays_300_to_1_on_blackjack_in_diamonds_alone(top, gain):
    assert won(top, deal="deal 1000 side") == gain


def test_split_hands_never_count_for_the_side_bet():
    assert won("AD 9 AS 9 KD 7", "split, stand", "deal 1000 side") == 10 + 0 - 1


def test_the_side_bet_must_be_covered_too():
    with pytest.raises(ValueError, match="more than"):
        table("K 9 Q 9", deal="deal 1000 side", bankroll=1099)


def test_an_ace_up_asks_about_insurance_even_of_a_blackjack():
    assert legal("A A K 5") == {"insure", "pass"}


def test_a_player_who_cannot_afford_insurance_must_still_pass():
    assert legal("9 A 9 5", bankroll=1499) == {"pass"}


def test_insurance_is_half_the_bet_and_pays_2_to_1():
    assert table("9 A 9 5", "insure").view()["bankroll"] == START - 1500
    assert won("9 A 9 K", "insure") == 0
    assert won("K A Q 8", "insure, stand") == 5


@pytest.mark.parametrize(("top", "actions"), [("9 K 9 A", ""), ("9 A 9 K", "pass")])
def test_a_dealers_blackjack_ends_the_round_and_takes_the_bet(top, actions):
    assert won(top, actions) == -10


@pytest.mark.parametrize(("top", "gain"), [("AS 9 KS 2", 10), ("AD 9 KD 2", 20), ("AS K KS A", 10)])
def test_blackjack_wins_at_once_double_in_diamonds_and_beats_the_dealers(top, gain):
    assert won(top) == gain


def test_insurance_is_paid_besides_a_winning_blackjack():
    assert won("A A K K", "insure") == 20


def test_doubling_on_any_number_of_cards_draws_one_and_leaves_stand_or_surrender():
    game = table("2 9 3 9 4 K", "hit, double")
    assert game.legal_actions() == ["stand", "surrender"]
    assert play(game, "stand")["bankroll"] == START + 2000


def test_a_double_to_21_or_a_bust_ends_the_hand():
    assert (won("5 9 6 9 K", "double"), won("K 9 6 9 K", "double")) == (20, -20)


@pytest.mark.parametrize(
    ("top", "actions", "gain"),
    [
        ("K 9 6 9", "surrender", -5),
        ("2 9 3 9 4", "hit, surrender", -5),
        ("5 9 6 9 2", "double, surrender", -10),
        ("8 9 8 9 2 3 2", "split, surrender, double, surrender", -15),
    ],
)
def test_surrender_loses_half_of_the_hands_whole_stake(top, actions, gain):
    assert won(top, actions) == gain


@pytest.mark.parametrize(
    ("top", "actions", "bankroll", "verbs"),
    [
        ("8 9 8 9", "", 1999, ["double", "split"]),
        ("8 9 8 9", "", 2000, []),
        ("8 9 7 9", "", 1999, ["double"]),
        ("8 9 3 9 2", "double", 2000, []),
        ("8 A 8 9", "", 1999, []),
        ("8 9 8 9", "surrender", 1000, []),
    ],
)
def test_the_view_names_the_moves_that_only_the_bankroll_rules_out(top, actions, bankroll, verbs):
    assert table(top, actions, bankroll=bankroll).view()["unaffordable"] == verbs


def test_an_action_that_the_bankroll_cannot_cover_is_not_legal():
    assert legal("8 9 8 9", bankroll=1999) == {"hit", "stand", "surrender"}


@pytest.mark.parametrize(
    ("top", "actions", "is_pair"),
    [("K 9 T 9", "", True), ("9 9 T 9", "", False), ("2 9 2 9 2", "hit", False)],
)
def test_only_two_cards_of_the_same_value_split(top, actions, is_pair):
    assert ("split" in legal(top, actions)) == is_pair


def test_a_split_starts_a_hand_directly_after_which_waits_for_its_second_card():
    game = table("8S 9 8H 9 8C 8D", "split, split")
    assert [hand["cards"] for hand in game.view()["hands"]] == [["8S", "8D"], ["8C"], ["8H"]]
    assert game.view()["bankroll"] == START - 3000
    assert "split" not in game.legal_actions(), "three hands at most"


def test_split_aces_may_hit_double_and_split():
    assert legal("A 9 A 9 A", "split") == {"hit", "stand", "double", "split", "surrender"}


def test_21_in_five_cards_pays_2_to_1_at_once():
    view = table("2 9 3 2 4 5 7", "hit, hit, hit").view()
    assert (view["net"], view["dealer_total"]) == (2000, 11)


def test_21_in_five_cards_pays_1_to_1_after_a_split():
    assert table("2 9 2 9 3 4 5 7 K", "split, hit, hit, hit").view()["hands"][0]["net"] == 1000


def test_six_cards_win_at_once_and_21_in_six_pays_2_to_1():
    assert won("2 K 2 K 2 2 3 3", "hit," * 4) == 10
    assert won("2 K 2 K 2 2 3 T", "hit," * 4) == 20


def test_a_doubled_hand_gets_no_instant_win():
    assert won("2 6 3 K 4 5 7 5", "hit, hit, double") == 0
    assert won("2 K 2 K 2 2 3 3", "hit, hit, hit, double, stand") == -20


def test_ace_and_ten_after_a_split_win_at_once_at_1_to_1_even_in_diamonds():
    assert won("AD 6 AS K KD Q 5", "split") == 20


def test_the_dealer_shows_the_hole_card_but_draws_only_for_a_hand_that_awaits_comparison():
    assert table("K 2S Q 3S 5", "hit").view()["dealer"] == ["2S", "3S"]


def test_the_dealer_hits_soft_17_and_stands_on_hard_17():
    assert table("K 6 Q A 2", "stand").view()["dealer_total"] == 19
    assert table("K 7 Q K 2", "stand").view()["dealer_total"] == 17


@pytest.mark.parametrize(
    ("top", "gain"), [("2 6 3 K K", 10), ("K 9 Q K", 10), ("K 9 9 K", 0), ("K 9 8 K", -10)]
)
def test_a_dealer_bust_or_the_higher_total_pays_1_to_1_and_equal_totals_push(top, gain):
    assert won(top, "stand") == gain


def test_winnings_arrive_only_when_the_round_ends():
    assert table("A 9 A 9 K 5", "split").view()["bankroll"] == START - 2000
