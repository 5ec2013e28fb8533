"""Cards on the table slide or glide to a new place, and otherwise stay still."""

import pytest

from tests.browser.support import DESKTOP, PHONE, SIDEWAYS, at_rest
from tools.player import stack, tap

TALL_PHONE = {"width": 390, "height": 844}
# How far each card's edges have moved at the first instant of a move, drawn whole.
JUMPS = """async (verb) => {
  document.getAnimations().forEach((animation) => animation.finish());
  const cards = [...document.querySelectorAll(".fan .card")];
  const boxes = () => cards.map((card) => card.getBoundingClientRect());
  const before = boxes();
  document.getElementById("do-" + verb).click();
  await null;
  dispatchEvent(new Event("pointerdown"));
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


def table(visit, route, top, **options):
    page = visit(route, reduced_motion="no-preference", **options)
    stack(page, top)
    return page


@pytest.mark.parametrize(
    "viewport", [PHONE, TALL_PHONE, SIDEWAYS, DESKTOP], ids=["phone", "tall", "side", "desktop"]
)
def test_a_long_showdown_and_its_settlement_do_not_move_the_cards(visit, viewport):
    page = table(visit, "#/texas-jack", "T 6 9 A A 9", viewport=viewport)
    page.click("#chip-100")
    tap(page, "deal", "press")
    assert largest_jump(page, "scout") < 1
    assert largest_jump(page, "stand") < 1
    assert page.locator(".read li").all_text_contents() == STEPS
    assert page.locator(".items li").count() == 4


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_split_cards_glide_from_where_they_lay(visit, viewport, slow):
    page = table(visit, "#/super-fun", "8 9 8 . 8", viewport=viewport, slow=slow)
    tap(page, "deal")
    for _ in range(2):
        assert largest_jump(page, "split") < 1
    assert page.locator("#seats .row").count() == 3


def test_nothing_glides_without_motion(visit):
    page = visit("#/super-fun")
    stack(page, "8 9 8 . 8")
    tap(page, "deal")
    assert largest_jump(page, "split") > 20


def test_a_fan_that_fills_its_row_on_a_desktop_slides_shut(visit):
    page = visit("#/sumul/practice/2026-12-17", viewport=DESKTOP, reduced_motion="no-preference")
    tap(page, "hit", "hit", "hit", "hit")
    assert largest_jump(page, "hit") < 1
    assert page.locator(".fan .card").count() == 5
