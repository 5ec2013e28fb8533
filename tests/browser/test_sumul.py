import re

import pytest
from playwright.sync_api import expect

from game.cards import shuffled
from game.share import Result, result_line, result_text
from game.ui.parts.cards import card_name
from tests.browser.support import (
    NO_COPYING,
    TODAY,
    at_rest,
    begun_day,
    cards,
    double_tap,
    figure,
    finish_run,
    finished_days,
    go,
    overtaken_by_midnight,
    press,
    reload,
    result_on,
    stored,
)  # fmt: skip
from tools.player import stack, tap

MINE, MY_ACTIONS = result_on(TODAY)
DONE = finished_days(TODAY)


def top_of(day, count):
    return [card_name(card[0]) for card in shuffled(f"sumul/{day}")[:count]]


def friend(total=MINE.total, busts=MINE.busts, day=TODAY):
    return result_line(Result(day, 1, False, total, busts))


def paste(page, text):
    page.get_by_label("Friend's result").fill(text)
    return page.get_by_test_id("verdict")


def test_a_whole_run_its_copied_result_and_a_match(visit, server):
    yesterday = finished_days("2026-12-24")
    page = visit(saves=yesterday, permissions=["clipboard-read", "clipboard-write"])
    assert stored(page) == yesterday, "a run with no draw is not saved"
    verdict = paste(page, friend(MINE.total - 1))
    expect(verdict).to_contain_text("Finish your own run first")
    finish_run(page)
    expect(page.get_by_test_id("total-score")).to_have_text(str(MINE.total))
    expect(verdict).to_contain_text(f"Your {MINE.total} points beat their {MINE.total - 1}")
    page.get_by_role("button", name="Copy result").click()
    expect(page.get_by_role("button", name="Copy result")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == result_text(MINE, server.address)
    expect(paste(page, result_text(MINE, server.address))).to_contain_text("Is it your own?")
    expect(page.locator(".feat").first).to_have_text("2-day streak")
    assert f"table21:sumul:run:{TODAY}" not in stored(page)
    reload(page)
    expect(page.get_by_role("button", name="Hit")).to_have_count(0)
    expect(page.get_by_test_id("total-score")).to_have_text(str(MINE.total))


def test_a_reload_in_mid_run_returns_to_the_same_table(visit):
    page = visit()
    tap(page, "hit", "hit", "stand", "hit")
    before = page.locator(".table").inner_text()
    reload(page)
    assert page.locator(".table").inner_text() == before
    assert cards(page) == ["4"]


@pytest.mark.parametrize(
    ("zone", "at"),
    [
        ("Etc/GMT+12", "2026-12-26T11:59:00Z"),
        ("America/New_York", "2026-12-26T04:00:00Z"),
        ("Asia/Kathmandu", "2026-12-24T18:16:00Z"),
        ("Pacific/Kiritimati", "2026-12-24T10:01:00Z"),
    ],
)
def test_a_local_date_has_one_deck_in_every_time_zone(visit, zone, at):
    page = visit(at=at, timezone_id=zone)
    tap(page, "hit", "hit", "hit")
    assert cards(page) == top_of(TODAY, 3)


@pytest.mark.parametrize(
    ("day", "at", "left"),
    [
        ("2027-03-14", "2027-03-14T05:00:00Z", "23:00:00"),
        ("2027-11-07", "2027-11-07T04:00:00Z", "25:00:00"),
    ],
)
def test_the_countdown_and_streak_allow_for_23_and_25_hour_days(visit, day, at, left):
    days = [f"{day[:8]}{int(day[8:]) - back:02d}" for back in (1, 0)]
    page = visit(at=at, timezone_id="America/New_York", saves=finished_days(*days))
    expect(page.get_by_role("timer")).to_have_text(left)
    go(page, "#/sumul/history")
    expect(figure(page, "Day streak")).to_have_text("2")


def test_a_run_on_screen_at_midnight_keeps_its_date_and_then_the_new_day_is_offered(visit):
    page = visit(at=TODAY + "T23:59:50Z", saves=begun_day(TODAY, *MY_ACTIONS[:-3]))
    page.clock.set_fixed_time("2026-12-26T00:00:10Z")
    page.get_by_role("link", name="Rules", exact=True).click()
    page.get_by_role("link", name="Back to Sumul").click()
    finish_run(page, already_played=len(MY_ACTIONS) - 3)
    expect(paste(page, friend())).to_contain_text("A draw")
    at_rest(page)
    page.get_by_role("link", name="Rules", exact=True).click()
    page.locator(".lede").wait_for()
    page.go_back()
    page.get_by_role("button", name="Play today's deck").click()
    expect(page.get_by_label("Friend's result")).to_have_value("")
    tap(page, "hit", "hit")
    assert cards(page) == top_of("2026-12-26", 2)


def test_a_run_that_midnight_overtook_holds_back_an_update_and_can_be_given_up(visit):
    page = overtaken_by_midnight(visit)
    tap(page, "stand")
    page.evaluate("python('update_ready', '')")
    expect(page.get_by_role("button", name="Update")).to_have_count(0)
    for answer, deck in (("Play on", "25 Dec 2026"), ("Give up", "26 Dec 2026")):
        page.locator("#notices").get_by_role("button", name="Give up").click()
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(page.locator(".deck-name")).to_contain_text(deck)
    expect(page.locator(".notice")).to_have_text("A new version is ready.Update")


def test_the_calendar_leads_back_to_a_run_that_midnight_overtook_and_to_its_paste(visit):
    page = visit(saves=begun_day(TODAY, "hit"))
    expect(paste(page, friend())).to_contain_text("Finish your own run first")
    page.clock.set_fixed_time("2026-12-26T12:00:00Z")
    page.get_by_role("button", name="Dismiss").click()
    page.get_by_role("link", name="History", exact=True).click()
    page.locator(".calendar").get_by_role("link", name="25 December 2026").click()
    expect(page.get_by_role("button", name="Give up")).to_be_visible()
    expect(page.locator(".deck-name")).to_have_text("Daily deck · 25 Dec 2026")
    assert cards(page) == top_of(TODAY, 1)
    expect(page.get_by_label("Friend's result")).to_have_value(friend())


def test_the_calendar_names_a_run_that_midnight_left_in_the_month_before(visit):
    page = visit(at="2026-12-31T12:00:00Z", saves=begun_day("2026-12-31", "hit"))
    page.clock.set_fixed_time("2027-01-01T00:01:00Z")
    go(page, "#/sumul/history")
    expect(page.get_by_role("heading", name="January 2027")).to_be_visible()
    page.get_by_role("link", name="finish your run of 31 December 2026").click()
    expect(page.locator(".deck-name")).to_have_text("Daily deck · 31 Dec 2026")


def test_a_run_that_midnight_overtook_cannot_be_finished_after_practising_its_deck(visit):
    page = overtaken_by_midnight(visit)
    go(page, "#/sumul/practice/" + TODAY)
    expect(page.locator(".deck-name")).to_contain_text("Practice")
    go(page, "#/")
    expect(page.locator(".deck-name")).to_have_text("Daily deck · 26 Dec 2026")


def test_the_day_streak_stands_while_the_run_that_would_keep_it_can_be_finished(visit):
    page = visit(saves=finished_days("2026-12-23", "2026-12-24") | begun_day(TODAY, "hit"))
    page.clock.set_fixed_time("2026-12-26T12:00:00Z")
    go(page, "#/sumul/history")
    expect(figure(page, "Day streak")).to_have_text("2")
    reload(page)
    expect(figure(page, "Day streak")).to_have_text("0")


def test_a_traveller_who_returns_to_a_played_date_is_promised_no_new_deck(visit):
    page = visit(saves=finished_days("2026-12-24") | begun_day(TODAY, *MY_ACTIONS[:-1]))
    page.clock.set_fixed_time("2026-12-24T23:00:00Z")
    expect(page.locator("#notices")).to_contain_text("The date has changed.")
    tap(page, MY_ACTIONS[-1])
    at_rest(page)
    page.get_by_role("button", name="See today's result").click()
    expect(page.locator(".deck-name")).to_contain_text("24 Dec 2026")


def test_a_run_that_another_tab_deletes_as_old_cannot_be_restarted(visit):
    page = overtaken_by_midnight(visit)
    page.clock.set_fixed_time("2027-01-03T12:00:00Z")
    visit(beside=page)
    expect(page.locator(".deck-name")).to_contain_text("3 Jan 2027")


def test_the_switcher_opens_the_new_deck_from_yesterdays_result(visit):
    page = visit("#/", saves=DONE)
    page.clock.set_fixed_time("2026-12-26T12:00:00Z")
    page.get_by_role("button", name="all games").click()
    page.get_by_role("link", name="New deck").click()
    expect(page.locator(".deck-name")).to_contain_text("26 Dec 2026")


def test_an_untouched_board_turns_to_the_new_day(visit):
    page = visit(at=TODAY + "T23:59:50Z")
    page.clock.set_fixed_time("2026-12-26T00:00:10Z")
    expect(page.locator(".deck-name")).to_contain_text("26 Dec 2026")
    page.clock.set_fixed_time("2026-12-27T00:00:10Z")
    tap(page, "hit")
    assert list(stored(page)) == ["table21:sumul:run:2026-12-27"]


@pytest.mark.parametrize("key", ["h", "Enter"])
def test_a_held_key_acts_once(visit, key):
    page = visit()
    page.focus("#do-hit")
    for _ in range(5):
        page.keyboard.down(key)
    assert len(cards(page)) == 1


def test_every_tap_within_a_hand_counts_but_none_spills_into_the_next(visit):
    page = visit()
    double_tap(page, "hit")
    assert cards(page) == top_of(TODAY, 2)
    tap(page, "hit")
    double_tap(page, "hit")
    assert cards(page) == top_of(TODAY, 4), "the hand that bust stays on show"
    expect(page.locator("#do-hit")).to_be_focused()


def test_shortcuts_stay_quiet_in_text_boxes_in_dialogs_with_modifiers_and_when_switched_off(visit):
    page = visit()
    press(page, "Alt+h", "Control+h", "Meta+h", "Shift+H")
    page.get_by_label("Friend's result").press_sequentially("h+")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Letter shortcuts").uncheck()
    press(page, "NumpadAdd", "Escape", "h")
    assert cards(page) == []
    press(page, "NumpadAdd")
    assert len(cards(page)) == 1


@pytest.mark.parametrize(
    ("key", "code", "hits"),
    [
        ("η", "KeyH", True),
        ("р", "KeyH", True),
        ("้", "KeyH", True),
        ("h", "KeyJ", True),
        ("d", "KeyH", False),
        ("ğ", "KeyH", False),
    ],
    ids=["Greek", "Russian", "Thai", "Dvorak's H", "Dvorak's D", "another Latin letter"],
)
def test_a_shortcut_goes_by_its_letter_and_in_other_alphabets_by_its_place(visit, key, code, hits):
    page = visit()
    page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
    assert len(cards(page)) == hits


def test_the_rank_table_counts_the_deck_and_shows_odds_only_when_asked(visit):
    page = visit(saves=begun_day(TODAY, "hit", "hit", "hit"))
    assert page.locator(".ranks td").all_inner_texts() == list("4443244444444")
    expect(page.locator(".ranks-title")).to_have_text("49 cards left")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Sumul odds").check()
    expect(page.locator(".ranks-title")).to_have_text("49 cards left Bust: 24/49 21: 4/49")
    assert page.locator(".ranks th.bust").all_inner_texts() == ["8", "9", "10", "J", "Q", "K"]


def test_a_refused_copy_shows_the_text_and_claims_no_success(visit, server):
    page = visit(saves=DONE, script=NO_COPYING)
    tap(page, "copy")
    expect(page.locator("#result-text")).to_have_value(result_text(MINE, server.address))
    expect(page.locator("#result-text")).to_be_focused()
    expect(page.get_by_role("button", name="Copy result")).not_to_contain_text("Copied")


def test_share_is_offered_where_the_device_has_it(visit, server):
    page = visit(saves=DONE, script="navigator.share = async (data) => { window.shared = data }")
    page.get_by_role("button", name="Share").click()
    assert page.evaluate("shared") == {"text": result_text(MINE, server.address)}


@pytest.mark.parametrize(("error", "boxes"), [("AbortError", 0), ("NotAllowedError", 1)])
def test_a_share_that_fails_shows_the_text_unless_the_player_called_it_off(visit, error, boxes):
    refuse = f"navigator.share = () => Promise.reject(new DOMException('', '{error}'))"
    page = visit(saves=DONE, script=refuse)
    # The refusal is dealt with before the click's task ends.
    page.get_by_role("button", name="Share").click()
    assert page.locator("#result-text").count() == boxes


def test_verdicts_give_their_reason_and_refusals_keep_the_text(visit):
    page = visit(saves=finished_days("2026-12-24", TODAY))
    for text, said in [
        (friend(MINE.total + 1), "You lose"),
        (friend(busts=MINE.busts + 1), "fewer busts"),
        (friend(day="2026-12-24"), "another day's deck"),
        (friend()[:-8], "missing its count of busts"),
        ("x" * 300_000, "too long"),
    ]:
        expect(paste(page, text)).to_contain_text(said)
        assert page.get_by_label("Friend's result").input_value() == text


def test_several_results_give_a_ranking_and_senders_stay_text(visit):
    page = visit(saves=DONE)
    chat = [
        f"<img src=x>: {friend(999)}",
        f"Zoë: {friend(1)}",
        friend(0),
        "Sumul 2026-12-25 Stage 2",
    ]
    verdict = paste(page, "\n".join(chat))
    expect(verdict.locator("tbody th")).to_have_text(["<img src=x>", "You", "Zoë", "Friend 3"])
    expect(verdict).to_contain_text("You are 2nd of 4")
    expect(verdict).to_contain_text("Skipped 1 result")


def test_a_whole_chat_counts_neither_the_player_nor_a_quotation_as_a_rival(visit):
    page = visit(saves=DONE)
    verdict = paste(page, f"Sam: {result_line(MINE)}\nAnn: {friend(1)}\nBo: > {friend(1)}")
    expect(verdict.locator("tbody th")).to_have_text(["You (Sam)", "Ann"])
    expect(verdict).to_contain_text("You win")


def test_a_friend_who_ties_with_the_player_can_be_told_apart_from_them(visit):
    page = visit(saves=DONE)
    verdict = paste(page, f"Ann: {result_line(MINE)}\nBo: {friend(1)}")
    verdict.get_by_role("button", name="That isn't me").click()
    expect(verdict.locator("tbody th")).to_have_text(["You", "Ann", "Bo"])
    expect(page.locator("#announcer")).to_contain_text("You are joint 1st of 3")
    reload(page)
    verdict.get_by_role("button", name="That is me").press("Enter")
    expect(verdict.locator("tbody th")).to_have_text(["You (Ann)", "Bo"])
    paste(page, f"Ann: {result_line(MINE)}\nMe: {result_line(MINE)}")
    expect(verdict).to_contain_text("A draw")
    expect(verdict.get_by_role("button")).to_have_count(0)


def test_before_the_run_ends_a_paste_that_cannot_be_matched_says_why_and_shows_no_total(visit):
    page = visit(saves=finished_days("2026-12-24"))
    for text, said, promised in [
        (friend(987, day="2026-12-24"), "Open your 24 Dec 2026 result", False),
        (friend(987)[:-8], "missing its count of busts", False),
        (friend(987), "Finish your own run first.", True),
    ]:
        verdict = paste(page, text)
        expect(verdict).to_contain_text(said)
        shown = verdict.inner_text()
        assert shown.startswith("Finish your own run first")
        assert ("is then settled" in shown) == promised
        assert "987" not in shown


def test_history_reopens_a_played_day_and_offers_past_decks_only(visit):
    days = ["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-24"]
    totals = [result_on(day)[0].total for day in days]
    page = visit("#/sumul/history", saves=finished_days(*days))
    shown = [
        figure(page, label).inner_text()
        for label in ("Days played", "Day streak", "Best streak", "Best total", "Mean total")
    ]
    assert shown == ["4", "1", "3", str(max(totals)), f"{sum(totals) / 4:.1f}"]
    expect(page.locator(".calendar a[href*=practice]")).to_have_count(24 - len(days))
    starred = page.locator(".calendar a:has(svg)")
    expect(starred).to_have_text([re.compile(r"^21\sDecember 2026:\s249\spoints, cleared")])
    page.get_by_role("link", name="21 December 2026").first.click()
    expect(page.get_by_test_id("total-score")).to_have_text(str(totals[1]))
    expect(paste(page, friend(0, day=days[1]))).to_contain_text("You win")
    for day in (TODAY, "2026-12-26"):
        go(page, "#/sumul/practice/" + day)
        expect(page.get_by_role("heading", name="Not yet")).to_be_visible()


def test_back_returns_to_the_calendar_as_it_was_left_and_to_a_table_at_its_cards(visit):
    page = visit()
    page.get_by_role("link", name="History and past decks").click()
    page.get_by_role("button", name="Previous month").click()
    day = page.get_by_role("link", name="28 November 2026")
    day.evaluate("day => day.scrollIntoView({ block: 'center' })")
    left_at = page.evaluate("scrollY")
    day.click()
    expect(page.locator(".deck-name")).to_contain_text("28 Nov 2026")
    page.go_back()
    expect(day).to_be_in_viewport()
    assert page.evaluate("scrollY") == left_at > 0
    page.go_back()
    expect(page.locator(".hud")).to_be_in_viewport()
    page.get_by_role("link", name="History", exact=True).click()
    expect(page.get_by_role("heading", name="December 2026")).to_be_visible()


def test_forward_and_a_reload_return_to_where_a_page_was_last_scrolled(visit):
    page = visit()
    page.get_by_role("link", name="Rules", exact=True).click()
    page.locator(".page").wait_for()
    for top, leave in ((300, lambda: (page.go_back(), page.go_forward())), (90, page.reload)):
        page.evaluate("top => scrollTo(0, top)", top)
        page.wait_for_function("top => history.state?.scrollY === top", arg=top)
        leave()
        page.wait_for_function("top => scrollY === top", arg=top)
        expect(page.locator(".page")).to_be_visible()


def test_the_link_to_a_random_deck_replaces_a_finished_one_but_back_does_not(visit):
    page = visit()
    page.evaluate("void (edge.seed = () => 'low')")
    practice = page.get_by_role("link", name="Practise on a random deck")
    practice.click()
    tap(page, *["hit", "stand"] * 4)
    page.evaluate("void (edge.seed = () => 'another')")
    page.get_by_role("link", name="Play today's deck").click()
    expect(practice).to_be_visible()
    page.go_back()
    expect(page.locator(".result")).to_be_visible()
    page.go_forward()
    page.get_by_role("link", name="Rules", exact=True).click()
    page.get_by_role("link", name="Practice", exact=True).click()
    expect(page).to_have_url(re.compile("#/sumul/practice$"))
    page.get_by_role("link", name="Rules", exact=True).click()
    page.get_by_role("link", name="Back to Sumul practice").click()
    tap(page, "hit")
    assert cards(page) == [card_name(shuffled("practice/another")[0][0])]


def test_practise_this_deck_resumes_a_run_but_deals_again_once_it_is_over(visit):
    day = "2026-12-24"
    page = visit("#/sumul/day/" + day, saves=finished_days(day))
    practise = page.get_by_role("link", name="Practise this deck")
    practise.click()
    tap(page, "hit")
    page.go_back()
    practise.click()
    finish_run(page, day, already_played=1)
    reload(page)
    expect(page.locator(".result")).to_be_visible()
    page.go_back()
    practise.click()
    tap(page, "hit")
    assert cards(page) == top_of(day, 1)


def test_stand_warns_only_while_it_would_end_the_run(visit):
    page = visit(saves=begun_day(TODAY, *["hit", "stand"] * 2))
    stand = page.locator("#do-stand")
    tap(page, "hit")
    expect(stand).to_have_text("Stand")
    tap(page, "stand", "hit")
    expect(stand).to_have_text("Stand Ends the run")
    expect(page.locator("#message")).to_have_text("Last hand: it must total 16 or more.")
    expect(page.locator("#announcer")).to_contain_text("Standing ends the run.")
    reaches_it = visit("#/sumul/practice/2026-12-24")
    tap(reaches_it, *["hit", "stand"] * 3, "hit")
    expect(reaches_it.locator("#message")).to_have_text("Last hand: you have enough to stand.")
    expect(reaches_it.locator("#do-stand")).to_have_text("Stand")


def test_a_last_hand_is_not_sent_after_a_21_that_the_deck_cannot_make(visit):
    moves = [{"H": "hit", "S": "stand"}[move] for move in "HHHHHHHSHHHSHHSHHHHHHHHHSHHHHH"]
    day = "2026-03-16"
    page = visit(saves=begun_day(day, *moves[:-1]), at=day + "T12:00:00Z")
    expect(page.locator("#message")).to_have_text("Last hand: only 21 will do.")
    tap(page, "hit")
    for part in ("#message", "#announcer"):
        expect(page.locator(part)).to_contain_text("is out of reach, but points still count.")
    expect(page.locator("#do-stand")).to_have_text("Stand")


def test_a_paste_does_not_land_in_the_box_of_a_day_opened_an_instant_later(visit):
    page = visit(saves=finished_days("2026-12-23", "2026-12-24"))
    expect(paste(page, friend(0, day="2026-12-24"))).not_to_be_empty()
    page.evaluate(
        """async () => {
          for (const day of ["24", "23"]) {
            history.replaceState(null, "", "#/sumul/day/2026-12-" + day);
            python("route", "");
          }
          await new Promise((done) => setTimeout(done));
        }"""
    )
    expect(page.locator(".deck-name")).to_contain_text("23 Dec")
    assert page.get_by_label("Friend's result").input_value() == ""


def test_a_paste_waits_through_practice_and_follows_its_link_to_another_day(visit):
    page = visit(saves=finished_days("2026-12-24", "2026-12-23"))
    box = page.get_by_label("Friend's result")
    expect(paste(page, friend(0))).to_contain_text("Finish your own run first")
    page.evaluate("void (edge.seed = () => 'low')")
    page.get_by_role("link", name="Practise first").click()
    tap(page, *["hit", "stand"] * 4)
    reload(page)
    page.get_by_role("link", name="Play today's deck").click()
    expect(box).to_have_value(friend(0))
    reload(page)
    expect(box).to_have_value(friend(0))
    tap(page, *["hit", "stand"] * 4)
    page.get_by_role("button", name="See the match").click()
    expect(page.get_by_role("heading", name="You win")).to_be_in_viewport()

    chat = f"{friend(0, day='2026-12-22')}\n{friend(0, day='2026-12-24')}"
    paste(page, chat).get_by_role("link", name="24 Dec").click()
    expect(page.get_by_role("heading", name="You win")).to_be_in_viewport()
    go(page, "#/sumul/day/2026-12-23")
    expect(page.locator(".deck-name")).to_contain_text("23 Dec")
    expect(page.get_by_role("region", name="Result")).to_contain_text("23 Dec 2026: ")
    expect(box).to_have_value("")

    expect(paste(page, friend(0, day="2026-12-23"))).to_contain_text("You win")
    box.clear()
    reload(page)
    expect(page.locator(".deck-name")).to_contain_text("23 Dec")
    assert box.input_value() == ""


def test_practice_is_labelled_stays_out_of_the_history_and_copies_as_practice(visit):
    day = "2026-12-24"
    page = visit("#/sumul/practice/" + day, permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator(".deck-name")).to_contain_text("Practice")
    hit = page.locator("#do-hit").bounding_box()
    finish_run(page, day)
    at_rest(page)
    # One more tap where Hit lay must not start another deck.
    page.mouse.click(hit["x"] + hit["width"] / 2, hit["y"] + hit["height"] / 2)
    expect(page.locator("#do-copy")).to_contain_text("Copied")
    expected = result_line(result_on(day)[0]).replace("Sumul " + day, "Practice")
    assert page.evaluate("navigator.clipboard.readText()") == expected
    assert not [key for key in stored(page) if "results" in key]

    stack(page, "2")
    page.get_by_role("button", name="New random deck").click()
    expect(page.locator(".deck-name")).to_contain_text("random deck")
    tap(page, "hit")
    before = cards(page)
    reload(page)
    assert cards(page) == before != []


def test_a_newcomer_is_offered_practice_and_its_pages_lead_back_to_it(visit):
    page = visit()
    page.get_by_role("link", name="Practise first").click()
    expect(page.locator(".deck-name")).to_contain_text("Practice")
    tap(page, "hit")
    held = cards(page)
    for way_back in ("Back to Sumul practice", "Play"):
        page.get_by_role("link", name="Rules", exact=True).click()
        page.get_by_role("link", name=way_back, exact=True).click()
        expect(page.locator(".deck-name")).to_contain_text("Practice")
        assert cards(page) == held
    page.get_by_role("link", name="Today's deck").click()
    expect(page.locator(".deck-name")).to_contain_text("Daily deck")


def from_clipboard(box, text):
    box.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    box.press("ControlOrMeta+v")


def test_a_paste_that_is_too_long_to_add_is_refused_and_the_match_stands(visit):
    page = visit(saves=DONE, permissions=["clipboard-read", "clipboard-write"])
    box, first = page.get_by_label("Friend's result"), f"Ann: beat this {friend(1)}"
    verdict = paste(page, first)
    expect(verdict).to_contain_text("You win")
    from_clipboard(box, friend(2) + " talk" * 20_000)
    expect(verdict).to_contain_text(re.compile("too long.*You win"))
    expect(box).to_have_value(first)
    reload(page)
    expect(box).to_have_value(first)
    from_clipboard(box, f"Cy: {friend(3)}")
    expect(verdict.locator("tbody th")).to_have_text(["You", "Cy", "Ann"])
    expect(verdict).not_to_contain_text("too long")


def test_a_wrong_paste_never_cuts_a_friend_in_two_and_a_pasted_name_stays_where_it_is_put(visit):
    page = visit(saves=DONE, permissions=["clipboard-read", "clipboard-write"])
    box, verdict = page.get_by_label("Friend's result"), paste(page, friend(1))
    box.evaluate("box => box.setSelectionRange(12, 12)")
    from_clipboard(box, "lunch?")
    expect(verdict).to_contain_text(re.compile("Nothing was added. No Sumul result.*You win"))
    box.evaluate("box => box.setSelectionRange(0, 0)")
    from_clipboard(box, "Ann: ")
    expect(verdict.locator("tbody th")).to_have_text(["You", "Ann"])
    expect(verdict).not_to_contain_text("Nothing was added")
    box.evaluate("box => box.setSelectionRange(0, 0)")
    from_clipboard(box, "see you at 8")
    expect(verdict).to_contain_text("Nothing was added")
    expect(box).to_have_value(f"Ann: {friend(1)}")


def test_a_name_without_a_colon_may_be_pasted_at_the_start_of_a_result(visit):
    page = visit(saves=DONE, permissions=["clipboard-read", "clipboard-write"])
    box, verdict = page.get_by_label("Friend's result"), paste(page, friend(1))
    box.evaluate("box => box.setSelectionRange(0, 0)")
    from_clipboard(box, "Ann ")
    expect(box).to_have_value(f"Ann {friend(1)}")
    expect(verdict).not_to_contain_text("Nothing was added")


def test_a_result_that_a_phones_keyboard_enters_as_typing_is_placed_like_a_paste(visit):
    page = visit(saves=DONE)
    box, verdict = page.get_by_label("Friend's result"), paste(page, f"Ann: {friend(1)}")
    box.evaluate("box => box.setSelectionRange(25, 25)")
    for typed in (friend(2), "李明\uff1a", friend(3)):
        page.keyboard.insert_text(typed)
    expect(verdict.locator("tbody th")).to_have_text(["You", "李明", "Friend 2", "Ann"])


def test_each_paste_adds_a_friend_and_the_match_outlasts_its_tab_until_it_is_cleared(visit):
    page = visit(saves=DONE, permissions=["clipboard-read", "clipboard-write"])
    box = page.get_by_label("Friend's result")
    paste(page, f"[09:14] Ann: private talk {friend(1)}")
    box.evaluate("box => box.setSelectionRange(35, 35)")
    from_clipboard(box, friend(2))
    box.press_sequentially("\nCy: ")
    from_clipboard(box, friend(3))
    from_clipboard(box, friend(2))
    names = ["You", "Cy", "Friend 2", "Ann"]
    expect(page.locator("#verdict tbody th")).to_have_text(names)
    expect(paste(page, "junk")).to_contain_text("No Sumul result")
    assert "private" not in str(stored(page))

    other_tab = visit(beside=page)
    expect(other_tab.locator("#verdict tbody th")).to_have_text(names)
    other_tab.get_by_role("button", name="Clear").click()
    expect(other_tab.get_by_label("Friend's result")).to_have_value("")
    expect(other_tab.get_by_test_id("verdict")).to_be_empty()
    expect(box).to_have_value("")
