"""A tour of every screen, and what to look for on the way."""

from playwright.sync_api import expect

from game.games import DEALER_GAMES
from tests.browser.support import at_rest, go, press
from tests.saves.support import SAVES
from tools.player import tap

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
ON_TOP = """control => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
PLAYED = {key: text for key, text in SAVES.items() if key != "table21:settings"}


def faults_on_tour(page, look):
    """Return what `look` finds, by the name of each screen where it finds anything."""
    return {name: faults for name in screens(page) if (faults := look())}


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
