"""Tabs of the real app on CPython, which share a clock and a storage that their driver controls."""

import random
import re
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, cast

from game.coach import worker
from game.saves.memory import MemoryStorage
from game.ui.app import App

if TYPE_CHECKING:
    from game.ui.edge import Edge

_EMPTY_PAGE = "".join(f'<div id="{name}"></div>' for name in ("bar", "notices", "screen", "dialog"))
_DIV = re.compile(r"<(/?)div\b[^>]*>")


def span_of(page: str, element_id: str) -> tuple[int, int]:
    """Return where the content of the <div> with this id starts and ends."""
    start = page.index(">", page.index(f'<div id="{element_id}"')) + 1
    depth = 1
    for tag in _DIV.finditer(page, start):
        depth += -1 if tag[1] else 1
        if not depth:
            return start, tag.start()
    raise ValueError(f"#{element_id} is never closed.")


class Device:
    def __init__(self, dice: random.Random, now: datetime) -> None:
        self.dice = dice
        self.now = now
        # Timers go by this, whatever is done to the clock.
        self.ms = 0
        self.texts: dict[str, str] = {}
        self.tabs: list[Tab] = []
        self.is_online = True
        self.is_full = False
        self.clipboard = ""

    def wait(self, ms: int) -> None:
        """Let time pass, and give each tab the events that fall due."""
        end = self.ms + ms
        while due := [tab for tab in self.tabs if tab.pending and tab.pending[0][0] <= end]:
            tab = min(due, key=lambda each: each.pending[0][0])
            self.ms, name, value = tab.pending.pop(0)
            tab.send(name, value)
        self.ms = end
        self.now += timedelta(milliseconds=ms)
        self._tick()

    def change_date(self, days: int) -> None:
        self.now += timedelta(days=days)
        self._tick()

    def _tick(self) -> None:
        for tab in self.tabs:
            tab.send("tick")


class Tab(MemoryStorage):
    """Plays the part of assets/edge/. What has no bearing on the app's state does nothing."""

    def __init__(self, device: Device, check: Callable[["Tab"], None]) -> None:
        self.device = device
        self.texts = device.texts
        self._check = check
        self._kept: dict[str, str] = {}
        # The browser's history: each entry's address and note.
        self._entries = [["#/", ""]]
        self.backup_text = ""
        self.said: list[str] = []
        device.tabs.append(self)
        self.reload()

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *_: ""

    def reload(self) -> None:
        self.page = _EMPTY_PAGE
        self.dialog_is_open = False
        self.pending: list[tuple[int, str, str]] = []
        self.app = App(cast("Edge", self))
        self.app.start(early_hit=False)
        self._soon(2000, "cached")

    def send(self, name: str, value: str = "") -> None:
        self.app.handle(name, value)
        self._check(self)

    def back(self) -> None:
        if len(self._entries) > 1:
            self._entries.pop()
            self.send("route")

    def follow_link(self, route: str) -> None:
        if route != self.route():
            self._entries.append([route, ""])
        self.send("route")

    def content_of(self, element_id: str) -> str:
        return self.page[slice(*span_of(self.page, element_id))]

    def _soon(self, longest_ms: int, name: str, value: str = "") -> None:
        self._at(self.device.dice.randrange(longest_ms), name, value)

    def _at(self, ms: int, name: str, value: str = "") -> None:
        self.pending.append((self.device.ms + ms, name, value))
        self.pending.sort(key=lambda event: event[0])

    def _tell_other_tabs(self) -> None:
        for tab in self.device.tabs:
            if tab is not self:
                tab._soon(500, "storage")

    # The edge.

    def put(self, key: str, text: str) -> bool:
        if self.device.is_full:
            return False
        self._tell_other_tabs()
        return super().put(key, text)

    def remove(self, key: str) -> None:
        self._tell_other_tabs()
        super().remove(key)

    def keepInTab(self, name: str, text: str) -> None:
        self._kept[name] = text

    def keptInTab(self, name: str) -> str:
        return self._kept.get(name, "")

    def today(self) -> str:
        return self.device.now.date().isoformat()

    def now(self) -> str:
        return str(int(self.device.now.timestamp()))

    def secondsToMidnight(self) -> int:
        return 60

    def after(self, ms: int, name: str) -> None:
        self._at(ms, "timer", name)

    def pace(self) -> float:
        return {"instant": 0, "fast": 0.5}.get(self.app.settings.get("speed"), 1)

    def seed(self) -> str:
        return self.device.dice.randbytes(16).hex()

    def route(self) -> str:
        return self._entries[-1][0]

    def go(self, route: str) -> None:
        if route != self.route():
            self._entries.append([route, ""])
            self._at(0, "route")

    def replaceRoute(self, route: str) -> None:
        self._entries[-1] = [route, ""]

    def remember(self, note: str) -> None:
        self._entries[-1][1] = note

    def recalled(self) -> str:
        return self._entries[-1][1]

    def fetchCode(self) -> None:
        self._soon(1000, "code", "ok" if self.device.is_online else "failed")

    def copy(self, text: str) -> None:
        worked = self.device.dice.random() < 0.8
        if worked:
            self.device.clipboard = text
        self._soon(500, "copied", "ok" if worked else "")

    def mailSafe(self, json: str) -> str:
        return json

    def backupPiece(self, _: int) -> str:
        return self.backup_text

    def draw(self, element_id: str, html: str) -> None:
        start, end = span_of(self.page, element_id)
        self.page = self.page[:start] + html + self.page[end:]

    def showDialog(self, is_open: bool, _: str) -> None:
        self.dialog_is_open = is_open

    def announce(self, text: str) -> None:
        self.said.append(text)

    def announceToo(self, text: str) -> None:
        self.announce(text)

    def startCoach(self, kind: str) -> None:
        self._soon(3000, "coach", f"{kind} {'ready' if self.device.is_online else 'failed'} ")

    def askCoach(self, kind: str, question: str) -> None:
        self._soon(600, "coach", f"{kind} answer {worker.answer(question)}")
