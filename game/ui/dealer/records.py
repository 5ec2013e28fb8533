"""A dealer game's records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import dollars
from game.saves.all_tables import TABLES
from game.saves.hall_of_fame import HallOfFame
from game.share import counted
from game.ui.coach.accuracy import accuracy_panel
from game.ui.dealer.hall import hall_panel
from game.ui.markup import Html, html
from game.ui.parts import frame
from game.ui.parts.charts import line_chart
from game.ui.parts.controls import panel, stat
from game.ui.screen import Screen

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.ui.app import App


class RecordsScreen(Screen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game
        self.title = frame.name_of(game) + " records"
        self._table = TABLES[game](app.store, app.edge.seed)

    def follow(self) -> bool:
        return self._table.follow()

    def html(self) -> Html:
        tally, view = self._table.tally, self._table.view
        hands = tally["win"] + tally["push"] + tally["loss"]
        figures = [stat("Hands", f"{hands:,}")]
        if "streak" in view:
            figures += [
                stat("Best streak", tally["best"]),
                stat("Win rate", f"{100 * tally['win'] / hands:.0f}%" if hands else "–"),
            ]
            panels = [hall_panel(HallOfFame(self.app.store)), self._chart("Streaks", "run", 0, str)]
        else:
            figures += [
                stat("Peak bankroll", dollars(tally["best"])),
                stat("Rebuys", view["rebuys"]),
            ]
            # Super Fun's round can hold three hands.
            unit = "round" if "hands" in view else "hand"
            panels = [self._chart("Bankroll", unit, 1, dollars)]
        for key, label in (("win", "Won"), ("push", "Pushed"), ("loss", "Lost")):
            figures.append(stat(label, f"{tally[key]:,}"))
        body = [
            html('<dl class="panel figures">{}</dl>', figures),
            panels,
            accuracy_panel(self.app.store, self.game),
        ]
        return self._page("Records", body)

    def _chart(self, title: str, unit: str, at_start: int, write: Callable[[int], str]) -> Html:
        """`at_start` is how many figures the chart has before anything is played."""
        chart = self._table.tally["chart"]
        if len(chart) <= at_start:
            return panel(title, html("<p>Finish a {}, and your chart starts here.</p>", unit))
        first = counted(len(chart) - 1, unit) + " ago" if len(chart) > 1 else ""
        return panel(title, line_chart(title, chart, write, first, "Latest"))
