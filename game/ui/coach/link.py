"""The page's end of the coach's two workers. Nothing here ever makes play wait."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from game.ui.markup import Html, html

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.ui.app import App
    from game.ui.coach.reviewing import Reviewing

    Listener = Callable[[dict[str, Any]], None]

_MOST_WAITING = 30
_FETCHING = "Fetching the coach, 6 MB. Play on if you like."
_STARTING = "The coach is starting. Play on if you like."
_FAILED = "The coach could not be loaded. Check your connection; you can play on without it."
_FAILED_TO = {
    "start": "The coach did not start. This browser may be too old, or short of memory.",
    "answer": "The coach stopped without an answer. You can ask again, or play on without it.",
}


class Worker:
    """Takes one question at a time, because MicroPython collects garbage only between calls."""

    def __init__(self, app: App, kind: str) -> None:
        self._app = app
        self._kind = kind
        self.state = "idle"
        self.percent = self.starts = 0
        self._waiting: list[tuple[dict[str, Any], Listener]] = []
        self._listener: Listener | None = None
        self._hint_awaited = False
        self._why_failed = ""

    def start(self) -> None:
        if self.state in ("idle", "failed"):
            self.state, self.percent = "loading", 0
            self.starts += 1
            self._app.edge.startCoach(self._kind)

    def ask(self, question: dict[str, Any], listener: Listener, urgent: bool = False) -> None:
        """`listener` is never called if the worker fails."""
        self.start()
        if urgent:
            self._waiting.insert(0, (question, listener))
            self._hint_awaited = True
            if hold_up := self._hold_up():
                self._app.edge.announce(hold_up)
        elif len(self._waiting) < _MOST_WAITING:
            self._waiting.append((question, listener))
        self._send_next()

    def status(self) -> Html:
        """Say why there is no answer yet."""
        if self.state == "failed":
            return html("<small>{}</small>", self._why_failed)
        hold_up = self._hold_up()
        if hold_up == _FETCHING:
            return html(
                "<small>{}</small>"
                '<progress max="100" value="{}" aria-label="Coach download"></progress>',
                _FETCHING,
                self.percent,
            )
        return html("<small>{}</small>", hold_up or "The coach is thinking…")

    def hear(self, news: str, detail: str) -> None:
        if news == "progress":
            self.percent = int(detail)
        elif news == "failed":
            self.state, self._waiting, self._listener = "failed", [], None
            self._why_failed = _FAILED_TO.get(detail, _FAILED)
            if self._hint_awaited:
                self._app.edge.announceToo(self._why_failed)
            self._hint_awaited = False
        else:
            self.state = "ready"
            listener, self._listener = self._listener, None
            if listener:
                listener(json.loads(detail))
            self._send_next()
            self._hint_awaited = self._hint_awaited and bool(self._listener)

    def _hold_up(self) -> str:
        """Name a wait that can take many seconds. Sumul's worker starts too soon to have one."""
        if self.state != "loading" or self._kind != "dealer":
            return ""
        return _FETCHING if self.percent < 100 else _STARTING

    def _send_next(self) -> None:
        if self.state == "ready" and self._waiting and not self._listener:
            question, self._listener = self._waiting.pop(0)
            self._app.edge.askCoach(self._kind, json.dumps(question))


class Coach:
    def __init__(self, app: App) -> None:
        self._workers = {kind: Worker(app, kind) for kind in ("sumul", "dealer")}
        self.last_review: Reviewing | None = None

    def worker(self, game: str) -> Worker:
        return self._workers["sumul" if game == "sumul" else "dealer"]

    def on_coach(self, message: str) -> None:
        kind, news, detail = message.split(" ", 2)
        self._workers[kind].hear(news, detail)


def coach_of(app: App) -> Coach:
    if not app.coach:
        app.coach = Coach(app)
    return app.coach
