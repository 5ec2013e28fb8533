from playwright.sync_api import expect

from game.ui.dealer.lesson import STEPS
from tests.browser.support import cards, figure, press, record, reload, stored
from tools.player import stack, tap


def table(visit, top, **options):
    page = visit("#/texas-jack", **options)
    stack(page, top)
    return page


def reload_changes_nothing(page):
    before = cards(page), page.locator(".table").inner_text()
    reload(page)
    assert (cards(page), page.locator(".table").inner_text()) == before


def test_a_hand_of_your_call_by_pointer_with_reloads_after_press_and_scout(visit):
    page = table(visit, "2 K 8 T")
    page.click("#chip-100")
    tap(page, "deal")
    expect(page.locator(".read")).to_contain_text("dealer has 10–19 and may draw")
    expect(page.locator("#do-press")).to_have_text("Press $20 $50 left to press")
    tap(page, "press")
    expect(page.locator("#do-press")).to_contain_text("Once per draw")
    expect(page.locator(".strip")).to_contain_text("Counter chases 2 points, no bounty")
    expect(page.locator(".strip")).to_contain_text("Pressed in time. Now win")
    reload_changes_nothing(page)
    tap(page, "scout")
    assert page.locator("#scouted").get_attribute("aria-label").startswith("10 of")
    reload_changes_nothing(page)
    tap(page, "board")
    expect(page.locator(".board .tag")).to_have_text("yours")
    expect(page.locator(".read")).to_contain_text("dealer has 17–19 and is pat")
    tap(page, "stand")
    expect(page.locator(".read li").first).to_have_text("18 Behind by 2: Counter")
    expect(page.locator(".items")).to_contain_text("Scout −$33.33")
    stack(page, "2 K 8 T")
    tap(page, "deal")
    assert record(page, "texas-jack")["actions"] == ["deal 10000"], "one tap plays again"


def test_a_refused_ante_is_forgotten_when_the_mode_changes(visit):
    page = visit("#/texas-jack")
    press(page, "Digit5", "Digit5", "Digit1")
    expect(page.locator(".refused")).to_be_visible()
    page.get_by_role("radio", name="Dealer's Call").check()
    expect(page.locator(".refused")).to_have_count(0)


def test_a_push_says_what_the_scout_cost(visit):
    page = table(visit, "T T 8")
    page.click("#chip-25")
    tap(page, "deal", "scout", "stand")
    expect(page.locator(".outcome h2")).to_have_text("Push, less $8.33")


def test_enter_deals_straight_after_the_mode_is_chosen(visit):
    page = table(visit, "2 K 8 A")
    page.get_by_role("radio", name="Your Call").focus()
    press(page, "ArrowRight", "Enter")
    expect(page.locator("#do-hit")).to_be_enabled()
    expect(page.locator("#do-deal")).to_be_focused()


def test_a_hand_of_dealers_call_by_keys_with_reloads_after_press_and_scout(visit):
    page = table(visit, "2 K 8 A")
    page.get_by_role("radio", name="Dealer's Call").check()
    press(page, "Digit4", "d", "p")
    reload_changes_nothing(page)
    press(page, "o")
    reload_changes_nothing(page)
    press(page, "h")
    expect(page.locator("#do-hit")).to_contain_text("You have 21")
    expect(page.locator(".board .card")).to_have_count(1)
    press(page, "Enter")
    items = ["Ante +$100", "Presses +$20", "Early press goal +$10", "Scout −$33.33"]
    expect(page.locator(".items li")).to_have_text(items)
    page.get_by_role("radio", name="Your Call").check()
    expect(figure(page, "Bankroll")).to_have_text("$1,096.67")
    expect(page.locator(".strip")).to_contain_text("Break the dealer")


def test_the_guided_hand_can_be_replayed_and_skipped_and_saves_nothing(visit):
    page = visit("#/texas-jack")
    page.get_by_role("link", name="Learn with a guided hand").click()
    for verb, text in STEPS:
        expect(page.locator(".lesson")).to_contain_text(text)
        expect(page.locator("#controls [aria-disabled=false]")).to_have_id("do-" + verb)
        tap(page, verb)
    expect(page.locator(".items")).to_contain_text("Bounty +$30")
    expect(page.get_by_role("link", name="Go to the table")).to_be_focused()
    page.get_by_role("button", name="Replay the lesson").click()
    tap(page, *[verb for verb, _ in STEPS])
    page.get_by_role("link", name="Rules", exact=True).click()
    page.get_by_role("link", name="Learn with a guided hand").click()
    tap(page, "deal")
    press(page, "Escape")
    expect(figure(page, "Bankroll")).to_have_text("$1,000")
    expect(page.get_by_role("link", name="Learn with a guided hand")).to_have_count(0)
    assert stored(page) == {}


def test_clear_is_offered_only_while_there_is_an_ante_to_clear(visit):
    page = visit("#/texas-jack")
    expect(page.locator("#do-clear")).to_be_disabled()
    page.click("#chip-5")
    tap(page, "clear")
    expect(figure(page, "Ante")).to_have_text("$0")
    expect(page.locator("#do-clear")).to_be_disabled()


def test_a_goal_that_can_no_longer_be_met_says_so(visit):
    page = table(visit, "2 K 3 4")
    tap(page, "deal")
    expect(page.locator(".strip")).to_contain_text("Goal +$0.20 Press before any draw")
    tap(page, "board")
    expect(page.locator(".strip")).to_contain_text("Goal missed Press before any draw")


def test_the_guided_hand_answers_a_wrong_tap_and_keeps_its_step_over_the_rules_and_a_reload(visit):
    page = visit("#/texas-jack/lesson")
    tap(page, *[verb for verb, _ in STEPS[:2]])
    page.get_by_role("link", name="Rules", exact=True).click()
    page.get_by_role("link", name="Back to Texas Jack: guided hand").click()
    # The step is kept with the new address only once the lesson has opened there.
    expect(page.locator(".lesson")).to_have_text("3/9 " + STEPS[2][1])
    reload(page)
    expect(page.locator(".lesson")).to_have_text("3/9 " + STEPS[2][1])
    page.click("#do-stand", force=True)
    expect(page.locator(".lesson")).to_have_text("Not yet. " + STEPS[2][1])
    tap(page, "board")
    expect(page.locator(".lesson")).to_have_text("4/9 " + STEPS[3][1])
    page.locator("#do-stand").press("Enter")
    expect(page.locator(".lesson")).to_have_text("Not yet. " + STEPS[3][1])
    tap(page, STEPS[3][0])
    press(page, "s")
    expect(page.locator(".lesson")).to_have_text("Not yet. " + STEPS[4][1])


def test_a_dealer_who_stops_at_once_is_named_on_a_phone(visit):
    page = table(visit, "K 9 Q")
    tap(page, "deal", "stand")
    expect(page.locator("ol.read")).to_match_aria_snapshot(
        '- listitem: "Dealer 19. Behind by 1: stops"'
    )


def test_a_small_card_shows_a_rank_that_can_be_read_and_a_large_one_its_pips(visit):
    page = table(visit, "2 K 8", viewport={"width": 375, "height": 553})
    tap(page, "deal")
    face = page.locator("#row-board svg")
    assert face.bounding_box()["width"] >= 38
    assert face.locator("> .rank").bounding_box()["height"] >= 16
    expect(face.locator("> g")).to_be_hidden()
    page.set_viewport_size({"width": 390, "height": 844})
    expect(face.locator("> g")).to_be_visible()


def test_sideways_and_with_a_large_default_font_every_overlapped_rank_shows_whole(visit):
    page = table(visit, "2 K 3 4", viewport={"width": 750, "height": 340})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    tap(page, "deal", "board", "board")
    boxes = [card.bounding_box() for card in page.locator("#row-board .card").all()]
    ranks = [rank.bounding_box() for rank in page.locator("#row-board svg > .rank").all()]
    assert len(boxes) == 3
    assert boxes[0]["height"] >= 50
    for rank, next_card in zip(ranks[:-1], boxes[1:], strict=True):
        assert rank["x"] + rank["width"] <= next_card["x"]


def test_sideways_the_boards_caption_never_runs_out_of_its_row(visit):
    page = visit("#/texas-jack/lesson")
    tap(page, *[verb for verb, _ in STEPS[:-1]])
    for width in (568, 640, 667, 844):
        page.set_viewport_size({"width": width, "height": 340})
        row, label = (page.locator(each).bounding_box() for each in ("#row-board", ".board .total"))
        assert label["x"] + label["width"] <= row["x"] + row["width"]
    expect(page.get_by_text("2 for both")).to_be_visible()
