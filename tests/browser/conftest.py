import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import NOON, PHONE
from tools import site
from tools.browser import launch
from tools.player import serving, wait_until_playable

PATIENCE_MS = 60_000
# Whether a move is drawn in one frame or two must not depend on how busy this machine is.
_SET_SPEED = """addEventListener("DOMContentLoaded", () => {
  const slow = %s;
  if (window.edge && slow !== null) edge.isSlow = () => slow;
});"""
# A deck that no test has stacked is still the same in every run. The tab's name outlasts a reload.
_SEED_DECKS = """crypto.getRandomValues = (bytes) => {
  let state = Number(window.name) || 21;
  bytes.forEach((_, at) => (bytes[at] = state = (state * 48271) % 2147483647));
  window.name = state;
  return bytes;
};"""
expect.set_options(timeout=PATIENCE_MS / 2)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site.build(folder)
    return folder


@pytest.fixture
def server(built):
    with serving(built) as running:
        yield running


@pytest.fixture
def withhold(server, monkeypatch):
    """Answer every path that holds `part` with a 404, or with the file `instead`."""

    def patch(part, instead=None):
        find = server.find
        monkeypatch.setattr(server, "find", lambda path: instead if part in path else find(path))

    return patch


@pytest.fixture
def faults():
    """Errors that the page logged. Any that a test does not clear fail it."""
    seen = []
    yield seen
    assert seen == []


@pytest.fixture
def visit(browser, server, faults):
    """Open a route in a new profile, or in another tab of the page that is `beside`."""
    contexts = []

    def note_if_foreign(request):
        if not request.url.removeprefix("blob:").startswith(
            server.address.removesuffix("/some-repo/")
        ):
            faults.append(f"left the origin: {request.url}")

    def open_page(
        route="", *, at=NOON, saves=None, script="", beside=None, wait=True, slow=False, **options
    ):
        if beside:
            context = beside.context
        else:
            stored = [{"name": key, "value": value} for key, value in (saves or {}).items()]
            origin = {"origin": server.address.removesuffix("/some-repo/"), "localStorage": stored}
            defaults = {"viewport": PHONE, "timezone_id": "UTC", "service_workers": "block"}
            # Playwright opens a page of its own to fill the storage, even with nothing.
            storage = {"origins": [origin]} if saves else None
            defaults |= {"reduced_motion": "reduce", "storage_state": storage}
            context = browser.new_context(**defaults | options)
            context.set_default_timeout(PATIENCE_MS)
            context.on("request", note_if_foreign)
            if at:
                context.clock.set_fixed_time(at)
            context.add_init_script(_SET_SPEED % json.dumps(slow) + _SEED_DECKS + script)
            contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.goto(server.address + route, wait_until="commit")
        if wait:
            wait_until_playable(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
