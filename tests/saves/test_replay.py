"""A dealer game is loaded by replaying its round, which must agree with the stored figures."""

import json

import pytest

from game.cards import DECK
from game.saves.chip_tables import SuperFunTable
from game.saves.store import Store
from game.saves.streak_table import StreakTable
from tests.saves.support import SmallStorage
from tools.player import seed_for


def edited(table, *actions, **changes):
    storage = SmallStorage()
    playing = table(Store(storage), lambda: seed_for("K 9 Q 9"))
    for action in actions:
        playing.play(action)
    key = "table21:" + table.key
    storage.texts[key] = json.dumps(json.loads(storage.texts[key]) | changes)
    return Store(storage)


@pytest.mark.parametrize(
    "change",
    [
        {"seeds": []},
        {"actions": ["hit"]},
        {"actions": None},
        {"actions": ["deal 300"]},
        {"checkpoint": None},
        {"checkpoint": {"bankroll": 500_000, "rebuys": 0}},
    ],
)
def test_a_round_that_does_not_replay_is_void_once_and_its_stake_returned(change):
    store = edited(SuperFunTable, "deal 200", **change)
    view = SuperFunTable(store, str).view
    assert (view["bankroll"], view["hands"]) == (100_000, [])
    assert "so it is void" in store.take_notices()[0]
    assert (SuperFunTable(store, str).view, store.take_notices()) == (view, [])


@pytest.mark.parametrize("deck", [[*DECK[:20], DECK[0]], [*DECK[:20], "XX"]])
def test_a_carried_deck_with_a_card_twice_or_a_false_one_is_dropped_and_the_streak_kept(deck):
    store = edited(StreakTable, "deal", "stand", checkpoint={"streak": 1, "deck": deck}, actions=[])
    view = StreakTable(store, str).view
    assert (view["streak"], view["cards_left"]) == (1, 52)


def test_a_second_tab_follows_a_deal_and_learns_its_bet():
    store = Store(SmallStorage())
    first, second = (SuperFunTable(store, lambda: seed_for("K 9 Q 9")) for _ in range(2))
    first.play("deal 500 side")
    assert (second.follow(), second.follow(), second.view) == (True, False, first.view)
    assert (second.notes, store.take_notices()) == ({"last_bet": 500, "side_bet": True}, [])
