import pytest

from game.rules.chips import dollars, opening_bet, signed
from game.rules.super_fun import SuperFun
from game.rules.texas_jack import TexasJack
from tests.support import decks, play

each_game = pytest.mark.parametrize("table", [SuperFun, TexasJack])
QUIET = "9 8 7 6"


@each_game
@pytest.mark.parametrize(("bet", "placed"), [(0, 200), (100, 200), (200, 200), (100_000, 100_000)])
def test_a_stake_leaves_the_bankroll_when_placed_and_under_2_dollars_is_raised(table, bet, placed):
    assert play(table(decks(QUIET), 150_000), f"deal {bet}")["bankroll"] == 150_000 - placed


@each_game
@pytest.mark.parametrize(
    ("bankroll", "action", "cause"),
    [
        (150_000, "deal 250", "whole dollars"),
        (150_000, "deal 50", "whole dollars"),
        (150_000, "deal 100100", "the table's limit of \\$1,000"),
        (499, "deal 500", "^\\$5 is more than the \\$4.99"),
        (500, "deal", "needs one bet"),
        (500, "deal -200", "needs one bet"),
        (500, "deal ２００", "needs one bet"),
        (500, "deal 200 200", "needs one bet"),
    ],
)
def test_a_refused_bet_says_why_and_moves_no_money(table, bankroll, action, cause):
    game = table(decks(), bankroll)
    with pytest.raises(ValueError, match=cause):
        game.apply(action)
    assert game.view()["bankroll"] == bankroll


@each_game
def test_with_less_than_2_dollars_rebuy_is_the_only_action_and_is_counted(table):
    assert table(decks(), 200).legal_actions() == ["deal"]
    assert table(decks(), 0).legal_actions() == ["rebuy"]
    game = table(decks(), 199)
    assert game.legal_actions() == ["rebuy"]
    view = play(game, "rebuy")
    assert (view["bankroll"], view["rebuys"]) == (50_199, 1)


def test_the_players_own_limit_is_named_as_theirs():
    with pytest.raises(ValueError, match="your own limit of \\$20"):
        opening_bet(2100, 100_000, limit=2000)


def test_money_is_written_alike_on_both_pythons(call_each):
    amounts = [[5], [-1250], [123_456_700]]
    assert call_each(dollars, amounts) == ["$0.05", "\u2212$12.50", "$1,234,567"]


def test_a_side_bet_that_tips_a_bet_over_the_bankroll_is_named():
    with pytest.raises(ValueError, match="\\$5 with a \\$1 side bet is more than the \\$5"):
        SuperFun(decks(), 500).apply("deal 500 side")


def test_a_gain_or_a_loss_has_its_sign_and_nothing_has_none():
    assert [signed(cents) for cents in (1, 0, -1)] == ["+$0.01", "$0", "\u2212$0.01"]
