"""The coach at one table: hints before a move, and a judgement after it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game.coach.decisions import Decision
from game.saves.coaching import Coaching
from game.ui.coach import values
from game.ui.coach.link import coach_of
from game.ui.coach.positions import drill_for
from game.ui.markup import Html, html

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.rules.actions import View
    from game.ui.app import App

# An answer within this time is shown with no word of waiting, which would only flicker.
_QUICK_ANSWER_MS = 250


class Adviser:
    def __init__(self, app: App, game: str, judging: bool = True) -> None:
        self._app = app
        self._game = game
        self._judging = judging
        self._worker = coach_of(app).worker(game)
        self._position = 0
        self._timer = ""
        self.forget()
        if self._is_judging():
            self._worker.start()

    def forget(self) -> None:
        """Note that the position has changed, so that any answer about the last one is dropped."""
        self._position += 1
        self._app.cancel(self._timer)
        self._asked_at_start: int | None = None
        self._overdue = False
        self._shown: Html | None = None

    def hint(
        self, view: View, when_shown: Callable[[], None], explain: Callable[[Decision], str]
    ) -> None:
        if self._asked and self._worker.state != "failed":
            return
        position, screen = self._position, self._app.screen

        def show(answer: dict[str, Any]) -> None:
            if self._judging and not self._app.settings.is_set("dealer_coach"):
                self._app.change_setting("dealer_coach", "on")
            if position == self._position and screen is self._app.screen:
                self._app.cancel(self._timer)
                decision = Decision(self._game, view, answer)
                reason = explain(decision)
                self._shown = values.value_list(decision, reason)
                self._app.edge.announce(values.spoken(decision, reason))
                when_shown()

        def note_delay() -> None:
            self._overdue = True

        self._shown = None
        self._app.cancel(self._timer)
        self._timer = self._app.later(_QUICK_ANSWER_MS, note_delay, drawn_as="coach")
        self._worker.ask({"game": self._game, "view": view}, show, urgent=True)
        self._asked_at_start = self._worker.starts

    def judge(self, view: View, played: str) -> None:
        """Count a decision that was just made without a hint, if the coach is at the table."""
        self.forget()
        position = self._position

        def count(answer: dict[str, Any]) -> None:
            decision = Decision(self._game, view, answer, played)
            if len(decision.values) > 1:
                Coaching(self._app.store, self._game).count(drill_for(decision))
            wanted = self._app.settings.is_on("mistake_notes") and not self._asked
            if wanted and position == self._position and decision.is_mistake(played):
                note = values.mistake_note(decision)
                self._shown = html("<small>{}</small>", note)
                self._app.edge.announceToo(note)

        if self._is_judging() and self._worker.state != "failed":
            self._worker.ask({"game": self._game, "view": view}, count)

    def in_place_of(self, usual: Html, is_news: bool = False) -> object:
        """Return what the coach says, or else the usual message. Only a hint may displace news."""
        said = self.html()
        if said and is_news and not self._asked:
            return html('<div class="with-note">{}{}</div>', usual, said)
        return said or usual

    def html(self) -> Html | None:
        waiting = self._asked and (self._overdue or self._worker.state != "ready")
        said = self._shown or (self._worker.status() if waiting else None)
        return html('<div class="advice" data-testid="advice">{}</div>', said) if said else None

    @property
    def _asked(self) -> bool:
        # A worker that has started afresh has forgotten the question.
        return self._asked_at_start == self._worker.starts

    def _is_judging(self) -> bool:
        return self._judging and self._app.settings.is_on("dealer_coach")
