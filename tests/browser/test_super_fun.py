import json

from playwright.sync_api import expect

from tests.browser.support import (
    END_SHOWDOWN,
    HOLD_SHOWDOWN,
    cards,
    double_tap,
    double_tap_on,
    figure,
    go,
    press,
    record,
    reload,
    stored,
)
from tools.player import stack, tap


def table(visit, *tops, **options):
    page = visit("#/super-fun", **options)
    stack(page, *tops)
    return page


def offered(page):
    return page.locator("#controls [data-do=play][aria-disabled=false]").evaluate_all(
        "all => all.map(button => button.dataset.value)"
    )


def test_chips_are_added_and_removed_by_mouse_touch_and_keys(visit):
    page = table(visit, "K 9 Q 9", has_touch=True)
    page.click("#chip-25")
    page.tap("#chip-5")
    press(page, "Digit1", "Digit4")
    expect(figure(page, "Bet")).to_have_text("$131")
    page.click("#chip-25", button="right")
    page.tap("#do-removing")
    page.get_by_role("button", name="Remove $5", exact=True).tap()
    press(page, "Digit1", "m", "Numpad3")
    expect(figure(page, "Bet")).to_have_text("$100")


def test_the_table_says_which_moves_the_bankroll_rules_out(visit):
    page = table(visit, "8 9 8 K 2")
    press(page, "Digit5", "Digit4")
    tap(page, "deal")
    expect(page.locator("#message")).to_have_text("Too few chips to double or split.")
    tap(page, "hit")
    expect(page.locator("#message")).to_have_text("Too few chips to double.")


def faded_chips(page):
    return page.locator(".chip.beyond").all_inner_texts()


def test_chips_that_would_pass_the_limit_or_the_bankroll_fade_and_still_come_off(visit):
    page = table(visit, "K 9 Q 9")
    press(page, "Digit5")
    assert faded_chips(page) == []
    tap(page, "side")
    assert faded_chips(page) == ["$500"]
    press(page, "Digit5")
    expect(page.locator(".refused")).to_contain_text("is more than the $1,000 you have")
    press(page, "m")
    assert faded_chips(page) == []
    press(page, "m")
    page.click("#chip-500", button="right")
    expect(figure(page, "Bet")).to_have_text("$0")
    press(page, "Digit5", "d", "s", "b", "Digit4")
    expect(figure(page, "Bankroll")).to_have_text("$1,499")
    assert faded_chips(page) == ["$500"]


def test_a_loss_fades_chips_and_repeat_only_once_it_is_seen(visit):
    page = table(visit, "K T 7 T", reduced_motion="no-preference")
    press(page, "Digit5", "Digit4", "Digit4", "Digit4", "Digit4", "Digit1", "d")
    page.evaluate(HOLD_SHOWDOWN)
    press(page, "s")
    assert faded_chips(page) == ["$100", "$500"], "the limit rules these out"
    expect(page.locator(".action.beyond")).to_have_count(0)
    page.evaluate(END_SHOWDOWN)
    expect(figure(page, "Bet")).to_have_text("$0")
    press(page, "Digit3", "Digit3", "Digit3")
    assert faded_chips(page) == ["$25", "$100", "$500"]
    expect(page.locator(".action.beyond")).to_have_text("Repeat $901, too few chips")


def test_repeat_and_side_bet_fade_when_only_the_side_bets_dollar_is_lacking(visit):
    page = table(visit, "K T 7 T")
    faded = page.locator(".action.beyond > span")
    press(page, "Digit5", "Digit5")
    expect(faded).to_have_text("Side bet")
    press(page, "c", "b", "Digit1", "Digit1", "d", "s", "c", "Digit5", "m", "Digit1", "Digit1")
    press(page, "b", "d", "s")
    expect(figure(page, "Bankroll")).to_have_text("$498")
    expect(faded).to_have_text("Repeat")
    press(page, "r")
    expect(page.locator(".refused")).to_contain_text("$498 with a $1 side bet is more than")
    press(page, "b")
    expect(faded).to_have_text(["Repeat", "Side bet"])


def test_the_smallest_chip_fades_when_the_side_bet_leaves_less_than_the_minimum(visit):
    page = table(visit, "K T 7 T")
    press(page, "Digit5", "Digit5", "m", "Digit1", "Digit1", "Digit1", "b", "d", "s")
    expect(figure(page, "Bankroll")).to_have_text("$2")
    assert "$1" in faded_chips(page)
    press(page, "b")
    assert "$1" not in faded_chips(page)


def test_a_side_bet_that_the_bankroll_cannot_cover_is_refused_at_once(visit):
    page = visit("#/super-fun")
    press(page, "Digit5", "Digit5")
    tap(page, "side")
    expect(page.locator(".refused")).to_contain_text("with a $1 side bet is more than")
    expect(page.locator("#do-side")).to_have_attribute("aria-pressed", "false")


def test_clear_takes_off_a_side_bet_that_lies_alone(visit):
    page = visit("#/super-fun")
    tap(page, "side", "clear")
    expect(page.locator("#do-side")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#do-clear")).to_be_disabled()


def test_three_split_hands_fit_a_phone_and_the_round_is_itemised(visit):
    page = table(visit, "8 9 8 . 8")
    page.click("#chip-5")
    tap(page, "side", "deal")
    slot = page.locator("#do-stand").bounding_box()
    tap(page, "split", "split")
    assert "split" not in offered(page)
    expect(page.locator(".seats [aria-current]")).to_have_id("row-seat-0")
    expect(figure(page, "Bankroll")).to_have_text("$984")
    for seat in page.locator(".seats .row").all():
        expect(seat).to_be_in_viewport(ratio=1)
    dealt = cards(page)
    reload(page)
    assert (cards(page), page.locator("#do-stand").bounding_box()) == (dealt, slot)
    tap(page, "surrender", "surrender", "surrender")
    items = ["Hand 1 −$2.50", "Hand 2 −$2.50", "Hand 3 −$2.50", "Side bet −$1"]
    expect(page.locator(".items li")).to_have_text(items)
    go(page, "#/super-fun/records")
    expect(figure(page, "Lost")).to_have_text("3")
    expect(figure(page, "Net result")).to_have_text("−$8.50")
    expect(page.get_by_role("img", name="Bankroll: from $1,000 to")).to_be_visible()


def test_the_keypad_plays_and_repeats_the_opening_bet_never_a_doubled_one(visit):
    page = table(visit, "2 A 3 7")
    press(page, "Digit3", "NumpadEnter")
    assert offered(page) == ["insure", "pass"]
    press(page, "NumpadSubtract", "NumpadMultiply")
    assert offered(page) == ["surrender", "stand"]
    press(page, "NumpadSubtract")
    expect(page.locator(".items li")).to_have_text(["Hand −$25", "Insurance −$12.50"])
    press(page, "c", "Numpad0", "d", "PageDown", "NumpadAdd")
    assert record(page, "super-fun")["actions"] == ["deal 2500", "pass", "hit"]


def test_a_double_tap_spills_neither_out_of_the_deal_nor_out_of_insurance(visit):
    page = table(visit, "2 A 3 7")
    double_tap(page, "deal")
    double_tap(page, "pass")
    double_tap(page, "stand")
    assert record(page, "super-fun")["actions"] == ["deal 0", "pass", "stand"]
    expect(figure(page, "Bet")).to_have_text("$2")


def test_a_rebuy_is_said_and_does_not_put_the_lost_bet_back(visit):
    page = table(visit, "K T 7 T")
    press(page, "Digit5", "d", "s", "d", "s", "d")
    for _ in range(2):
        expect(page.locator(".message")).to_contain_text("$500 added")
        expect(figure(page, "Bet")).to_have_text("$0")
        reload(page)
    tap(page, "repeat")
    expect(figure(page, "Bet")).to_have_text("$500")


def test_a_half_built_bet_survives_a_look_at_the_rules_and_a_reload_until_a_deal(visit):
    page = table(visit, "2 K 3")
    press(page, "Digit3", "b")
    expect(page.locator(".message")).to_contain_text("blackjack in diamonds")
    page.get_by_role("link", name="Rules", exact=True).click()
    page.get_by_role("link", name="Back to Super Fun 21").click()
    expect(page.locator("#do-deal")).to_contain_text("$25 + $1")
    reload(page)
    expect(page.locator("#do-deal")).to_contain_text("$25 + $1")
    stack(page, "2 K 3")
    press(page, "c", "d", "s")
    reload(page)
    expect(figure(page, "Bet")).to_have_text("$2")


def test_losing_everything_offers_a_rebuy_and_a_refused_bet_moves_no_money(visit):
    page = table(visit, "K T 7 T")
    press(page, "Digit5", "Digit5", "d")
    page.get_by_role("button", name="all games").click()
    expect(page.get_by_role("dialog")).to_contain_text("$0 $1,000 in play")
    press(page, "Escape", "s")
    expect(page.locator("#announcer")).to_contain_text("You lose $1,000. You are out of chips.")
    reload(page)
    expect(page.locator("#controls")).to_contain_text("You are out of chips")
    assert offered(page) == ["rebuy"]
    tap(page, "rebuy")
    expect(figure(page, "Bet")).to_have_text("$0")
    press(page, "Digit3", "r")
    expect(page.locator(".refused")).to_have_text("$1,000 is more than the $500 you have to bet.")
    expect(figure(page, "Bankroll")).to_have_text("$500")
    press(page, "d")
    assert record(page, "super-fun")["actions"] == ["deal 2500"]


def test_only_hands_that_can_still_be_lost_are_at_stake_and_each_keeps_its_number(visit):
    page = table(visit, "8 A 8 5")
    press(page, "Digit4", "b", "d", "i")
    expect(figure(page, "At stake")).to_have_text("$100")
    expect(page.locator("#message")).to_contain_text("your $50 insurance is lost")
    tap(page, "split")
    expect(figure(page, "At stake")).to_have_text("$200")
    expect(page.locator(".motto")).to_have_text("Dealer hits soft 17")
    while page.locator("#row-seat-0[aria-current]").count():
        tap(page, "hit")
    expect(page.locator("#row-seat-0 .seat-state")).to_contain_text("Bust")
    expect(page.locator("#row-seat-0 .total small")).to_have_text("Hand 1")
    expect(figure(page, "At stake")).to_have_text("$100")


def test_the_limit_holds_in_both_games_and_changes_once_a_week(visit):
    page = table(visit, "K 9 Q 9")
    press(page, "Digit4", "d", "s")
    other_tab = visit("#/super-fun", beside=page)
    page.get_by_role("button", name="Bet Options").click()
    field = page.get_by_label("New maximum")
    for text, cause in [("2.50", "whole number"), ("1001", "$2 to $1,000"), ("१०००", "already")]:
        field.fill(text)
        field.press("Enter")
        expect(page.locator("#refusal[aria-live]")).to_contain_text(cause)
    field.fill("2")
    field.press("Enter")
    page.get_by_role("button", name="Go back").click()
    expect(field).to_have_value("2")
    assert "table21:bet-limit" not in stored(page)
    field.fill("$20")
    field.press("Enter")
    question = page.get_by_role("dialog", name="Limit your bets to $20?")
    other_tab.get_by_role("button", name="Bet Options").click()
    other_tab.get_by_label("New maximum").fill("50")
    press(other_tab, "Enter")
    expect(question.get_by_role("button", name="Set $20")).to_be_enabled()
    press(page, "Enter")
    expect(other_tab.get_by_role("heading", name="Already changed this week")).to_be_visible()
    expect(page.get_by_role("heading", name="Limit set")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text("1 January 2027 at 05:00")
    expect(field).to_have_count(0)
    expect(page.locator("#do-deal")).to_have_text("Deal $20")
    expect(page.locator("#do-repeat")).to_have_text("Repeat $20")
    expect(other_tab.locator("#do-deal")).to_have_text("Deal $20")
    reload(page)
    expect(page.locator("#do-deal")).to_have_text("Deal $20")
    go(page, "#/texas-jack/lesson")
    expect(figure(page, "Ante")).to_have_text("$30")
    go(page, "#/texas-jack")
    expect(figure(page, "Ante")).to_have_text("$0")
    page.click("#chip-25")
    expect(page.locator(".refused")).to_have_text("$25 is over your own limit of $20.")
    page.clock.set_fixed_time("2027-01-01T05:00:00Z")
    page.get_by_role("button", name="Bet Options").click()
    expect(field).to_have_value("20")


def test_a_double_tap_that_closes_a_dialog_plays_no_move_under_it(visit):
    limit = {"v": 1, "cents": 2000, "changed": 2 * 10**9}
    page = visit("#/super-fun", saves={"table21:bet-limit": json.dumps(limit)})
    stack(page, "K 9 Q 9")
    tap(page, "deal")
    page.get_by_role("button", name="Bet Options").click()
    double_tap_on(page.get_by_role("button", name="Done"))
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert len(record(page, "super-fun")["actions"]) == 1


def test_a_round_that_cannot_be_replayed_is_void_and_the_player_is_told(visit):
    page = table(visit, "K 9 Q 9")
    press(page, "Digit4", "d")
    save = record(page, "super-fun") | {"actions": ["deal 10000", "split", "split", "split"]}
    page = visit("#/super-fun", saves={"table21:super-fun": json.dumps(save)})
    expect(page.locator("#notices")).to_contain_text("void")
    expect(figure(page, "Bankroll")).to_have_text("$1,000")
