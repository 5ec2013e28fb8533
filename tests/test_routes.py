"""Addresses that name a day, and what is said when they lead nowhere."""

import json

import pytest

from game.ui.coach.review_screen import ReviewScreen
from game.ui.sumul.past import PastDayScreen
from tests.browser.support import TODAY, begun_day, finished_days
from tools.headless import go, started

NOT_OVER = "A run can be reviewed once it is over."


def page_at(app, route):
    go(app, route)
    assert not app.notices.crashed
    return app.screen.html().text


@pytest.mark.parametrize(("page", "screen"), [("day", PastDayScreen), ("review", ReviewScreen)])
def test_an_address_without_its_date_means_today(page, screen):
    app = started(finished_days("2026-12-24", TODAY))
    assert "25 Dec 2026" in page_at(app, "#/sumul/" + page)
    assert isinstance(app.screen, screen)


@pytest.mark.parametrize(
    ("day", "way_on"),
    [
        ("2026-12-24", "Practise this deck"),
        (TODAY, "Random practice"),
        ("2026-12-26", "Go to today"),
    ],
)
def test_a_days_result_leads_on_to_a_deck_that_can_be_played(day, way_on):
    assert way_on in page_at(started(finished_days(day)), "#/sumul/day/" + day)


@pytest.mark.parametrize(
    ("which", "cause"),
    [
        (TODAY, NOT_OVER),
        ("practice", NOT_OVER),
        ("2026-02-30", "The date in this address does not exist."),
        ("2026-12-23", "You have no result for 23 December 2026."),
        ("2026-12-24", "You have no result for 24 December 2026."),
    ],
)
def test_a_refused_review_names_its_cause(which, cause):
    app = started(begun_day(TODAY, "hit") | begun_day("2026-12-24", "hit"))
    assert cause in page_at(app, "#/sumul/review/" + which)


def test_a_run_that_midnight_overtook_can_still_be_finished_for_its_review():
    app = started(begun_day(TODAY, "hit"))
    app.edge.today = lambda: "2026-12-26"
    assert NOT_OVER in page_at(app, "#/sumul/review/" + TODAY)


def test_a_result_without_its_moves_is_not_called_unfinished():
    month = {"v": 1, "rev": 1, "days": {"24": [2, False, 50, 1, ""]}}
    app = started({"table21:sumul:results:2026-12": json.dumps(month)})
    assert "moves that led to it could not be read" in page_at(app, "#/sumul/review/2026-12-24")


@pytest.mark.parametrize("route", ["#/", "#/twenty-one", "#/backup", "#/sumul/day/2026-12-24"])
@pytest.mark.parametrize("ending", [".", ").", "!*", "?utm_source=a/b", "&ref=1", "/?"])
def test_a_link_opens_its_page_whatever_it_gained_on_the_way(route, ending):
    saves = finished_days("2026-12-24")
    meant = page_at(started(saves), route)
    assert page_at(started(saves), route.upper() + ending) == meant
    assert "No such" not in meant
