"""Offline play and updates, with every file served under Cache-Control: max-age=600."""

import re

import pytest
from playwright.sync_api import expect

from game.ui.routes import OTHER_GAMES
from tests.browser.conftest import PATIENCE_MS
from tests.browser.support import FOR_EVER_MS, cards, go, go_offline, reload, retimed
from tools import bundle, site
from tools.player import stack, tap, wait_until_playable

OWN_CACHES = "caches.keys().then(names => names.filter(name => name.startsWith('table21:')))"
EVICT = OWN_CACHES + ".then(names => Promise.all(names.map(name => caches.delete(name))))"
HEAR_THE_WORKER = "navigator.serviceWorker.addEventListener('message', () => (answered = true));"
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((next) => (worker.onstatechange = next));
  return worker?.state ?? "redundant";
}"""

RETURN_AND_AWAIT_THE_WORKER = """patience => new Promise((answered, failed) => {
  navigator.serviceWorker.addEventListener("message", () => answered());
  setTimeout(failed, patience, "the worker was not asked to check its cache");
  document.dispatchEvent(new Event("visibilitychange"));
})"""
# As WebKit may leave a page that it reloads just as the first worker starts.
NEVER_CLAIMED = """const post = ServiceWorker.prototype.postMessage;
  ServiceWorker.prototype.postMessage = function (message) {
    if (message !== "claim") post.call(this, message);
  };"""
# After an eviction this state lasts too short a time to be met on purpose.
HOLD_THE_WORKER_WAITING = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const worker = registration.active;
  Object.defineProperties(registration, {
    waiting: { value: worker },
    active: { get: () => (window.anotherIsActive ? worker : null) },
  });
}"""
AWAIT_CACHED = """async ([paths, patience]) => {
  const deadline = performance.now() + patience;
  for (const path of paths) {
    while (!(await caches.match(path))) {
      if (performance.now() > deadline) throw Error(`${path} was not kept`);
      await new Promise((next) => setTimeout(next, 50));
    }
  }
}"""


@pytest.fixture(scope="module")
def build_b(tmp_path_factory):
    """The site with a word changed in the core code, in the code fetched later, and in a file."""
    folder, stripped = tmp_path_factory.mktemp("b"), bundle.stripped
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            bundle,
            "stripped",
            lambda source: (
                stripped(source).replace("Daily deck", "Deck B").replace("Deal to begin", "Deal B")
            ),
        )
        patch.setattr(site, "_licences", lambda: b"Licences B")
        site.build(folder)
    return folder


def installed(visit, **options):
    page = visit(service_workers="allow", **options)
    page.locator("html[data-offline=ready]").wait_for()
    return page


def version_of(page):
    """Return "A" or "B", and fail if the page is a mixture."""
    go(page, "#/")
    core = "Deck B" in page.locator(".deck-name").text_content()
    go(page, "#/twenty-one")
    expect(page.locator(".message")).to_have_text("Deal B." if core else "Deal to begin.")
    go(page, "#/")
    return "B" if core else "A"


def test_once_cached_the_other_games_are_made_ready_and_sumul_is_left_alone(visit):
    count_timers = """addEventListener("DOMContentLoaded", () => {
      const after = edge.after;
      window.timers = 0;
      edge.after = (...given) => (timers++, after(...given));
    })"""
    page = installed(visit, script=count_timers)
    tap(page, "hit")
    page.wait_for_function("steps => timers === steps", arg=len(OTHER_GAMES) + 1, polling=20)
    assert cards(page) == ["5"]
    page.evaluate("() => { window.fetch = null }")
    go(page, "#/texas-jack")
    expect(page.get_by_role("button", name="Deal")).to_be_visible()
    expect(page.locator("#notices")).to_be_empty()


def test_after_one_visit_every_game_loads_and_plays_with_the_server_down(visit, server):
    page = installed(visit)
    tap(page, "hit")
    go_offline(page, server)
    reload(page)
    tap(page, "hit")
    assert cards(page) == ["5", "5"]
    for game in ("twenty-one", "super-fun", "texas-jack"):
        other = visit(f"?from=chat#/{game}", beside=page)
        tap(other, "deal")
        assert len(cards(other)) >= 3


def test_the_install_does_not_download_the_runtime_again(visit, server):
    installed(visit)
    runtime = [path for path in server.requested if "/runtime/" in path]
    assert any(path.endswith(".wasm") for path in runtime)
    assert len(runtime) == len(set(runtime))


def test_a_wrong_copy_in_the_http_cache_does_not_get_into_the_install(
    visit, server, built, monkeypatch
):
    find, wrong = server.find, [built / "licences.txt"]

    def wrong_at_first(path):
        return wrong.pop() if wrong and re.search(r"/more\.\w+\.bin", path) else find(path)

    monkeypatch.setattr(server, "find", wrong_at_first)
    no_second_try = """const workers = navigator.serviceWorker, register = workers.register;
      workers.register = (...given) => (window.registered ??= register.apply(workers, given));"""
    page = installed(visit, script=no_second_try)
    assert not wrong
    go_offline(page, server)
    reload(page)
    assert version_of(page) == "A"


def test_a_page_that_is_never_told_of_its_controller_still_learns_that_it_is_cached(visit, server):
    untold = 'Object.defineProperty(navigator.serviceWorker, "controller", { value: null });'
    page = installed(visit, script=untold)
    go_offline(page, server)
    reload(page)
    assert version_of(page) == "A"


def test_it_can_be_installed_as_an_app(visit):
    page = installed(visit)
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in problems["installabilityErrors"]} <= {"in-incognito"}


def test_an_update_is_offered_between_hands_and_spares_runtimes_saves_and_other_tabs(
    visit, server, build_b
):
    page = installed(visit)
    page.evaluate("caches.open('another-app')")
    old_tab = visit(beside=page)
    tap(page, "hit")
    server.folder = build_b
    server.requested.clear()
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert not [path for path in server.requested if "/runtime/" in path]
    expect(page.get_by_role("button", name="Update")).to_have_count(0)
    tap(page, "stand")
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    wait_until_playable(page)
    page.locator("html[data-offline=ready]").wait_for()
    assert version_of(page) == "B"
    assert page.evaluate("fetch('licences.txt').then(file => file.text())") == "Licences B"
    expect(page.get_by_test_id("total-score")).to_have_text("5")
    assert version_of(old_tab) == "A"

    old_tab.close()
    reload(page)
    page.locator("html[data-offline=ready]").wait_for()
    assert len(page.evaluate(OWN_CACHES)) == 1
    assert page.evaluate("caches.has('another-app')")


def test_an_update_goes_through_even_if_a_request_wakes_the_old_worker(visit, server, build_b):
    page = installed(visit)
    server.folder = build_b
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    with page.expect_navigation():
        page.get_by_role("button", name="Update").evaluate(
            """update => {
              update.click();
              // The old worker stops at some moment within these.
              for (let ms = 0; ms < 12; ms += 2) setTimeout(fetch, ms, "licences.txt");
            }"""
        )
    wait_until_playable(page)
    assert version_of(page) == "B"


def test_a_worker_that_goes_on_waiting_is_nudged_by_a_navigation_that_leaves_no_trace(visit):
    page = installed(visit)
    page.evaluate(HOLD_THE_WORKER_WAITING)
    page.evaluate("anotherIsActive = true, void (setInterval = (run) => (window.nudge = run))")
    page.evaluate("edge.update()")
    with page.expect_event("framedetached") as gone:
        page.evaluate("void nudge()")
    assert gone.value.url.endswith("/licences.txt")
    assert page.locator("iframe").count() == 0


@pytest.mark.parametrize("fault", ["a file is missing", "the page is still the old one"])
def test_an_update_that_is_cut_off_leaves_the_old_version_whole(
    visit, server, built, build_b, monkeypatch, fault
):
    page = installed(visit)
    server.folder, find = build_b, server.find

    def halfway(path):
        if fault == "a file is missing":
            return None if re.search(r"/more\.", path) else find(path)
        return built / "index.html" if path.endswith("index.html") else find(path)

    monkeypatch.setattr(server, "find", halfway)
    assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    reload(page)
    assert version_of(page) == "A"
    monkeypatch.undo()
    page.wait_for_function(f"async () => await ({CHECK_FOR_UPDATE})() === 'installed'")
    expect(page.get_by_role("button", name="Update")).to_be_visible()


def test_a_first_install_that_was_cut_off_is_tried_again(visit, monkeypatch, withhold):
    withhold("licences")
    note_failure = """const workers = navigator.serviceWorker, register = workers.register;
      workers.register = async (...given) => {
        const registration = await register.apply(workers, given);
        window.firstWorker ??= registration.installing;
        return registration;
      };"""
    page = visit(service_workers="allow", script=note_failure)
    page.wait_for_function("() => window.firstWorker?.state === 'redundant'", polling=20)
    monkeypatch.undo()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.locator("html[data-offline=ready]").wait_for()


def test_a_tab_that_was_left_open_finds_an_update_on_its_return(visit, server, build_b):
    page = installed(visit)
    server.folder = build_b
    page.clock.set_fixed_time("2026-12-28T12:00:00Z")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("button", name="Update")).to_be_visible()


@pytest.mark.parametrize("left_open", [False, True])
def test_an_evicted_cache_is_rebuilt(visit, server, left_open):
    page = installed(visit)
    page.evaluate(EVICT)
    if left_open:
        page.clock.set_fixed_time("2026-12-28T12:00:00Z")
        page.evaluate(RETURN_AND_AWAIT_THE_WORKER, PATIENCE_MS)
    else:
        reload(page)
        page.locator("html[data-offline=ready]").wait_for()
    go_offline(page, server)
    reload(page)
    assert version_of(page) == "A"


def test_a_cache_that_cannot_be_rebuilt_is_not_called_ready_and_play_goes_on(
    visit, monkeypatch, withhold
):
    page = installed(visit, script=HEAR_THE_WORKER)
    page.evaluate(EVICT)
    withhold("licences")
    reload(page)
    page.wait_for_function("() => window.answered")
    assert page.locator("html").get_attribute("data-offline") is None
    assert version_of(page) == "A"
    monkeypatch.undo()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.locator("html[data-offline=ready]").wait_for()


def test_an_open_tab_whose_worker_is_evicted_too_installs_it_again_quietly(visit, server):
    page = installed(visit)
    origin = page.evaluate("location.origin")
    page.context.new_cdp_session(page).send(
        "Storage.clearDataForOrigin",
        {"origin": origin, "storageTypes": "service_workers,cache_storage"},
    )
    page.clock.set_fixed_time("2026-12-28T12:00:00Z")
    page.evaluate(RETURN_AND_AWAIT_THE_WORKER, PATIENCE_MS)
    expect(page.locator("#notices")).to_be_empty()
    go_offline(page, server)
    reload(page)
    assert version_of(page) == "A"


def test_a_waiting_worker_is_an_update_only_while_another_is_active(visit):
    page = installed(visit)
    page.evaluate(HOLD_THE_WORKER_WAITING)
    page.clock.set_fixed_time("2026-12-25T14:00:00Z")
    page.evaluate(RETURN_AND_AWAIT_THE_WORKER, PATIENCE_MS)
    expect(page.locator("#notices")).to_be_empty()

    page.evaluate("window.anotherIsActive = true")
    page.clock.set_fixed_time("2026-12-25T16:00:00Z")
    page.evaluate(RETURN_AND_AWAIT_THE_WORKER, PATIENCE_MS)
    expect(page.get_by_role("button", name="Update")).to_be_visible()


def await_the_coach_kept(page, server):
    wanted = [path for path in set(server.requested) if "/runtime/pyodide" in path]
    assert wanted
    page.evaluate(AWAIT_CACHED, [wanted, PATIENCE_MS])


def test_the_coach_is_kept_even_by_a_page_whose_requests_bypass_the_worker(visit, server):
    page = installed(visit, route="#/twenty-one", script=NEVER_CLAIMED)
    with page.expect_event("load"):
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    page.locator("html[data-offline=ready]").wait_for()
    assert page.evaluate("navigator.serviceWorker.controller") is None
    stack(page, "K 9 Q 9")
    tap(page, "deal", "hint")
    expect(page.locator(".values")).to_be_visible(timeout=90_000)
    await_the_coach_kept(page, server)
    go_offline(page, server)
    reload(page)
    tap(page, "hint")
    expect(page.locator(".values")).to_be_visible(timeout=90_000)


def await_the_whole_coach(page):
    """Wait for its download, but not the seconds that it then takes to start."""
    starting = page.get_by_test_id("advice").get_by_text("The coach is starting")
    expect(starting.or_(page.locator(".values"))).to_be_visible()


def test_a_wrong_copy_of_the_coach_is_not_kept_and_the_next_hint_replaces_it(
    visit, built, monkeypatch, withhold
):
    page = installed(visit, route="#/twenty-one")
    withhold("pyodide", instead=built / "index.html")
    stack(page, "K 9 Q 9")
    tap(page, "deal", "hint")
    expect(page.get_by_test_id("advice")).to_contain_text("could not be loaded")
    monkeypatch.undo()
    tap(page, "hint")
    await_the_whole_coach(page)


def test_an_update_leaves_behind_a_wrong_copy_of_the_coach(visit, server, built, build_b):
    page = installed(visit)
    right, wrong = (
        next(built.glob("runtime/pyodide*/" + name)).relative_to(built).as_posix()
        for name in ("pyodide-*.mjs", "pyodide-lock.json")
    )
    [old] = page.evaluate(OWN_CACHES)
    page.evaluate(
        """async ([name, right, wrong]) => {
          const [cache, file] = await Promise.all([caches.open(name), fetch(right)]);
          await cache.put(wrong, file);
        }""",
        [old, right, wrong],
    )
    page.evaluate(AWAIT_CACHED, [[right], PATIENCE_MS])
    server.folder = build_b
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    [new] = set(page.evaluate(OWN_CACHES)) - {old}
    holds = "([path, cacheName]) => caches.match(path, { cacheName }).then(Boolean)"
    assert [page.evaluate(holds, [path, new]) for path in (right, wrong)] == [True, False]


def test_the_coach_does_not_wait_for_a_registration_that_hangs(visit):
    hang = f"""if (navigator.serviceWorker.controller) {{
      navigator.serviceWorker.register = () => new Promise(() => {{}});
      {retimed(20_000, to=FOR_EVER_MS)}
    }}"""
    page = installed(visit, route="#/twenty-one", script=hang)
    reload(page)
    stack(page, "K 9 Q 9")
    with page.expect_request(re.compile("coach-dealer")):
        tap(page, "deal", "hint")
    expect(page.locator("html[data-offline]")).to_have_count(0)


def test_a_coach_that_came_before_the_first_install_is_kept(visit, server, monkeypatch, withhold):
    withhold("licences")
    page = visit("#/twenty-one", service_workers="allow")
    stack(page, "K 9 Q 9")
    tap(page, "deal", "hint")
    await_the_whole_coach(page)
    monkeypatch.undo()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.locator("html[data-offline=ready]").wait_for()
    await_the_coach_kept(page, server)
