"""Old browsers, most of them imitated by misspelling the words of CSS that they do not know."""

import pytest
from playwright.sync_api import expect

from game.games import NAMES
from tests.browser.support import PHONE, TODAY, begun_day, stacked_table
from tests.browser.tour import MISFITS, ON_TOP
from tools.player import tap

BEFORE_CHROME_108 = r"[sd]vh"
BEFORE_CHROME_104 = BEFORE_CHROME_108 + r"|cq[wh]|container|has\(|(translate|scale|rotate):"


def without(words):
    return f"""addEventListener("DOMContentLoaded", () => {{
      const misspell = () => document.querySelectorAll("style:not(.old)").forEach((sheet) => {{
        sheet.className = "old";
        sheet.textContent = sheet.textContent.replace(/{words}/g, "x$&");
      }});
      new MutationObserver(misspell).observe(document.head, {{ childList: true }});
      misspell();
    }});"""


@pytest.mark.parametrize(("has_touch", "address_bar"), [(False, 0), (True, 56)])
def test_without_svh_the_table_and_a_dialog_fit_the_window(visit, has_touch, address_bar):
    page = visit(script=without(BEFORE_CHROME_108), has_touch=has_touch)
    table = page.locator(".table").bounding_box()
    assert table["y"] + table["height"] == PHONE["height"] - address_bar
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_text("Letter shortcuts")).to_be_visible()
    assert page.locator("dialog").bounding_box()["y"] > address_bar


def test_an_old_browser_draws_the_same_total_and_progress(visit):
    saves = begun_day(TODAY, "hit", "hit", "hit", "stand")
    old, new = (visit(saves=saves, script=each) for each in (without(BEFORE_CHROME_104), ""))
    expect(old.get_by_test_id("total-score")).to_have_text("14")
    for page in (old, new):
        page.evaluate("document.fonts.ready")
    for part in (".count", ".track"):
        assert old.locator(part).screenshot() == new.locator(part).screenshot()


def test_without_has_a_sideways_phone_shows_its_bar_results_and_list_of_games(visit):
    low = {"width": 740, "height": 330}
    old = without(BEFORE_CHROME_104)
    page = stacked_table(visit, "#/super-fun", "K 9 Q 9", motion=False, script=old, viewport=low)
    tap(page, "deal", "stand")
    expect(page.locator(".outcome")).to_be_in_viewport(ratio=1)
    assert page.evaluate(MISFITS) == []
    assert page.locator(".switch").evaluate(ON_TOP)
    page.locator(".switch").click()
    page.locator(".games").wait_for()
    cut_off = "links => links.map((link) => link.scrollWidth > link.clientWidth)"
    assert page.locator(".games .felt").evaluate_all(cut_off) == [False] * len(NAMES)


def test_a_browser_that_is_too_old_can_show_all_of_that_message(visit, faults):
    page = visit(script=without(BEFORE_CHROME_104) + "delete window.structuredClone", wait=False)
    expect(page.locator("style.old")).to_have_count(2)
    expect(page.get_by_text("This browser is too old")).to_be_in_viewport(ratio=1)
    page.close()
    faults.clear()


@pytest.mark.parametrize("is_old_webkit", [False, True])
def test_only_an_old_webkit_has_its_cards_restyled_after_a_move_or_a_new_theme(
    visit, is_old_webkit
):
    page = visit(script="CSS.supports = () => true;" if is_old_webkit else "")
    page.evaluate("""() => {
      window.restyled = false;
      const watcher = new MutationObserver(() => (restyled = true));
      watcher.observe(document.documentElement, { attributeFilter: ["data-restyle"] });
    }""")
    tap(page, "hit")
    page.evaluate("restyled = false")
    tap(page, "hit")
    assert page.evaluate("restyled") == is_old_webkit
    page.evaluate("restyled = false")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.evaluate("restyled") == is_old_webkit
