"""What years of saves and a very long sitting do to the page."""

import random
import statistics

from playwright.sync_api import Page

from game.saves.all_tables import TABLES
from game.saves.memory import MemoryStorage
from game.saves.store import Store
from tools.bench import Report
from tools.bench.rig import played_days, rig
from tools.player import wait_until_playable

_DAYS = 3653
_HANDS = 100_000
_LOADS = 15
_MOVES = 5000
_PLAYABLE = "performance.getEntriesByName('playable')[0].startTime"


def _veteran() -> dict[str, str]:
    storage, dice = MemoryStorage(), random.Random(21)
    for kind in TABLES.values():
        table = kind(Store(storage), lambda: dice.randbytes(16).hex())
        while sum(table.tally[key] for key in ("win", "push", "loss")) < _HANDS / len(TABLES):
            verb = dice.choice([verb for verb in table.game.legal_actions() if verb != "new"])
            table.play("deal 200" if verb == "deal" and "bankroll" in table.view else verb)
    return storage.texts | played_days("2026-11-30", _DAYS)


def _in_use(page: Page) -> dict[str, float]:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    counts = session.send("Memory.getDOMCounters")
    return {
        "listeners": counts["jsEventListeners"],
        "JavaScript MB": session.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "Python MB": page.evaluate("robot.pythonMemory()") / 1e6,
    }


def report() -> Report:
    saves = _veteran()
    size = 2 * sum(len(key) + len(text) for key, text in saves.items())
    yield f"Ten years of results and {_HANDS:,} hands: {size / 1000:.0f} kB as UTF-16", size < 1e6
    with rig() as bench:
        for route in ("#/", "#/super-fun"):
            pages = [bench.robot_page(route), bench.robot_page(route, saves)]
            starts: list[list[float]] = [[], []]
            moves: list[list[float]] = [[], []]
            for _ in range(_LOADS):
                for at, page in enumerate(pages):
                    page.evaluate("localStorage.removeItem('table21:sumul:run:' + edge.today())")
                    page.reload()
                    wait_until_playable(page)
                    starts[at].append(page.evaluate(_PLAYABLE))
                    page.wait_for_timeout(1500)
                    page.evaluate("robot.hurry()")
                    moves[at].append(sum(page.evaluate("robot.moves(7)")))
            for name, (new, old) in (("start", starts), ("move", moves)):
                ratio = statistics.median(old) / statistics.median(new)
                yield (
                    f"With those saves, {name} at {route}: {ratio:.2f}× a new player's",
                    ratio <= 1.2,
                )
            for page in pages:
                page.context.close()

        page = bench.robot_page("#/super-fun")
        page.evaluate("robot.hurry(), robot.moves(500)")
        page.wait_for_timeout(1500)
        before = _in_use(page)
        page.evaluate(f"robot.moves({_MOVES})")
        page.wait_for_timeout(1500)
        for name, after in _in_use(page).items():
            yield (
                f"Over {_MOVES:,} moves, {name}: {before[name]:.1f} to {after:.1f}",
                after <= 1.2 * before[name],
            )
