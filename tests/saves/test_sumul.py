import json

import pytest

from game.saves.history import History, day_streaks
from game.saves.runs import DailyRun, PracticeRun, delete_old_runs
from game.saves.store import Store
from game.share import Result
from tests.browser.support import begun_day, finished_days, result_on, stand_on_17
from tests.saves.support import SmallStorage

DAY = "2026-12-25"
RUN_KEY = "table21:sumul:run:" + DAY


def test_a_result_wins_over_a_run_of_its_date():
    run = DailyRun(Store(SmallStorage(finished_days(DAY) | begun_day(DAY, "hit"))), DAY)
    assert (run.result(), run.game.legal_actions()) == (result_on(DAY)[0], [])


def test_a_run_is_kept_until_its_result_is_safely_written():
    result, actions = result_on(DAY)
    storage = SmallStorage(room=len(actions))
    stand_on_17(DailyRun(Store(storage), DAY))
    delete_old_runs(Store(storage), "2027-06-01")
    assert list(storage.texts) == [RUN_KEY]
    storage.room = 5
    delete_old_runs(Store(storage), "2027-06-01")
    assert (list(storage.texts), History(Store(storage)).results()) == (
        ["table21:sumul:results:2026-12"],
        [result],
    )


@pytest.mark.parametrize(
    "change", [{"moves": "s"}, {"moves": "hx"}, {"moves": 5}, {"seed": "sumul/2026-12-24"}]
)
def test_a_malformed_run_gives_way_to_a_new_one(change):
    text = json.dumps(json.loads(begun_day(DAY, "hit")[RUN_KEY]) | change)
    assert DailyRun(Store(SmallStorage({RUN_KEY: text})), DAY).moves == ""


@pytest.mark.parametrize(
    ("today", "kept"), [("2026-01-01", True), ("2027-01-01", True), ("2027-01-02", False)]
)
def test_another_dates_run_is_deleted_only_after_seven_days(today, kept):
    storage = SmallStorage(begun_day(DAY, "hit"))
    delete_old_runs(Store(storage), today)
    assert (RUN_KEY in storage.texts) == kept


@pytest.mark.parametrize("day", ["00", "31", "1", "1x"])
def test_a_month_that_holds_a_day_it_cannot_have_is_set_aside(day):
    month = {"v": 1, "days": {day: [1, False, 0, 4, ""]}}
    store = Store(SmallStorage({"table21:sumul:results:2026-11": json.dumps(month)}))
    assert History(store).results() == []
    assert store.unreadable_keys() == ["set-aside:sumul:results:2026-11:1"]


def test_a_practice_runs_hints_outlast_a_reload_but_not_a_restart():
    store = Store(SmallStorage())
    run = PracticeRun(store, "a")
    run.play("hit")
    run.note_hint()
    run.note_hint()
    assert PracticeRun(store, "a").hinted() == [51]
    run.restart()
    assert [(each.moves, each.hinted()) for each in (run, PracticeRun(store, "a"))] == [
        ("", [])
    ] * 2


@pytest.mark.parametrize("hinted", [51, "51", [None]])
def test_damaged_hints_cost_a_practice_run_only_its_hints(hinted):
    store = Store(SmallStorage())
    store.save("sumul:practice", {"seed": "a", "moves": "h", "hinted": hinted})
    run = PracticeRun(store, "a")
    assert (run.moves, run.hinted()) == ("h", [])


def test_a_second_tab_follows_a_run_to_its_result():
    storage = SmallStorage()
    first, second = DailyRun(Store(storage), DAY), DailyRun(Store(storage), DAY)
    stand_on_17(first)
    assert (second.follow(), second.follow(), second.result()) == (True, False, first.result())


def test_practice_on_another_deck_in_another_tab_leaves_a_run_alone():
    storage = SmallStorage()
    first, second = (PracticeRun(Store(storage), seed) for seed in "ab")
    first.play("hit")
    second.play("hit")
    assert (first.follow(), first.moves) == (False, "h")


@pytest.mark.parametrize(
    ("today", "streaks"),
    [
        ("2027-01-01", (2, 3)),
        ("2027-01-02", (2, 3)),
        ("2027-01-03", (0, 3)),
        ("2026-03-01", (3, 3)),
    ],
)
def test_a_day_streak_lasts_through_the_day_after_its_last_result(today, streaks):
    played = ["2026-02-27", "2026-02-28", "2026-03-01", "2026-12-31", "2027-01-01"]
    assert day_streaks(played, today) == streaks


@pytest.mark.parametrize(
    ("totals", "feats"),
    [
        ({25: 90}, []),
        ({24: 90, 25: 90}, ["2-day streak"]),
        ({23: 90, 25: 91, 26: 200}, ["New best"]),
        ({21: 10, 23: 10, 24: 10, 25: 11}, ["3-day streak", "New best"]),
    ],
)
def test_a_result_is_set_against_the_days_before_it(totals, feats):
    history = History(Store(SmallStorage()))
    for day, total in totals.items():
        history.add(Result(f"2026-12-{day}", 1, False, total, 0), "")
    assert history.feats("2026-12-25") == feats
