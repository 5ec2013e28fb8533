"""A coach that does not arrive, start or answer."""

from playwright.sync_api import expect

from tests.browser.support import (
    FOR_EVER_MS,
    NO_WORKER,
    TODAY,
    figure,
    finished_days,
    go,
    press,
    record,
    result_on,
    retimed,
)
from tests.support import WIN
from tools.player import stack, tap

COUNT_ENDED_WORKERS = """window.endedWorkers = 0;
  const { terminate } = Worker.prototype;
  Worker.prototype.terminate = function () { endedWorkers++; terminate.call(this) };"""


def test_if_the_coach_cannot_load_the_page_says_so_and_play_goes_on(visit, faults, withhold):
    withhold("pyodide")
    page = visit("#/twenty-one")
    stack(page, WIN)
    tap(page, "deal", "hint")
    expect(page.get_by_test_id("advice")).to_contain_text("could not be loaded")
    tap(page, "stand")
    expect(figure(page, "Streak")).to_have_text("1")
    assert not record(page, "twenty-one")["notes"]["hinted"]
    # Its files are gone from the host, as they are after a release.
    expect(page.get_by_role("button", name="Update")).to_be_visible()
    faults.clear()


def test_a_download_of_the_coach_that_stalls_is_given_up_and_the_next_overtakes_it(visit):
    stall = """const fetchNow = fetch;
      window.cacheModes = new Set();
      fetch = (address, options) => {
        if (!/pyodide/.test(address)) return fetchNow(address, options);
        cacheModes.add(options.cache);
        return new Promise((_, fail) => options.signal.addEventListener("abort", fail));
      };"""
    page = visit("#/twenty-one", script=stall + retimed(30_000, to=50))
    stack(page, WIN)
    tap(page, "deal", "hint")
    expect(page.get_by_test_id("advice")).to_contain_text("could not be loaded")
    tap(page, "hint")
    assert page.evaluate("[...cacheModes]") == ["default", "reload"]


def test_a_coach_that_arrives_but_does_not_start_does_not_blame_the_connection(visit):
    mute = "Worker.prototype.postMessage = () => {};" + retimed(90_000, to=50)
    page = visit("#/sumul/practice", script=mute + COUNT_ENDED_WORKERS)
    tap(page, "hit", "hint")
    expect(page.get_by_test_id("advice")).to_contain_text("This browser may be too old")
    assert page.evaluate("endedWorkers") == 1


def test_time_in_another_app_does_not_count_against_a_starting_coach(visit):
    mute_and_hold = """Worker.prototype.postMessage = () => (window.starting = true);
      const [setTimer, clearTimer] = [setTimeout, clearTimeout];
      window.deadlines = new Set();
      setTimeout = (run, ms, ...rest) =>
        ms === 90_000 ? (deadlines.add(run), run) : setTimer(run, ms, ...rest);
      clearTimeout = (timer) => deadlines.delete(timer) || clearTimer(timer);"""
    deadlines_once = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return deadlines.size;
    }"""
    page = visit("#/sumul/practice", script=mute_and_hold)
    tap(page, "hit", "hint")
    page.wait_for_function("() => window.starting")
    assert [page.evaluate(deadlines_once, hidden) for hidden in (True, False)] == [0, 1]
    page.evaluate("deadlines.forEach((giveUp) => giveUp())")
    expect(page.get_by_test_id("advice")).to_contain_text("did not start")
    assert page.evaluate(deadlines_once, False) == 0


def test_a_coach_whose_webassembly_cannot_start_is_ended_at_once_and_tried_again(visit, faults):
    never_give_up = retimed(90_000, to=FOR_EVER_MS)
    page = visit("#/twenty-one", script=never_give_up + COUNT_ENDED_WORKERS)
    page.route(
        "**/pyodide.asm.wasm", lambda call: call.fulfill(body="?", content_type="application/wasm")
    )
    stack(page, WIN)
    tap(page, "deal", "hint")
    expect(page.get_by_test_id("advice")).to_contain_text("short of memory")
    assert page.evaluate("endedWorkers") == 1
    expect(page.locator(".notice")).to_have_count(0)
    faults.clear()
    page.unroute_all()
    tap(page, "hint")
    expect(page.locator(".values")).to_be_visible(timeout=90_000)


def test_a_solver_that_raises_does_not_blame_the_connection_and_is_started_again(visit, faults):
    page = visit("#/sumul/practice")
    page.evaluate("window.ask = edge.askCoach, void (edge.askCoach = (kind) => ask(kind, '{}'))")
    tap(page, "hit", "hint")
    expect(page.get_by_test_id("advice")).to_contain_text("stopped without an answer")
    assert any("KeyError" in fault for fault in faults)
    faults.clear()
    page.evaluate("void (edge.askCoach = ask)")
    tap(page, "hint")
    expect(page.locator(".values")).to_be_visible()


def test_a_hint_lost_with_its_worker_can_be_asked_again(visit):
    page = visit("#/twenty-one")
    page.evaluate(NO_WORKER)
    stack(page, WIN)
    tap(page, "deal", "hint")
    page.evaluate("python('coach', 'dealer failed ')")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Coach at the tables").check()
    press(page, "Escape")
    page.evaluate("python('coach', 'dealer ready ')")
    expect(page.get_by_test_id("advice")).to_have_count(0)
    page.evaluate("void (edge.askCoach = () => (window.asked = true))")
    tap(page, "hint")
    assert page.evaluate("asked")


def test_a_review_that_failed_can_be_tried_again_and_says_when_it_is_ready(visit, faults):
    page = visit(saves=finished_days(TODAY))
    page.route("**/coach-sumul*", lambda call: call.abort())
    go(page, "#/sumul/review")
    expect(page.locator(".page [role=status]")).to_contain_text("could not be loaded")
    faults.clear()
    page.unroute_all()
    page.get_by_role("button", name="Try again").click()
    expect(figure(page, "You")).to_have_text(str(result_on(TODAY)[0].total))
    expect(page.locator("#second-announcer")).to_have_text("The review is ready.")
