"""The grid of days on Sumul's History page."""

import calendar
import re

import pytest

from tools.headless import go, started


def history_on(today):
    app = started({}, today)
    go(app, "#/sumul/history")
    return app.screen.html().text


@pytest.mark.parametrize("today", ["2026-02-01", "2027-01-02", "2027-03-31", "2028-02-10"])
def test_a_month_has_all_its_days_each_under_its_weekday(today):
    grid = history_on(today).partition(">Su</span>")[2].partition("</div>")[0]
    cells = re.findall(r'<span></span>|(?:<a [^>]*|class="future")>(\d+)', grid)
    blanks, length = calendar.monthrange(int(today[:4]), int(today[5:7]))
    assert cells == [""] * blanks + [str(day) for day in range(1, length + 1)]


def test_in_january_the_month_before_is_last_years_and_the_next_cannot_be_opened():
    steps = re.findall(
        r'data-value="([\d-]+)" aria-label="\w+ month" aria-disabled="(\w+)"',
        history_on("2027-01-31"),
    )
    assert steps == [("2026-12", "false"), ("2027-02", "true")]


def test_only_the_days_before_today_open_for_practice():
    page = history_on("2027-01-03")
    assert re.findall(r'#/sumul/practice/([\d-]+)"', page) == ["2027-01-01", "2027-01-02"]
    assert re.findall(r'today" href="([^"]*)">(\d+)', page) == [("#/", "3")]
