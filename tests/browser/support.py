"""What the browser tests share."""

import json

from playwright.sync_api import expect

from game.saves.memory import MemoryStorage
from game.saves.runs import DailyRun
from game.saves.store import Store
from tools.player import stack, tap, wait_until_drawn, wait_until_playable

TODAY = "2026-12-25"
NOON = TODAY + "T12:00:00Z"
SMALLEST = {"width": 320, "height": 568}
PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 844, "height": 390}
DESKTOP = {"width": 1280, "height": 800}
FOR_EVER_MS = 10**9
NO_WORKER = "void (edge.startCoach = edge.askCoach = () => {})"
NO_COPYING = "navigator.clipboard.writeText = () => Promise.reject(Error());"
NO_SAVING = "Storage.prototype.setItem = () => { throw Error() };"
# The showdown never ends by itself, however slow the machine is. The buttons' rest still does.
HOLD_SHOWDOWN = """() => {
  const after = edge.after;
  window.held = [];
  edge.after = (ms, name) => void (ms <= 350 ? after(ms, name) : held.push([ms, name]));
}"""
END_SHOWDOWN = "held.forEach(([, name]) => python('timer', name))"


def retimed(ms, to):
    """Return a script that makes every wait of `ms` last `to` instead."""
    return f"""{{
      const setTimer = setTimeout;
      setTimeout = (run, ms, ...rest) => setTimer(run, ms === {ms} ? {to} : ms, ...rest);
    }}"""


def stand_on_17(run):
    """Play a Sumul run to its end, and return the actions."""
    actions = []
    while run.game.legal_actions():
        actions.append("stand" if run.game.view()["hand_total"] >= 17 else "hit")
        run.play(actions[-1])
    return actions


def finished_days(*days):
    """Return the saves of a player who has stood on 17 on each of these dates."""
    storage = MemoryStorage()
    for day in days:
        stand_on_17(DailyRun(Store(storage), day))
    return storage.texts


def begun_day(day, *actions):
    storage = MemoryStorage()
    run = DailyRun(Store(storage), day)
    for action in actions:
        run.play(action)
    return storage.texts


def result_on(day):
    run = DailyRun(Store(MemoryStorage()), day)
    actions = stand_on_17(run)
    return run.result(), actions


def stacked_table(visit, route, top, motion=True, **options):
    page = visit(route, reduced_motion="no-preference" if motion else "reduce", **options)
    stack(page, top)
    return page


def overtaken_by_midnight(visit):
    page = visit(saves=begun_day(TODAY, "hit"))
    page.clock.set_fixed_time("2026-12-26T12:00:00Z")
    expect(page.locator("#notices")).to_contain_text("You can finish 25 Dec 2026 first")
    return page


def cards(page):
    return page.locator("#screen .card[role=img]").evaluate_all("all => all.map(c => c.ariaLabel)")


def figure(page, label):
    return page.locator(f".stat:has(dt:text-is('{label}')) dd")


def stored(page):
    return page.evaluate("({...localStorage})")


def record(page, key):
    return json.loads(stored(page)["table21:" + key])


def reload(page):
    page.reload()
    wait_until_playable(page)


def go(page, route):
    page.evaluate("route => { location.hash = route }", route)


def go_offline(page, server):
    server.shutdown()
    server.server_close()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def at_rest(page):
    page.wait_for_function(
        "() => !document.querySelector('.resting[aria-disabled=true]')", polling=20
    )


def press(page, *keys):
    """Press keys in turn, as a player who waits out each pause."""
    for key in keys:
        at_rest(page)
        page.keyboard.press(key)
        wait_until_drawn(page)


def double_tap(page, verb):
    double_tap_on(page.locator(f"#do-{verb}"))


def double_tap_on(control):
    """Tap one spot twice within the same instant, whatever lies there the second time."""
    at_rest(control.page)
    control.evaluate(
        """control => {
          const { x, y, width, height } = control.getBoundingClientRect();
          const [clientX, clientY] = [x + width / 2, y + height / 2];
          const tap = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
          for (const click of [new MouseEvent("click", tap), new MouseEvent("click", tap)]) {
            document.elementFromPoint(clientX, clientY).dispatchEvent(click);
          }
        }"""
    )


def finish_run(page, day=TODAY, already_played=0):
    tap(page, *result_on(day)[1][already_played:])
