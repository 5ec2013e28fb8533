"""Dialogs that ask before a move throws something away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.markup import Html, html
from game.ui.parts.forms import answer
from game.ui.screen import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.ui.app import App


class LastChance(Dialog):
    """`go_on` makes the move. Without one, the dialog holds nothing back."""

    def __init__(self, app: App, go_on: Callable[[], None] | None) -> None:
        super().__init__(app)
        self._go_on = go_on

    def open(self) -> None:
        if self._go_on:
            # The tap that raised this question must not also answer it.
            self.app.pause()
        self.app.open_dialog(self)

    def on_discard(self, _: str) -> None:
        if self._go_on:
            self.app.open_dialog(None)
            self._go_on()
            # The dialog's buttons lay over the table's.
            self.app.pause()


class Confirm(LastChance):
    def __init__(
        self, app: App, question: str, cost: str, way_on: str, go_on: Callable[[], None]
    ) -> None:
        super().__init__(app, go_on)
        self.title = question
        self._cost, self._way_on = cost, way_on

    def html(self) -> Html:
        return html(
            '<p>{}</p><div class="buttons">{}{}</div>',
            self._cost,
            answer("dialog_closed", "Play on", self.app.paused, "primary"),
            answer("discard", self._way_on, self.app.paused),
        )
