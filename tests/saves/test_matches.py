import json

from game.saves import matches
from game.saves.backup import export
from game.saves.store import Store
from tests.saves.support import SmallStorage

KEY = "table21:sumul:matches"
LINE = "Ann: Sumul 2026-12-25 · Stage 4/5 · 187 points · 3 busts"


def test_version_1_opens_and_stays_out_of_backups():
    record = {"v": 1, "rev": 1, "days": {"2026-12-25": {"lines": [LINE], "all_friends": True}}}
    store = Store(SmallStorage({KEY: json.dumps(record)}))
    assert matches.load(store, "2026-12-25") == {"lines": [LINE], "all_friends": True}
    assert matches.load(store, "2026-12-24") is None
    assert "Ann" not in export(store, "2026-12-25")


def test_a_week_of_decks_is_kept_and_an_old_one_that_is_pasted_late_is_among_them():
    storage = SmallStorage()
    for day in [*range(10, 20), 1]:
        matches.save(Store(storage), f"2026-12-{day:02d}", [LINE] * 500, False)
    days = json.loads(storage.texts[KEY])["days"]
    assert sorted(int(date[8:]) for date in days) == [1, 14, 15, 16, 17, 18, 19]
    assert matches.load(Store(storage), "2026-12-01")["lines"] == [LINE] * matches.MOST_LINES


def test_a_damaged_record_gives_way_to_a_new_one():
    store = Store(SmallStorage({KEY: '{"v":1,"days":{"2026-12-25":{"lines":[7]}}}'}))
    assert matches.load(store, "2026-12-25") is None
    matches.save(store, "2026-12-25", [LINE], False)
    assert matches.load(store, "2026-12-25")["lines"] == [LINE]


def test_an_empty_box_or_an_unchanged_match_writes_nothing():
    storage = SmallStorage()
    matches.save(Store(storage), "2026-12-25", [], False)
    assert storage.texts == {}
    for _ in range(2):
        matches.save(Store(storage), "2026-12-25", [LINE], False)
    assert json.loads(storage.texts[KEY])["rev"] == 1
