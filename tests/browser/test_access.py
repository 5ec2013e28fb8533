"""Every screen under axe-core; focus, dialogs and forced colours."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    DESKTOP,
    NO_SAVING,
    PHONE,
    SIDEWAYS,
    SMALLEST,
    TODAY,
    at_rest,
    finished_days,
    press,
)
from tests.browser.tour import MISFITS, ON_TOP, PLAYED, faults_on_tour
from tools.install import NODE_MODULES
from tools.player import stack, tap

AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8")
VIOLATIONS = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
# A desktop at 200% zoom, which is also about a small phone on its side.
ZOOMED = {side: length // 2 for side, length in DESKTOP.items()}


@pytest.mark.parametrize(
    ("scheme", "viewport"),
    [("light", PHONE), ("dark", PHONE), ("light", DESKTOP), ("dark", ZOOMED)],
    ids=str,
)
def test_every_screen_passes_axe_and_fits(visit, scheme, viewport):
    page = visit(saves=PLAYED, color_scheme=scheme, viewport=viewport)
    page.evaluate(AXE + "; undefined")
    assert faults_on_tour(page, lambda: page.evaluate(VIOLATIONS) + page.evaluate(MISFITS)) == {}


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


def test_in_forced_colours_an_icon_takes_the_colour_of_the_text_around_it(visit):
    page = visit(saves=finished_days(TODAY), forced_colors="active")
    expect(page.locator(".track .icon")).to_have_count(5)
    apart = """icons => icons.filter((icon) =>
      getComputedStyle(icon).stroke !== getComputedStyle(icon.parentNode).color
    ).map((icon) => icon.outerHTML)"""
    assert page.locator(".icon:visible").evaluate_all(apart) == []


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
