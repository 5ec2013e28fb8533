"""The review of a Sumul run: par, skill and luck, each decision, and the lines to step through."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.cards import DECK
from game.rules.sumul import TARGETS
from game.saves.coaching import MOST_DRILLS, Coaching
from game.saves.runs import DailyRun, last_practice
from game.ui.coach import explain
from game.ui.coach.link import coach_of
from game.ui.coach.positions import drill_for, sumul_place
from game.ui.coach.reviewing import reviewing
from game.ui.coach.stepper import LINES, Stepper
from game.ui.markup import Html, html, only_if
from game.ui.parts import frame
from game.ui.parts.cards import rank_label, total_text
from game.ui.parts.charts import line_chart
from game.ui.parts.controls import capitalised, panel, stat
from game.ui.reading import Refusal, no_result_for, no_such_date
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.coach.decisions import Decision
    from game.coach.review import Review
    from game.saves.runs import Run
    from game.ui.app import App

# Or a skill below zero, just under a total above the coach's, would look like an error.
_BEAT_PAR = html(
    "<p><b>You beat par.</b> The coach's choices score more on average, but not on every deck.</p>"
)


def open_review(app: App, date: str) -> Screen:
    """`date` is "practice" for the last practice run."""
    if date != "practice" and not dates.exists(date):
        return no_such_date(app)
    run = _practice_run(app) if date == "practice" else DailyRun(app.store, date)
    if not run or run.game.legal_actions():
        return Refusal(app, "Nothing to review", _why_no_review(app, run))
    return ReviewScreen(app, run)


def _why_no_review(app: App, run: Run | None) -> str:
    if run and run.result():
        return "Your result is saved, but the moves that led to it could not be read."
    overtaken = app.overtaken_run()
    if run and run.date not in ("", app.edge.today(), overtaken and overtaken.date):
        return no_result_for(run.date)
    return "A run can be reviewed once it is over."


def _practice_run(app: App) -> Run | None:
    """Prefer the one that ended in this tab, as another tab may have taken the save."""
    last = coach_of(app).last_review
    return last.run if last and not last.run.date else last_practice(app.store)


def _signed(points: int) -> str:
    return f"+{points}" if points > 0 else str(points).replace("-", "\u2212")


class ReviewScreen(Screen):
    title = "Sumul review"
    # Made with the findings, once the review is in.
    _stepper: Stepper

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app)
        self._run = run
        self._work = reviewing(app, run)
        self._is_awaited = not self._work.review
        self._fixed: tuple[Html, Html] | None = None

    def tick(self) -> bool:
        # A screen reader says nothing when the status line goes.
        if self._is_awaited and self._work.review:
            self._is_awaited = False
            self.app.edge.announceToo("The review is ready.")
        return super().tick()

    def on_retry(self, _: str) -> None:
        self._work.resume()

    def on_drill(self, _: str) -> None:
        review = self._work.review
        drills = [drill_for(each) for each in review.costliest(MOST_DRILLS)] if review else []
        Coaching(self.app.store, self.game).bring_forward([each for each in drills if each])
        self.app.edge.go("#/sumul/drills")

    def on_line(self, change: str) -> None:
        self._stepper.switch_to(change.partition("=")[2])
        self.app.edge.announce(self._stepper.spoken())

    def on_step(self, step: str) -> None:
        self._stepper.go_to(int(step))
        self.app.edge.announce(self._stepper.spoken())

    def on_show(self, card_number: str) -> None:
        self._stepper.go_to_own_card(int(card_number))
        self.app.edge.focus("stepper")
        self.app.edge.announce(self._stepper.spoken())

    def html(self) -> Html:
        review = self._work.review
        if review:
            if not self._fixed:
                self._fixed = self._findings(review), self._all_decisions(review)
                self._stepper = Stepper(review)
            body = frame.columns(self._fixed[0], [self._stepper.html(), self._fixed[1]])
        else:
            retry = html('<button class="button" data-do="retry">Try again</button>')
            failed = self._work.worker.state == "failed"
            body = html(
                '<div class="panel"><p role="status">{}</p>{}</div>',
                self._work.worker.status(),
                only_if(failed, retry),
            )
        title = "Review of " + (dates.brief(self._run.date) if self._run.date else "your practice")
        return frame.page(title, body, self._way_back(), "Back")

    def _way_back(self) -> str:
        if not self._run.date:
            kind, _, date = self._run.seed.partition("/")
            return "#/sumul/practice" + ("/" + date if kind == "sumul" else "")
        return "#/" if self._run.date == self.app.edge.today() else "#/sumul/day/" + self._run.date

    def _findings(self, review: Review) -> Html:
        totals = html(
            '<section class="panel"><dl class="figures" data-testid="review-totals">{}</dl>'
            "<p>Par is the coach playing this deck blind, as you did. Hindsight is the most that "
            "could be made knowing its order.</p>{}</section>",
            [stat(label, review.totals[name]) for name, label in LINES],
            only_if(review.totals["you"] > review.totals["par"], _BEAT_PAR),
        )
        split = html(
            '<table class="list"><tr><th scope="row">Best play on an average deck</th>'
            "<td>{}</td></tr>"
            '<tr><th scope="row">Skill: what your choices cost</th><td>{}</td></tr>'
            '<tr><th scope="row">Luck: how the cards fell</th><td>{}</td></tr>'
            '<tr class="mine"><th scope="row">Your total</th><td>{}</td></tr></table>'
            "<p>A choice is judged by what you knew then. A bad risk that came off costs skill, "
            "and comes back as luck.</p>",
            review.average,
            _signed(review.skill),
            _signed(review.luck),
            review.totals["you"],
        )
        costliest = [_lesson(each) for each in review.costliest(3)]
        lessons = html(
            '<ol class="lessons">{}</ol><div class="buttons"><button class="button" '
            'data-do="drill">Try your mistakes again</button></div>',
            costliest,
        )
        chart = line_chart("Expected total", review.expected, str, "First card", "End of the run")
        return html(
            "{}{}{}{}",
            totals,
            panel("Skill and luck (estimate)", split),
            panel(
                "Costliest choices (estimate)",
                lessons if costliest else html("<p>None. You played as the coach would.</p>"),
            ),
            panel("Expected total (estimate)", chart),
        )

    def _all_decisions(self, review: Review) -> Html:
        return panel(
            "Every decision",
            html(
                '<table class="list decisions"><thead><tr><th>Hand</th><th>Stage at</th>'
                "<th>You</th><th>Cost</th></tr></thead>{}</table>"
                "<p>Costs are in points; * marks an estimate. Mistakes are in bold.</p>",
                [_stage_rows(stage, review.decisions) for stage in range(1, len(TARGETS) + 1)],
            ),
        )


def _lesson(mistake: Decision) -> Html:
    return html(
        '<li><h3>{0} <span class="cost">\u2212{1} points</span></h3><p>{2} {3}</p>'
        '<button class="button quiet" data-do="show" data-value="{4}">'
        'Show this hand<span class="unseen">: {0}</span></button></li>',
        sumul_place(mistake.view),
        f"{mistake.cost(mistake.played):.1f}",
        explain.what_happened(mistake),
        explain.why_not(mistake),
        len(DECK) - mistake.view["cards_left"],
    )


def _stage_rows(stage: int, decisions: list[Decision]) -> Html | None:
    rows = [_decision_row(each) for each in decisions if each.view["stage"] == stage]
    title = '<tr class="stage"><th colspan="4" scope="rowgroup">Stage {}, target {}</th></tr>'
    return (
        html("<tbody>{}{}</tbody>", html(title, stage, TARGETS[stage - 1]), rows) if rows else None
    )


def _decision_row(decision: Decision) -> Html:
    view, cost = decision.view, decision.cost(decision.played)
    return html(
        '<tr{}><th scope="row">{} <small translate="no">({})</small></th>'
        "<td>{}</td><td>{}</td><td>{}{}</td></tr>",
        only_if(decision.is_mistake(decision.played), html(' class="mistake"')),
        total_text(view["hand_total"], view["soft"]),
        ", ".join([rank_label(rank) for rank in view["hand"]]),
        view["stage_score"],
        capitalised(decision.played),
        f"{cost:.1f}" if cost else "0",
        only_if(cost and decision.is_estimate(decision.played), "*"),
    )
