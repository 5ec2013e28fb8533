"""What must hold of a simulated tab and its saves, whatever the player has done."""

import re
from collections import Counter

from game.games import DEALER_GAMES
from game.saves import backup
from game.saves.history import History
from game.saves.memory import MemoryStorage
from game.saves.store import Store
from game.share import Result
from tools.headless import go, started
from tools.simulated_browser import Device, Tab

_SLIPS = re.compile(
    r"\bNone\b|\bnan\b|object at|[{}]"
    r"|(?<![\d,.$/–])(?<!Hand )1 (?:point|bust|hand|card|run|day|result)s"
    # No save is damaged here, unless by the app.
    r"|set aside, not erased|could not be restored"
)
_REFERENCES = re.compile(r' (?:aria-labelledby|aria-describedby|for)="(.*?)"')
_DEALER_TABLES = ["#/" + game for game in DEALER_GAMES]


def check_page(tab: Tab) -> None:
    """Check a tab after any event."""
    assert not tab.app.notices.crashed, "a handler has raised an error"
    if tab.app.screen and not any(name == "storage" for _, name, _ in tab.pending):
        assert tab.content_of("screen") == tab.app.screen.html().text, "the page is out of date"
    page = tab.page if tab.dialog_is_open else tab.page.partition('<div id="dialog"')[0]
    ids = Counter(re.findall(r' id="(.*?)"', page))
    assert max(ids.values()) == 1, f"an id is repeated: {ids.most_common(1)}"
    missing = set(" ".join(_REFERENCES.findall(page)).split()) - set(ids)
    assert not missing, f"nothing has these ids: {missing}"
    text = re.sub(r"<textarea.*?</textarea>", "", page, flags=re.DOTALL) + " ".join(tab.said)
    tab.said.clear()
    slip = _SLIPS.search(text)
    assert not slip, f"the page says {text[max(slip.start() - 60, 0) : slip.end() + 30]!r}"


def check_at_rest(tab: Tab) -> None:
    """Check a tab that awaits no event."""
    app, screen = tab.app, tab.app.screen
    assert not app.paused, "the buttons rest for good"
    if not screen:
        return
    is_todays_run = app.daily_run and app.daily_run.date == tab.today() and screen.route == "#/"
    if app.store.all_saved() and (is_todays_run or screen.route in _DEALER_TABLES):
        reloaded = started(tab.texts, tab.today())
        go(reloaded, screen.route)
        assert reloaded.screen
        assert reloaded.screen.position() == screen.position(), "a reload would change the table"


def checked_results(device: Device, earlier: set[Result]) -> set[Result]:
    """Check the saves, and return their daily results."""
    storage = MemoryStorage()
    storage.texts = dict(device.texts)
    store = Store(storage)
    backup.read(backup.export(store, ""))
    assert not store.take_notices(), "the app has stored what it cannot read"
    results = set(History(store).results())
    assert results >= earlier, "a daily result was lost or changed"
    return results
