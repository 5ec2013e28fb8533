"""Chips fly between the places that the money moves between."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    DESKTOP,
    HOLD_SHOWDOWN,
    PHONE,
    SIDEWAYS,
    at_rest,
    figure,
    reload,
    stacked_table,
)
from tools.player import stack, tap

# Notes each flight as it starts, so that a busy machine cannot miss one. A place is named if the
# chip's centre lies in it, and the bankroll's is just beside the figure.
WATCH = """() => {
  window.flights = [];
  const places = { tray: ".chip", bet: ".bet dd", dealer: "#fan-dealer", bankroll: ".purse" };
  const placeAt = (chip, share) => {
    const flight = chip.getAnimations()[0];
    const { delay, duration } = flight.effect.getTiming();
    flight.currentTime = delay + share * duration;
    const { x, y, width, height } = chip.getBoundingClientRect();
    const holds = (place) => {
      const box = place.getBoundingClientRect();
      const off = (centre, from, to) => centre < from - 1 || centre > to + 1;
      return !off(x + width / 2, box.left, box.right) && !off(y + height / 2, box.top, box.bottom);
    };
    const isAt = (name) => [...document.querySelectorAll(places[name])].some(holds);
    return Object.keys(places).find(isAt);
  };
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    for (const chip of added.filter((each) => each.matches(".tossed")))
      flights.push(`${chip.className.split("-")[1]}: ${placeAt(chip, 0)} > ${placeAt(chip, .999)}`);
  }).observe(document.body, { childList: true });
}"""


def table(visit, route, top, **options):
    page = stacked_table(visit, route, top, **options)
    page.evaluate("document.fonts.ready")
    page.evaluate(WATCH)
    return page


def flights(page, count):
    page.wait_for_function("count => flights.length >= count", arg=count, polling=20)
    return page.evaluate("flights.splice(0)")


def wait_out_the_showdown(page):
    expect(page.locator(".outcome:not(.late)")).to_be_visible()
    at_rest(page)


@pytest.mark.parametrize(
    ("viewport", "slow"),
    [(PHONE, True), (SIDEWAYS, False), (DESKTOP, False)],
    ids=["phone", "side", "desktop"],
)
def test_a_bet_a_double_and_the_winnings_fly_to_their_places(visit, viewport, slow):
    page = table(visit, "#/super-fun", "2 9 3 9", viewport=viewport, slow=slow)
    page.click("#chip-25")
    page.click("#chip-5")
    page.click("#chip-5", button="right")
    assert flights(page, 3) == ["25: tray > bet", "5: tray > bet", "5: bet > tray"]
    tap(page, "deal", "double")
    assert flights(page, 1) == ["25: bankroll > bet"]
    tap(page, "surrender")
    assert flights(page, 1) == ["25: bet > dealer"]
    stack(page, "K 8 Q 9")
    tap(page, "deal", "stand")
    assert flights(page, 1) == ["25: dealer > bankroll"]
    expect(page.locator(".tossed")).to_have_count(0)


def test_clear_repeat_a_press_and_a_scout_move_chips(visit):
    page = table(visit, "#/texas-jack", "T 6 9 A A 9", slow=True)
    page.click("#chip-5")
    page.click("#chip-25")
    tap(page, "clear")
    assert flights(page, 4)[2:] == ["25: bet > tray", "5: bet > tray"]
    page.click("#chip-5", click_count=3)
    flights(page, 3)
    tap(page, "deal", "press")
    assert flights(page, 3) == ["1: bankroll > bet"] * 3
    tap(page, "scout")
    assert flights(page, 1) == ["5: bankroll > dealer"]
    tap(page, "stand")
    wait_out_the_showdown(page)
    flights(page, 1)
    tap(page, "repeat")
    assert flights(page, 3) == ["5: tray > bet"] * 3


def test_the_stake_stays_on_show_and_no_chip_moves_until_the_dealer_has_finished(visit):
    page = table(visit, "#/super-fun", "2 9 3 9")
    page.click("#chip-25")
    tap(page, "deal", "double")
    flights(page, 2)
    page.evaluate(HOLD_SHOWDOWN)
    tap(page, "stand")
    expect(figure(page, "At stake")).to_have_text("$50")
    at_rest(page)
    for late_tap in ("#do-clear", "#do-repeat", "#do-side"):
        page.click(late_tap, force=True)
    expect(page.locator("#do-deal small")).to_have_text("$25")
    expect(figure(page, "At stake")).to_have_text("$50")
    assert flights(page, 0) == []
    result_at = page.locator(".outcome").evaluate("card => card.style.getPropertyValue('--at')")
    assert int(result_at) in page.evaluate("held.map(([ms]) => ms)")


def test_no_chips_move_on_a_push_or_a_refusal_or_when_a_result_is_reopened(visit):
    page = table(visit, "#/super-fun", "K 9 9 K")
    page.click("#chip-5", button="right")
    tap(page, "deal", "stand")
    wait_out_the_showdown(page)
    assert page.locator(".outcome.push").count() == 1
    page.click("#chip-500", click_count=2)
    expect(page.locator(".refused")).to_be_visible()
    assert flights(page, 1) == ["500: tray > bet"]
    tap(page, "deal", "surrender")
    reload(page)
    assert page.locator(".outcome.loss").count() == 1
    assert page.locator(".tossed").count() == 0


def test_no_chip_flies_without_motion(visit):
    page = table(visit, "#/super-fun", "2 9 3 9", motion=False)
    page.click("#chip-25")
    tap(page, "deal", "double", "surrender")
    at_rest(page)
    assert flights(page, 0) == []


def test_a_chip_in_flight_does_not_follow_to_another_screen(visit):
    page = table(visit, "#/super-fun", "2 9 3 9")
    page.evaluate("void (edge.pace = () => 1e6)")
    page.click("#chip-25")
    expect(page.locator(".tossed")).to_have_count(1)
    page.get_by_role("link", name="Records").first.click()
    expect(page.locator(".tossed")).to_have_count(0)


def test_a_fee_flies_once(visit):
    page = table(visit, "#/texas-jack", "T T 8")
    page.click("#chip-5", click_count=3)
    tap(page, "deal", "scout", "stand")
    wait_out_the_showdown(page)
    assert page.locator(".outcome.push").count() == 1
    assert flights(page, 4)[3:] == ["5: bankroll > dealer"]
