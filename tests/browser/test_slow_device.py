"""A slow device draws a move's first card alone, and the rest of the table a frame later."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.support import TODAY, at_rest, cards, record
from tools.player import stack, tap, wait_until_drawn

# Clicks within one instant, and reports the table as it stands before any frame is drawn.
CLICK = """verbs => {
  for (const verb of verbs) document.getElementById("do-" + verb).click();
  return {
    cards: document.querySelectorAll("#screen .card[role=img]").length,
    left: document.querySelector(".ranks-title b")?.textContent,
    busy: document.getElementById("screen").hasAttribute("aria-busy"),
  };
}"""
FIRST_FRAME = """([verb, selector]) => {
  document.getElementById("do-" + verb).click();
  const cards = [...document.querySelectorAll(selector + " .card")];
  const ranks = cards.map((card) => card.ariaLabel.split(" ")[0]);
  return [ranks, !!document.querySelector("[aria-busy]")];
}"""
# For each card that starts to move in a first frame, whether it moves on through the second.
FLIGHTS_KEPT = """verb => {
  const flights = () => document.getAnimations()
    .filter(({ animationName }) => ["deal", "turn"].includes(animationName));
  const earlier = flights();
  document.getElementById("do-" + verb).click();
  if (!document.querySelector("[aria-busy]")) return [];
  const begun = flights().filter((flight) => !earlier.includes(flight));
  dispatchEvent(new Event("pointerdown"));
  return begun.map((flight) => flights().includes(flight));
}"""
UNTIL_A_RESHUFFLE = (
    "deal stand deal deal stand deal stand deal hit stand deal stand deal hit hit deal"
)
NO_QUESTIONS = {"table21:settings": '{"v": 1, "ask_to_save": "off"}'}
OFFERED = "[data-do=play][aria-disabled=false]:not(#do-new)"
# Attributes may come in any order.
TABLE = """() => [...document.querySelectorAll("#screen *")].map((node) => [
  node.tagName,
  [...node.attributes].map(({ name, value }) => name + "=" + value).sort(),
  node.childElementCount ? "" : node.textContent,
])"""


def test_the_card_comes_at_once_with_its_save_and_the_rest_follows(visit):
    page = visit(slow=True)
    assert page.evaluate(CLICK, ["hit"]) == {"cards": 1, "left": "52", "busy": True}
    assert record(page, "sumul:run:" + TODAY)["moves"] == "h"
    expect(page.locator(".ranks-title b")).to_have_text("51")
    expect(page.locator("#screen")).not_to_have_attribute("aria-busy", "true")
    expect(page.locator("#announcer")).to_contain_text("You have 5.")


def test_a_fast_device_draws_the_whole_move_at_once(visit):
    assert visit(slow=False).evaluate(CLICK, ["hit"]) == {"cards": 1, "left": "51", "busy": False}


@pytest.mark.parametrize(
    ("route", "before", "verb", "selector", "shown"),
    [
        ("#/", ["hit"], "hit", "#row-hand", ["5", "5"]),
        ("#/", ["hit", "hit", "stand"], "hit", "#row-hand", ["4"]),
        ("#/twenty-one", ["deal"], "hit", "#row-player", ["8", "8", "2"]),
        ("#/twenty-one", ["deal"], "stand", "#row-dealer", ["9", "king"]),
        ("#/super-fun", ["deal"], "split", "#row-seat-0", ["8", "2"]),
        ("#/super-fun", ["deal", "surrender"], "deal", "#row-seat-0", ["8"]),
        ("#/texas-jack", ["deal"], "board", "#row-board", ["8", "king"]),
        ("#/texas-jack", ["deal"], "scout", "#row-dealer", ["face-down", "king"]),
        ("#/texas-jack", ["deal"], "stand", "#row-dealer", ["9"]),
    ],
)
def test_the_first_frame_holds_the_card_that_moves_first(
    visit, route, before, verb, selector, shown
):
    page = visit(route, slow=True, saves=NO_QUESTIONS)
    stack(page, "8 9 8 K 2")
    tap(page, *before)
    at_rest(page)
    assert page.evaluate(FIRST_FRAME, [verb, selector]) == [shown, True]


@pytest.mark.parametrize(
    ("route", "before", "verb", "selector"),
    [
        ("#/", "hit", "stand", "#row-hand .total"),
        ("#/super-fun", "deal", "pass", "#message"),
        ("#/texas-jack", "deal", "press", "#stakes"),
    ],
)
def test_a_move_without_a_card_shows_something_in_its_first_frame(
    visit, route, before, verb, selector
):
    page = visit(route, slow=True)
    stack(page, "2 A 3 7")
    tap(page, before)
    at_rest(page)
    was = page.text_content(selector)
    first = page.evaluate(
        """([verb, selector]) => {
          document.getElementById("do-" + verb).click();
          return document.querySelector("[aria-busy] " + selector).textContent;
        }""",
        [verb, selector],
    )
    wait_until_drawn(page)
    assert was != first == page.text_content(selector)


@pytest.mark.parametrize(
    ("route", "top", "verbs", "reshuffles"),
    [
        ("#/", "", "hit hit stand hit", 0),
        ("#/twenty-one", "8H 4D", UNTIL_A_RESHUFFLE, 1),
        ("#/super-fun", "8 9 8 K 2", "deal split hit stand stand deal stand deal", 0),
        ("#/texas-jack", "8 9 8 5", "deal scout board stand deal stand deal hand", 0),
    ],
    ids=["sumul", "twenty-one", "super-fun", "texas-jack"],
)
def test_the_first_card_flies_on_through_the_second_frame(visit, route, top, verbs, reshuffles):
    page = visit(route, slow=True, saves=NO_QUESTIONS, reduced_motion="no-preference")
    stack(page, top)
    page.evaluate("() => { const { after } = edge; edge.after = (_, name) => after(0, name) }")
    flights = []
    for verb in verbs.split():
        at_rest(page)
        flights += [(verb, kept) for kept in page.evaluate(FLIGHTS_KEPT, verb)]
    assert page.locator(".flash").count() == reshuffles
    assert len(flights) >= len(verbs.split()) / 2
    assert [verb for verb, kept in flights if not kept] == []


@pytest.mark.parametrize(
    ("route", "before", "verb"),
    [
        ("#/", "hit", "hit"),
        ("#/twenty-one", "deal", "hit"),
        ("#/super-fun", "deal", "split"),
        ("#/super-fun", "deal split stand stand", "deal"),
    ],
)
def test_without_motion_the_first_card_is_in_its_place_at_once(visit, route, before, verb):
    page = visit(route, slow=True)
    stack(page, "8 9 8 K 2")
    tap(page, *before.split())
    at_rest(page)
    in_first_frame, in_second = page.evaluate(
        """verb => {
          const places = () => [...document.querySelectorAll(".fan:not(#fan-dealer) .card")]
            .map((card) => card.getBoundingClientRect().toJSON());
          document.getElementById("do-" + verb).click();
          const first = document.querySelector("[aria-busy]") && places();
          dispatchEvent(new Event("pointerdown"));
          return [first, places()];
        }""",
        verb,
    )
    assert in_first_frame == in_second


def test_a_timer_between_the_two_frames_waits_and_is_not_lost(visit):
    page = visit(slow=True)
    tap(page, "hit")
    # With no frames, the pause after a hand runs out before the second one.
    page.evaluate(
        """async () => {
          window.requestAnimationFrame = () => {};
          document.getElementById("do-stand").click();
          await new Promise((done) => setTimeout(done, 400));
        }"""
    )
    assert page.locator(".hands .scored").count() == 0
    page.dispatch_event("body", "pointerdown")
    assert page.locator(".hands .scored").count() == 1
    assert page.get_attribute("#do-hit", "aria-disabled") == "false"


def test_a_tap_between_the_two_frames_meets_the_new_buttons(visit):
    page = visit(slow=True)
    # Stand is off until the first hit is drawn, and Hit rests once the hand has ended.
    page.evaluate(CLICK, ["hit", "hit", "stand", "hit"])
    assert record(page, "sumul:run:" + TODAY)["moves"] == "hhs"
    assert cards(page) == ["5", "5"]


def test_a_key_between_the_two_frames_meets_the_new_buttons(visit):
    page = visit(slow=True)
    page.evaluate(
        """keys => keys.forEach((key) =>
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))""",
        ["h", "s", "h"],
    )
    assert record(page, "sumul:run:" + TODAY)["moves"] == "hs"


@pytest.mark.parametrize(
    "route", ["#/sumul/practice/2026-12-24", "#/twenty-one", "#/super-fun", "#/texas-jack"]
)
def test_two_frames_end_in_the_same_table_as_one(visit, route):
    pages = [visit(route, slow=slow, saves=NO_QUESTIONS) for slow in (False, True)]
    for page in pages:
        stack(page, "8 9 8 . 8", "K 5 2", "A 7 4")
    chance = random.Random(21)
    for _ in range(14):
        offered = pages[0].locator(OFFERED).evaluate_all("all => all.map(b => b.dataset.value)")
        verb = "split" if "split" in offered else chance.choice(offered)
        for page in pages:
            tap(page, verb)
        for page in pages:
            at_rest(page)
        assert pages[1].evaluate(TABLE) == pages[0].evaluate(TABLE), verb


def test_a_device_counts_as_slow_while_most_of_its_last_moves_take_long(visit):
    # A clock that the test winds: each reading is `step` later than the last.
    clock = "window.step = 200; let now = 0; performance.now = () => (now += window.step);"
    page = visit(slow=None, at=None, script=clock)
    assert page.evaluate(CLICK, ["hit"])["busy"]
    wait_until_drawn(page)
    judged_slow = [page.evaluate("edge.isSlow()")]
    for step in (0, 0, 0, 200, 200, 200):
        page.evaluate("step => { window.step = step }", step)
        tap(page, "hit")
        judged_slow.append(page.evaluate("edge.isSlow()"))
    assert judged_slow == [True, True, True, False, False, False, True]
