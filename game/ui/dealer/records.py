"""A dealer game's records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import DOLLAR, MIN_BET, REBUY, STARTING_BANKROLL, dollars, signed
from game.saves.all_tables import TABLES
from game.saves.hall_of_fame import HallOfFame
from game.share import counted
from game.ui.coach.accuracy import accuracy_panel
from game.ui.dealer.hall import hall_panel
from game.ui.markup import Html, html, only_if
from game.ui.parts import frame
from game.ui.parts.charts import bar_chart, line_chart
from game.ui.parts.controls import panel, stat
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

_NO_CHART = "<p>Finish a {}, and your chart starts here.</p>"


def with_rebuys(bankrolls: list[int], still_broke: bool) -> list[int]:
    """Add the rebuy that follows each empty bankroll, so that it is not taken for a win.

    >>> with_rebuys([900, 0, 49_000, 150], still_broke=True), with_rebuys([900, 0], False)
    ([900, 0, 50000, 49000, 150], [900, 0, 50000])
    """
    points = []
    for cents in bankrolls:
        points += [cents, cents + REBUY] if cents < MIN_BET else [cents]
    return points[:-1] if still_broke and bankrolls[-1] < MIN_BET else points


def _figures_panel(figures: list[tuple[str, str]]) -> Html:
    """The type shrinks until the longest figure fits its column."""
    return html(
        '<dl class="panel figures" style="--longest:{}">{}</dl>',
        max([len(figure) for _, figure in figures]),
        [stat(label, figure) for label, figure in figures],
    )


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
        played = ("Hands", f"{hands:,}")
        win_rate = ("Win rate", f"{100 * tally['win'] / hands:.0f}%" if hands else "–")
        if "streak" in view:
            hall = HallOfFame(self.app.store)
            figures = [played, ("Best streak", str(max(tally["best"], hall.best()))), win_rate]
            panels = [hall_panel(hall), panel("Streaks", self._streaks())]
        else:
            figures = self._money() + [played, ("Rebuys", f"{view['rebuys']:,}"), win_rate]
            panels = [panel("Bankroll", self._bankrolls())]
        for key, label in (("win", "Won"), ("push", "Pushed"), ("loss", "Lost")):
            figures.append((label, f"{tally[key]:,}"))
        body = [_figures_panel(figures), panels, accuracy_panel(self.app.store, self.game)]
        return self._page("Records", body)

    def _money(self) -> list[tuple[str, str]]:
        view = self._table.view
        # A round counts once it is over, its fees too, as in the chart.
        owned = view["bankroll"] + view["staked"]
        return [
            ("Bankroll", dollars(owned)),
            ("Peak bankroll", dollars(self._table.tally["best"])),
            ("Net result", signed(owned - STARTING_BANKROLL - REBUY * view["rebuys"])),
        ]

    def _streaks(self) -> Html:
        streaks = self._table.tally["chart"]
        if not streaks:
            return html(_NO_CHART, "run")
        return bar_chart("Streaks", streaks, counted(len(streaks) - 1, "run") + " ago", "Latest")

    def _bankrolls(self) -> Html:
        after_rounds = self._table.tally["chart"]
        # Super Fun's round can hold three hands.
        unit = "round" if "hands" in self._table.view else "hand"
        if len(after_rounds) < 2:
            return html(_NO_CHART, unit)
        points = with_rebuys(after_rounds, "rebuy" in self._table.game.legal_actions())
        first = counted(len(after_rounds) - 1, unit) + " ago"
        note = html("<p>A rise of {} from the bottom is a rebuy.</p>", dollars(REBUY))
        chart = line_chart("Bankroll", points, dollars, first, "Latest", DOLLAR)
        return html("{}{}", chart, only_if(points != after_rounds, note))
