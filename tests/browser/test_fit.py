"""Small, short and zoomed windows, and figures that could outgrow their room."""

import json

import pytest
from playwright.sync_api import expect

from game.rules.chips import dollars
from game.saves.tables import first_tally
from tests.browser.support import (
    NO_COPYING,
    PHONE,
    SIDEWAYS,
    SMALLEST,
    TODAY,
    finish_run,
    finished_days,
    go,
)
from tests.browser.tour import MISFITS, ON_TOP, PLAYED, faults_on_tour
from tests.saves.support import SAVES
from tests.support import WIN
from tools.player import stack, tap

# A large phone at 150% zoom, under its browser's toolbars.
ZOOMED_PHONE = {"width": 275, "height": 512}
# A 360x640 phone at 150% zoom.
SMALL_ZOOMED_PHONE = {"width": 240, "height": 426}
# A phone at 200% zoom scrolls downwards, so this is as tall as the tallest table before it grows.
DOUBLED_PHONE = {"width": 195, "height": 640}
SPILLING = """all => all.filter((each) =>
  each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth
).map((each) => each.textContent)"""


@pytest.mark.parametrize("viewport", [ZOOMED_PHONE, DOUBLED_PHONE], ids=str)
def test_every_screen_fits_a_zoomed_phone(visit, viewport):
    page = visit(saves=PLAYED, viewport=viewport)
    assert faults_on_tour(page, lambda: page.evaluate(MISFITS)) == {}


def test_at_200_percent_zoom_a_result_that_can_be_shared_and_a_banner_stay_whole(visit):
    viewport = DOUBLED_PHONE | {"height": 360}
    can_share = "navigator.share = async () => {};"
    page = visit(saves=finished_days(TODAY), viewport=viewport, script=can_share + NO_COPYING)
    expect(page.get_by_role("button", name="Share")).to_be_visible()
    tap(page, "copy")
    expect(page.locator("#result-text")).to_be_visible()
    assert [fault for fault in page.evaluate(MISFITS) if "off screen" not in fault] == []
    page.evaluate("python('update_ready', '')")
    expect(page.get_by_role("button", name="Dismiss")).to_be_in_viewport(ratio=1)
    assert page.locator(".notice").bounding_box()["height"] < viewport["height"] / 4


def test_on_a_zoomed_phone_sumuls_tallest_results_do_not_crush_the_felt(visit):
    viewport = ZOOMED_PHONE | {"height": 484}
    page = visit("#/sumul/practice/2026-12-24", viewport=viewport, script=NO_COPYING)
    finish_run(page, "2026-12-24")
    expect(page.get_by_role("link", name="Play today's deck")).to_be_in_viewport(ratio=1)
    card = page.locator(".fan .card").first
    assert card.bounding_box()["height"] > 60
    tap(page, "copy")
    expect(page.locator("#result-text")).to_be_in_viewport()
    assert card.bounding_box()["height"] > 40
    page.set_viewport_size(PHONE)
    expect(page.locator(".total")).to_be_hidden()
    assert page.evaluate(MISFITS) == []


def test_each_failure_and_its_retry_can_be_reached_on_a_phone_at_200_percent_zoom(visit):
    page = visit()
    panel, retry = page.locator("#failure"), page.get_by_role("button", name="Retry")
    causes = panel.locator("p").evaluate_all("all => all.map((text) => text.dataset.cause)")
    assert causes
    for width, height in ((180, 320), (320, 180), (422, 195)):
        page.set_viewport_size({"width": width, "height": height})
        for cause in causes:
            page.evaluate("cause => document.documentElement.dataset.failure = cause", cause)
            expect(panel).to_be_in_viewport(ratio=0.99)
            retry.scroll_into_view_if_needed()
            expect(retry).to_be_in_viewport(ratio=0.99)


def test_a_refused_copy_does_not_push_the_last_hands_label_out_of_its_badge(visit):
    page = visit(saves=finished_days(TODAY), script=NO_COPYING)
    badge = page.locator(".total")
    expect(badge).to_have_text("Scored 20", use_inner_text=True)
    tap(page, "copy")
    expect(page.locator("#result-text")).to_be_visible()
    assert badge.evaluate("badge => badge.scrollHeight <= badge.clientHeight")
    expect(badge).to_have_text("20", use_inner_text=True)


# A phone's panels lie below its table, so only a laptop's whole page must fit.
@pytest.mark.parametrize(
    ("width", "height", "least_card", "whole"),
    [
        (1280, 600, 75, "html"),
        (667, 320, 55, ".table"),
        (700, 512, 35, ".table"),
        (275, 512, 35, ".table"),
    ],
)
def test_a_short_window_keeps_the_cards_large_and_the_table_whole(
    visit, width, height, least_card, whole
):
    page = visit(viewport={"width": width, "height": height})
    for game, top, verbs in (
        ("super-fun", "8 9 8 . 8", "deal split split stand stand stand"),
        ("texas-jack", "T 6 9 A A 9", "deal press scout stand"),
    ):
        go(page, "#/" + game)
        page.locator("#table-" + game).wait_for()
        stack(page, top)
        tap(page, *verbs.split())
        assert page.evaluate(MISFITS) == []
        heights = [card.bounding_box()["height"] for card in page.locator(".card").all()]
        assert min(heights) > least_card
        assert page.locator(whole).evaluate("each => each.offsetTop + each.scrollHeight") == height
        controls = page.locator("#bar :is(a, button):visible").all()
        assert {control.evaluate(ON_TOP) for control in controls} == {True}


def test_on_the_shortest_phone_a_long_showdowns_result_leaves_the_cards_their_room(visit):
    page = visit("#/texas-jack", viewport={"width": 640, "height": 300})
    stack(page, "3 7 5 T A A A 2 T")
    page.get_by_role("button", name="$500").click()
    tap(page, "deal", "press", "hand", "press", "scout", "stand")
    assert page.locator("#row-player .card").first.bounding_box()["height"] > 40
    assert page.locator(".outcome").evaluate(ON_TOP)
    assert page.locator("#do-deal").evaluate(ON_TOP)


def test_in_a_narrow_seat_a_result_keeps_its_sign_clear_of_the_cards(visit):
    page = visit("#/super-fun", viewport={"width": 640, "height": 300})
    stack(page, "8 9 8 . 8")
    page.get_by_role("button", name="$25").click()
    tap(page, "deal", "split", "split", "surrender")
    result = page.locator("#row-seat-0 .seat-state b")
    expect(result).to_have_text("−$12.50")
    figure, fan = result.bounding_box(), page.locator("#fan-seat-0").bounding_box()
    assert figure["y"] >= fan["y"] + fan["height"]
    assert result.evaluate(ON_TOP)


@pytest.mark.parametrize("viewport", [SMALLEST, SIDEWAYS], ids=str)
def test_without_container_units_the_cards_still_show_and_fit(visit, viewport):
    page = visit("#/texas-jack", viewport=viewport)
    page.evaluate(
        """() => document.querySelectorAll("style").forEach((style) => {
          style.textContent = style.textContent.replace(/cq[wh]|container/g, "unknown");
        })"""
    )
    for game, top, verbs in [
        ("texas-jack", "2 K 8 4", ["deal", "board"]),
        ("super-fun", "8 9 8 . 8", ["deal", "split", "split"]),
        ("sumul", "", ["hit", "hit"]),
    ]:
        go(page, "#/" + game)
        page.locator("#table-" + game).wait_for()
        stack(page, top)
        tap(page, *verbs)
        assert min(card.bounding_box()["width"] for card in page.locator(".fan .card").all()) > 30
        assert page.evaluate(MISFITS) == []


def test_a_six_figure_bankroll_leaves_room_for_bet_options(visit):
    rich = SAVES["table21:super-fun"]
    for old, new in (("99750", "12345650"), ("2500", "99900"), ("5100", "199900")):
        rich = rich.replace(old, new)
    page = visit("#/super-fun", saves={"table21:super-fun": rich}, viewport=SMALLEST)
    page.evaluate("document.fonts.ready")
    expect(page.locator("#stakes")).to_contain_text("$121,457.50")
    assert page.evaluate(MISFITS) == []
    page.set_viewport_size(SMALLEST | {"width": 240})
    assert page.evaluate(MISFITS) == []


@pytest.mark.parametrize("cents", [123_450, 123_456_750])
@pytest.mark.parametrize("width", [320, 1280])
def test_records_keep_each_figure_in_its_column(visit, cents, width):
    figures = {"bankroll": cents, "rebuys": 0}
    record = {"v": 1, "rev": 1, "standing": figures, "checkpoint": figures, "staked": 0}
    record |= {"actions": [], "seeds": [], "notes": {"last_bet": 0, "side_bet": False}}
    record["tally"] = first_tally(cents, [cents])
    saves, viewport = {"table21:super-fun": json.dumps(record)}, {"width": width, "height": 640}
    page = visit("#/super-fun/records", saves=saves, viewport=viewport)
    page.evaluate("document.fonts.ready")
    expect(page.locator(".figures").first).to_contain_text(dollars(cents))
    assert page.evaluate(MISFITS) == []
    assert page.locator(".figures .stat").evaluate_all(SPILLING) == []


@pytest.mark.parametrize("width", [180, 240])
def test_on_a_zoomed_phone_a_large_ante_keeps_each_label_inside_its_button(visit, width):
    page = visit("#/texas-jack", viewport=DOUBLED_PHONE | {"width": width})
    stack(page, "3 7 8")
    for chip in ("100", "100", "100", "1"):
        page.click("#chip-" + chip)
    tap(page, "deal")
    expect(page.locator("#do-press")).to_contain_text("left to press")
    assert page.locator(".controls .action").evaluate_all(SPILLING) == []


def test_at_200_percent_zoom_the_coachs_download_bar_stays_on_the_felt_and_in_settings(visit):
    page = visit("#/twenty-one", viewport=DOUBLED_PHONE)
    page.evaluate("void (edge.startCoach = () => {})")
    stack(page, WIN)
    tap(page, "deal", "hint")
    bar, felt = page.get_by_role("progressbar"), page.locator(".table .felt")
    assert bar.bounding_box()["width"] < felt.bounding_box()["width"]
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Coach at the tables").check()
    expect(page.locator(".setting progress")).to_be_visible()
    assert page.get_by_text("Coach at the tables").bounding_box()["x"] > 0


def test_on_a_zoomed_phone_a_long_showdown_lengthens_the_table_and_spares_the_cards(visit):
    page = visit("#/texas-jack")
    stack(page, "3 7 5 T A A A 2 T")
    page.get_by_role("button", name="$500").click()
    tap(page, "deal", "press", "hand", "press", "scout", "stand")
    for viewport in (DOUBLED_PHONE, SMALL_ZOOMED_PHONE):
        page.set_viewport_size(viewport)
        cards = [card.bounding_box() for card in page.locator(".fan .card").all()]
        steps, result = (page.locator(each).bounding_box() for each in (".read", ".outcome"))
        assert min(card["height"] for card in cards) > 35
        assert min(card["y"] for card in cards) >= steps["y"] + steps["height"]
        assert max(card["y"] + card["height"] for card in cards) <= result["y"]
        assert page.locator(".strip p").last.bounding_box()["height"] < 44


def test_on_a_zoomed_phone_a_past_days_result_spares_its_cards(visit):
    day = "2026-12-21"
    page = visit(f"#/sumul/day/{day}", saves=finished_days(day), viewport=SMALL_ZOOMED_PHONE)
    expect(page.get_by_role("link", name="Practise this deck")).to_be_visible()
    assert page.locator(".fan .card").first.bounding_box()["height"] > 45


def test_at_200_percent_zoom_the_welcome_keeps_to_its_row(visit):
    page = visit("#/super-fun", viewport={"width": 180, "height": 320})
    page.evaluate("document.fonts.ready")
    row, lines = (page.locator(each).bounding_box() for each in (".welcome", ".intro"))
    assert row["y"] <= lines["y"] <= row["y"] + row["height"] - lines["height"]
