"""The second pack of code, which today's Sumul does not need, and whatever waits for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.markup import Html, html
from game.ui.screen import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.ui.edge import Edge


class MoreCode:
    def __init__(self, edge: Edge) -> None:
        self._edge = edge
        self.is_here = False
        self._fetching = False
        self._waiting: list[Callable[[], None]] = []
        self._taps: list[Callable[[], None]] = []
        self._taps_lapsed = False

    def when_here(self, callback: Callable[[], None]) -> None:
        """Call back once its modules can be imported, however many tries that takes."""
        self._call_or_queue(callback, self._waiting)

    def for_tap(self, callback: Callable[[], None]) -> None:
        """Do the same, but after a failure only if the player asks to retry.

        They may be playing on, and a dialog or another screen would break in.
        """
        if self._taps_lapsed:
            self.forget_taps()
        self._call_or_queue(callback, self._taps)

    def forget_taps(self) -> None:
        self._taps, self._taps_lapsed = [], False

    def fetch(self) -> None:
        if (self._waiting or self._taps) and not self._fetching:
            self._fetching = True
            self._edge.fetchCode()

    def retry(self) -> None:
        self._taps_lapsed = self._fetching = False
        self.fetch()

    def hear(self, news: str) -> None:
        """Take "ok"; "late", after which it may still come; or the cause of a failure."""
        self._fetching = news == "late"
        self.is_here = news == "ok"
        if not self.is_here:
            self._taps_lapsed = True
            return
        due, self._waiting = self._waiting + ([] if self._taps_lapsed else self._taps), []
        self.forget_taps()
        for callback in due:
            callback()

    def _call_or_queue(self, callback: Callable[[], None], queue: list[Callable[[], None]]) -> None:
        if self.is_here:
            callback()
        else:
            queue.append(callback)
            self.fetch()


class AwaitedDialog(Dialog):
    """Answers the tap for a dialog whose code has yet to come. Closing it calls that one off."""

    title = "Loading…"
    # The focus must move when the real dialog comes, or a screen reader would not notice.
    first_focus = "on-its-way"
    _called_off = False

    def stand_in(self, open_it: Callable[[], None]) -> None:
        self.app.open_dialog(self)
        self.app.more_code.for_tap(lambda: None if self._called_off else open_it())

    def on_dialog_closed(self, _: str) -> None:
        self._called_off = True
        self.app.open_dialog(None)

    def html(self) -> Html:
        return html('<p id="on-its-way" tabindex="-1">This part of the game is on its way.</p>')
