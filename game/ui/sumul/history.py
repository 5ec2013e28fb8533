"""Sumul's history: the figures, a chart of totals, and a calendar of decks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.saves.history import History, day_streaks
from game.ui.coach.accuracy import accuracy_panel
from game.ui.markup import Html, html, only_if
from game.ui.parts.charts import line_chart
from game.ui.parts.controls import icon, link, panel, stat
from game.ui.parts.frame import columns
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.share import Result
    from game.ui.app import App

_CHARTED_DAYS = 60
_UNFINISHED = '<p>You can still <a href="#/">finish your run of {}</a>.</p>'


class HistoryScreen(Screen):
    title = "Sumul history"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.follow()
        self._month = app.edge.recalled() or self._today[:7]

    def follow(self) -> bool:
        self._history = History(self.app.store)
        self._results = self._history.results()
        played = [result.date for result in self._results]
        current, best = day_streaks(played, self._today)
        overtaken = self.app.overtaken_run()
        if overtaken and overtaken.date == dates.shifted(self._today, -1):
            # Finishing that run would keep the streak, so it is not lost yet.
            current = max(current, day_streaks(played, overtaken.date)[0])
        self._streaks = current, best
        return True

    def on_month(self, month: str) -> None:
        self._month = month
        self.app.edge.remember(month)

    def html(self) -> Html:
        totals = [result.total for result in self._results]
        figures = [
            stat("Days played", len(totals)),
            stat("Day streak", self._streaks[0]),
            stat("Best streak", self._streaks[1]),
            stat("Cleared", len([result for result in self._results if result.cleared])),
            stat("Best total", max(totals) if totals else "–"),
            stat("Mean total", f"{sum(totals) / len(totals):.1f}" if totals else "–"),
        ]
        charted = f"Last {_CHARTED_DAYS} totals" if len(totals) > _CHARTED_DAYS else "Totals"
        so_far = [html('<dl class="panel figures">{}</dl>', figures), panel(charted, self._chart())]
        ways_on = [
            self._calendar(),
            accuracy_panel(self.app.store, self.game),
            html(
                '<div class="buttons">{}</div>',
                link("#/sumul/practice/new", "Practise on a random deck"),
            ),
        ]
        return self._page("History", columns(so_far, ways_on))

    def _chart(self) -> Html:
        recent = self._results[-_CHARTED_DAYS:]
        if not recent:
            return html("<p>Finish today's run, and your chart starts here.</p>")
        first, last = dates.brief(recent[0].date), dates.brief(recent[-1].date)
        totals = [result.total for result in recent]
        return line_chart("Daily totals", totals, str, first, last if last != first else "")

    def _calendar(self) -> Html:
        first, length = self._month + "-01", dates.days_in(self._month)
        latest = max([self._today] + [result.date for result in self._results[-1:]])
        following = dates.shifted(first, length)
        step = (
            '<button id="month-{0}" class="icon-button" data-do="month" data-value="{1}" '
            'aria-label="{0} month" aria-disabled="{2}">{3}</button>'
        )
        cells = [
            html('<span class="weekday" aria-hidden="true">{}</span>', name[:2])
            for name in dates.WEEKDAYS
        ]
        cells += [html("<span></span>")] * dates.weekday(first)
        played = {each.date: each for each in self._results if each.date.startswith(self._month)}
        overtaken = self.app.overtaken_run()
        unfinished = overtaken.date if overtaken else ""
        for day in range(1, length + 1):
            date = f"{self._month}-{day:02d}"
            cells.append(self._day(date, day, played.get(date), date == unfinished))
        return html(
            '<section class="panel"><div class="month">{}<h2 aria-live="polite">{}</h2>{}</div>'
            '<div class="calendar">{}</div>'
            "<p>A played day opens its result, and has a star if you cleared it. "
            "Any other past day opens its deck for practice.</p>{}</section>",
            html(step, "Previous", dates.shifted(first, -1)[:7], False, icon("left")),
            dates.spoken_month(self._month),
            html(step, "Next", following[:7], following > latest, icon("right")),
            cells,
            # On the first of a month, that day is not in the calendar that opens.
            html(_UNFINISHED, dates.spoken(unfinished)) if unfinished else None,
        )

    def _day(self, date: str, day: int, result: Result | None, is_unfinished: bool) -> Html:
        if result and result.cleared:
            style, route, said = "played cleared", "#/sumul/day/" + date, "points, cleared"
        elif result:
            style, route, said = "played", "#/sumul/day/" + date, "points"
        elif is_unfinished:
            # Practice on its deck would give the run up.
            style, route, said = "unfinished", "#/", "finish your run"
        elif date == self._today:
            style, route, said = "", "#/", "play today"
        elif date < self._today:
            style, route, said = "", "#/sumul/practice/" + date, "practice"
        else:
            return html('<span class="future">{}</span>', day)
        # A plain space at a box's edge is dropped, and the words are read as one.
        return html(
            '<a class="{}" href="{}">{}<span class="unseen">&nbsp;{}:&nbsp;</span><b>{}</b>'
            '<span class="unseen">&nbsp;{}</span>{}</a>',
            style + (" today" if date == self._today else ""),
            route,
            day,
            dates.spoken_month(self._month),
            result and result.total,
            said,
            only_if(result and result.cleared, icon("star")),
        )
