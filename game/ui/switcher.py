"""The list of games, each with how it stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import dollars
from game.saves.chip_tables import SuperFunTable, TexasJackTable
from game.saves.runs import DailyRun
from game.saves.streak_table import StreakTable
from game.ui.markup import Html, html
from game.ui.parts import frame
from game.ui.parts.cards import face
from game.ui.screen import Dialog

if TYPE_CHECKING:
    from game.ui.app import App

_ABOUT = {
    "sumul": ("The daily puzzle", "7"),
    "twenty-one": ("Build a winning streak", "AS"),
    "super-fun": ("Blackjack with bonuses", "AD"),
    "texas-jack": ("One board, two hands", "JH"),
}


class SwitcherDialog(Dialog):
    title = "Table 21"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        store, seed = app.store, app.edge.seed
        run = app.overtaken_run() or DailyRun(store, app.edge.today())
        result = run.result()
        self._states = {
            "sumul": f"{result.total} today" if result else "In play" if run.moves else "New deck",
            "twenty-one": f"Streak {StreakTable(store, seed).game.checkpoint()['streak']}",
            "super-fun": dollars(SuperFunTable(store, seed).view["bankroll"]),
            "texas-jack": dollars(TexasJackTable(store, seed).view["bankroll"]),
        }

    def html(self) -> Html:
        rows = [
            html(
                '<a class="felt" data-game="{}" href="{}"><span class="card">{}</span>'
                "<span><b>{}</b> <small>{}</small></span> <em>{}</em></a>",
                game,
                frame.route_of(game),
                face(_ABOUT[game][1]),
                name,
                _ABOUT[game][0],
                self._states[game],
            )
            for game, name in frame.GAMES
        ]
        return html('<nav class="games" aria-label="All games">{}</nav>', rows)
