import json

import pytest

from game.saves.shapes import fields, whole
from game.saves.store import Store
from tests.saves.support import SmallStorage

SHAPE = fields(count=whole())
KEY = "table21:thing"


def test_a_record_carries_a_prefix_a_version_and_a_revision():
    storage, record = SmallStorage(), {"count": 1}
    Store(storage).save("thing", record)
    Store(storage).save("thing", record)
    assert json.loads(storage.texts[KEY]) == {"count": 1, "v": 1, "rev": 2}


def test_what_cannot_be_written_lives_in_memory_and_is_written_when_it_can_be():
    storage = SmallStorage(room=0)
    store = Store(storage)
    store.save("thing", {"count": 1})
    assert (store.load("thing", SHAPE)["count"], store.all_saved(), storage.texts) == (1, False, {})
    storage.room = 5
    store.save("other", {})
    assert store.all_saved()
    assert Store(storage).load("thing", SHAPE)["count"] == 1


def test_a_record_in_memory_never_overwrites_what_another_tab_saved_since():
    storage = SmallStorage(room=0)
    store = Store(storage)
    store.save("thing", {"count": 1})
    storage.room = 5
    Store(storage).save("thing", {"count": 2})
    store.save("other", {})
    assert store.load("thing", SHAPE)["count"] == 2
    assert "Another tab has saved" in store.take_notices()[0]


def test_an_import_over_a_record_in_memory_is_not_taken_for_another_tabs_save():
    storage = SmallStorage(room=0)
    store = Store(storage)
    store.save("thing", {"count": 1})
    storage.room = 5
    assert store.save_all({"thing": {"count": 2}})
    assert (store.load("thing", SHAPE)["count"], store.take_notices()) == (2, [])


@pytest.mark.parametrize(
    "text", ["", "{", "[]", '{"v":1}', '{"v":true,"count":1}', '{"v":1,"count":true}', "[" * 9999]
)
def test_an_unreadable_lasting_record_is_set_aside_each_time_and_the_player_told(text):
    storage = SmallStorage()
    store = Store(storage)
    for _ in range(2):
        storage.texts[KEY] = text
        assert store.load("thing", SHAPE, lasting="count") is None
    assert storage.texts == {"table21:set-aside:thing:1": text, "table21:set-aside:thing:2": text}
    assert "count could not be read" in store.take_notices()[0]


@pytest.mark.parametrize(
    ("text", "room"), [('{"v":2}', 9), ("damaged, with no room to set it aside", 0)]
)
def test_a_record_that_is_newer_or_cannot_be_set_aside_is_left_untouched(text, room):
    storage = SmallStorage({KEY: text}, room)
    store = Store(storage)
    assert store.load("thing", SHAPE, lasting="count") is None
    storage.room = 9
    store.save("thing", {"count": 1})
    assert store.load("thing", SHAPE)["count"] == 1
    # An update is what the newer record needs, so it must not wait for this save.
    assert store.can_spare_page() == (text == '{"v":2}')
    assert store.unreadable_keys() == ([] if text == '{"v":2}' else ["thing"])
    store.remove("thing")
    assert storage.texts == {KEY: text}
