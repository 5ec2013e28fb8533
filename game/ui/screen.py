"""What the app asks of a screen and of a dialog.

A control marked data-do="name" calls `on_name(value)` on the dialog, the screen or the app,
whichever has it first. The page is then redrawn.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.parts import frame

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.markup import Html

    # An element's selector, with markup that replaces it or, for a fan, one card that joins it.
    Lead = tuple[str, Html]


class Screen:
    game = "sumul"
    title = ""
    # A table that is in play, which its game's pages lead back to.
    is_table = False

    def __init__(self, app: App) -> None:
        self.app = app
        self.route = app.edge.route()
        self._today = app.edge.today()

    def html(self) -> Html:
        raise NotImplementedError

    def introduction(self) -> str:
        """Return what a screen reader hears on arriving here."""
        return self.title

    def lead(self) -> Lead | None:
        """Return the first thing that the last move shows, which a slow device draws ahead."""
        return None

    def message(self) -> Html | None:
        """Return the content of the felt's #message, if the coach can change nothing else."""
        return None

    def position(self) -> object:
        """Return an object that is replaced whenever the cards on the table change."""
        return None

    def offer(self) -> tuple[str, Html] | None:
        """Return the text and the button of a banner to show over this screen."""
        return None

    def follow(self) -> bool:
        """Catch up with other tabs, and return whether the position changed."""
        return False

    def tick(self) -> bool:
        """Mind the clock, once a second, and return whether to redraw."""
        drawn_on, self._today = self._today, self.app.edge.today()
        if self._today == drawn_on:
            return False
        self.follow()
        return True

    def mid_hand(self) -> bool:
        return False

    def holds_back_updates(self) -> bool:
        return self.mid_hand()

    def _page(self, title: str, body: object) -> Html:
        route, name = self._last_table()
        return frame.page(title, body, route, "Back to " + name)

    def _last_table(self) -> tuple[str, str]:
        """Return the route and title of the table that this game's pages lead back to."""
        table = self.app.last_table
        if table and table.game == self.game:
            return table.route or "#/", table.title
        return frame.route_of(self.game), frame.name_of(self.game)


class Dialog:
    title = ""
    # An element's id. On the dialog itself, the focus has a screen reader say its title and text.
    first_focus = "dialog"

    def __init__(self, app: App) -> None:
        self.app = app

    def html(self) -> Html:
        raise NotImplementedError
