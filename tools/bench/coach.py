"""How soon the coach's workers answer, from the tap to the painted answer, at full CPU speed."""

from game import dates
from tools.bench import Report
from tools.bench.rig import ROUTES, played_days, rig, within_95
from tools.player import wait_until_playable

_HINTS = 200
_REVIEWS = 20
_LAST_DAY = "2026-11-30"


def report() -> Report:
    with rig() as bench:
        for name, route in ROUTES.items():
            page = bench.robot_page(route)
            page.evaluate("robot.hurry()")
            first = page.evaluate("robot.hints(1)")["times"][0]
            times = page.evaluate(f"robot.hints({_HINTS})")["times"]
            line, met = within_95(f"{name} hints", times, 1000 if name == "Texas Jack" else 250)
            yield f"{line}; the first, which starts the worker, {first:.0f} ms", met
            page.context.close()

        page = bench.robot_page("#/sumul/history", played_days(_LAST_DAY, _REVIEWS))
        times = []
        for back in range(_REVIEWS):
            route = "#/sumul/review/" + dates.shifted(_LAST_DAY, -back)
            times.append(page.evaluate("route => robot.open(route, '.decisions')", route))
            page.evaluate("robot.open('#/sumul/history', '.calendar')")
            page.reload()
            wait_until_playable(page)
        line, _ = within_95("Sumul review, from a cold worker", times, 2000)
        yield line, max(times) <= 2000
