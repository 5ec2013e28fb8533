import json

from playwright.sync_api import expect

from game.cards import shuffled
from game.ui.parts.cards import card_name
from tests.browser.support import cards, double_tap, figure, go, press, record, reload
from tests.saves.support import SAVES
from tests.support import LOSS, WIN
from tools.player import seed_for, stack, tap


def table(visit, *tops, **options):
    page = visit("#/twenty-one", **options)
    stack(page, *tops)
    return page


def test_a_round_by_pointer_hides_the_hole_card_and_survives_reloads(visit):
    page = table(visit, WIN)
    hole = shuffled(seed_for(WIN))[3]
    tap(page, "deal")
    dealt = cards(page)
    assert card_name(hole) not in page.content()
    assert f"-{hole}" not in page.locator("#screen").inner_html()
    expect(page.locator(".total").first).to_have_text("Dealer ?")
    reload(page)
    assert cards(page) == dealt
    tap(page, "stand")
    for _ in ("live", "reloaded"):
        expect(page.locator(".outcome")).to_contain_text("Your 20 beats the dealer's 18.")
        expect(figure(page, "Streak")).to_have_text("1")
        expect(figure(page, "Cards left")).to_have_text("48")
        assert card_name(hole) in cards(page)
        reload(page)


def test_enter_deals_and_stands_but_never_runs_into_the_next_round(visit):
    page = table(visit, LOSS)
    enter_twice = """() => { for (const _ of [1, 2])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }))
    }"""
    page.evaluate(enter_twice)
    assert record(page, "twenty-one")["actions"] == ["deal"]
    reload(page)
    page.evaluate(enter_twice)
    assert record(page, "twenty-one")["actions"] == ["deal", "stand"]
    stack(page, LOSS)
    press(page, "Shift")
    for _ in range(4):
        page.keyboard.down("Enter")
    assert record(page, "twenty-one")["actions"] == ["deal"]
    press(page, "h")
    assert record(page, "twenty-one")["actions"] == ["deal", "hit"]


def test_a_double_tap_on_deal_plays_nothing(visit):
    page = table(visit, WIN)
    double_tap(page, "deal")
    assert record(page, "twenty-one")["actions"] == ["deal"]


def test_enter_stands_after_a_click_on_deal(visit):
    page = table(visit, WIN)
    tap(page, "deal")
    press(page, "Enter")
    expect(figure(page, "Streak")).to_have_text("1")


def test_nothing_gives_the_result_away_while_the_dealer_is_still_drawing(visit):
    page = table(visit, "K 2 Q 2", reduced_motion="no-preference")
    tap(page, "cards_played", "deal")
    during = page.evaluate(
        """() => {
          document.getElementById("do-stand").click();
          const all = (selector) => [...document.querySelectorAll(selector)];
          return {
            figures: all(".hud dd .held").map((figure) => figure.dataset.before),
            played: all(".ranks td").reduce((sum, cell) => sum + Number(cell.textContent), 0),
            outcome: getComputedStyle(all(".outcome")[0]).opacity,
          };
        }"""
    )
    assert during == {"figures": ["0", "0", "48"], "played": 3, "outcome": "0"}
    expect(page.locator(".held")).to_have_count(0)
    expect(page.locator(".outcome")).to_have_css("opacity", "1")


def test_save_score_refuses_a_long_name_keeps_text_as_text_and_remembers_it(visit):
    page = table(visit, WIN)
    tap(page, "deal", "stand", "save")
    name = page.get_by_label("Your name")
    name.fill("x" * 21)
    name.press("Enter")
    expect(page.locator("#refusal[aria-live]")).to_contain_text("up to 20 characters")
    expect(name).to_have_value("x" * 21)
    name.fill("<b>山田</b> 😀")
    name.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("saved as number 1")
    expect(page.get_by_role("dialog")).to_have_css("outline-style", "none")
    press(page, "Escape")
    expect(page.locator("#do-save")).to_be_focused()
    expect(page.locator(".aside tbody tr")).to_have_text(["1<b>山田</b> 😀25 Dec 20261"])
    tap(page, "save")
    expect(name).to_have_value("<b>山田</b> 😀")
    expect(page.get_by_role("dialog")).to_contain_text("is saved as number 1")


def test_a_score_that_storage_refuses_is_not_said_to_be_saved(visit):
    page = table(visit, WIN)
    page.evaluate("void (Storage.prototype.setItem = () => { throw Error('full') })")
    tap(page, "deal", "stand", "save")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Enter")
    expect(page.get_by_role("dialog")).to_contain_text("is number 1 until this page closes")
    press(page, "Escape")
    expect(page.locator("#do-save")).to_have_text("Save score")


def test_an_unsaved_top_10_streak_is_not_thrown_away_without_asking(visit):
    page = table(visit, WIN)
    tap(page, "deal", "stand")
    double_tap(page, "new")
    expect(page.get_by_role("dialog")).to_contain_text("Save this streak first?")
    press(page, "Escape")
    expect(figure(page, "Streak")).to_have_text("1")
    tap(page, "new")
    expect(page.get_by_role("dialog")).to_contain_text("A new run ends your streak at 1.")
    expect(page.get_by_role("button", name="Save and start again")).to_be_visible()
    page.get_by_role("button", name="Play on").click()
    expect(figure(page, "Streak")).to_have_text("1")
    tap(page, "new")
    page.get_by_role("button", name="Start again without saving").click()
    expect(figure(page, "Streak")).to_have_text("0")
    expect(page.locator(".flash")).to_have_count(0)

    tap(page, "deal", "stand")
    while page.get_by_text("Streak ended").count() == 0:
        tap(page, "deal")
        while page.locator("#do-hit").get_attribute("aria-disabled") == "false":
            tap(page, "hit")
    tap(page, "deal")
    expect(page.locator("dialog .buttons > *")).to_have_text(
        ["Save and deal", "Deal without saving"]
    )
    page.get_by_label("Your name").fill("Ann")
    press(page, "Enter")
    expect(figure(page, "Cards left")).to_have_text("48")
    expect(page.locator(".flash")).to_contain_text("Saved as number 1")
    assert [row["name"] for row in record(page, "hall-of-fame")["rows"]] == ["Ann"]


def test_new_asks_before_it_ends_a_streak_that_is_saved(visit):
    page = table(visit, "K 8 Q 9")
    tap(page, "deal", "stand", "save")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Enter", "Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator("#do-save small")).to_have_css("color", "rgb(34, 37, 42)")
    tap(page, "new")
    expect(page.get_by_role("dialog")).to_contain_text("A new run ends your streak at 1.")
    page.get_by_role("button", name="Play on").click()
    tap(page, "deal", "new")
    expect(page.get_by_role("dialog")).to_contain_text("drops this hand")
    expect(page.get_by_role("button", name="Play on")).to_be_enabled()
    press(page, "Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    for answer, streak in (("Play on", "1"), ("Start again", "0")):
        double_tap(page, "new")
        page.get_by_role("button", name=answer).click()
        expect(figure(page, "Streak")).to_have_text(streak)


def test_a_score_that_misses_the_top_10_is_told_so(visit):
    row = {"name": "Ann", "streak": 2, "date": "2026-12-01", "saved": 0, "hinted": False}
    hall = {"v": 1, "name": "Ann", "rows": [row | {"run": str(run)} for run in range(10)]}
    page = table(visit, WIN, saves={"table21:hall-of-fame": json.dumps(hall)})
    tap(page, "deal", "stand", "save")
    expect(page.get_by_role("dialog")).to_contain_text("Your streak of 1 misses the top 10")


def test_a_short_deck_is_shuffled_with_a_flash_and_the_cards_played_start_over(visit):
    save = {
        "v": 1,
        "checkpoint": {"streak": 1, "deck": shuffled("short")[:14]},
        "actions": [],
        "seeds": [],
        "standing": {"streak": 1},
        "staked": 0,
        "tally": {"win": 1, "push": 0, "loss": 0, "best": 1, "chart": []},
        "notes": {"run": "r", "hinted": False},
    }
    page = table(visit, WIN, saves={"table21:twenty-one": json.dumps(save)})
    tap(page, "cards_played")
    assert sum(map(int, page.locator(".ranks td").all_inner_texts())) == 38
    tap(page, "deal")
    expect(page.locator(".flash")).to_have_text("Shuffled")
    assert page.locator(".ranks td").all_inner_texts() == list("0000000010011")
    tap(page, "stand")
    go(page, "#/twenty-one/records")
    expect(figure(page, "Best streak")).to_have_text("2")


def test_the_best_streak_counts_one_that_an_import_brought_to_the_hall(visit):
    page = table(visit, WIN, saves={"table21:hall-of-fame": SAVES["table21:hall-of-fame"]})
    tap(page, "deal", "stand")
    expect(figure(page, "Streak")).to_have_text("1")
    expect(figure(page, "Best")).to_have_text("4")
    go(page, "#/twenty-one/records")
    expect(figure(page, "Best streak")).to_have_text("4")
