import json
import re

import pytest
from playwright.sync_api import expect

from game.cards import shuffled
from game.coach import twenty_one
from game.coach.sumul import hindsight
from game.coach.worker import answer
from game.rules.twenty_one import TwentyOne
from tests.browser.support import (
    DESKTOP,
    NO_WORKER,
    PHONE,
    SIDEWAYS,
    SMALLEST,
    TODAY,
    at_rest,
    begun_day,
    figure,
    finish_run,
    finished_days,
    go,
    go_offline,
    press,
    record,
    reload,
    result_on,
)  # fmt: skip
from tests.coach.test_dealer_reasons import CASES
from tests.saves.support import SAVES
from tests.support import WIN, play
from tools.player import seed_for, stack, tap

KEEP_THE_QUESTION = NO_WORKER + "; void (edge.askCoach = (_, text) => (window.question = text))"


def answer_the_question(page):
    """Stand in for the dealer games' worker, which takes seconds to start."""
    page.evaluate("python('coach', 'dealer ready ')")
    reply = answer(page.evaluate("question"))
    page.evaluate("text => python('coach', 'dealer answer ' + text)", reply)


def test_a_finished_run_is_reviewed_offline_and_its_mistakes_come_back_as_drills(visit, server):
    mine, actions = result_on(TODAY)
    page = visit(saves=begun_day(TODAY, *actions[:-1]), service_workers="allow")
    page.locator("html[data-offline=ready]").wait_for()
    go_offline(page, server)
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    finish_run(page, already_played=len(actions) - 1)
    page.get_by_role("link", name="Review").click()

    expect(figure(page, "You")).to_have_text(str(mine.total))
    expect(figure(page, "Hindsight")).to_have_text(str(hindsight(shuffled("sumul/" + TODAY))))
    expect(page.locator(".lessons li")).to_have_count(3)
    assert not [path for path in server.requested if "pyodide" in path]
    for line, label in (("Par", "Par"), ("Hindsight", "Hindsight")):
        page.get_by_role("radio", name=line).check()
        page.locator("#step-right").evaluate(
            "next => { while (next.ariaDisabled !== 'true') next.click() }"
        )
        expect(page.get_by_test_id("total-score")).to_have_text(figure(page, label).inner_text())
    page.click("#step-left")
    assert page.locator(".replay .card").count() > page.locator(".replay .dealt").count() == 0

    counted = record(page, "coach:sumul")["drills"]
    page.get_by_role("button", name="Try your mistakes again").click()
    expect(page.get_by_text("What is the best move?")).to_be_visible()
    waiting = record(page, "coach:sumul")["drills"]
    assert len(waiting) == len(counted)
    expect(page.locator(".values")).to_have_count(0)
    tap(page, waiting[0]["played"])
    expect(page.locator(".advice")).to_contain_text("was better")
    expect(page.locator(".outcome.loss .why")).to_contain_text(re.compile("Standing|target"))
    tap(page, "next", "hit" if waiting[1]["played"] == "stand" else "stand")
    expect(page.locator(".advice")).to_contain_text(" is right.")
    assert record(page, "coach:sumul")["drills"] == waiting[2:] + waiting[:1]
    expect(page.locator(".deck-name")).to_have_text(f"Drills · {len(waiting) - 1} waiting")
    page.get_by_role("link", name="Rules", exact=True).click()
    page.locator(".lede").wait_for()
    page.go_back()
    page.get_by_role("link", name="Leave").click()
    expect(figure(page, "Par")).to_be_visible()


def test_a_review_left_open_past_midnight_leads_back_to_its_own_day(visit):
    page = visit("#/sumul/review/" + TODAY, saves=finished_days(TODAY))
    expect(figure(page, "Par")).to_be_visible()
    back = page.get_by_role("link", name="Back", exact=True)
    expect(back).to_have_attribute("href", "#/")
    page.clock.set_fixed_time("2026-12-26T00:00:10Z")
    expect(back).to_have_attribute("href", "#/sumul/day/" + TODAY)


def test_the_stepper_jumps_to_a_mistake_and_keeps_its_card_from_line_to_line(visit):
    page = visit("#/sumul/review/" + TODAY, saves=finished_days(TODAY))
    move, slider = page.locator(".replay .deck-name"), page.get_by_role("slider", name="Move")

    def last_card():
        return page.locator(".replay .fan .card").last.get_attribute("id")

    lesson = page.locator(".lessons li").first
    lesson.get_by_role("button", name="Show this hand").click()
    expect(page.locator(".replay")).to_be_in_viewport(ratio=1)
    held, score = re.search(r"(\d+) with the stage at (\d+)", lesson.inner_text()).groups()
    expect(page.locator(".replay .total b")).to_have_text(held)
    expect(page.locator(".replay .track .now b")).to_have_text(score)
    expect(page.get_by_role("radio", name="You")).to_be_checked()
    rank = page.locator(".replay .fan .card").last.get_attribute("aria-label")
    expect(move).to_contain_text(": drew " + (rank if rank.isdigit() else rank[0].upper()))
    page.set_viewport_size(SMALLEST)
    card, one_line = last_card(), move.bounding_box()["height"]
    page.get_by_role("radio", name="Hindsight").check()
    expect(move).to_contain_text("Hindsight's move")
    assert move.bounding_box()["height"] == one_line
    expect(page.locator(".replay .total small")).to_have_text("Hand")
    assert last_card() == card

    # This player drew more cards than hindsight, whose line therefore stops short of the place.
    page.get_by_role("radio", name="You").check()
    slider.press("End")
    expect(page.get_by_test_id("total-score")).to_have_text(figure(page, "You").inner_text())
    at_the_end, last, card = move.text_content(), slider.input_value(), last_card()
    page.get_by_role("radio", name="Hindsight").check()
    expect(page.get_by_test_id("total-score")).to_have_text(figure(page, "Hindsight").inner_text())
    assert last_card() != card
    page.get_by_role("radio", name="You").check()
    expect(move).to_have_text(at_the_end)
    expect(slider).to_have_value(last)
    slider.press("ArrowLeft")
    expect(slider).to_have_value(str(int(last) - 1))


def test_a_run_whose_page_closed_before_the_coach_was_done_is_counted_on_the_next_visit(visit):
    page = visit(saves=finished_days("2026-12-22", "2026-12-23"), service_workers="allow")
    page.wait_for_function("() => localStorage['table21:coach:sumul']", polling=20)
    counted = record(page, "coach:sumul")
    assert counted["last_day"] == "2026-12-23"
    assert counted["drills"]
    go(page, "#/sumul/review/2026-12-23")
    expect(page.locator(".decisions tbody tr:not(.stage)")).to_have_count(counted["decisions"])
    assert record(page, "coach:sumul") == counted


def test_a_run_is_counted_once_although_one_under_a_clock_set_ahead_came_first(visit):
    ahead = json.loads(SAVES["table21:coach:sumul"]) | {"last_day": "2027-12-25"}
    page = visit(saves={"table21:coach:sumul": json.dumps(ahead)})
    finish_run(page)
    page.wait_for_function(
        "before => localStorage['table21:coach:sumul'] !== before",
        arg=json.dumps(ahead),
        polling=20,
    )
    counted = record(page, "coach:sumul")
    assert counted["last_day"] == ahead["last_day"]
    reload(page)
    go(page, "#/sumul/review")
    decisions = page.locator(".decisions tbody tr:not(.stage)")
    expect(decisions).to_have_count(counted["decisions"] - ahead["decisions"])
    assert record(page, "coach:sumul") == counted


def test_a_drill_answers_the_move_tried_and_the_last_one_ends_the_set(visit):
    coaching = json.loads(SAVES["table21:coach:super-fun"])
    coaching["drills"][0] |= {
        "values": {"stand": 0.5, "hit": 0.499, "split": 0.2, "double": 0.1},
        "played": "split",
        "why": "For standing.",
        "against": {"split": "Against splitting."},
    }
    page = visit("#/super-fun/drills", saves={"table21:coach:super-fun": json.dumps(coaching)})
    for verb, reason in (("split", "Against splitting."), ("double", "For standing.")):
        tap(page, verb)
        expect(page.locator(".outcome.loss .why")).to_have_text(reason)
        tap(page, "next")
    tap(page, "hit")
    expect(page.locator(".outcome.win")).to_have_text(
        "Hit is close enough. In the game you chose Split. Against splitting."
    )
    expect(page.locator("#controls .action")).to_have_text(["Done"])
    tap(page, "next")
    expect(page.locator("#table-super-fun")).to_be_visible()


def test_a_reviews_drills_begin_with_its_own_costliest_mistake(visit):
    page = visit("#/sumul/review/2026-12-24", saves=finished_days("2026-12-23", "2026-12-24"))
    expect(figure(page, "Par")).to_be_visible()
    later = record(page, "coach:sumul")["drills"]
    go(page, "#/sumul/review/2026-12-23")
    expect(page.get_by_role("heading", name="Review of 23 Dec")).to_be_visible()
    cost = page.locator(".lessons .cost").first.inner_text().lstrip("−")
    page.get_by_role("button", name="Try your mistakes again").click()
    waiting = record(page, "coach:sumul")["drills"]
    assert waiting[-1] == later[-1]
    tap(page, waiting[0]["played"])
    expect(page.locator(".advice")).to_contain_text(f"cost {cost}")
    page.go_back()
    expect(page.get_by_role("button", name="Try your mistakes again")).to_be_in_viewport()
    page.go_forward()
    tap(page, "stand")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("heading", name="Review of 23 Dec")).to_be_visible()


def test_notes_of_mistakes_switch_the_coach_on_and_go_off_with_it(visit):
    page = visit()
    page.evaluate(NO_WORKER)
    page.get_by_role("button", name="Settings").click()
    coach, notes = (page.get_by_role("switch", name=name) for name in ("Coach at", "Note my"))
    notes.check()
    expect(coach).to_be_checked()
    coach.uncheck()
    expect(notes).not_to_be_checked()


def test_a_review_explains_a_total_above_par_and_no_other(visit):
    page = visit(saves=finished_days("2026-12-30", TODAY), at="2026-12-31T12:00:00Z")
    beaten = []
    for day, title in (("2026-12-30", "30 Dec"), (TODAY, "25 Dec")):
        go(page, "#/sumul/review/" + day)
        expect(page.get_by_role("heading", level=1)).to_contain_text(title)
        you, par = (int(figure(page, label).inner_text()) for label in ("You", "Par"))
        beaten.append(you > par)
        expect(page.get_by_text("You beat par")).to_have_count(int(you > par))
    assert beaten == [True, False]


def test_a_run_in_play_has_no_review_and_an_old_one_is_counted_once(visit):
    page = visit(
        "#/sumul/review/" + TODAY, saves=begun_day(TODAY, "hit") | finished_days("2026-11-30")
    )
    expect(page.get_by_role("heading", name="Nothing to review")).to_be_visible()
    go(page, "#/sumul/review/2026-11-30")
    expect(figure(page, "Par")).to_be_visible()
    counted = record(page, "coach:sumul")
    assert counted["decisions"] == page.locator(".decisions tbody tr:not(.stage)").count()
    reload(page)
    expect(figure(page, "Par")).to_be_visible()
    assert record(page, "coach:sumul") == counted


def test_a_hint_in_practice_is_an_estimate_and_one_for_an_old_position_is_dropped(visit):
    page = visit("#/sumul/practice/2026-12-24")
    tap(page, "hit", "hint")
    expect(page.get_by_test_id("advice")).to_contain_text("estimate")
    tap(page, "hit")
    page.evaluate(
        """() => {
          const ask = edge.askCoach;
          window.asked = 0;
          edge.askCoach = (...question) => (asked++, ask(...question));
          for (const id of ["do-hint", "do-stand"]) document.getElementById(id).click();
        }"""
    )
    at_rest(page)
    expect(page.get_by_test_id("advice")).to_have_count(0)
    tap(page, "hit", "hint")
    expect(page.locator(".values li")).to_have_count(2)
    assert page.evaluate("asked") == 2


@pytest.mark.parametrize("viewport", [SMALLEST, PHONE, SIDEWAYS, DESKTOP], ids=str)
def test_a_sumul_hint_shows_and_says_its_reason_and_moves_no_card(visit, viewport):
    page = visit("#/sumul/practice/2026-12-24", viewport=viewport)
    tap(page, "hit", "hit")
    row = page.locator("#row-hand").bounding_box()
    tap(page, "hint")
    expect(page.locator(".reason")).to_contain_text("would bust")
    expect(page.locator("#announcer")).to_contain_text(page.locator(".reason").inner_text())
    assert page.locator("#row-hand").bounding_box() == row


@pytest.mark.parametrize(
    ("game", "top"), [("twenty-one", "K 6 3"), ("super-fun", "8 9 8"), ("texas-jack", "2 K 8")]
)
def test_any_reason_at_a_dealers_table_fits_the_room_kept_for_a_hint(visit, game, top):
    page = visit("#/" + game)
    page.evaluate(KEEP_THE_QUESTION)
    stack(page, top)
    tap(page, "deal")
    rooms = []
    for viewport in (SMALLEST, PHONE, SIDEWAYS, DESKTOP):
        page.set_viewport_size(viewport)
        rooms.append((viewport, page.locator("#message").bounding_box()["height"]))
    tap(page, "hint")
    answer_the_question(page)
    expect(page.locator("#announcer")).to_contain_text(page.locator(".reason").inner_text())
    for viewport, room in rooms:
        page.set_viewport_size(viewport)
        heights = page.locator(".reason").evaluate(
            """(line, reasons) => reasons.map((reason) =>
              (line.textContent = reason) && document.getElementById("message").offsetHeight)""",
            [reason for *_, reason in CASES],
        )
        assert set(heights) == {room}, viewport


def test_the_mistake_that_loses_the_last_chips_is_noted_too(visit):
    page = visit("#/super-fun")
    page.evaluate(KEEP_THE_QUESTION)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Note my mistakes").check()
    press(page, "Escape")
    stack(page, WIN)
    page.click("#chip-500", click_count=2)
    tap(page, "deal", "hit")
    answer_the_question(page)
    expect(page.locator("#do-rebuy")).to_be_visible()
    expect(page.get_by_test_id("advice")).to_contain_text("On 20: Stand was better.")


def test_while_a_hint_shows_no_button_but_the_best_is_filled(visit):
    page = visit("#/twenty-one", color_scheme="dark")
    page.evaluate(KEEP_THE_QUESTION)
    stack(page, WIN)
    tap(page, "deal", "hint")
    plain = page.locator("#do-new").evaluate("button => getComputedStyle(button).backgroundColor")
    expect(page.locator("#do-hit")).not_to_have_css("background-color", plain)
    answer_the_question(page)
    expect(page.locator("#do-hit")).to_have_css("background-color", plain)
    expect(page.locator("#do-stand")).not_to_have_css("background-color", plain)


def test_the_coach_says_that_it_is_thinking_only_once_an_answer_is_late(visit):
    page = visit("#/sumul/practice/2026-12-24")
    tap(page, "hit", "hint")
    expect(page.locator(".values li")).to_have_count(2)
    tap(page, "hit")
    said_at_once = page.evaluate(
        """() => {
          const ask = edge.askCoach;
          edge.askCoach = (...question) => void (window.answer = () => ask(...question));
          document.getElementById("do-hint").click();
          return document.querySelector(".advice");
        }"""
    )
    assert said_at_once is None
    expect(page.get_by_test_id("advice")).to_contain_text("thinking")
    page.evaluate("answer()")
    expect(page.locator(".values li")).to_have_count(2)


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP, SIDEWAYS])
def test_a_hint_redraws_the_message_alone_and_moves_no_card(visit, viewport):
    page = visit("#/sumul/practice/2026-12-24", viewport=viewport)
    tap(page, "hit")
    before = page.locator(".fan").bounding_box()
    page.evaluate(
        """() => {
          const draw = edge.draw;
          window.drawn = new Set();
          edge.draw = (id, html) => (drawn.add(id), draw(id, html));
          // The timer for a late answer is held until the answer is in.
          edge.after = (_, name) => void (window.timeUp = () => python("timer", name));
        }"""
    )
    tap(page, "hint")
    expect(page.locator(".values li")).to_have_count(2)
    assert page.evaluate("timeUp(), [...drawn]") == ["message"]
    assert page.locator(".fan").bounding_box() == before


def test_word_of_a_late_answer_redraws_the_message_alone(visit):
    page = visit("#/sumul/practice/2026-12-24")
    tap(page, "hit", "hint")
    expect(page.locator(".values li")).to_have_count(2)
    tap(page, "hit")
    page.evaluate(
        """() => {
          const draw = edge.draw;
          window.drawn = new Set();
          edge.draw = (id, html) => (drawn.add(id), draw(id, html));
          edge.askCoach = () => {};
        }"""
    )
    tap(page, "hint")
    expect(page.get_by_test_id("advice")).to_contain_text("thinking")
    assert page.evaluate("[...drawn]") == ["message"]


def test_the_dealer_coach_is_fetched_on_first_need_and_then_works_offline(visit, server):
    page = visit("#/twenty-one", service_workers="allow")
    stack(page, WIN)
    tap(page, "deal")
    assert not [path for path in server.requested if "pyodide" in path]
    tap(page, "hint")
    view = play(TwentyOne(lambda: shuffled(seed_for(WIN))), "deal")
    worth = twenty_one.advise(view)[0]
    expect(page.locator(".values li")).to_have_text(
        [f"Best: Stand {worth['stand']:.1%}", f"Hit {worth['hit']:.1%}"], timeout=90_000
    )
    gold = page.locator(".best").evaluate("best => getComputedStyle(best).color")
    expect(page.locator("#do-stand")).to_have_css("background-color", gold)
    expect(page.locator("#do-hit")).not_to_have_css("background-color", gold)
    tap(page, "stand", "save")
    expect(page.locator("#do-stand")).not_to_have_css("background-color", gold)
    page.get_by_label("Your name").fill("Ann")
    press(page, "Enter", "Escape")
    expect(page.locator(".aside tbody")).to_contain_text("with hints")

    go_offline(page, server)
    go(page, "#/super-fun")
    reload(page)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Note my mistakes").check()
    press(page, "Escape")
    stack(page, WIN)
    tap(page, "deal", "surrender")
    expect(page.get_by_test_id("advice")).to_contain_text(
        "Stand was better. Surrender cost $2.", timeout=90_000
    )
    expect(page.locator("#announcer")).to_contain_text("You lose $1.")
    expect(page.locator("#second-announcer")).to_contain_text("Stand was better.")
    go(page, "#/super-fun/records")
    expect(page.locator(".accuracy")).to_have_text("0%")

    go(page, "#/texas-jack")
    expect(figure(page, "Ante")).to_be_visible()
    tap(page, "deal", "scout")
    page.wait_for_function("() => localStorage['table21:coach:texas-jack']")
    tap(page, "hint")
    expect(page.locator(".values li")).to_have_count(3)
    for game in ("super-fun", "texas-jack"):
        go(page, f"#/{game}/drills")
        tap(page, "stand")
        expect(page.locator(".values")).to_be_visible()
        expect(page.locator(".why")).not_to_be_empty()


def test_a_hint_is_saved_as_it_is_shown_so_that_a_reload_cannot_hide_it(visit):
    page = visit("#/sumul/practice/2026-12-24")
    tap(page, "hit")
    for _ in range(2):
        tap(page, "hint")
        expect(page.locator(".values li")).to_have_count(2)
        reload(page)
        assert record(page, "sumul:practice")["hinted"] == [51]


def test_a_tab_reviews_its_own_practice_run_after_another_has_taken_the_save(visit):
    page = visit("#/sumul/practice/2026-12-24")
    finish_run(page, "2026-12-24")
    at_rest(page)
    tap(visit("#/sumul/practice/2026-12-23", beside=page), "hit")
    page.wait_for_function("() => localStorage['table21:sumul:practice'].includes('12-23')")
    page.get_by_role("link", name="Review").click()
    expect(figure(page, "Par")).to_be_visible()
