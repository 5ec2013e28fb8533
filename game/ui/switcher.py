"""The list of games, each with how it stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.games import GAMES, NAMES
from game.rules.chips import dollars
from game.saves.all_tables import TABLES
from game.saves.runs import DailyRun
from game.ui.markup import Html, html, only_if
from game.ui.parts import frame
from game.ui.parts.cards import face
from game.ui.screen import Dialog

if TYPE_CHECKING:
    from game.ui.app import App


def _state(app: App, game: str) -> object:
    if game == "sumul":
        run = app.overtaken_run() or DailyRun(app.store, app.edge.today())
        result = run.result()
        return f"{result.total} today" if result else "In play" if run.moves else "New deck"
    table = TABLES[game](app.store, app.edge.seed)
    if "bankroll" in table.view:
        staked = table.view["staked"]
        in_play = only_if(staked, html(" <small>{} in play</small>", dollars(staked)))
        return [dollars(table.view["bankroll"]), in_play]
    return f"Streak {table.game.checkpoint()['streak']}"


class SwitcherDialog(Dialog):
    title = "Table 21"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._states = {game: _state(app, game) for game in NAMES}

    def html(self) -> Html:
        rows = [
            html(
                '<a class="felt" data-game="{}" href="{}"><span class="card">{}</span>'
                "<span><b>{}</b> <small>{}</small></span> <em>{}</em></a>",
                game,
                frame.route_of(game),
                face(card),
                name,
                about,
                self._states[game],
            )
            for game, name, about, card in GAMES
        ]
        return html('<nav class="games" aria-label="All games">{}</nav>', rows)
