"""The run of a date, and today's in particular."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.saves.history import MATCHES_KEY, History
from game.saves.runs import DailyRun
from game.ui.markup import Html, html
from game.ui.parts.controls import link
from game.ui.sumul import board
from game.ui.sumul.run import RunScreen

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.saves.runs import Run
    from game.ui.app import App
    from game.ui.sumul.paste import Box

_FEATS_AFTER_MS = 100


class DayScreen(RunScreen):
    """The run of one date, with the box that compares it with friends'."""

    def _show(self, run: Run) -> None:
        super()._show(run)
        self._box: Box | None = None
        self._unread = ""
        self._matches_seen = self._matches()
        # The reader is a download of its own, so it is left alone until there is text for it.
        if self.app.edge.keptInTab("paste") or self._matches_seen:
            self._open_box()

    def follow(self) -> bool:
        matches = self._matches()
        if matches != self._matches_seen:
            self._matches_seen = matches
            if not self._box or self._box.follow():
                self._open_box()
        return super().follow()

    def _matches(self) -> str:
        """Return the record of matches, unread, if it has one of this date."""
        text = self.app.store.text(MATCHES_KEY) or ""
        return text if self.run.date in text else ""

    def _open_box(self) -> None:
        # The box may not be on the page yet, and a redraw leaves its text alone.
        self._with_box(lambda _: self.app.later(0, self._refill_box))

    def _with_box(self, then: Callable[[Box], object]) -> None:
        def open_box() -> None:
            from game.ui.sumul.paste import Box

            self._box = self._box or Box(self.app, self.run.date)
            then(self._box)

        self.app.more_code.when_here(open_box)

    def _refill_box(self) -> None:
        # By now the box may be another day's.
        if self._box and self.app.screen is self:
            self.app.edge.setText("friend", self._box.paste.text)

    def _reveal_verdict(self) -> None:
        self.app.later(0, lambda: self.app.edge.reveal("verdict"))

    def _keep_in_tab(self, text: str) -> None:
        """A phone may reload the page while its owner is in the chat app."""
        self.app.edge.keepInTab("paste", f"{self.run.date} {text}")

    def on_paste(self, text: str) -> None:
        def add_unread(box: Box) -> None:
            if self._unread is text:
                # A box that has just opened may have taken it from the tab already.
                if box.paste.text != text:
                    box.add(text)
                    self._refill_box()
                self._reveal_verdict()

        self._keep_in_tab(text)
        self.app.edge.keepInTab("paste-saved", "")
        if self._box:
            self._box.take(text)
            if self._box.paste.text != text:
                self._keep_in_tab(self._box.paste.text)
                self._refill_box()
            self._reveal_verdict()
        else:
            self._unread = text
            self._with_box(add_unread)

    def on_clear(self, _: str) -> None:
        self.app.edge.setText("friend", "")
        self.app.edge.focus("friend")
        self.on_paste("")

    def on_whose(self, _: str) -> None:
        if self._box:
            self._box.switch_whose()
            self._reveal_verdict()

    def on_compare(self, _: str) -> None:
        if self._has_a_match():
            self.app.edge.reveal("verdict")
        else:
            self.app.edge.focus("friend")

    def _has_a_match(self) -> bool:
        return bool(self._box and self._box.paste.entries_of(self.run.date))

    def _deck_name(self) -> str:
        return "Daily deck · " + dates.brief(self.run.date)

    def _first_panel(self) -> Html:
        if not self._box:
            return board.compete_box(None)
        from game.ui.sumul.compete import verdict

        mine, store = self.run.result(), self.app.store
        return board.compete_box(verdict(self._box, mine, store, bool(self._copied)))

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
    is_daily = True

    def __init__(self, app: App) -> None:
        # A look at the rules just after midnight must not cost the player their run.
        app.daily_run = (
            app.overtaken_run() or _run_left_here(app) or DailyRun(app.store, app.edge.today())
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
        news = "The date has changed" if self._has_played_today() else "A new deck is ready"
        return (
            f"{news}. You can finish {dates.brief(self.run.date)} first, unless you reload.",
            html('<button class="button" data-do="give_up">Give up</button>'),
        )

    def _has_played_today(self) -> bool:
        """A traveller who goes west may come back to a date that has its result."""
        return History(self.app.store).result(self._today) is not None

    def follow(self) -> bool:
        changed = super().follow()
        if self.run.date != self._today and not (self.run.moves or self.run.result()):
            self.on_new_day("")
        return changed

    def tick(self) -> bool:
        if super().tick():
            return True
        if self.run.result():
            self.app.edge.setText("countdown", self._countdown())
        return False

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

            then = "see today's result" if self._has_played_today() else "get today's deck"
            cost = f"{dates.brief(self.run.date)} will have no result, and you {then}."
            Confirm(
                self.app, "Give up this run?", cost, "Give up", lambda: self.on_new_day("")
            ).open()

        self.app.open_once_loaded(ask)

    def on_new_day(self, _: str) -> None:
        self.app.edge.setText("friend", "")
        self._change_deck(DailyRun(self.app.store, self._today))
        self.app.daily_run = self.run

    def _note(self) -> object:
        return None if self.run.moves or self.run.result() else board.ONE_TRY

    def _run_ended(self) -> None:
        super()._run_ended()
        date = self.run.date

        def show_feats() -> None:
            feats = self.app.feats[date] = History(self.app.store).feats(date)
            if feats:
                self.app.edge.announceToo(". ".join(feats) + ".")

        # Only now, and after the result is drawn: years of history take a while to read.
        self.app.later(_FEATS_AFTER_MS, show_feats)

    def _countdown(self) -> str:
        minutes, seconds = divmod(self.app.edge.secondsToMidnight(), 60)
        return f"{minutes // 60:02d}:{minutes % 60:02d}:{seconds:02d}"

    def _next_deck(self) -> Html:
        if self.run.date != self._today:
            way_on = "See today's result" if self._has_played_today() else "Play today's deck"
            return html('<button class="button today" data-do="new_day">{}</button>', way_on)
        return html('<p>Next deck in <b id="countdown" role="timer">{}</b></p>', self._countdown())
