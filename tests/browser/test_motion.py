"""Cards slide or glide to a new place and otherwise stay still; chips change hands."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import DESKTOP, PHONE, SIDEWAYS, SMALLEST, at_rest, reload
from tools.player import stack, tap

TALL_PHONE = {"width": 390, "height": 844}
SMALL_SIDEWAYS = {"width": 640, "height": 360}
# How far each card's edges have moved at the first instant of a move, drawn whole.
JUMPS = """async (verb) => {
  document.getAnimations().forEach((animation) => animation.finish());
  const cards = [...document.querySelectorAll(".fan .card")];
  const boxes = () => cards.map((card) => card.getBoundingClientRect());
  const before = boxes();
  document.getElementById("do-" + verb).click();
  await null;
  dispatchEvent(new Event("pointerdown"));
  await null;
  const jump = (now, was) => Math.max(
    ...["left", "top", "right", "bottom"].map((side) => Math.abs(now[side] - was[side])));
  return boxes().map((now, at) => jump(now, before[at])).filter((_, at) => cards[at].isConnected);
}"""
STEPS = [
    "15 Behind, under 17: draws",
    "16 Still behind: draws",
    "17 Behind by 2: Counter",
    "26 Bust",
]


def largest_jump(page, verb):
    at_rest(page)
    return max(page.evaluate(JUMPS, verb))


def stop_glides(page):
    """A glide would hide the jump that a fault in the layout makes."""
    page.evaluate("() => { edge.glideCards = () => {} }")


def table(visit, route, top, motion=True, **options):
    page = visit(route, reduced_motion="no-preference" if motion else "reduce", **options)
    stack(page, top)
    return page


@pytest.mark.parametrize(
    "viewport", [PHONE, TALL_PHONE, SIDEWAYS, DESKTOP], ids=["phone", "tall", "side", "desktop"]
)
def test_a_long_showdown_and_its_settlement_do_not_move_the_cards(visit, viewport):
    page = table(visit, "#/texas-jack", "T 6 9 A A 9", viewport=viewport)
    stop_glides(page)
    page.click("#chip-100")
    tap(page, "deal", "press")
    assert largest_jump(page, "scout") < 1
    assert largest_jump(page, "stand") < 1
    assert page.locator(".read li").all_text_contents() == STEPS
    assert page.locator(".items li").count() == 4


@pytest.mark.parametrize("viewport", [PHONE, TALL_PHONE, DESKTOP], ids=["phone", "tall", "desktop"])
def test_texas_jacks_cards_stay_centred_and_clear_of_the_scouted_one(visit, viewport):
    page = table(visit, "#/texas-jack", "2 3 2 A", viewport=viewport)
    stop_glides(page)
    tap(page, "deal", "scout")
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    dealer, scouted = (page.locator(each).bounding_box() for each in ("#fan-dealer", ".scouted"))
    assert dealer["x"] + dealer["width"] < scouted["x"]
    assert largest_jump(page, "board") < 1
    board, felt = (page.locator(each).bounding_box() for each in ("#fan-board", "#felt"))
    assert board["x"] + board["width"] / 2 == pytest.approx(felt["x"] + felt["width"] / 2, abs=1)


def test_texas_jacks_board_takes_the_whole_row_before_its_cards_overlap(visit):
    page = table(visit, "#/texas-jack", "2 3 2 A", viewport=TALL_PHONE)
    stop_glides(page)
    tap(page, "deal", "board")
    assert largest_jump(page, "board") < 1
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    pieces = page.locator("#row-board :is(.total, .card)").all()
    edges = [
        box["x"] + side * box["width"]
        for box in (piece.bounding_box() for piece in pieces)
        for side in (0, 1)
    ]
    assert len(pieces) == 4
    assert edges == sorted(edges)


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_split_cards_glide_from_where_they_lay(visit, viewport, slow):
    page = table(visit, "#/super-fun", "8 9 8 . 8", viewport=viewport, slow=slow)
    tap(page, "deal")
    for _ in range(2):
        assert largest_jump(page, "split") < 1
    assert page.locator("#seats .row").count() == 3


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize(
    ("route", "before", "viewport"),
    [
        ("#/", "hit stand hit stand hit stand hit", PHONE),
        ("#/texas-jack", "deal", SMALL_SIDEWAYS),
        ("#/texas-jack", "deal", SMALLEST),
    ],
    ids=["sumul-result", "showdown-side", "showdown-smallest"],
)
def test_cards_glide_when_text_takes_their_room(visit, route, before, viewport, slow):
    jumps = {}
    for motion in (False, True):
        page = table(visit, route, "T 6 9 A A 9", motion, viewport=viewport, slow=slow)
        tap(page, *before.split())
        jumps[motion] = largest_jump(page, "stand")
    assert jumps[True] < 1 < 5 < jumps[False]


def test_a_card_that_glides_in_mid_flight_flies_on(visit):
    page = table(visit, "#/", "", slow=False)
    tap(page, *("hit", "stand") * 3)
    at_rest(page)
    before, after = page.evaluate(
        """async () => {
          const box = () => document.querySelector(".fan .card").getBoundingClientRect().toJSON();
          document.getElementById("do-hit").click();
          await null;
          const before = box();
          document.getElementById("do-stand").click();
          await null;
          return [before, box()];
        }"""
    )
    assert page.locator(".result").count() == 1
    assert after == pytest.approx(before, abs=5)


@pytest.mark.parametrize("viewport", [SMALLEST, SMALL_SIDEWAYS], ids=["smallest", "side"])
def test_the_chips_take_no_more_or_less_room_than_the_buttons_they_replace(visit, viewport):
    page = table(visit, "#/super-fun", "8 9 8 . 8", motion=False, viewport=viewport)
    chips = page.locator(".chips").bounding_box()
    tap(page, "deal")
    assert page.locator(".actions.minor").bounding_box() == chips


def test_nothing_glides_without_motion(visit):
    page = table(visit, "#/super-fun", "8 9 8 . 8", motion=False)
    tap(page, "deal")
    assert largest_jump(page, "split") > 20


def test_a_fan_that_fills_its_row_on_a_desktop_slides_shut(visit):
    page = visit("#/sumul/practice/2026-12-17", viewport=DESKTOP, reduced_motion="no-preference")
    stop_glides(page)
    tap(page, "hit", "hit", "hit", "hit")
    assert largest_jump(page, "hit") < 1
    assert page.locator(".fan .card").count() == 5


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hold_chips_at(page, ms_after_the_result):
    page.evaluate(
        """ms => {
          const result = document.querySelector(".outcome").style.getPropertyValue("--at");
          window.flight ??= document.querySelector(".payout i").getAnimations()[0];
          flight.pause();
          flight.currentTime = Number(result) + ms;
        }""",
        ms_after_the_result,
    )


@pytest.mark.parametrize(
    ("top", "start", "end"),
    [("K 8 Q 9", "#fan-dealer", ".stat:not(.bet)"), ("2 K 3", ".stat.bet", "#fan-dealer")],
    ids=["win", "loss"],
)
def test_chips_change_hands_once_the_result_is_seen(visit, top, start, end):
    page = table(visit, "#/super-fun", top)
    # Held from the start, so that a busy machine cannot miss the flight.
    page.add_style_tag(content=".payout i { animation-play-state: paused !important }")
    tap(page, "deal", "stand")
    chip = page.locator(".payout i").first
    hold_chips_at(page, -1)
    assert chip.evaluate("chip => getComputedStyle(chip).opacity") == "0"
    for ms, place in ((1, start), (619, end)):
        hold_chips_at(page, ms)
        assert centre(chip) == pytest.approx(centre(page.locator(place)), abs=30)
    at_rest(page)
    page.click("#chip-5")
    assert chip.evaluate("chip => chip.getAnimations()[0] === flight")


def test_no_chips_move_on_a_push_or_when_a_result_is_reopened(visit):
    page = table(visit, "#/super-fun", "K 9 9 K")
    tap(page, "deal", "stand")
    assert page.locator(".outcome.push").count() == 1
    assert page.locator(".payout").count() == 0
    tap(page, "deal", "surrender")
    assert page.locator(".payout.lost").count() == 1
    reload(page)
    assert page.locator(".outcome.loss").count() == 1
    assert page.locator(".payout").count() == 0


# Where a tossed chip's flight starts and ends, read before a busy machine can let it finish.
FLIGHT = """async (type) => {
  const event = new MouseEvent(type, { bubbles: true, cancelable: true });
  document.getElementById("chip-25").dispatchEvent(event);
  await null;
  const chip = document.querySelector(".tossed");
  return chip && [0, 299].map((ms) => {
    chip.getAnimations()[0].currentTime = ms;
    const { x, y, width, height } = chip.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}"""


@pytest.mark.parametrize("viewport", [PHONE, SIDEWAYS], ids=["phone", "side"])
def test_a_chip_flies_from_the_tray_to_the_bet_and_back(visit, viewport):
    page = table(visit, "#/super-fun", "", viewport=viewport)
    tray = pytest.approx(centre(page.locator("#chip-25")), abs=1)
    for event, order, bet in (("click", 1, ".stack i"), ("contextmenu", -1, ".bet dd")):
        in_tray, on_felt = page.evaluate(FLIGHT, event)[::order]
        expect(page.locator(".tossed")).to_have_count(0)
        assert in_tray == tray
        assert on_felt == pytest.approx(centre(page.locator(bet)), abs=1)


def test_no_chip_flies_from_an_empty_bet_or_over_the_limit_or_without_motion(visit):
    page = table(visit, "#/super-fun", "")
    assert page.evaluate(FLIGHT, "contextmenu") is None
    page.dblclick("#chip-500")
    expect(page.locator(".tossed")).to_have_count(0)
    assert page.evaluate(FLIGHT, "click") is None
    assert table(visit, "#/super-fun", "", motion=False).evaluate(FLIGHT, "click") is None
