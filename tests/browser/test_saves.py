import codecs
import itertools
import json
import textwrap

import pytest
from playwright.sync_api import expect

from game.saves.backup import Import
from game.saves.memory import MemoryStorage
from game.saves.store import Store
from tests.browser.support import (
    NO_COPYING,
    NOON,
    TODAY,
    at_rest,
    begun_day,
    cards,
    figure,
    finished_days,
    go,
    press,
    record,
    reload,
    result_on,
    stored,
)  # fmt: skip
from tests.saves.support import RECORDS, SAVES
from tools.headless import ROUTES_BY_SAVE
from tools.player import stack, tap

DEAF_TO_OTHER_TABS = """
  for (const type of ["storage", "visibilitychange"])
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
"""
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"
AS_SAFARI = """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  navigator.storage.persist = async () => (window.asked = true)"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, filler = ""; size; size >>= 1) {
    try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler } catch {}
  }
}"""


def test_an_idle_tab_follows_along(visit):
    first = visit()
    second = visit(beside=first)
    tap(first, "hit", "hit", "stand")
    expect(second.get_by_test_id("total-score")).to_have_text("10")
    tap(second, "hit")
    expect(first.locator(".total b")).to_have_text("4")


def test_a_tap_in_a_stale_tab_is_dropped_so_nothing_pays_twice(visit):
    first = visit("#/super-fun", script=DEAF_TO_OTHER_TABS)
    stack(first, "K 9 Q 9")
    press(first, "Digit4", "d")
    second = visit("#/super-fun", beside=first)
    tap(first, "stand")
    second.wait_for_function("() => localStorage['table21:super-fun'].includes('\"stand\"')")
    tap(second, "hit")
    expect(figure(second, "Bankroll")).to_have_text("$1,100")
    assert record(second, "super-fun")["tally"]["win"] == 1


def test_with_storage_blocked_play_goes_on_in_memory_with_a_notice(visit):
    page = visit(script=BLOCKED)
    tap(page, "hit", "hit")
    expect(page.locator("#notices")).to_contain_text("not saving")
    go(page, "#/twenty-one")
    tap(page, "deal")
    go(page, "#/")
    expect(page.locator(".total b")).to_have_text("10")
    page.get_by_role("link", name="Back up").click()
    expect(page.locator(".lede")).to_contain_text("Your latest moves will be lost")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a file").click()
    assert '"moves":"hh"' in download.value.path().read_text("ascii")


def test_with_storage_full_saving_resumes_when_there_is_room(visit):
    page = visit()
    page.evaluate(FILL_STORAGE)
    tap(page, "hit")
    expect(page.locator("#notices")).to_contain_text("not saving")
    page.evaluate("localStorage.removeItem('filler')")
    tap(page, "hit")
    expect(page.locator("#notices")).to_be_empty()
    reload(page)
    assert cards(page) == ["5", "5"]


def test_a_result_that_found_no_room_is_saved_later_without_another_move(visit):
    page = visit(saves=begun_day(TODAY, *result_on(TODAY)[1][:-1]))
    page.evaluate(FILL_STORAGE)
    tap(page, result_on(TODAY)[1][-1])
    expect(page.locator("#notices")).to_contain_text("not saving")
    page.wait_for_function("() => document.querySelector('#do-copy[aria-disabled=false]')")
    page.evaluate("localStorage.removeItem('filler')")
    expect(page.locator("#notices")).to_be_empty()
    assert "25" in record(page, "sumul:results:2026-12")["days"]


DAMAGE = {
    "truncated": lambda text: text[: len(text) // 2],
    "wrong type": lambda _: "[1]",
    "deeply nested": lambda _: "[" * 50_000,
    "huge": lambda text: text.replace("{", '{"x":"' + "x" * 250_000 + '",', 1),
    "newer": lambda text: text.replace('"v": 1', '"v": 2'),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_under_every_key_stops_nothing_and_erases_no_lasting_record(visit, kind):
    saves = {key: DAMAGE[kind](text) for key, text in SAVES.items()} | {"other-app": "theirs"}
    # Not `saves=`: Playwright may close the tab that writes them before megabytes are stored.
    page = visit("#/backup")
    page.evaluate("saves => void Object.assign(localStorage, saves)", saves)
    reload(page)
    for route in dict.fromkeys(route for routes in ROUTES_BY_SAVE.values() for route in routes):
        page.evaluate(
            "route => new Promise(done => { onhashchange = done; location.hash = route })",
            route + "/",
        )
        if route.count("/") == 1:
            page.locator("#table-" + (route[2:] or "sumul")).wait_for()
            press(page, "d", "h")
    expect(page.locator("#notices")).to_contain_text("newer" if kind == "newer" else "set aside")
    after = stored(page)
    for key, text in saves.items():
        if kind == "newer" or key == "other-app":
            assert after[key] == text
        elif not any(name in key for name in ("sumul:run", "practice", "settings")):
            assert after[key.replace(":", ":set-aside:", 1) + ":1"] == text


def test_moving_the_clock_loses_no_result_and_reopens_no_day(visit):
    page = visit(saves=finished_days(TODAY))
    history = record(page, "sumul:results:2026-12")
    for time in ("2027-03-01T12:00:00Z", "2026-12-24T12:00:00Z"):
        page.clock.set_fixed_time(time)
        reload(page)
        tap(page, "hit")
    page.clock.set_fixed_time(NOON)
    reload(page)
    expect(page.get_by_role("button", name="Copy result")).to_be_visible()
    assert record(page, "sumul:results:2026-12") == history
    assert record(page, "sumul:run:2027-03-01")["moves"] == "h"


@pytest.mark.parametrize(("role", "answer"), [("link", "Back up"), ("button", "Dismiss")])
def test_safari_users_are_warned_until_they_answer_and_storage_is_asked_for(visit, role, answer):
    page = visit("#/sumul/practice/2026-12-24", script=AS_SAFARI)
    tap(page, *["hit", "stand"] * 8)
    expect(page.locator("#notices")).to_contain_text("seven days")
    assert page.evaluate("asked")
    assert "table21:settings" not in stored(page)
    page.get_by_role(role, name=answer).click()
    expect(page.locator("#notices")).to_be_empty()
    assert record(page, "settings")["safari_told"] == "on"


def re_saved(text):
    """Yield a backup as editors and mail would hand it back."""
    indented = json.dumps(json.loads(text), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    wrapped = [piece for line in text.split("\n") for piece in textwrap.wrap(line, 72)]
    yield text.encode()
    yield codecs.BOM_UTF8 + indented.encode()
    yield from (indented.encode(encoding) for encoding in ("utf-16", "utf-16-le", "utf-16-be"))
    yield codecs.BOM_UTF16_BE + indented.encode("utf-16-be")
    yield ("Here it is:\n" + "".join(f"> {line}\n" for line in wrapped) + "Bye").encode()
    yield ("Backup {old phone}\n" + " \r\n".join(wrapped) + "\nSam :-}").encode()
    yield "\u00a0\u2028\u200b".join(wrapped).encode()


@pytest.fixture
def choose_file(tmp_path):
    """Playwright takes seconds to hand over a large buffer, but none for a path."""
    numbers = itertools.count()

    def choose(page, content):
        path = tmp_path / f"{next(numbers)}.json"
        path.write_bytes(content)
        page.get_by_label("Backup file").set_input_files(path)

    return choose


def test_a_file_that_cannot_be_read_is_named_as_the_cause(visit, choose_file):
    page = visit("#/backup", script="Blob.prototype.arrayBuffer = () => Promise.reject(Error());")
    choose_file(page, b"{}")
    expect(page.locator(".refusal")).to_have_text("That file could not be opened.")


def test_a_backup_moves_everything_to_another_device_however_it_was_re_saved(visit, choose_file):
    with (page := visit("#/backup", saves=SAVES)).expect_download() as download:
        page.get_by_role("button", name="Download a file").click()
    other = visit("#/backup")
    # MicroPython's dicts keep no order, so the page's list could differ from this one.
    in_order = Import(Store(MemoryStorage()), RECORDS, TODAY).added
    assert "3 Sumul results" in in_order
    for content in re_saved(download.value.path().read_text("ascii")):
        other.evaluate("localStorage.clear()")
        choose_file(other, content)
        expect(other.locator("#imported li")).to_have_text(in_order)
        assert stored(other) == {}, "nothing changes before Import"
        other.get_by_role("button", name="Import", exact=True).click()
        expect(other.locator("#imported")).to_be_focused()
        assert {key: record(other, key) | {"rev": 0} for key in RECORDS} == {
            key: each | {"rev": 0} for key, each in RECORDS.items()
        }


def test_an_import_says_what_it_left_out_both_before_and_after(visit, choose_file):
    page = visit("#/backup", saves=begun_day("2026-12-25", "hit", "hit"))
    theirs = {"v": 1, "seed": "sumul/2026-12-25", "moves": "h"}
    choose_file(page, backup_of(RECORDS | {"sumul:run:2026-12-25": theirs}))
    left_out = page.locator("#imported ul").last
    expect(left_out).to_contain_text("Sumul run of 25 Dec 2026")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()
    expect(left_out).to_contain_text("Sumul run of 25 Dec 2026")
    choose_file(page, backup_of({"sumul:run:2026-12-25": theirs}))
    expect(page.locator("#imported")).to_contain_text("Nothing to addThese differ")


def test_nothing_is_exported_without_saves_and_a_full_store_can_be_tried_again(visit, choose_file):
    page = visit("#/backup", script=AS_SAFARI)
    page.get_by_role("button", name="Download a file").click()
    expect(page.locator("#screen").get_by_text("no saves in this browser")).to_be_visible()
    page.evaluate(FILL_STORAGE)
    choose_file(page, backup_of(RECORDS))
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator("#imported")).to_contain_text("Nothing was imported")
    page.evaluate("localStorage.removeItem('filler')")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()


def test_a_preview_warns_of_the_coachs_download_only_if_the_import_would_start_it(
    visit, choose_file
):
    page = visit("#/backup")
    preview = page.locator("#imported")
    coached = {"v": 1, "dealer_coach": "on"}
    choose_file(page, backup_of({"settings": coached}))
    expect(preview).to_contain_text("6 MB")
    page.evaluate("""localStorage["table21:settings"] = '{"v": 1, "dealer_coach": "off"}'""")
    choose_file(page, backup_of({"settings": coached | {"theme": "dark"}}))
    expect(preview).not_to_contain_text("6 MB")
    expect(preview).to_contain_text("Ready to import")


def test_a_preview_warns_of_lost_streaks_and_outlasts_emptying_the_other_field(visit, choose_file):
    page = visit("#/backup", saves=SAVES)
    hall = RECORDS["hall-of-fame"]
    rows = [hall["rows"][0] | {"run": str(number), "streak": 9} for number in range(10)]
    page.get_by_label("Or paste a backup").fill("junk")
    choose_file(page, backup_of({"hall-of-fame": hall | {"rows": rows}}))
    expect(page.locator("#imported")).to_contain_text("push 2 of yours out of the Hall of Fame")
    page.get_by_label("Or paste a backup").clear()
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("link", name="Go to Sumul")).to_have_attribute("href", "#/")


def test_a_preview_says_until_when_the_limit_that_it_brings_is_locked(visit, choose_file):
    page = visit("#/backup")
    now = page.evaluate("Math.floor(Date.now() / 1000)")
    choose_file(page, backup_of({"bet-limit": {"v": 1, "cents": 500, "changed": now}}))
    expect(page.locator("#imported")).to_contain_text("Maximum opening bet of $5")
    expect(page.locator("#imported")).to_contain_text("cannot be changed until Friday")


def test_a_save_that_was_set_aside_can_be_downloaded_whole(visit):
    damaged = '{"v":1,"standing":' + "é" * 300_000
    page = visit("#/backup")
    button = page.get_by_role("button", name="Download unreadable saves")
    expect(page.get_by_role("heading", name="Export")).to_be_visible()
    expect(button).to_have_count(0)
    page.evaluate("text => { localStorage['table21:super-fun'] = text }", damaged)
    page.get_by_role("button", name="Copy as text").click()
    with page.expect_download() as download:
        button.click()
    saved = json.loads(download.value.path().read_text("utf-8"))
    assert saved == {"table21:set-aside:super-fun:1": damaged}


def test_a_file_that_is_slow_to_read_does_not_replace_one_chosen_after_it(visit, choose_file):
    page = visit("#/backup")
    page.evaluate(
        """() => {
          File.prototype.arrayBuffer = () => {
            delete File.prototype.arrayBuffer;
            return new Promise((done) => (window.finishReading = () => done(new ArrayBuffer(0))));
          };
        }"""
    )
    choose_file(page, b"slow")
    choose_file(page, backup_of(RECORDS))
    expect(page.locator("#imported")).to_contain_text("Ready to import")
    page.evaluate("() => (finishReading(), new Promise((done) => setTimeout(done)))")
    assert "Ready to import" in page.locator("#imported").inner_text()


def backup_of(records):
    return json.dumps({"app": "table21", "v": 1, "records": records}).encode()


def test_a_backup_as_text_is_harmless_when_repeated_and_anything_else_is_refused(
    visit, choose_file
):
    page = visit("#/backup", saves=SAVES, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy as text").click()
    expect(page.locator("#announcer")).to_contain_text("Copied.")
    text = page.evaluate("navigator.clipboard.readText()")
    page.get_by_label("Or paste a backup").fill(text[:400])
    expect(page.locator("#imported")).to_contain_text("cut off")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("#imported")).to_contain_text("Nothing to add")
    expect(page.locator("#announcer")).to_contain_text("Nothing to add. That backup has nothing")
    page.get_by_label("Or paste a backup").clear()
    expect(page.locator("#imported")).to_be_empty()
    for content, cause in [
        (text[:-30].encode(), "cut off"),
        (text[20:].encode(), "cut off"),
        (text[300:].encode(), "cut off"),
        (b"\x89PNG\r\n" + bytes(range(256)) * 99, "not a Table 21 backup"),
        (b" " * (5 * 1024 * 1024 + 1), "over 5 MB"),
        (json.dumps([[1]] * 900_000).encode(), "That is not a Table 21 backup"),
        (b'{"app":"table21","v":1,"records":{"x":%b}}' % (b"[" * 3000 + b"]" * 3000), "damaged"),
        (b"", "empty"),
        (text.encode() * 2, "more than one backup"),
        (backup_of({}), "holds no saves"),
        (backup_of({"long": "😀 é" * 20_000}), 'its save "long" cannot be read'),
        (backup_of({"huge": "😀 é" * 200_000}), 'its save "huge" cannot be read'),
    ]:
        choose_file(page, content)
        expect(page.locator("#imported")).to_contain_text(cause)
    at_rest(page)
    assert stored(page) == SAVES


def test_a_huge_file_is_refused_without_python_being_given_its_bulk(visit, choose_file):
    page = visit("#/backup")
    bulk = "x" * 300_000
    for content, cause in [
        ({"drawing": bulk}, "not a Table 21 backup"),
        ({"app": "table21", "v": 2, "made": bulk}, "newer Table 21"),
        ({"app": "table21", "v": bulk, "records": {}}, "list of saves"),
        ({"app": "table21", "v": 1, "records": {"settings": bulk}}, "its Settings"),
        ({"app": "table21", "v": 1, "records": bulk}, "list of saves"),
        ({"app": "table21", "v": 1, "records": {}, "more": bulk}, "holds no saves"),
        ({"app": "table21", "v": 1, "records": dict.fromkeys(range(50_000))}, "list of saves"),
    ]:
        choose_file(page, json.dumps(content).encode())
        expect(page.locator("#imported")).to_contain_text(cause)
        assert len(page.evaluate("edge.backupPiece(0)")) < 100


def test_a_backup_that_the_clipboard_refuses_is_shown_whole_to_copy_by_hand(visit):
    page = visit("#/backup", saves=SAVES, script=NO_COPYING)
    page.get_by_role("button", name="Copy as text").click()
    shown = page.get_by_label("Copy it from here")
    expect(shown).to_be_focused()
    assert json.loads(shown.input_value())["records"] == RECORDS
