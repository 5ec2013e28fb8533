"""The page without a browser: the real app on CPython, over an edge that only records."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from game.games import DEALER_GAMES
from game.saves.memory import MemoryStorage
from game.ui.app import App
from tools.install import ROOT

if TYPE_CHECKING:
    from game.ui.edge import Edge

RELEASED_BACKUP = (ROOT / "tests/saves/fixtures/version-1.json").read_text("utf-8")
ROUTES_BY_SAVE = {
    "sumul": [
        "#/",
        "#/sumul/history",
        "#/sumul/practice",
        "#/sumul/day/2026-12-24",
        "#/sumul/drills",
    ],
    "hall-of-fame": ["#/twenty-one"],
    "bet-limit": ["#/super-fun"],
    "settings": ["#/"],
} | {game: [f"#/{game}", f"#/{game}/records", f"#/{game}/drills"] for game in DEALER_GAMES}


class _QuietEdge(MemoryStorage):
    _ANSWERS = (
        ("now", "1798200000"),
        ("seed", "0"),
        ("pace", 0),
        ("secondsToMidnight", 60),
    )

    def __init__(self, date: str) -> None:
        super().__init__()
        self.hash = ""
        self._date = date

    def today(self) -> str:
        return self._date

    def route(self) -> str:
        return self.hash

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *_: dict(self._ANSWERS).get(name, "")


def started(saves: dict[str, str], date: str = "2026-12-25") -> App:
    edge = _QuietEdge(date)
    edge.texts = dict(saves)
    app = App(cast("Edge", edge))
    app.start(early_hit=False)
    app.handle("code", "ok")
    return app


def go(app: App, route: str) -> None:
    cast("_QuietEdge", app.edge).hash = route
    app.handle("route", "")


def survives(saves: dict[str, str], key: str) -> bool:
    """Open and play each screen that reads this key, and return whether none of them failed."""
    app = started(saves)
    for route in next(routes for name, routes in ROUTES_BY_SAVE.items() if name in key):
        go(app, route)
        if hasattr(app.screen, "on_play"):
            for verb in ("stand", "stand", "stand", "deal", "hit"):
                app.handle("play", verb)
        if "drills" in route and '"try" data-value="stand"' in (
            app.screen.html().text if app.screen else ""
        ):
            app.handle("try", "stand")
        app.handle("bet_options", "")
    return not app.notices.crashed
