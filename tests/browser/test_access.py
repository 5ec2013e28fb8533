"""Every screen, checked by axe-core and for its fit on a small phone."""

import json

import pytest
from playwright.sync_api import expect

from game.games import DEALER_GAMES
from game.rules.chips import dollars
from game.saves.tables import first_tally
from tests.browser.support import DESKTOP, NO_SAVING, PHONE, SIDEWAYS, SMALLEST, at_rest, go, press
from tests.saves.support import SAVES
from tools.install import NODE_MODULES
from tools.player import stack, tap

AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8")
VIOLATIONS = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
MISFITS = """() => {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  const controls = "button, summary, a.button, a.action, a.icon-button, .links a, [type=radio]";
  const needed = ".table :is(.card, .total, .message, .stat)";
  for (const each of document.querySelectorAll(`${controls}, ${needed}`)) {
    const { width, height, bottom, right } = each.getBoundingClientRect();
    const name = each.outerHTML.slice(0, 120);
    if (!width) continue;
    if (each.matches(controls) && Math.min(width, height) < 44) faults.push(`small: ${name}`);
    const outside = bottom + scrollY > innerHeight || right > innerWidth;
    if (each.closest(".table") && outside) faults.push(`off screen: ${name}`);
    const felt = each.closest(".felt")?.getBoundingClientRect();
    if (felt && (right > felt.right || bottom > felt.bottom)) faults.push(`cut off: ${name}`);
    if (each.matches(".action") && each.scrollWidth > width + 1) faults.push(`overflows: ${name}`);
  }
  for (const box of document.querySelectorAll(".sheet, .page .panel")) {
    if (box.scrollWidth > box.offsetWidth) faults.push(`spills: ${box.textContent.slice(0, 40)}`);
  }
  return faults;
}"""
# A desktop at 200% zoom, which is also about a small phone on its side.
ZOOMED = {side: length // 2 for side, length in DESKTOP.items()}
# A large phone at 150% zoom, under its browser's toolbars.
ZOOMED_PHONE = {"width": 275, "height": 512}
PLAYED = {key: text for key, text in SAVES.items() if key != "table21:settings"}


def screens(page):
    """Bring up each screen and dialog in turn, yielding its name."""

    def at(route, selector):
        go(page, route)
        page.locator(selector).first.wait_for()
        return route

    yield "Sumul in play"
    for button in ("Settings", "all games"):
        page.get_by_role("button", name=button).click()
        page.locator("dialog[open]").wait_for()
        yield button
        press(page, "Escape")
    at("#/sumul/day/2026-12-24", ".result")
    page.get_by_label("Friend's result").fill(
        "Ann: Sumul 2026-12-24 · Stage 1/5 · 9 points · 1 bust"
    )
    page.locator("#verdict table").wait_for()
    yield "a result and a match"
    at("#/sumul/review/2026-12-24", ".decisions")
    while not page.locator(".replay .total.good").count():
        page.click("#step-right")
    yield "a review, stepped to a hand that scores"
    yield at("#/sumul/drills", ".facts")
    yield at("#/sumul/practice", "#do-hint")
    yield at("#/sumul/history", ".calendar")
    yield at("#/backup", "#backup-file")
    for route in ("#/sumul/rules", "#/sumul/strategy", "#/nowhere"):
        page.get_by_role("heading", level=1).evaluate("title => title.remove()")
        yield at(route, "h1")
    for game in DEALER_GAMES:
        yield at(f"#/{game}", f"#table-{game}")
        while page.locator("#do-stand[aria-disabled=false]").count():
            tap(page, "stand")
            at_rest(page)
        expect(page.locator(".outcome")).to_be_visible()
        yield f"{game}, settled"
        if game != "texas-jack":
            page.locator("#do-save, .corner").click()
            yield f"{game}, dialog"
            press(page, "Escape")
        yield at(f"#/{game}/rules", ".lede")
        yield at(f"#/{game}/records", ".figures")
        at(f"#/{game}/drills", ".facts")
        yield f"{game}, drill"
        tap(page, "stand")
        at_rest(page)
        yield f"{game}, drill answered"
    yield at("#/texas-jack/lesson", ".lesson")


@pytest.mark.parametrize(
    ("scheme", "viewport"),
    [("light", PHONE), ("dark", PHONE), ("light", DESKTOP), ("dark", ZOOMED)],
    ids=str,
)
def test_every_screen_passes_axe_and_fits(visit, scheme, viewport):
    page = visit(saves=PLAYED, color_scheme=scheme, viewport=viewport)
    page.evaluate(AXE + "; undefined")
    found = {name: page.evaluate(VIOLATIONS) + page.evaluate(MISFITS) for name in screens(page)}
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_every_screen_fits_a_zoomed_phone(visit):
    page = visit(saves=PLAYED, viewport=ZOOMED_PHONE)
    found = {name: page.evaluate(MISFITS) for name in screens(page)}
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_what_cannot_be_bet_is_faded_but_readable(visit, scheme):
    page = visit("#/super-fun", color_scheme=scheme)
    stack(page, "K T 7 T")
    press(page, "Digit5", "Digit4", "d", "s")
    at_rest(page)
    expect(page.locator(".beyond")).to_have_text(["$500", "Repeat $600, too few chips"])
    expect(page.locator("#chip-500")).to_have_accessible_name("Add $500, too much")
    expect(page.locator("#chip-100")).to_have_accessible_name("Add $100")
    page.evaluate(AXE + "; undefined")
    assert page.evaluate(VIOLATIONS) == []


def test_a_dialog_holds_the_page_still_rings_focus_for_keys_alone_and_returns_it(visit):
    page = visit(has_touch=True)
    settings = page.get_by_role("button", name="Settings")
    settings.press("Enter")
    expect(page.get_by_role("radio", name="Auto")).to_be_checked()
    press(page, "ArrowDown", "Tab")
    expect(page.get_by_role("radio", name="Auto")).to_be_focused()
    expect(page.locator("#theme-auto + span")).to_have_css("outline-style", "solid")
    page.get_by_role("radio", name="Dark").check()
    expect(page.locator("#theme-dark + span")).to_have_css("outline-style", "none")
    expect(page.locator("html")).to_have_css("overflow-y", "hidden")
    press(page, "Escape")
    expect(settings).to_be_focused()
    expect(settings).to_have_css("outline-style", "solid")
    expect(page.locator("html")).to_have_css("overflow-y", "visible")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_wheel_does_not_scroll_the_page_behind_a_dialog(visit):
    page = visit("#/sumul/rules", viewport=DESKTOP)

    def scroll_after_wheel_at(x, y):
        page.mouse.move(x, y)
        page.mouse.wheel(0, 50)
        return page.evaluate(
            """async () => {
              for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
              return scrollY;
            }"""
        )

    page.locator(".switch").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert scroll_after_wheel_at(640, 400) == scroll_after_wheel_at(20, 400) == 0
    press(page, "Escape")
    page.mouse.wheel(0, 50)
    page.wait_for_function("() => scrollY === 50", polling=20)


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize(
    ("route", "top", "verbs", "heir"),
    [
        ("#/", "", "hit stand hit stand hit stand hit stand", "copy"),
        ("#/super-fun", "K 9 Q 9", "deal stand", "deal"),
        ("#/super-fun", "K A Q 9", "deal pass", "stand"),
        ("#/texas-jack", "2 K 8", "deal stand", "deal"),
    ],
)
def test_focus_stays_in_sight_when_its_button_goes(visit, route, top, verbs, heir, slow):
    page = visit(route, slow=slow)
    stack(page, top)
    for verb in verbs.split():
        page.focus("#do-" + verb)
        press(page, "Space")
    expect(page.locator(":focus-visible")).to_have_id("do-" + heir)


@pytest.mark.parametrize("has_touch", [False, True])
def test_a_finger_or_mouse_gets_no_focus_ring_when_its_button_goes(visit, has_touch):
    page = visit("#/super-fun", has_touch=has_touch)
    stack(page, "K 9 Q 9")
    for button in ("#do-deal", "#do-stand"):
        (page.tap if has_touch else page.click)(button)
    expect(page.locator("#do-deal")).to_be_focused()
    expect(page.locator(":focus-visible")).to_have_count(0)


def test_in_forced_colours_a_hint_marks_its_button_and_the_odds_their_rank(visit):
    odds = {"table21:settings": '{"v": 1, "sumul_odds": "on"}'}
    page = visit("#/sumul/practice/2026-12-24", saves=odds, forced_colors="active")
    tap(page, "hit", "hit", "hint")
    expect(page.locator(".values .best")).to_contain_text("Stand")
    expect(page.locator("#do-stand")).to_have_css("border-top-width", "4px")
    expect(page.locator("#do-hit")).to_have_css("border-top-width", "1px")
    plain = page.locator(".ranks th").first.evaluate("th => getComputedStyle(th).backgroundColor")
    expect(page.locator(".ranks th.makes-21")).not_to_have_css("background-color", plain)


def test_in_forced_colours_the_hand_in_play_and_the_buttons_that_are_off_still_show(visit):
    page = visit("#/super-fun", saves=PLAYED, forced_colors="active")
    expect(page.locator("#row-seat-0")).to_have_css("border-top-width", "3px")
    expect(page.locator("#row-seat-1")).to_have_css("border-top-width", "0px")
    expect(page.locator("#do-deal")).to_have_css("border-top-style", "dashed")
    expect(page.locator("#do-hit")).to_have_css("border-top-style", "solid")


ON_TOP = """control => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def test_a_banner_never_hides_the_focus_nor_anything_else_where_there_is_room(visit):
    page = visit("#/super-fun", script=NO_SAVING)
    stack(page, "K 9 Q 9")
    press(page, "d")
    expect(page.locator(".notice")).to_be_visible()
    controls = page.locator("#bar :is(a, button):visible")
    for viewport in (SIDEWAYS, DESKTOP, PHONE):
        page.set_viewport_size(viewport)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        needed = controls.all() + page.locator(".table :is(.stat, .action)").all()
        assert {each.evaluate(ON_TOP) for each in needed} == {True}
        assert page.evaluate(MISFITS) == []
    page.set_viewport_size(SMALLEST)
    assert not any(control.evaluate(ON_TOP) for control in controls.all())
    for control in controls.all():
        control.focus()
        assert control.evaluate(ON_TOP)


# A phone's panels lie below its table, so only a laptop's whole page must fit.
@pytest.mark.parametrize(
    ("width", "height", "least_card", "whole"),
    [
        (1280, 600, 75, "html"),
        (667, 320, 55, ".table"),
        (700, 512, 35, ".table"),
        (275, 512, 35, ".table"),
    ],
)
def test_a_short_window_keeps_the_cards_large_and_the_table_whole(
    visit, width, height, least_card, whole
):
    page = visit(viewport={"width": width, "height": height})
    for game, top, verbs in (
        ("super-fun", "8 9 8 . 8", "deal split split stand stand stand"),
        ("texas-jack", "T 6 9 A A 9", "deal press scout stand"),
    ):
        go(page, "#/" + game)
        page.locator("#table-" + game).wait_for()
        stack(page, top)
        tap(page, *verbs.split())
        assert page.evaluate(MISFITS) == []
        heights = [card.bounding_box()["height"] for card in page.locator(".card").all()]
        assert min(heights) > least_card
        assert page.locator(whole).evaluate("each => each.offsetTop + each.scrollHeight") == height
        controls = page.locator("#bar :is(a, button):visible").all()
        assert {control.evaluate(ON_TOP) for control in controls} == {True}


def test_on_the_shortest_phone_a_long_showdowns_result_leaves_the_cards_their_room(visit):
    page = visit("#/texas-jack", viewport={"width": 640, "height": 300})
    stack(page, "3 7 5 T A A A 2 T")
    page.get_by_role("button", name="$500").click()
    tap(page, "deal", "press", "hand", "press", "scout", "stand")
    assert page.locator("#row-player .card").first.bounding_box()["height"] > 40
    assert page.locator(".outcome").evaluate(ON_TOP)
    assert page.locator("#do-deal").evaluate(ON_TOP)


def test_in_a_narrow_seat_a_result_keeps_its_sign_clear_of_the_cards(visit):
    page = visit("#/super-fun", viewport={"width": 640, "height": 300})
    stack(page, "8 9 8 . 8")
    page.get_by_role("button", name="$25").click()
    tap(page, "deal", "split", "split", "surrender")
    result = page.locator("#row-seat-0 .seat-state b")
    expect(result).to_have_text("−$12.50")
    figure, fan = result.bounding_box(), page.locator("#fan-seat-0").bounding_box()
    assert figure["y"] >= fan["y"] + fan["height"]
    assert result.evaluate(ON_TOP)


@pytest.mark.parametrize("viewport", [SMALLEST, SIDEWAYS], ids=str)
def test_without_container_units_the_cards_still_show_and_fit(visit, viewport):
    page = visit("#/texas-jack", viewport=viewport)
    page.evaluate(
        """() => document.querySelectorAll("style").forEach((style) => {
          style.textContent = style.textContent.replace(/cq[wh]|container/g, "unknown");
        })"""
    )
    for game, top, verbs in [
        ("texas-jack", "2 K 8 4", ["deal", "board"]),
        ("super-fun", "8 9 8 . 8", ["deal", "split", "split"]),
        ("sumul", "", ["hit", "hit"]),
    ]:
        go(page, "#/" + game)
        page.locator("#table-" + game).wait_for()
        stack(page, top)
        tap(page, *verbs)
        assert min(card.bounding_box()["width"] for card in page.locator(".fan .card").all()) > 30
        assert page.evaluate(MISFITS) == []


def test_a_six_figure_bankroll_leaves_room_for_bet_options(visit):
    rich = SAVES["table21:super-fun"]
    for old, new in (("99750", "12345650"), ("2500", "99900"), ("5100", "199900")):
        rich = rich.replace(old, new)
    page = visit("#/super-fun", saves={"table21:super-fun": rich}, viewport=SMALLEST)
    page.evaluate("document.fonts.ready")
    expect(page.locator("#stakes")).to_contain_text("$121,457.50")
    assert page.evaluate(MISFITS) == []


@pytest.mark.parametrize("cents", [123_450, 123_456_750])
@pytest.mark.parametrize("width", [320, 1280])
def test_records_keep_each_figure_in_its_column(visit, cents, width):
    figures = {"bankroll": cents, "rebuys": 0}
    record = {"v": 1, "rev": 1, "standing": figures, "checkpoint": figures, "staked": 0}
    record |= {"actions": [], "seeds": [], "notes": {"last_bet": 0, "side_bet": False}}
    record["tally"] = first_tally(cents, [cents])
    saves, viewport = {"table21:super-fun": json.dumps(record)}, {"width": width, "height": 640}
    page = visit("#/super-fun/records", saves=saves, viewport=viewport)
    page.evaluate("document.fonts.ready")
    expect(page.locator(".figures").first).to_contain_text(dollars(cents))
    assert page.evaluate(MISFITS) == []
    spills = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"
    assert page.locator(".figures .stat").evaluate_all(spills) == 0
