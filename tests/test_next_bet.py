"""The bet that Deal will place, through reloads, rounds and a lowered limit."""

import pytest

from game.saves.all_tables import TABLES
from game.saves.bet_limit import BetLimit
from game.ui.dealer.next_bet import NextBet
from tests.support import LOSS, PUSH, WIN, play_saved, tab


def reopened(app, game="super-fun"):
    return NextBet(app.edge, TABLES[game](app.store, app.edge.seed), f"#/{game}")


def test_each_game_keeps_its_own_half_built_bet():
    app = tab()
    reopened(app).change(700, True)
    reopened(app, "texas-jack").change(900, False)
    assert (reopened(app).cents, reopened(app).side) == (700, True)
    assert reopened(app, "texas-jack").cents == 900


@pytest.mark.parametrize("tops", [[WIN], [PUSH], [WIN, LOSS]])
def test_a_half_built_bet_lapses_with_any_round_even_if_the_bankroll_is_the_same(tops):
    app = tab()
    reopened(app).change(700, False)
    for top in tops:
        play_saved(app, "super-fun", top, "deal 500", "stand")
    assert reopened(app).cents == 500


@pytest.mark.parametrize("half_built", [False, True])
def test_a_lowered_limit_cuts_the_next_bet(half_built):
    app = tab()
    play_saved(app, "super-fun", WIN, "deal 5000", "stand")
    if half_built:
        reopened(app).change(7000, False)
    BetLimit(app.store).change(2000, now=1_798_200_000)
    assert reopened(app).cents == reopened(app).last() == 2000


def test_the_bet_that_emptied_the_bankroll_is_not_put_back_after_a_rebuy():
    app = tab()
    play_saved(app, "super-fun", LOSS, "deal 100000", "stand", "rebuy")
    assert reopened(app).cents == 0
