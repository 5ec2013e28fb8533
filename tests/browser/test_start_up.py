import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.support import TODAY, begun_day, cards, finished_days, go, retimed, stored
from tools import bytecode, site
from tools.player import tap, wait_until_playable

HOLD_PYTHON = """
  const release = new Promise((resolve) => (window.releasePython = resolve));
  const realFetch = fetch;
  window.fetch = async (address, ...rest) => {
    if (/\\/core\\.\\w+\\.bin/.test(address)) await release;
    return realFetch(address, ...rest);
  };
"""
# The second pack is "cut" off, "held" back, or "stalled": held, and at once called late.
BAD_LINE = """
  window.line = "%s";
  const [fetchNow, setTimer] = [fetch, setTimeout];
  const mended = new Promise((mend) => (window.mendLine = mend));
  fetch = async (address, ...rest) => {
    if (/more/.test(address) && !["good", "cut"].includes(line)) await mended;
    if (/more/.test(address) && line === "cut") throw new TypeError("Failed to fetch");
    return fetchNow(address, ...rest);
  };
  setTimeout = (run, ms, name, ...rest) =>
    setTimer(run, name === "late" && line === "stalled" ? 0 : ms, name, ...rest);
"""


def test_the_empty_board_is_painted_before_python_and_one_early_hit_is_kept(visit):
    page = visit(script=HOLD_PYTHON, wait=False)
    tap(page, "hit", "hit")
    page.get_by_label("Friend's result").fill("pasted early")
    page.evaluate("scrollTo(0, 0), document.fonts.ready")
    before = page.locator("#do-hit").bounding_box()
    assert cards(page) == []
    page.evaluate("releasePython()")
    wait_until_playable(page)
    assert cards(page) == ["5"]
    expect(page.get_by_test_id("verdict")).to_contain_text("Finish your own run first")
    expect(page.get_by_test_id("verdict")).to_be_in_viewport()
    page.evaluate("scrollTo(0, 0)")
    assert page.locator("#do-hit").bounding_box() == before


@pytest.mark.parametrize(("button", "title"), [("Settings", "Settings"), ("games", "Table 21")])
def test_a_dialog_asked_for_before_python_opens_once_it_can(visit, button, title):
    page = visit(script=HOLD_PYTHON, wait=False)
    tap(page, "hit")
    opener = page.get_by_role("button", name=button)
    opener.click()
    expect(opener).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    page.evaluate("releasePython()")
    expect(page.get_by_role("dialog", name=title)).to_be_visible()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    opener.blur()
    expect(opener).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    assert cards(page) == []


def test_a_link_followed_before_python_is_answered_and_back_returns_to_the_board(visit):
    page = visit(script=HOLD_PYTHON, wait=False)
    tap(page, "hit")
    page.get_by_role("link", name="Rules", exact=True).click()
    expect(page.get_by_text("Setting the table")).to_be_visible()
    page.go_back()
    expect(page.locator("#do-hit")).to_be_visible()
    page.evaluate("releasePython()")
    wait_until_playable(page)
    assert cards(page) == []


def test_a_first_visit_asks_for_the_font_after_its_paint_and_before_python(visit):
    page = visit(script=HOLD_PYTHON, wait=False, at=None)
    fetched = "() => performance.getEntries().find((file) => /woff2$/.test(file.name))?.startTime"
    asked = page.wait_for_function(fetched).json_value()
    assert asked > page.evaluate("performance.getEntriesByType('paint')[0].startTime")


def test_the_font_is_used_in_a_browser_that_reports_no_paint(visit):
    page = visit(script="PerformanceObserver.prototype.observe = () => {};")
    expect(page.locator("#do-hit")).to_have_css("font-family", re.compile("^Figtree"))


@pytest.mark.parametrize(
    ("route", "saves"),
    [("#/super-fun", {}), ("", begun_day(TODAY, "hit")), ("", finished_days(TODAY))],
)
def test_any_other_start_is_neutral(visit, route, saves):
    page = visit(route, saves=saves, script=HOLD_PYTHON, wait=False)
    expect(page.get_by_text("Setting the table")).to_be_visible()
    expect(page.get_by_role("button", name="Hit")).to_have_count(0)


def test_the_styles_that_come_later_move_or_resize_nothing_on_sumuls_table(visit):
    page = visit(saves=begun_day(TODAY, "hit", "hit"))
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Auto").press("Escape")
    boxes_without_and_with = """() => [true, false].map((off) => {
      document.getElementById("last-styles").previousElementSibling.disabled = off;
      return [...document.querySelectorAll("#bar *, #screen *")].map((each) =>
        JSON.stringify(each.getBoundingClientRect()) + getComputedStyle(each).fontSize);
    })"""
    for width, height in ((360, 640), (844, 390), (820, 1180), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        before, after = page.evaluate(boxes_without_and_with)
        assert before == after


def test_the_page_marks_when_it_is_playable(visit):
    assert visit(at=None).evaluate("performance.getEntriesByName('playable').length") == 1


def test_the_page_starts_without_writing_out_pyscripts_library(visit, built, tmp_path, withhold):
    # An upgrade of PyScript could bring that work back unnoticed, since the page would still play.
    edge = tmp_path / "edge.js"
    source = next(built.glob("app/edge.*.js")).read_text("utf-8")
    pyscript = next(built.glob("runtime/pyscript-*/core.js")).relative_to(built).as_posix()
    probe = f"""
      import {{ hooks as probed }} from "../{pyscript}";
      probed.main.onReady.add(({{ interpreter }}) => {{
        window.folders = () => interpreter.FS.readdir("/");
      }});"""
    edge.write_text(source + probe, "utf-8")
    withhold("app/edge.", instead=edge)
    folders = visit().evaluate("folders()")
    assert "tmp" in folders
    assert "pyscript" not in folders


@pytest.mark.parametrize(
    "part", ["micropython.wasm", "micropython.mjs", "/core.js", "app/core.", "app/edge."]
)
def test_a_failed_download_is_explained_and_can_be_retried(
    visit, server, faults, monkeypatch, part
):
    find = server.find

    def fails_on_the_first_load(path):
        return None if part in path and server.requested.count(server.base) == 1 else find(path)

    monkeypatch.setattr(server, "find", fails_on_the_first_load)
    page = visit(wait=False)
    expect(page.get_by_text("A download failed")).to_be_visible()
    page.get_by_role("button", name="Retry").click()
    wait_until_playable(page)
    tap(page, "hit")
    assert cards(page) == ["5"]
    faults.clear()


def test_a_failed_download_of_the_other_screens_leaves_sumul_playable(
    visit, server, faults, monkeypatch
):
    page = visit()
    monkeypatch.setattr(server, "find", lambda _: None)
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    tap(page, "hit")
    monkeypatch.undo()
    go(page, "#/twenty-one")
    expect(page.get_by_role("button", name="Deal")).to_be_visible()
    faults.clear()


def retry(page):
    page.locator("#notices").get_by_role("button", name="Retry").click()


def test_the_daily_deck_takes_no_move_while_practice_is_on_its_way(visit):
    page = visit(script=BAD_LINE % "held")
    page.get_by_role("link", name="Practise first").click()
    expect(page.locator("#neutral")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Setting the table")
    page.evaluate("document.getElementById('do-hit').click(), mendLine()")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    assert not [key for key in stored(page) if TODAY in key]


def test_a_table_that_returns_after_a_failed_wait_gets_its_focus_back(visit):
    page = visit(script=BAD_LINE % "held")
    link = page.get_by_role("link", name="Practise first")
    link.press("Enter")
    page.wait_for_function("() => document.activeElement === document.body", polling=20)
    page.evaluate("line = 'cut', mendLine()")
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    expect(link).to_be_focused()


@pytest.mark.parametrize("called_off", [False, True])
def test_a_dialog_that_is_on_its_way_says_so_and_can_be_called_off(visit, called_off):
    page = visit(script=BAD_LINE % "held")
    page.get_by_label("Friend's result").fill("read once the code is here")
    settings = page.get_by_role("button", name="Settings")
    settings.click()
    expect(page.get_by_role("dialog", name="Loading")).to_have_css("border-top-width", "0px")
    if called_off:
        page.keyboard.press("Escape")
        page.wait_for_function("() => !('dialog' in document.documentElement.dataset)")
    page.evaluate("mendLine()")
    expect(page.get_by_test_id("verdict")).to_contain_text("Finish your own run first")
    expect(page.get_by_role("dialog", name="Settings")).to_have_count(int(not called_off))
    page.keyboard.press("Escape")
    expect(settings).to_be_focused()


def test_word_that_a_dialog_is_on_its_way_does_not_flash_up_at_once(visit):
    page = visit(script=BAD_LINE % "held")
    opacities = page.get_by_role("button", name="Settings").evaluate(
        """(settings) => {
          settings.click();
          const dialog = document.getElementById("dialog");
          return [100, 200].map((ms) => {
            for (const animation of dialog.getAnimations()) animation.currentTime = ms;
            return getComputedStyle(dialog).opacity;
          });
        }"""
    )
    assert opacities == ["0", "1"]


@pytest.mark.parametrize(
    ("fault", "told"), [("cut", "could not be downloaded"), ("stalled", "is slow to download")]
)
def test_retry_opens_what_was_asked_for_and_keeps_play_that_could_not_be_saved(visit, fault, told):
    page = visit(script=BAD_LINE % fault + "Storage.prototype.setItem = null;")
    tap(page, "hit")
    go(page, "#/twenty-one")
    expect(page.get_by_text(told)).to_be_visible()
    tap(page, "hit")
    page.evaluate("line = 'good'")
    retry(page)
    expect(page.get_by_role("button", name="Deal")).to_be_visible()
    go(page, "#/")
    expect(page).to_have_title("Sumul · Table 21")
    assert cards(page) == ["5", "5"]


def test_retry_overtakes_the_installs_stalled_request_and_shows_the_wait(
    visit, server, monkeypatch
):
    find, asked, line_mended, released = server.find, *(threading.Event() for _ in range(3))

    def stalls(path):
        if re.search(r"more\.\w+\.bin", path) and not line_mended.is_set():
            asked.set()
            released.wait()
        return find(path)

    monkeypatch.setattr(server, "find", stalls)
    page = visit(service_workers="allow", script=BAD_LINE % "cut")
    try:
        assert asked.wait(PATIENCE_MS / 1000), "the install asks first"
        page.get_by_role("button", name="Settings").click()
        expect(page.get_by_text("could not be downloaded")).to_be_visible()
        line_mended.set()
        page.evaluate("line = 'held'")
        retry(page)
        expect(page.get_by_role("dialog", name="Loading")).to_be_visible()
        page.evaluate("mendLine()")
        expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    finally:
        released.set()


@pytest.mark.parametrize("hits", [0, 1])
def test_retry_reloads_if_a_new_release_has_replaced_the_file(
    visit, server, faults, monkeypatch, hits
):
    page = visit(saves=begun_day(TODAY, *["hit"] * hits))
    monkeypatch.setattr(server, "find", lambda _: None)
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    page.evaluate("python('update_ready', '')")
    expect(page.locator(".notice")).to_have_text([re.compile("A new version may have replaced")])
    monkeypatch.undo()
    with page.expect_navigation():
        retry(page)
    wait_until_playable(page)
    assert cards(page) == ["5"] * hits
    faults.clear()


def test_a_page_that_comes_in_place_of_the_styles_is_refused_and_retry_cannot_be_dismissed(
    visit, server, built, monkeypatch
):
    find, login = server.find, built / "index.html"
    monkeypatch.setattr(server, "find", lambda path: login if path.endswith(".css") else find(path))
    page = visit("#/super-fun", wait=False)
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    expect(page.get_by_role("button", name="Dismiss")).to_have_count(0)
    monkeypatch.undo()
    retry(page)
    expect(page.get_by_role("button", name="Deal")).to_be_visible()


def test_a_start_that_failed_is_tried_again_when_the_connection_returns(
    visit, faults, monkeypatch, withhold
):
    withhold("app/core.")
    page = visit(wait=False)
    expect(page.get_by_text("A download failed")).to_be_visible()
    monkeypatch.undo()
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new Event('online'))")
    tap(page, "hit")
    wait_until_playable(page)
    assert cards(page) == ["5"]
    faults.clear()


def test_back_online_a_deep_link_opens_and_a_paste_is_read_but_no_dialog_breaks_in(visit):
    link = visit("#/texas-jack", script=BAD_LINE % "cut", wait=False)
    daily = visit(script=BAD_LINE % "cut")
    daily.get_by_label("Friend's result").fill("pasted while cut off")
    daily.get_by_role("button", name="Settings").click()
    for page in (link, daily):
        expect(page.get_by_text("could not be downloaded")).to_be_visible()
        page.evaluate("line = 'good', dispatchEvent(new Event('online'))")
        expect(page.locator("#notices")).to_be_empty()
    expect(link.get_by_role("button", name="Deal")).to_be_visible()
    expect(daily.get_by_test_id("verdict")).to_contain_text("Finish your own run first")
    expect(daily.get_by_role("dialog")).to_have_count(0)


def test_a_stalled_download_of_the_other_screens_is_told_and_still_awaited(visit):
    page = visit("#/twenty-one", script=BAD_LINE % "stalled", wait=False)
    expect(page.get_by_text("is slow to download")).to_be_visible()
    page.evaluate("mendLine()")
    expect(page.get_by_role("button", name="Deal")).to_be_visible()
    expect(page.locator("#notices")).to_be_empty()


def test_a_slow_start_is_told_and_the_word_goes_once_the_table_takes_moves(visit):
    page = visit(script=HOLD_PYTHON + retimed(20_000, to=50), wait=False)
    expect(page.get_by_text("The game is still loading")).to_be_visible()
    page.evaluate("releasePython()")
    wait_until_playable(page)
    tap(page, "hit")
    assert cards(page) == ["5"]
    expect(page.locator("#failure")).to_be_hidden()


def test_a_dialog_that_is_asked_for_after_a_stall_starts_the_download_afresh(visit):
    page = visit(script=BAD_LINE % "stalled")
    settings = page.get_by_role("button", name="Settings")
    settings.click()
    expect(page.get_by_text("is slow to download")).to_be_visible()
    page.evaluate("line = 'good'")
    settings.click()
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    expect(page.locator("#notices")).to_be_empty()


def test_missing_webassembly_is_explained(visit, faults):
    page = visit(script="delete window.WebAssembly", wait=False)
    expect(page.get_by_text("This browser has no WebAssembly")).to_be_visible()
    page.locator("#do-hit").click(force=True)
    expect(page.locator("html")).not_to_have_attribute("data-early-tap", "hit")
    page.close()
    faults.clear()


def test_a_browser_too_old_for_pyscript_is_told_so(visit, faults):
    page = visit(script="delete window.structuredClone", wait=False)
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_text("A download failed")).to_be_hidden()
    page.close()
    faults.clear()


def test_a_device_short_of_memory_is_told_so(visit, faults):
    refuse = """WebAssembly.instantiate = WebAssembly.instantiateStreaming = async () => {
      throw new RangeError("Out of memory");
    };"""
    page = visit(script=refuse, wait=False)
    expect(page.get_by_text("This device is short of memory")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('mpy:done'))")
    expect(page.get_by_text("A download failed")).to_be_hidden()
    page.close()
    faults.clear()


def test_missing_javascript_is_explained_in_sight(visit):
    page = visit(java_script_enabled=False, at=None, wait=False)
    page.wait_for_load_state()
    box = page.locator("noscript p").bounding_box()
    assert 0 < box["y"] < box["y"] + box["height"] < page.viewport_size["height"]


def test_an_unexpected_python_error_shows_a_way_on_with_the_save_intact(visit, faults):
    page = visit(saves=begun_day(TODAY, "hit"))
    page.evaluate("() => { edge.route = () => 5; location.hash = '#/x' }")
    expect(page.locator("#notices")).to_contain_text("Something went wrong")
    assert any("Traceback" in fault for fault in faults)
    assert re.search(r'game/ui/app\.py", line \d+, in handle', "".join(faults))
    page.evaluate("history.replaceState(null, '', '#/')")
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    wait_until_playable(page)
    assert cards(page) == ["5"]
    faults.clear()


def test_a_python_that_has_died_is_told_and_retry_returns_to_the_last_saved_move(visit, faults):
    page = visit()
    tap(page, "hit")
    page.evaluate("void (python = () => { throw Error('unreachable') })")
    expect(page.get_by_text("A retry returns to your last saved move")).to_be_visible()
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    wait_until_playable(page)
    assert cards(page) == ["5"]
    assert "unreachable" in faults[0]
    faults.clear()


def test_a_python_that_dies_under_a_dialog_offers_retry_to_the_keyboard(visit, faults):
    page = visit()
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    page.evaluate("void (python = () => { throw Error('unreachable') })")
    expect(page.get_by_role("button", name="Retry")).to_be_focused()
    expect(page.get_by_role("dialog")).to_have_count(0)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    wait_until_playable(page)
    faults.clear()


def test_an_error_under_a_dialog_uncovers_its_banner_but_only_once(visit, faults):
    page = visit()
    settings, theme = page.get_by_role("button", name="Settings"), page.get_by_label("Dark")
    settings.click()
    page.evaluate("void (edge.applySettings = null)")
    theme.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#notices")).to_contain_text("Something went wrong")
    expect(page.locator("#announcer")).to_have_text("Something went wrong.")
    # An error that keeps coming must not bar the way to a backup.
    settings.click()
    page.get_by_label("Light").click()
    expect(page.get_by_role("link", name="Back up or move")).to_be_visible()
    assert "".join(faults).count("Traceback") == 2
    faults.clear()


def test_back_forward_and_unknown_addresses(visit):
    page = visit()
    page.get_by_role("button", name="all games").click()
    page.get_by_role("link", name="Texas Jack").click()
    expect(page).to_have_title("Texas Jack · Table 21")
    page.go_back()
    expect(page).to_have_title("Sumul · Table 21")
    page.go_forward()
    expect(page).to_have_title("Texas Jack · Table 21")
    for route, heading in [("#/poker", "No such page"), ("#/sumul/day/2026-02-30", "No such date")]:
        go(page, route)
        expect(page.get_by_role("heading", name=heading)).to_be_visible()


@pytest.mark.parametrize(
    ("interpreter", "other"), [("pyodide", "micropython"), ("micropython", "pyodide")]
)
def test_the_same_page_plays_from_source_on_either_python(
    visit, server, tmp_path, monkeypatch, interpreter, other
):
    monkeypatch.setattr(bytecode, "compiler", lambda: None)
    site.build(tmp_path, interpreter)
    server.folder = tmp_path
    page = visit()
    tap(page, "hit", "hit", "stand")
    expect(page.get_by_test_id("total-score")).to_have_text("10")
    go(page, "#/texas-jack/rules")
    expect(page.get_by_role("heading", name="The showdown")).to_be_visible()
    assert not [path for path in server.requested if other in path]
