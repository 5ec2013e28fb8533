import json

import pytest

from game.saves import shapes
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


def test_a_record_in_memory_is_listed_so_that_a_backup_can_rescue_it():
    store = Store(SmallStorage({"table21:things:a": "{}", "table21:other": "{}"}, room=0))
    store.save("things:b", {})
    assert store.keys("things:") == ["things:a", "things:b"]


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


def test_a_refused_write_is_tried_again_unless_its_record_has_been_removed():
    storage = SmallStorage(room=0)
    store = Store(storage)
    store.save("thing", {"count": 1})
    store.save("removed", {})
    store.remove("removed")
    assert not store.try_again()
    storage.room = 5
    assert (store.try_again(), store.try_again(), list(storage.texts)) == (True, False, [KEY])


@pytest.mark.parametrize("next_step", [lambda store: store.text("thing"), Store.try_again])
def test_a_record_that_another_tab_has_replaced_no_longer_counts_as_unsaved(next_step):
    storage = SmallStorage(room=0)
    store = Store(storage)
    store.save("thing", {"count": 1})
    storage.texts[KEY] = '{"v":1,"count":2}'
    next_step(store)
    assert store.all_saved()
    assert "Another tab has saved" in store.take_notices()[0]


@pytest.mark.parametrize(("version", "news"), [(0, "set aside"), (2, "a newer Table 21")])
def test_a_record_of_another_version_is_not_read_and_the_player_is_told_once(version, news):
    store = Store(SmallStorage({KEY: json.dumps({"v": version, "count": 1})}))
    assert store.load("thing", SHAPE, lasting="count") is None
    assert news in store.take_notices()[0]
    assert (store.load("thing", SHAPE, lasting="count"), store.take_notices()) == (None, [])


@pytest.mark.parametrize(
    ("shape", "good", "bad"),
    [
        (whole(1, 5), [1, 5], [0, 6, True, 2.0]),
        (shapes.text(2), ["", "山田"], ["abc", ["a"]]),
        (shapes.one_of("a"), ["a"], ["b", ["a"]]),
        (shapes.list_of(shapes.text(1), 2), [[], ["a", "b"]], [["a"] * 3, [1], "a"]),
        (shapes.row(shapes.text(1)), [["a"]], [[], ["a", "b"], [1], "a"]),
        (shapes.mapping(shapes.text(1), whole()), [{}, {"a": 1}], [{"ab": 1}, {"a": ""}, []]),
        (SHAPE, [{"count": 1, "more": 2}], [{}, {"count": -1}, ["count"]]),
    ],
)
def test_a_shape_takes_only_what_it_describes(shape, good, bad):
    assert [value for value in good + bad if shape(value)] == good
