"""Cards slide or glide to a new place and otherwise stay still."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    DESKTOP,
    HOLD_SHOWDOWN,
    NO_SAVING,
    PHONE,
    SIDEWAYS,
    SMALLEST,
    at_rest,
    stacked_table,
)
from tools.player import tap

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
  document.getAnimations().forEach((animation) => animation.pause());
  // Whatever the page's observers change comes before the paint.
  await new Promise((done) => new ResizeObserver(done).observe(document.body));
  const jump = (now, was) => Math.max(
    ...["left", "top", "right", "bottom"].map((side) => Math.abs(now[side] - was[side])));
  const jumps = boxes().map((now, at) => jump(now, before[at]));
  document.getAnimations().forEach((animation) => animation.play());
  return jumps.filter((_, at) => cards[at].isConnected);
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


@pytest.mark.parametrize(
    "viewport", [PHONE, TALL_PHONE, SIDEWAYS, DESKTOP], ids=["phone", "tall", "side", "desktop"]
)
def test_a_long_showdown_and_its_settlement_do_not_move_the_cards(visit, viewport):
    page = stacked_table(visit, "#/texas-jack", "T 6 9 A A 9", viewport=viewport)
    stop_glides(page)
    page.click("#chip-100")
    tap(page, "deal", "press")
    assert largest_jump(page, "scout") < 1
    assert largest_jump(page, "stand") < 1
    assert page.locator(".read li").all_text_contents() == STEPS
    assert page.locator(".items li").count() == 4


def test_a_small_phone_on_its_side_keeps_room_for_the_counter_and_the_steps(visit):
    page = stacked_table(visit, "#/texas-jack", "T 6 9 A A 9", viewport=SMALL_SIDEWAYS)
    tap(page, "deal")
    top = page.locator("#row-board").bounding_box()["y"]
    tap(page, "press", "stand")
    at_rest(page)
    assert page.locator(".read li").all_text_contents() == STEPS
    assert page.locator("#row-board").bounding_box()["y"] == top


def test_a_missed_goals_long_name_does_not_move_the_cards(visit):
    page = stacked_table(visit, "#/texas-jack", "2 K 8 T", viewport=PHONE)
    stop_glides(page)
    page.click("#chip-500")
    tap(page, "deal", "hand", "press")
    assert largest_jump(page, "stand") < 1
    assert page.locator(".items li").last.text_content() == "Early press goal missed $0"


@pytest.mark.parametrize("viewport", [PHONE, TALL_PHONE, DESKTOP], ids=["phone", "tall", "desktop"])
def test_texas_jacks_cards_stay_centred_and_clear_of_the_scouted_one(visit, viewport):
    page = stacked_table(visit, "#/texas-jack", "2 3 2 A", viewport=viewport)
    stop_glides(page)
    tap(page, "deal", "scout")
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    dealer, scouted = (page.locator(each).bounding_box() for each in ("#fan-dealer", ".scouted"))
    assert dealer["x"] + dealer["width"] < scouted["x"]
    assert largest_jump(page, "board") < 1
    board, felt = (page.locator(each).bounding_box() for each in ("#fan-board", "#felt"))
    assert board["x"] + board["width"] / 2 == pytest.approx(felt["x"] + felt["width"] / 2, abs=1)


def test_texas_jacks_board_takes_the_whole_row_before_its_cards_overlap(visit):
    page = stacked_table(visit, "#/texas-jack", "2 3 2 A", viewport=TALL_PHONE)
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
    page = stacked_table(visit, "#/super-fun", "8 9 8 . 8", viewport=viewport, slow=slow)
    tap(page, "deal")
    for _ in range(2):
        assert largest_jump(page, "split") < 1
    assert page.locator("#seats .row").count() == 3


@pytest.mark.parametrize("slow", [False, True])
def test_a_pair_parts_before_its_card_and_its_total_come(visit, slow):
    page = stacked_table(visit, "#/super-fun", "8 9 8 . 8", viewport=SIDEWAYS, slow=slow)
    tap(page, "deal")
    for _ in range(2):
        opacities, heights = page.evaluate(
            """async () => {
              document.getAnimations().forEach((animation) => animation.finish());
              document.getElementById("do-split").click();
              await null;
              dispatchEvent(new Event("pointerdown"));
              await null;
              document.getAnimations().forEach((animation) => (animation.currentTime = 100));
              const total = document.querySelector("#row-seat-0 .total");
              const coming = document.querySelectorAll("#row-seat-0 :is(b .late, .card.dealt)");
              return [
                [...coming].map((each) => getComputedStyle(each).opacity),
                [total.getBoundingClientRect().height, total.offsetHeight],
              ];
            }"""
        )
        assert opacities == ["0", "0"]
        assert heights[0] == heights[1]


@pytest.mark.parametrize("slow", [False, True])
def test_cards_glide_when_a_banner_comes_or_goes(visit, slow):
    page = stacked_table(visit, "#/twenty-one", "K 8 Q 9", slow=slow)
    tap(page, "deal")
    page.evaluate(f"() => {{ {NO_SAVING} }}")
    assert largest_jump(page, "stand") < 1
    expect(page.locator(".notice")).to_be_visible()
    page.get_by_role("button", name="Dismiss").evaluate("button => { button.id = 'do-dismiss' }")
    assert largest_jump(page, "dismiss") < 1
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize(
    ("route", "before", "viewport"),
    [
        ("#/", "hit stand hit stand hit stand hit", PHONE),
        ("#/texas-jack", "deal", SMALL_SIDEWAYS | {"height": 320}),
        ("#/texas-jack", "deal", SMALLEST),
    ],
    ids=["sumul-result", "showdown-side", "showdown-smallest"],
)
def test_cards_glide_when_text_takes_their_room(visit, route, before, viewport, slow):
    jumps = {}
    for motion in (False, True):
        page = stacked_table(visit, route, "T 6 9 A A 9", motion, viewport=viewport, slow=slow)
        tap(page, *before.split())
        jumps[motion] = largest_jump(page, "stand")
    assert jumps[True] < 1 < 5 < jumps[False]


def test_a_card_that_glides_in_mid_flight_flies_on(visit):
    page = stacked_table(visit, "#/", "", slow=False)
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
    page = stacked_table(visit, "#/super-fun", "8 9 8 . 8", motion=False, viewport=viewport)
    chips = page.locator(".chips").bounding_box()
    tap(page, "deal")
    assert page.locator(".actions.minor").bounding_box() == chips


@pytest.mark.parametrize(
    ("route", "top", "shown"), [("#/twenty-one", "T 2 9 2 3", 2), ("#/texas-jack", "T 2 9 2 A", 1)]
)
def test_the_dealers_fan_opens_for_one_draw_at_a_time_within_the_felt(visit, route, top, shown):
    page = stacked_table(visit, route, top)
    page.evaluate(HOLD_SHOWDOWN)
    stop_glides(page)
    tap(page, "deal", "stand")
    lefts = page.evaluate(
        """(shown) => {
          const row = document.getElementById("row-dealer");
          const cards = [...row.querySelectorAll(".card")];
          const at = (card) => Number(card.style.getPropertyValue("--at"));
          const leftsAt = (time) => {
            for (const each of row.getAnimations({ subtree: true })) each.currentTime = time;
            return cards.map((card) => card.getBoundingClientRect().left);
          };
          const [first, second] = cards.slice(shown).map(at);
          return [0, first - 130, first + 250, second - 130, 1e5].map(leftsAt);
        }""",
        shown,
    )
    start, before_first, after_first, before_second, end = lefts
    assert start[0] == before_first[0] > after_first[0] == before_second[0] > end[0]
    gap, final_gap = (each[shown] - each[shown - 1] for each in (after_first, end))
    assert gap == pytest.approx(final_gap, abs=1)
    assert after_first[shown] <= end[-1]


def test_cards_that_a_quick_tap_overtakes_do_not_glide_in_from_where_they_waited(visit):
    page = stacked_table(visit, "#/twenty-one", "2 6 3 5")
    lefts = page.evaluate(
        """async () => {
          for (const verb of ["deal", "hit"]) {
            document.getElementById("do-" + verb).click();
            await null;
          }
          const left = () => document.querySelector(".face-down").getBoundingClientRect().left;
          const now = left();
          document.getAnimations().forEach((animation) => animation.finish());
          return [now, left()];
        }"""
    )
    assert page.locator("#fan-player .card").count() == 3
    assert lefts[0] == lefts[1]


def test_nothing_glides_without_motion(visit):
    page = stacked_table(visit, "#/super-fun", "8 9 8 . 8", motion=False)
    tap(page, "deal")
    assert largest_jump(page, "split") > 20


def test_a_fan_that_fills_its_row_on_a_desktop_slides_shut(visit):
    page = visit("#/sumul/practice/2026-12-17", viewport=DESKTOP, reduced_motion="no-preference")
    stop_glides(page)
    tap(page, "hit", "hit", "hit", "hit")
    assert largest_jump(page, "hit") < 1
    assert page.locator(".fan .card").count() == 5


def test_on_a_large_monitor_a_hand_that_ends_with_no_steps_does_not_move_the_cards(visit):
    page = stacked_table(visit, "#/texas-jack", "2 K 6 9", viewport={"width": 1920, "height": 940})
    tap(page, "deal")
    row = page.locator("#row-dealer").bounding_box()
    tap(page, "board")
    assert "The board breaks the dealer" in page.locator(".outcome").text_content()
    assert page.locator("#row-dealer").bounding_box() == row
