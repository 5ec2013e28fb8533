"""Work out a Sumul run's review with the worker, while the page goes on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game import dates
from game.coach.review import Review, review
from game.saves.coaching import Coaching
from game.saves.history import History
from game.saves.runs import ACTIONS, DAYS_KEPT, DailyRun
from game.ui.coach.link import coach_of
from game.ui.coach.positions import drill_for

if TYPE_CHECKING:
    from game.saves.runs import Run
    from game.ui.app import App


class Reviewing:
    """`review` is None until the last answer is in."""

    def __init__(self, app: App, run: Run, just_ended: bool) -> None:
        self._app = app
        self._just_ended = just_ended
        self.run = run
        self.run_key = run.seed, run.moves
        self.worker = coach_of(app).worker("sumul")
        self.review: Review | None = None
        self._date, self._hinted = run.date, run.hinted()
        self._questions = review(run.deck, [ACTIONS[move] for move in run.moves])
        self._question = next(self._questions)
        self._ask()

    def resume(self) -> None:
        if self.worker.state == "failed" and not self.review:
            self._ask()

    def _ask(self) -> None:
        self.worker.ask(self._question, self._hear)

    def _hear(self, answer: dict[str, Any]) -> None:
        try:
            self._question = self._questions.send(answer)
        except StopIteration as finished:
            self.review = finished.value
            self._count(finished.value)
        else:
            self._ask()

    def _count(self, done: Review) -> None:
        unaided = [each for each in done.decisions if each.view["cards_left"] not in self._hinted]
        outcomes = [drill_for(each) for each in unaided]
        coaching = Coaching(self._app.store, "sumul")
        coaching.count_run(self._date, " ".join(self.run_key), outcomes, self._just_ended)


def reviewing(app: App, run: Run, just_ended: bool = False) -> Reviewing:
    """Return the review of a finished run, and start it if that is still to do."""
    coach = coach_of(app)
    if not coach.last_review or coach.last_review.run_key != (run.seed, run.moves):
        coach.last_review = Reviewing(app, run, just_ended)
    coach.last_review.resume()
    return coach.last_review


def count_missed_run(app: App) -> None:
    """Review the latest daily run of the past week, if its page closed before it was counted."""
    if coach_of(app).last_review:
        return
    counted_to, history = Coaching(app.store, "sumul").load()["last_day"], History(app.store)
    today = app.edge.today()
    for back in range(DAYS_KEPT):
        date = dates.shifted(today, -back)
        if date <= counted_to:
            return
        if history.result(date):
            run = DailyRun(app.store, date)
            # A result whose moves were lost has nothing to review.
            if run.view["over"]:
                reviewing(app, run)
            return
