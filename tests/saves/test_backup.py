import json

import pytest

from game.games import NAMES
from game.saves import backup
from game.saves.all_tables import TABLES
from game.saves.bet_limit import BetLimit, next_week
from game.saves.hall_of_fame import HallOfFame
from game.saves.history import History
from game.saves.settings import Settings
from game.saves.store import Store
from tests.browser.support import begun_day, finished_days, result_on
from tests.saves.support import BACKUP, RECORDS, SAVES, SmallStorage
from tools.player import seed_for


def imported(storage, text=BACKUP, today=""):
    merge = backup.Import(Store(storage), backup.read(text), today)
    merge.carry_out()
    return merge


def contents(text):
    return {key: record | {"rev": 0} for key, record in json.loads(text)["records"].items()}


def test_everything_comes_across_and_a_second_import_changes_nothing():
    storage = SmallStorage({"other-app": "theirs"})
    imported(storage)
    assert contents(backup.export(Store(storage), "")) == contents(BACKUP)
    once = dict(storage.texts)
    again = imported(storage)
    assert (again.added, again.kept, storage.texts) == ([], [], once)


def test_a_plan_lists_what_matters_most_first_with_the_figures_that_tell_it():
    assert imported(SmallStorage()).added == [
        "3 Sumul results",
        "Twenty-One game, on a streak of 1",
        "Super Fun 21 game, with $997.50",
        "Texas Jack game, with $990",
        "Hall of Fame",
        "Sumul run of 25 Dec 2026",
        "Practice run",
        *[f"{game} accuracy and drills" for game in NAMES.values()],
        "Maximum opening bet of $50",
        "Settings",
    ]


def test_a_plan_says_whether_the_bet_limit_that_it_brings_is_locked():
    changed_at = RECORDS["bet-limit"]["changed"]
    plan = backup.Import(Store(SmallStorage()), backup.read(BACKUP))
    free_at = plan.limit_locked_until(changed_at)
    assert (free_at, plan.limit_locked_until(free_at)) == (next_week(changed_at), None)
    assert not backup.Import(Store(SmallStorage(SAVES)), RECORDS).limit_locked_until(changed_at)


def test_a_hall_and_settings_that_were_merged_whole_are_not_said_to_be_left_out():
    storage = SmallStorage()
    row = RECORDS["hall-of-fame"]["rows"][0]
    HallOfFame(Store(storage)).save(row | {"run": "mine"})
    Settings(Store(storage)).set("ask_to_save", "off")
    imported(storage)
    assert imported(storage).kept == []
    Settings(Store(storage)).set("sumul_odds", "off")
    HallOfFame(Store(storage)).save(row | {"name": "Renamed"})
    assert imported(storage).kept == ["Hall of Fame", "Settings"]


def test_in_a_conflict_this_device_wins():
    storage = SmallStorage(begun_day("2026-12-24", "hit") | begun_day("2026-12-25", "hit"))
    store = Store(storage)
    history = History(store)
    mine = History(Store(SmallStorage(finished_days("2026-12-23")))).result("2026-12-23")
    mine.total += 1
    history.add(mine, "")
    TABLES["super-fun"](store, lambda: "seed").play("deal 200")
    TABLES["texas-jack"](store, str).switch_mode("dealers_call")
    BetLimit(store).change(900, 0)
    Settings(store).set("theme", "light")
    before = dict(storage.texts)

    merge = imported(storage)
    for key in ("super-fun", "bet-limit", "sumul:run:2026-12-24", "sumul:run:2026-12-25"):
        assert storage.texts["table21:" + key] == before["table21:" + key]
    assert history.results()[1:] == [mine]
    assert TABLES["texas-jack"](store, str).view["ante"] == 3000, "an unplayed table gives way"
    assert (Settings(store).get("theme"), Settings(store).get("sumul_odds")) == ("light", "on")
    assert {"Super Fun 21 game", "Maximum opening bet", "Sumul results or runs of 2 days"} <= set(
        merge.kept
    )


def test_a_result_gives_way_to_a_run_only_while_that_run_can_count():
    days = ["2026-12-22", "2026-12-23", "2026-12-24"]
    theirs = backup.export(Store(SmallStorage(finished_days(*days))), "")
    storage = SmallStorage(begun_day(days[1], "hit") | begun_day(days[2], "hit"))
    moves = "".join(action[0] for action in result_on(days[0])[1])
    finished = {"v": 1, "seed": "sumul/" + days[0], "moves": moves}
    storage.texts["table21:sumul:run:" + days[0]] = json.dumps(finished)
    merge = imported(storage, theirs, today=days[2])
    assert [result.date for result in History(Store(storage)).results()] == [days[1]]
    assert merge.kept == ["Sumul results or runs of 2 days"]


def test_an_unfinished_run_is_taken_only_while_it_can_be_finished():
    theirs = backup.export(Store(SmallStorage(begun_day("2026-12-25", "hit"))), "")
    assert imported(SmallStorage(), theirs, "2026-12-25").added == ["Sumul run of 25 Dec 2026"]
    assert imported(SmallStorage(), theirs, "2026-12-26").added == []


def test_a_table_that_was_only_reset_counts_as_unplayed():
    storage = SmallStorage()
    TABLES["twenty-one"](Store(storage), str).play("new")
    assert "Twenty-One game, on a streak of 1" in imported(storage).added


def test_a_table_that_has_been_played_is_kept_even_if_it_has_been_reset_since():
    storage = SmallStorage()
    table = TABLES["twenty-one"](Store(storage), lambda: seed_for("K 9 Q 9"))
    for action in ("deal", "stand", "new"):
        table.play(action)
    before = storage.texts["table21:twenty-one"]
    assert "Twenty-One game" in imported(storage).kept
    assert storage.texts["table21:twenty-one"] == before


def test_a_run_is_not_taken_for_a_date_that_has_its_result_here():
    theirs = backup.export(Store(SmallStorage(begun_day("2026-12-25", "hit"))), "")
    assert imported(SmallStorage(finished_days("2026-12-25")), theirs, "2026-12-25").added == []


@pytest.mark.parametrize(
    ("ours", "theirs", "warned"), [(None, "on", True), (None, "off", False), ("on", "on", False)]
)
def test_a_plan_warns_of_the_coachs_download_only_if_it_would_cause_it(ours, theirs, warned):
    storage = SmallStorage()
    if ours:
        Settings(Store(storage)).set("dealer_coach", ours)
    assert imported(storage, changed("settings", dealer_coach=theirs)).switches_coach_on == warned


def test_neither_a_damaged_record_nor_having_seen_the_safari_warning_is_worth_a_backup():
    store = Store(SmallStorage({"table21:sumul:practice": "{"}))
    Settings(store).set("safari_told", "on")
    assert not backup.has_saves(store)
    Settings(store).set("theme", "dark")
    assert backup.has_saves(store)


def test_halls_of_fame_merge_with_one_row_a_run():
    storage = SmallStorage()
    hall = HallOfFame(Store(storage))
    for run, streak in (("a", 1), ("c", 2)):
        hall.save(
            {
                "run": run,
                "name": "Me",
                "streak": streak,
                "date": "2026-12-25",
                "saved": 2 * 10**9,
                "hinted": False,
            }
        )
    assert imported(storage).streaks_pushed_out == 0
    assert [(row["run"], row["streak"]) for row in hall.rows()] == [("a", 4), ("b", 2), ("c", 2)]


def test_a_plan_counts_this_devices_streaks_that_better_ones_would_push_out():
    row = RECORDS["hall-of-fame"]["rows"][0]
    rows = [row | {"run": str(number), "streak": 9} for number in range(9)]
    plan = backup.Import(
        Store(SmallStorage(SAVES)), backup.read(changed("hall-of-fame", rows=rows))
    )
    assert (plan.added, plan.streaks_pushed_out) == (["Hall of Fame"], 1)


def test_a_hall_with_an_unknown_field_or_out_of_order_is_still_imported_only_once():
    text = changed("hall-of-fame", extra=1, rows=RECORDS["hall-of-fame"]["rows"][::-1])
    storage = SmallStorage()
    imported(storage, text)
    assert imported(storage, text).added == []


class FullForOneKey(SmallStorage):
    def put(self, key, text):
        return key != self.refused and super().put(key, text)


@pytest.mark.parametrize("key", SAVES)
def test_an_import_is_all_or_nothing(key):
    before = finished_days("2026-12-01")
    storage = FullForOneKey(before)
    storage.refused = key
    with pytest.raises(ValueError, match="Nothing was imported"):
        imported(storage)
    assert storage.texts == before


def changed(key, **fields):
    return json.dumps(
        json.loads(BACKUP) | {"records": RECORDS | {key: RECORDS.get(key, {}) | fields}}
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("hello", "not a Table 21 backup"),
        ('{"app": "chess"}', "not a Table 21 backup"),
        (BACKUP[:-40], "cut off"),
        (BACKUP.replace('"v":1', '"v":2', 1), "newer"),
        (changed("settings", v=2), "newer"),
        (changed("super-fun", actions=["hit"]), "its Super Fun 21 game cannot be read"),
        (changed("sumul:run:2026-12-25", moves="s"), "run of 25 Dec 2026 cannot be read"),
        (changed("sumul:run:soon", v=1), "its Sumul run cannot be read"),
        (
            changed("sumul:run:2026-12-25", seed="sumul/2026-12-26", moves="h"),
            "run of 25 Dec 2026 cannot be read",
        ),
        (changed("sumul:run:soon", v=1, seed="sumul/soon", moves="h"), "run cannot be read"),
        (changed("sumul:results:2026-13", v=1, days={}), "cannot be read"),
        ('{"app": "table21", "v": 0, "records": {}}', "its list of saves cannot be read"),
        ('{"app": "table21", "v": 1, "records": []}', "its list of saves cannot be read"),
        ('{"app": "table21", "v": 1, "records": {"x": 1}}', 'damaged: its save "x" cannot'),
        ('{"app": "chess", "about": "table21"}', "not a Table 21 backup"),
        (changed("poker", v=1), 'a newer Table 21: its save "poker" cannot be read'),
    ],
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        backup.read(text)
