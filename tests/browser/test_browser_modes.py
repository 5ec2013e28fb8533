"""What a browser may do to a page: darken, tint, translate or print it, or put it under a notch."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import go
from tests.browser.tour import PLAYED, faults_on_tour
from tests.saves.support import SAVES
from tools.player import stack, tap

LIGHT_CHOSEN = {"table21:settings": '{"v": 1, "theme": "light"}'}
BARS_MATCH_THE_PAGE = """() => {
  const tint = [...document.querySelectorAll("[name=theme-color]")]
    .find(({ media }) => matchMedia(media).matches);
  const asRgb = Object.assign(new Option().style, { color: tint.content }).color;
  return asRgb === getComputedStyle(document.body).backgroundColor;
}"""
# As Chrome's does, it puts each text into elements of its own, and again whenever that changes.
TRANSLATE = """() => {
  const translate = () => {
    const texts = [...document.body.querySelectorAll(":not(font, script, textarea)")]
      .filter((element) => element.translate)
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && /[a-z]/i.test(node.data));
    for (const text of texts) {
      const font = document.createElement("font");
      font.textContent = `«${text.data}»`;
      text.replaceWith(font);
    }
  };
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  translate();
}"""

# What scrolls may pass the top and the bottom, but not the sides.
UNDER_AN_EDGE = """({ top, right, bottom, left }) => {
  const front = document.querySelector("dialog[open]") ?? document.body;
  const isHidden = (each) => {
    const box = each.getBoundingClientRect();
    if (!box.width || each.closest(".unseen")) return false;
    if (box.left < left - 6 || box.right > innerWidth - right + 6) return true;
    const [scrolled, stays] = [front.open ? 0 : scrollY, each.closest("#bar, .table, .sheet-head")];
    return stays && (box.top + scrolled < top || box.bottom + scrolled > innerHeight - bottom);
  };
  const shown = [...front.querySelectorAll("a, button, h1, h2, p, .outcome")];
  return shown.filter(isHidden).map((each) => each.outerHTML.slice(0, 80));
}"""


@pytest.mark.parametrize("saves", [LIGHT_CHOSEN, None], ids=["light", "dark"])
def test_a_browser_that_darkens_sites_leaves_the_cards_alone(visit, saves):
    page = visit("#/super-fun", saves=saves, color_scheme="dark")
    stack(page, "2 K 8 4")
    tap(page, "deal")
    card = page.locator("#fan-dealer .card").first
    as_drawn = card.screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert card.screenshot() == as_drawn


def test_the_browsers_bars_follow_the_theme_in_use(visit):
    page = visit(saves=LIGHT_CHOSEN, color_scheme="dark")
    assert page.evaluate(BARS_MATCH_THE_PAGE)
    page.get_by_role("button", name="Settings").click()
    for choice, device, theme in [
        ("Dark", "light", "dark"),
        ("Auto", "light", "light"),
        ("Auto", "dark", "dark"),
    ]:
        page.get_by_role("radio", name=choice).check()
        page.emulate_media(color_scheme=device)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert page.evaluate(BARS_MATCH_THE_PAGE)


@pytest.mark.parametrize("slow", [False, True])
def test_a_translated_table_plays_on_and_keeps_its_ranks(visit, slow):
    page = visit(slow=slow)
    page.evaluate(TRANSLATE)
    tap(page, "hit", "hit", "hit", "stand")
    expect(page.locator("#message")).to_have_text("«Standing scores 14. You need 16 more.»")
    expect(page.get_by_test_id("total-score")).to_have_text("14")
    expect(page.locator(".ranks th")).to_have_text([*"A23456789", "10", *"JQK"])


def test_a_translation_leaves_names_keys_and_the_charts_letters_alone(visit):
    page = visit("#/sumul/day/2026-12-24", saves=SAVES)
    page.evaluate(TRANSLATE)
    result = "Sumul 2026-12-24 · Stage 1/5 · 9 points · 1 bust"
    page.locator("#friend").fill("Will: " + result)
    expect(page.locator("#verdict tbody th")).to_have_text(["«You»", "Will"])
    for route, kept in [
        ("#/twenty-one/records", ".ranked bdi"),
        ("#/sumul/review/2026-12-24", ".decisions th small"),
        ("#/super-fun/rules", "kbd, .chart-key b, .strategy :is(tbody, tr + tr th + th)"),
    ]:
        go(page, route)
        page.locator(f".page :is({kept})").first.wait_for()
        expect(page.locator("h1")).to_contain_text("«")
        assert "«" not in "".join(page.locator(kept).all_text_contents())


def test_the_rules_print_dark_on_white_with_every_chart(visit):
    page = visit("#/super-fun/rules", color_scheme="dark")
    last_chart = page.locator(".strategy").last
    expect(last_chart).to_be_hidden()
    page.emulate_media(media="print")
    expect(last_chart).to_be_visible()
    expect(page.locator("h1")).to_have_css("color", "rgb(34, 37, 42)")
    expect(page.locator("#bar")).to_be_hidden()


@pytest.mark.parametrize(
    ("width", "height", "insets"),
    [
        (375, 667, {"top": 47, "right": 0, "bottom": 34, "left": 0}),
        (720, 338, {"top": 24, "right": 44, "bottom": 16, "left": 0}),
    ],
    ids=["upright", "sideways"],
)
def test_no_screen_lies_under_a_notch_or_a_system_bar(visit, width, height, insets):
    page = visit(saves=PLAYED, viewport={"width": width, "height": height})
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    assert faults_on_tour(page, lambda: page.evaluate(UNDER_AN_EDGE, insets)) == {}
