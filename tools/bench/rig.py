"""What the benchmark's browser parts share."""

import json
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from game import dates
from game.games import DEALER_GAMES, NAMES
from game.saves.memory import MemoryStorage
from game.saves.runs import DailyRun
from game.saves.store import Store
from tools import site
from tools.browser import launch
from tools.player import serving, wait_until_playable

ROUTES = {"Sumul": "#/sumul/practice"} | {NAMES[game]: "#/" + game for game in DEALER_GAMES}
SLOW_CPU = 4
# No question may interrupt the robot.
_SETTINGS = {"table21:settings": json.dumps({"v": 1, "ask_to_save": "off"})}


class Rig:
    def __init__(self, browser: Browser, folder: Path, address: str) -> None:
        self.browser = browser
        self.folder = folder
        self.address = address

    def blank_page(self, saves: dict[str, str] | None = None) -> Page:
        """Return a phone's tab in a new profile."""
        stored = (saves or {}) | _SETTINGS
        context = self.browser.new_context(
            viewport={"width": 360, "height": 640},
            storage_state={
                "origins": [
                    {
                        "origin": self.address.removesuffix("/some-repo/"),
                        "localStorage": [{"name": key, "value": stored[key]} for key in stored],
                    }
                ]
            },
        )
        context.set_default_timeout(180_000)
        return context.new_page()

    def robot_page(
        self, route: str, saves: dict[str, str] | None = None, slow: bool = False
    ) -> Page:
        """Return a tab with the site open and cached, and robot.js in it."""
        page = self.blank_page(saves)
        # From the start, as on a real phone: the page judges the device by how Python loads.
        if slow:
            slow_down(page)
        page.add_init_script(path=Path(__file__).with_name("robot.js"))
        page.goto(self.address + route)
        wait_until_playable(page)
        page.locator("html[data-offline=ready]").wait_for()
        if lost := set(saves or {}) - set(page.evaluate("Object.keys(localStorage)")):
            raise RuntimeError(f"Playwright did not store {len(lost)} of the saves. Run it again.")
        return page


@contextmanager
def rig() -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        site.build(Path(name))
        with serving(Path(name)) as server:
            yield Rig(launch(playwright), Path(name), server.address)


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOW_CPU})


def high_95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def within_95(name: str, times: list[float], target_ms: int) -> tuple[str, bool]:
    high = high_95(times)
    spread = f"median {statistics.median(times):.0f} ms, 95% within {high:.0f} ms"
    return (
        f"{name}: {spread}, slowest {max(times):.0f} ms of {len(times)} (target {target_ms})",
        high <= target_ms,
    )


def played_days(last: str, count: int) -> dict[str, str]:
    """Return the saves of a player who stood on 17 on each of `count` days up to `last`."""
    storage = MemoryStorage()
    for back in range(count):
        run = DailyRun(Store(storage), dates.shifted(last, -back))
        while run.game.legal_actions():
            run.play("stand" if run.game.view()["hand_total"] >= 17 else "hit")
    return storage.texts
