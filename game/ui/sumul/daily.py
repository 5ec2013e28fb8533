"""The run of a date, and today's in particular."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.saves.runs import DailyRun
from game.ui.markup import Html, html
from game.ui.parts.controls import link
from game.ui.sumul import board
from game.ui.sumul.run import RunScreen

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.saves.runs import Run
    from game.ui.app import App
    from game.ui.sumul.compete import Paste


class DayScreen(RunScreen):
    """The run of one date, with the box that compares it with friends'."""

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, run)
        self._paste: Paste | None = None
        if app.last_paste:
            self._take_up(*app.last_paste)
            return
        pasted_on, _, text = app.edge.keptInTab("paste").partition(" ")
        if text:
            self._read(pasted_on, text, self._take_up)

    def _read(self, pasted_on: str, text: str, then: Callable[[str, Paste], None]) -> None:
        def read() -> None:
            from game.ui.sumul.compete import Paste

            self.app.last_paste = pasted_on, Paste(text)
            then(*self.app.last_paste)

        self.app.with_all_code(read)

    def _take_up(self, pasted_on: str, paste: Paste) -> None:
        if self.run.date == pasted_on or paste.has_a_result_of(self.run.date):
            self._paste = paste
            # The box may not be on the page yet, and a redraw leaves its text alone.
            self.app.later(0, self._refill_box)

    def _refill_box(self) -> None:
        # By now the box may be another day's.
        if self._paste and self.app.screen is self:
            self.app.edge.setText("friend", self._paste.text)

    def on_paste(self, text: str) -> None:
        def show(_: str, paste: Paste) -> None:
            self._paste = paste
            self.app.later(0, lambda: self.app.edge.reveal("verdict"))

        # A phone may reload the page while its owner is in the chat app.
        self.app.edge.keepInTab("paste", f"{self.run.date} {text}")
        self._read(self.run.date, text, show)

    def on_whose(self, _: str) -> None:
        if self._paste:
            self._paste.may_hold_mine = not self._paste.may_hold_mine
            self.app.later(0, lambda: self.app.edge.reveal("verdict"))

    def on_compare(self, _: str) -> None:
        if self._has_a_match():
            self.app.edge.reveal("verdict")
        else:
            self.app.edge.focus("friend")

    def _has_a_match(self) -> bool:
        return bool(self._paste and self._paste.has_a_result_of(self.run.date))

    def _deck_name(self) -> str:
        return "Daily deck · " + dates.brief(self.run.date)

    def _first_panel(self) -> Html:
        paste, run = self._paste, self.run
        verdict = paste.verdict(run.date, run.result(), self.app.store) if paste else None
        return board.compete_box(verdict)

    def _what_next(self) -> Html:
        compare = html(
            '<button class="button quiet phone-only" data-do="compare">{}</button>',
            "See the match" if self._has_a_match() else "Match a friend",
        )
        return html("{}{}", compare, self._next_deck())

    def _next_deck(self) -> Html:
        return link("#/", "Go to today's deck", "button quiet")


def _run_left_here(app: App) -> Run | None:
    """Return a run that was finished after midnight, if the browser's Back has returned to it."""
    run, is_back = app.daily_run, not isinstance(app.screen, DailyScreen)
    return run if run and is_back and app.edge.recalled() == run.date else None


class DailyScreen(DayScreen):
    """Today's run. At midnight one that has begun keeps its date, and an untouched one turns."""

    is_table = True

    def __init__(self, app: App) -> None:
        self._today = app.edge.today()
        # A look at the rules just after midnight must not cost the player their run.
        app.daily_run = (
            app.overtaken_run() or _run_left_here(app) or DailyRun(app.store, self._today)
        )
        super().__init__(app, app.daily_run)
        self.follow()
        offer = self.offer()
        if offer:
            # The link that led here may have promised today's deck.
            app.notices.show_again(offer[0])

    def offer(self) -> tuple[str, Html] | None:
        if not self.app.overtaken_run():
            return super().offer()
        return (
            f"A new deck is ready. You can finish {dates.brief(self.run.date)} first, "
            "unless you reload.",
            html('<button class="button" data-do="give_up">Give up</button>'),
        )

    def follow(self) -> bool:
        changed = super().follow()
        if self.run.date != self._today and not (self.run.moves or self.run.result()):
            self.on_new_day("")
        return changed

    def tick(self) -> bool:
        today = self.app.edge.today()
        if today == self._today:
            if self.run.result():
                self.app.edge.setText("countdown", self._countdown())
            return False
        self._today = today
        self.follow()
        return True

    def on_play(self, verb: str) -> None:
        shown = self.run
        self.tick()
        # One untouched board looks like another, so the tap still counts on the new day's.
        if self.run is shown or not self.run.moves:
            super().on_play(verb)
        if self.run.date != self._today and self.run.result():
            self.app.edge.remember(self.run.date)

    def on_early_hit(self, _: str) -> None:
        if not self.run.moves:
            self.on_play("hit")

    def on_give_up(self, _: str) -> None:
        def ask() -> None:
            from game.ui.confirm import Confirm

            cost = f"{dates.brief(self.run.date)} will have no result, and you get today's deck."
            Confirm(
                self.app, "Give up this run?", cost, "Give up", lambda: self.on_new_day("")
            ).open()

        self.app.with_all_code(ask)

    def on_new_day(self, _: str) -> None:
        self._show(DailyRun(self.app.store, self._today))
        self.app.daily_run = self.run

    def _note(self) -> object:
        return None if self.run.moves or self.run.result() else board.ONE_TRY

    def _countdown(self) -> str:
        minutes, seconds = divmod(self.app.edge.secondsToMidnight(), 60)
        return f"{minutes // 60:02d}:{minutes % 60:02d}:{seconds:02d}"

    def _next_deck(self) -> Html:
        if self.run.date != self._today:
            return html(
                '<button class="button today" data-do="new_day">Play today\'s deck</button>'
            )
        return html('<p>Next deck in <b id="countdown" role="timer">{}</b></p>', self._countdown())
