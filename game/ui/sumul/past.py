"""Days gone by and practice runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.rules.sumul import daily_seed
from game.saves.history import History
from game.saves.runs import DailyRun, PracticeRun, last_practice
from game.ui.coach.adviser import Adviser
from game.ui.coach.explain import reason_for_hint
from game.ui.markup import Html, html
from game.ui.parts.controls import action, link, panel
from game.ui.reading import Refusal, no_result_for, no_such_date
from game.ui.sumul.daily import DayScreen
from game.ui.sumul.run import RunScreen

if TYPE_CHECKING:
    from game.saves.runs import Run
    from game.ui.app import App
    from game.ui.screen import Screen

_ROUTE = "#/sumul/practice"
_RANDOM = "practice/"
_RESTARTS = html(
    '<button class="button quiet" data-do="again">Same deck again</button>'
    '<button class="button quiet" data-do="new_deck">New random deck</button>'
)


def open_day(app: App, date: str) -> Screen:
    if not dates.exists(date):
        return no_such_date(app)
    if History(app.store).result(date):
        return PastDayScreen(app, DailyRun(app.store, date))
    return Refusal(app, "No result", no_result_for(date))


def open_practice(app: App, details: list[str]) -> Screen:
    """`details` may hold a date, and then "new", which replaces a run that is over."""
    date = details[0] if details and details[0] != "new" else ""
    renew = "new" in details
    if renew:
        # So that neither a reload nor the browser's Back button asks for another.
        app.edge.replaceRoute(f"{_ROUTE}/{date}" if date else _ROUTE)
    if date and not dates.exists(date):
        return no_such_date(app)
    if date >= app.edge.today():
        why = "Practice is for past days and random decks. A day's deck opens the day after."
        return Refusal(app, "Not yet", why)
    if app.daily_run and app.daily_run.date == date:
        # Practice shows the deck's order, so a run on it that midnight overtook is given up.
        app.daily_run = None
    return PracticeScreen(app, date, renew)


class PastDayScreen(DayScreen):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, run)
        # Another day's verdict has led here, for this one's.
        if isinstance(app.screen, DayScreen) and self._has_a_match():
            self._reveal_verdict()

    def _next_deck(self) -> Html:
        today = self.app.edge.today()
        if self.run.date > today:
            return super()._next_deck()
        if self.run.date == today:
            return link(_ROUTE + "/new", "Random practice", "button quiet")
        return link(f"{_ROUTE}/{self.run.date}/new", "Practise this deck", "button quiet")


class PracticeScreen(RunScreen):
    """A run on a past date's deck, or on a random one if `date` is ""."""

    title = "Sumul practice"
    is_table = True
    has_hints = True

    def __init__(self, app: App, date: str, renew: bool) -> None:
        self._date = date
        run = PracticeRun(app.store, daily_seed(date)) if date else _random_run(app)
        if renew and run.result():
            run = _fresh_run(app, run.seed if date else _random_seed(app))
        self._adviser = Adviser(app, self.game, judging=False)
        super().__init__(app, run)

    def follow(self) -> bool:
        changed = super().follow()
        if changed:
            self._adviser.forget()
        return changed

    def on_play(self, verb: str) -> None:
        self._adviser.forget()
        super().on_play(verb)

    def on_hint(self, _: str) -> None:
        if not self.follow() and self.mid_hand():
            self._adviser.hint(self.run.view, self._hint_shown, reason_for_hint)

    def _hint_shown(self) -> None:
        if not self.follow():
            self.run.note_hint()

    def on_again(self, _: str) -> None:
        self._start(self.run.seed)

    def _start(self, seed: str) -> None:
        self._change_deck(_fresh_run(self.app, seed))
        # Hit appears where the button that was just tapped lay.
        self.app.pause()

    def on_new_deck(self, _: str) -> None:
        self._start(_random_seed(self.app))
        if self._date:
            self.app.edge.go(_ROUTE)

    def _show(self, run: Run) -> None:
        super()._show(run)
        self._adviser.forget()

    def _extra_button(self) -> Html:
        return action("hint", "Hint", enabled=self.mid_hand(), style="small narrow", do="hint")

    def _note(self) -> object:
        return self._adviser.html()

    def _deck_name(self) -> str:
        return "Practice · " + (dates.brief(self._date) if self._date else "random deck")

    def _first_panel(self) -> Html:
        about = html(
            "<p>This run counts for accuracy and drills, but not for your results or day streak. "
            "Only your latest practice run is kept.</p>"
        )
        restart = None if self.run.result() else html('<div class="buttons">{}</div>', _RESTARTS)
        return panel("Practice", [about, restart])

    def _what_next(self) -> Html:
        if History(self.app.store).result(self.app.edge.today()):
            return _RESTARTS
        return html("{}{}", _RESTARTS, link("#/", "Play today's deck", "button today"))


def _fresh_run(app: App, seed: str) -> PracticeRun:
    run = PracticeRun(app.store, seed)
    run.restart()
    return run


def _random_run(app: App) -> PracticeRun:
    """Return the last run on a random deck, if any."""
    run = last_practice(app.store)
    if run and run.seed.startswith(_RANDOM):
        return run
    return PracticeRun(app.store, _random_seed(app))


def _random_seed(app: App) -> str:
    return _RANDOM + app.edge.seed()
