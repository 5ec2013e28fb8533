"""Play by keyboard alone: what a second press may do, and where it leaves the player."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    END_SHOWDOWN,
    HOLD_SHOWDOWN,
    NO_SAVING,
    TODAY,
    at_rest,
    begun_day,
    press,
    record,
    stacked_table,
    stored,
)

# Keys then come at the same instant, however slow the machine is, until a test moves the time on.
STILL_TIME = """window.keyTime = 0;
Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { get: () => keyTime });"""


def after_a_moment(page, key):
    page.evaluate("keyTime += 350")
    press(page, key)


def test_a_double_enter_on_a_link_plays_nothing_at_the_table_that_it_opens(visit):
    page = visit("#/sumul/rules", saves=begun_day(TODAY, "hit"), script=STILL_TIME)
    before = stored(page)
    page.get_by_role("link", name="Back to Sumul").press("Enter")
    expect(page.locator("#do-stand")).to_be_enabled()
    press(page, "Enter")
    assert stored(page) == before
    after_a_moment(page, "Enter")
    expect(page.locator("#announcer")).to_contain_text("Standing scores")


def test_a_double_enter_on_a_dialog_plays_nothing_behind_it_but_another_key_does(visit):
    page = stacked_table(visit, "#/twenty-one", "K 8 Q 9", motion=False, script=STILL_TIME)
    press(page, "d", "s", "v")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Enter", "Escape", "d", "n")
    expect(page.get_by_role("button", name="Play on")).to_be_enabled()
    press(page, "Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    press(page, "Enter")
    assert record(page, "twenty-one")["actions"] == ["deal"]
    press(page, "s")
    assert record(page, "twenty-one")["actions"] == ["deal", "stand"]


def test_a_banner_that_is_dismissed_hands_the_focus_to_no_move(visit):
    page = visit(script=NO_SAVING)
    press(page, "h")
    page.get_by_role("button", name="Dismiss").press("Space")
    expect(page.locator("#screen")).to_be_focused()


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_one_press_too_many_on_hit_stakes_no_bet_before_the_result_shows(visit, key):
    page = stacked_table(visit, "#/super-fun", "K 9 Q 9", script=STILL_TIME)
    page.evaluate(HOLD_SHOWDOWN)
    press(page, "d")
    page.locator("#do-hit").press(key)
    expect(page.locator("#do-deal")).to_be_focused()
    after_a_moment(page, key)
    assert record(page, "super-fun")["actions"] == ["deal 0", "hit"]
    page.evaluate(END_SHOWDOWN)
    expect(page.locator(".outcome.late")).to_have_count(0)
    press(page, key)
    assert record(page, "super-fun")["actions"] == ["deal 200"]


@pytest.mark.parametrize(
    ("game", "top", "keys"), [("super-fun", "K 9 Q 9", "d h"), ("texas-jack", "2 K 6 9", "d b")]
)
def test_enter_meant_for_stand_stakes_no_bet_when_a_draw_has_ended_the_hand(visit, game, top, keys):
    page = stacked_table(visit, "#/" + game, top, script=STILL_TIME)
    page.evaluate(HOLD_SHOWDOWN)
    press(page, *keys.split())
    played = record(page, game)["actions"]
    after_a_moment(page, "Enter")
    assert record(page, game)["actions"] == played
    press(page, "d")
    assert record(page, game)["actions"] == ["deal 200"]


def test_enter_on_stand_may_deal_again_during_the_showdown(visit):
    page = stacked_table(visit, "#/super-fun", "K 9 Q 9")
    page.evaluate(HOLD_SHOWDOWN)
    press(page, "d")
    page.locator("#do-stand").press("Enter")
    at_rest(page)
    expect(page.locator(".outcome.late")).to_have_count(1)
    press(page, "Enter")
    assert record(page, "super-fun")["actions"] == ["deal 200"]


def test_a_shortcut_brings_its_table_into_view(visit):
    page = visit(viewport={"width": 640, "height": 400})
    page.get_by_role("link", name="Strategy").focus()
    expect(page.locator(".hud")).not_to_be_in_viewport()
    press(page, "h")
    expect(page.locator("#screen .card[role=img]")).to_be_in_viewport(ratio=1)


def test_arrows_cross_the_calendar_and_back_returns_to_the_day_that_was_opened(visit):
    page = visit("#/sumul/history")
    page.locator(".calendar a").first.focus()
    press(page, "ArrowLeft", *["ArrowDown"] * 4, *["ArrowRight"] * 3, "ArrowLeft", "ArrowUp")
    day = page.get_by_role("link", name="17 December 2026")
    expect(day).to_be_focused()
    press(page, "Enter")
    expect(page.locator(".deck-name")).to_contain_text("17 Dec 2026")
    page.go_back()
    expect(day).to_be_focused()
    day.click()
    expect(page.locator(".deck-name")).to_contain_text("17 Dec 2026")
    page.go_back()
    expect(day).to_be_visible()
    expect(page.locator("#screen")).to_be_focused()


def test_in_forced_colours_a_chips_ring_and_key_take_the_systems_colour(visit):
    light = {"table21:settings": '{"v": 1, "theme": "light"}'}
    page = visit("#/super-fun", saves=light, forced_colors="active", color_scheme="dark")
    chip = page.locator(".chip").first
    chip.press("Shift")
    ink = page.locator("#do-deal").evaluate("deal => getComputedStyle(deal).color")
    expect(chip).to_have_css("outline-color", ink)
    expect(chip.locator("kbd")).to_have_css("color", ink)
