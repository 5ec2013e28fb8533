"""Which screen an address opens. Each is imported only then, to keep start-up short."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.games import DEALER_GAMES, NAMES, screen_module
from game.ui.sumul.daily import DailyScreen

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.screen import Dialog, Screen

# The screens come last and their larger imports first, so that no one step takes long.
OTHER_GAMES = [
    "game.ui.reading",
    "game.ui.coach.adviser",
    "game.ui.dealer.table",
    "game.saves.streak_table",
    "game.rules.super_fun",
    "game.rules.texas_jack",
    "game.saves.chip_tables",
    "game.ui.dealer.betting",
] + [screen_module(game) for game in DEALER_GAMES]


def _parts(route: str) -> list[str]:
    # A link that was passed on may have gained a tracker, or the end of its sentence.
    path = route.lower().replace("&", "?").split("?")[0].rstrip(".,;:!)]*_'")
    return [part for part in path.lstrip("#").split("/") if part] or ["sumul"]


def is_daily(route: str) -> bool:
    return _parts(route) == ["sumul"]


def screen_for(app: App, route: str) -> Screen:
    if is_daily(route):
        return DailyScreen(app)
    from game.ui import reading

    parts = _parts(route)
    game, page = (parts + [""])[:2]
    if (game, page) in reading.PAGES:
        return reading.Page(app, game, page)
    if (game, page) == ("backup", ""):
        from game.ui.backup import BackupScreen

        return BackupScreen(app)
    if page == "drills" and game in NAMES:
        from game.ui.coach.drills import DrillScreen

        return DrillScreen(app, game)
    found = _sumul(app, page, parts[2:]) if game == "sumul" else _dealer_game(app, game, page)
    return found or reading.Refusal(app, "No such page", "There is nothing at this address.")


def _sumul(app: App, page: str, details: list[str]) -> Screen | None:
    date = details[0] if details else app.edge.today()
    if page == "history":
        from game.ui.sumul.history import HistoryScreen

        return HistoryScreen(app)
    if page == "review":
        from game.ui.coach.review_screen import open_review

        return open_review(app, date)
    if page in ("day", "practice"):
        from game.ui.sumul import past

        return past.open_day(app, date) if page == "day" else past.open_practice(app, details)
    return None


def _dealer_game(app: App, game: str, page: str) -> Screen | None:
    if game not in DEALER_GAMES:
        return None
    if not page:
        table: Screen = __import__(screen_module(game), None, None, ["SCREEN"]).SCREEN(app)
        return table
    if page == "records":
        from game.ui.dealer.records import RecordsScreen

        return RecordsScreen(app, game)
    if (game, page) == ("texas-jack", "lesson"):
        from game.ui.dealer.lesson import open_lesson

        return open_lesson(app)
    return None


def dialog_named(app: App, name: str) -> Dialog:
    if name == "games":
        from game.ui.switcher import SwitcherDialog

        return SwitcherDialog(app)
    from game.ui.settings import SettingsDialog

    return SettingsDialog(app)
