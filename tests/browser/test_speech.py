"""What a screen reader is told."""

import re

import pytest
from playwright.sync_api import expect

from game.ui.dealer.lesson import STEPS
from tests.browser.support import (
    NO_WORKER,
    TODAY,
    at_rest,
    begun_day,
    finished_days,
    go,
    overtaken_by_midnight,
    press,
    result_on,
    stacked_table,
)
from tools.player import stack, tap

DONE = finished_days(TODAY)


def said(page):
    return page.locator("#announcer")


def in_any_suits(start):
    """Return a pattern for a text that starts so, where each ~ stands for a card's suit."""
    return re.compile("^" + " of [a-z]+".join(map(re.escape, start.split("~"))))


def test_a_sumul_move_is_said_once_and_not_again_after_a_dialog(visit):
    page = visit()
    tap(page, "hit")
    expect(said(page)).to_have_text("5 drawn. You have 5. 30 to go, with 4 hands.")
    tap(page, "stand")
    expect(said(page)).to_have_text("Standing scores 5. You need 25 more. Total 5.")
    page.get_by_role("button", name="Settings").click()
    page.locator("dialog[open]").wait_for()
    press(page, "Escape")
    expect(said(page)).to_be_empty()


@pytest.mark.parametrize(
    ("route", "top", "verbs", "expected"),
    [
        ("twenty-one", "K 9 Q", "deal", "You: king~, queen~. Dealer: 9~. You have 20."),
        (
            "super-fun",
            "K A Q 9",
            "deal insure",
            "The dealer has no blackjack, so your $1 insurance is lost. You have 20.",
        ),
        (
            "super-fun",
            "K . Q . 5 8",
            "deal split hit",
            "You: 8~. Hand 1 busts with 23. You: ",
        ),
        ("texas-jack", "2 K 8", "deal press", "Pressed $0.40. You have 10."),
        ("texas-jack", "2 K 8 4", "deal scout", "Next card: 4~. You have 10."),
        ("texas-jack", "T 6 9 K", "deal stand", "Dealer: 6~, king~. Dealer busts with 25."),
    ],
)
def test_a_dealer_games_move_says_what_happened_first(visit, route, top, verbs, expected):
    page = stacked_table(visit, "#/" + route, top, motion=False)
    tap(page, *verbs.split())
    expect(said(page)).to_have_text(in_any_suits(expected))


@pytest.mark.parametrize(
    ("route", "top", "verbs", "news"),
    [
        ("twenty-one", "2 9 3 9", "deal stand", "beats your 5. Streak 0."),
        ("super-fun", "K A Q K", "deal insure", "break even. Hand lost $2. Insurance won $2."),
        ("super-fun", "8 9 8 K 2", "deal split surrender", "Hand 1 surrenders on 10. You: "),
        ("super-fun", "A 9 A . K", "deal split", "Hand 1 wins at once with 21. You: "),
        ("super-fun", "", "side side", "Side bet off."),
        ("texas-jack", "2 K 8", "deal stand removing", "Chips are now taken off the ante."),
        ("texas-jack", "2 K 8", "deal", "and may draw. Goal: Press before any draw."),
        ("texas-jack", "2 K 8 4", "deal scout hand", "may draw. A press now adds 2 Pressure."),
        (
            "texas-jack",
            "2 K 8 T",
            "deal press board stand",
            "Counter on 18. Your 20 beats the dealer's 19. You win $2.60. Goal won $0.20.",
        ),
    ],
)
def test_what_the_felt_shows_beside_the_cards_is_said_too(visit, route, top, verbs, news):
    page = stacked_table(visit, "#/" + route, top, motion=False)
    tap(page, *verbs.split())
    expect(said(page)).to_contain_text(news)


def test_sumul_says_what_a_last_hand_needs_and_the_odds_if_they_are_on(visit):
    page = visit(saves=begun_day(TODAY, *["hit", "stand"] * 3))
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Sumul odds").check()
    press(page, "Escape")
    tap(page, "hit")
    expect(said(page)).to_have_text(
        "10 drawn. You have 10. Last hand: it must total 16 or more. Standing ends the run."
    )
    tap(page, "hit")
    expect(said(page)).to_have_text("3 drawn. You have 13. Standing ends the run. Bust: 19 in 47.")


def test_a_match_is_said_without_its_table(visit):
    page = visit(saves=DONE)
    page.get_by_label("Friend's result").fill(f"Sumul {TODAY} · Stage 1/5 · 9 points · 1 bust")
    expect(page.locator("#verdict table")).to_be_visible()
    total = result_on(TODAY)[0].total
    expect(said(page)).to_have_text(f"You win. Your {total} points beat their 9.")


def test_a_reviews_steps_and_each_drill_are_said(visit):
    page = visit("#/sumul/review/" + TODAY, saves=DONE)
    page.click("#step-right")
    expect(said(page)).to_have_text(
        re.compile(r"^Par's move 2 of \d+: hit\. 5 drawn\. You have 10\.$")
    )
    go(page, "#/sumul/drills")
    expect(said(page)).to_have_text(re.compile(r"^Sumul drills\. .+ What is the best move\?$"))
    tap(page, "stand", "next")
    facts = page.locator(".facts").text_content()
    names = page.locator(".fan .card").evaluate_all("all => all.map(card => card.ariaLabel)")
    expect(said(page)).to_contain_text(facts)
    expect(said(page)).to_contain_text(f": {', '.join(names)}. What is the best move?")
    expect(page.locator("#do-stand")).to_be_focused()


def test_a_hint_says_that_the_coach_is_on_its_way_and_then_that_it_failed(visit):
    page = visit("#/twenty-one")
    page.evaluate(NO_WORKER)
    stack(page, "K 9 Q")
    tap(page, "deal", "hint")
    expect(said(page)).to_contain_text("Fetching the coach")
    page.evaluate("python('coach', 'dealer failed ')")
    expect(page.locator("#second-announcer")).to_contain_text("could not be loaded")


def test_a_coach_that_is_downloaded_but_not_ready_is_said_to_be_starting(visit):
    page = visit("#/twenty-one")
    page.evaluate(NO_WORKER)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Coach at the tables").check()
    page.evaluate("python('coach', 'dealer progress 100')")
    expect(page.get_by_role("dialog")).to_contain_text("The coach is starting")
    page.keyboard.press("Escape")
    stack(page, "K 9 Q")
    tap(page, "deal", "hint")
    expect(said(page)).to_contain_text("The coach is starting")
    expect(page.get_by_test_id("advice")).to_contain_text("The coach is starting")
    page.evaluate("python('coach', 'dealer ready ')")
    expect(page.get_by_test_id("advice")).to_contain_text("The coach is thinking")


def test_a_coach_that_fails_unasked_says_nothing(visit):
    page = visit()
    page.evaluate(NO_WORKER)
    tap(page, *("hit", "stand") * 4)
    page.locator(".result:not(.resting)").wait_for()
    page.get_by_role("link", name="Review").click()
    page.get_by_text("The coach is thinking").wait_for()
    page.evaluate("python('coach', 'sumul failed '), edge.announce('Later news')")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(said(page)).to_have_text("Later news")
    expect(page.locator("#second-announcer")).to_be_empty()


def test_a_repeated_message_differs_by_more_than_a_space_that_collapses(visit):
    page = visit("#/super-fun")
    press(page, "Digit5", "Digit5", "Digit5")
    expect(said(page)).to_contain_text("over the table's limit")
    first = said(page).inner_text()
    press(page, "Digit5")
    page.wait_for_function("first => announcer.innerText !== first", arg=first, polling=20)
    assert said(page).inner_text().strip() == first


def test_a_fresh_deck_on_the_same_screen_is_named(visit):
    fresh = "30 to go, with 4 hands. Total 0."
    page = overtaken_by_midnight(visit)
    page.locator("#notices").get_by_role("button", name="Give up").click()
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(said(page)).to_have_text(f"Daily deck, 26 Dec 2026. {fresh}")
    page.get_by_role("link", name="Practise first").click()
    expect(said(page)).to_have_text("Sumul practice")
    page.get_by_role("button", name="New random deck").click()
    expect(said(page)).to_have_text(f"Practice, random deck. {fresh}")


def test_the_lessons_first_step_is_said_on_arriving_and_on_a_replay(visit):
    first_step = "Texas Jack: guided hand. " + STEPS[0][1]
    page = visit("#/texas-jack")
    page.get_by_role("link", name="Learn with a guided hand").click()
    expect(said(page)).to_have_text(first_step)
    tap(page, *[verb for verb, _ in STEPS])
    expect(said(page)).to_contain_text("You win")
    at_rest(page)
    page.get_by_role("button", name="Replay the lesson").click()
    expect(said(page)).to_have_text(first_step)
