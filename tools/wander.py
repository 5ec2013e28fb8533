"""A seeded player who taps whatever is on show, in two tabs, through reloads and midnights."""

import argparse
import html
import random
import re
from collections import Counter
from datetime import UTC, datetime, timedelta

from game.share import Result
from tools import wander_checks as checks
from tools.headless import RELEASED_BACKUP
from tools.simulated_browser import Device, Tab

_START = datetime(2026, 12, 30, 23, 58, tzinfo=UTC)
_CONTROL = re.compile(r'<(\w+) ([^>]*(?:data-do|href="#/|data-backup)[^>]*)>')
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')
_TYPED = ("", "Ann", "<b>&", "x" * 21, "1", "2", "25", "$1,000", "2.50")
_HAPPENINGS = ("reload", "rest", "back", "other tab", "new date", "network", "storage")
_PAUSES_MS = (0, 50, 200, 400, 400, 400, 1000, 4000)
_STEPS_REPORTED = 15


def _weight(control: dict[str, str]) -> int:
    """With even chances, few runs would ever be finished or reviewed."""
    if control.get("data-do") == "play" or "review" in control.get("href", ""):
        return 12
    return 1 if "href" in control or control.get("data-do") == "setting" else 4


class Wanderer:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._dice = random.Random(seed)
        self._device = Device(self._dice, _START)
        self._tab = Tab(self._device, checks.check_page)
        self._steps: list[str] = []
        self._results: set[Result] = set()
        self.worked: Counter[str] = Counter()

    def wander(self, steps: int) -> None:
        try:
            for _ in range(steps):
                if self._dice.random() < 0.07:
                    self._happen(self._dice.choice(_HAPPENINGS))
                else:
                    self._work_a_control()
                self._device.wait(self._dice.choice(_PAUSES_MS))
            self._happen("rest")
        except Exception as fault:
            fault.add_note(
                f"Seed {self._seed}, after: " + "; ".join(self._steps[-_STEPS_REPORTED:])
            )
            raise

    def _happen(self, what: str) -> None:
        device, dice = self._device, self._dice
        self._steps.append(what)
        if what == "reload":
            self._tab.reload()
        elif what == "rest":
            while any(tab.pending for tab in device.tabs):
                device.wait(1000)
            for tab in device.tabs:
                checks.check_at_rest(tab)
            self._results = checks.checked_results(device, self._results)
        elif what == "back":
            self._tab.back()
        elif what == "other tab":
            route, others = self._tab.route(), [tab for tab in device.tabs if tab is not self._tab]
            self._tab = others[0] if others else Tab(device, checks.check_page)
            if dice.random() < 0.5:
                self._tab.follow_link(route)
        elif what == "new date":
            device.change_date(dice.choice((-1, 0, 0, 0, 0, 1, 1, 1, 9)))
        elif what == "storage":
            device.is_full = dice.random() < 0.15
        else:
            device.is_online = dice.random() < 0.8
            if device.is_online:
                self._tab.send("online")

    def _work_a_control(self) -> None:
        regions = ["bar"] if self._dice.random() < 0.1 else ["screen", "notices"]
        shown = map(self._tab.content_of, ["dialog"] if self._tab.dialog_is_open else regions)
        controls = [
            (tag, {name: html.unescape(value) for name, value in _ATTRIBUTE.findall(rest)})
            for tag, rest in _CONTROL.findall("".join(shown))
            if 'aria-disabled="true"' not in rest
        ]
        if not controls:
            return
        tag, control = self._dice.choices(controls, [_weight(each) for _, each in controls])[0]
        name, value = self._event_of(tag, control)
        self._steps.append(f"{name} {value[:60]!r}")
        self.worked[name] += 1
        if name == "link":
            self._tab.follow_link(value)
        else:
            self._tab.send(name, value)

    def _event_of(self, tag: str, control: dict[str, str]) -> tuple[str, str]:
        if tag == "a":
            return "link", control["href"]
        if "data-backup" in control:
            self._tab.backup_text = self._dice.choice((self._device.clipboard, RELEASED_BACKUP))
            return "backup_read", "1"
        if tag == "input":
            return control["data-do"], self._input(control)
        if tag == "textarea":
            return control["data-do"], self._chat()
        value = self._dice.choice(_TYPED) if tag == "form" else control.get("data-value", "")
        return control["data-do"], value

    def _input(self, control: dict[str, str]) -> str:
        if control["type"] == "range":
            return str(self._dice.randint(int(control["min"]), int(control["max"])))
        if control["type"] == "checkbox":
            return control["name"] + ("=off" if "checked" in control else "=on")
        return f"{control['name']}={control['value']}"

    def _chat(self) -> str:
        day = (self._device.now - timedelta(days=self._dice.randrange(2))).date()
        friend = f"Bo: Sumul {day} · Stage 2/5 · {self._dice.randrange(20, 70)} points · 1 bust"
        pieces = (friend, "hello", self._device.clipboard[:200])
        return "\n---\n".join(self._dice.choices(pieces, k=self._dice.randint(1, 3)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.wander", description=__doc__)
    parser.add_argument("seeds", type=int, nargs="+")
    parser.add_argument("--steps", type=int, default=1000, help="for each seed (default: 1000)")
    arguments = parser.parse_args()
    for seed in arguments.seeds:
        Wanderer(seed).wander(arguments.steps)
    print(f"No fault in {len(arguments.seeds) * arguments.steps:,} steps.")


if __name__ == "__main__":
    main()
