"""How soon a tap and a change of game are painted, on a slow CPU."""

import statistics

from game.games import DEALER_GAMES
from game.ui.parts.frame import route_of
from tools.bench import Report
from tools.bench.rig import ROUTES, high_95, rig, within_95
from tools.player import wait_until_playable

_TAPS = 100
_BARE_CARDS = 40
_GAP_MS = 400
_HINTS = 30
_VISITS = 5


def report() -> Report:
    with rig() as bench:
        for name, route in ROUTES.items():
            page = bench.robot_page(route, slow=True)
            taps = page.evaluate(f"robot.taps({_TAPS}, {_GAP_MS})")
            bare = page.evaluate(f"robot.bareCards({_BARE_CARDS}, {_GAP_MS})")
            line, met = within_95(f"{name}, tap to painted card", taps["cards"], 50)
            whole = statistics.median(taps["tables"])
            floor = f"a bare card {statistics.median(bare):.0f}, 95% within {high_95(bare):.0f}"
            yield f"{line}; medians: the whole table {whole:.0f} ms, {floor}", met
            page.evaluate("robot.hints(1)")
            blocked = page.evaluate(f"robot.hints({_HINTS})")["blocked"]
            yield f"{name}, long tasks during {_HINTS} hints: {blocked}", not blocked
            page.context.close()

        page = bench.robot_page("", slow=True)
        first: list[float] = []
        later: list[float] = []
        for _ in range(_VISITS):
            page.reload()
            wait_until_playable(page)
            page.wait_for_timeout(3000)
            for lap in range(3):
                for game in (*DEALER_GAMES, "sumul"):
                    time = page.evaluate(
                        "([route, id]) => robot.open(route, id)", [route_of(game), f"#table-{game}"]
                    )
                    (later if lap else first).append(time)
        yield within_95("Switching games, first time in a visit", first, 200)
        yield within_95("Switching games, afterwards", later, 200)
