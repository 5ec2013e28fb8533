"""Versioned JSON records over localStorage, which may be blocked, full, damaged or shared."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from game.digits import is_hex

if TYPE_CHECKING:
    from typing import Protocol

    from game.saves.shapes import Shape

    Record = dict[str, Any]

    class Storage(Protocol):
        """localStorage, with every failure turned into a returned value."""

        def get(self, key: str) -> object: ...
        def put(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...
        def rename(self, key: str, new_key: str) -> bool: ...
        def find(self, prefix: str) -> str:
            """Return the keys that start with `prefix`, a line each."""


# Every project page of one github.io user shares an origin.
PREFIX = "table21:"
VERSION = 1
_SET_ASIDE = "set-aside:"
# How the escape of either half of a surrogate pair starts.
_HALF = "\\ud"


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # What could not be written: key -> (the text, what storage held at the time).
        self._in_memory: dict[str, tuple[str, str | None]] = {}
        # Stored texts that this release must not overwrite, by key.
        self._protected: dict[str, str] = {}
        self._newer: set[str] = set()
        self._notices: list[str] = []

    def text(self, key: str) -> str | None:
        """Return a record as it stands. It changes with every save, in any tab."""
        stored = self._stored(key)
        if key in self._in_memory:
            text, stored_before = self._in_memory[key]
            if stored == stored_before:
                return text
            self._give_way(key, stored)
        return stored

    def load(self, key: str, shape: Shape, lasting: str = "") -> Record | None:
        """Return a record, or None if there is no usable one.

        `lasting` is the player's name for a record that must never be overwritten unread.
        """
        text = self.text(key)
        if text is None or self._protected.get(key) == text:
            return None
        record = parse(text)
        version = record.get("v")
        if type(version) is int and version > VERSION:
            self._protected[key] = text
            self._newer.add(key)
            self.tell(
                "Some saves come from a newer Table 21 and were left untouched. "
                "Update this page to use them."
            )
        elif type(version) is int and version == VERSION and shape(record):
            return record
        elif lasting:
            self._set_aside(key, text, lasting)
        return None

    def save(self, key: str, record: Record) -> None:
        """Write a record with its next revision. If storage refuses, it lives on in memory."""
        self._in_memory[key] = (_next_revision(record), self._stored(key))
        self._write_out()

    def save_all(self, records: dict[str, Record]) -> bool:
        """Write every one of these records to storage itself, or none, and return which."""
        before: dict[str, str | None] = {}
        for key in records:
            stored = self._stored(key)
            if not self._put(key, _next_revision(records[key]), stored):
                self._restore(before)
                return False
            before[key] = stored
        for key in records:
            self._in_memory.pop(key, None)
        return True

    def remove(self, key: str) -> None:
        self._in_memory.pop(key, None)
        if key not in self._protected:
            self._storage.remove(PREFIX + key)

    def keys(self, prefix: str) -> list[str]:
        stored = [key[len(PREFIX) :] for key in self._storage.find(PREFIX + prefix).split("\n")]
        return sorted({key for key in stored + list(self._in_memory) if key.startswith(prefix)})

    def unreadable_keys(self) -> list[str]:
        """Return where the records lie that were set aside, or had no room to be."""
        stuck = [key for key in self._protected if self._protected[key] == self._stored(key)]
        return self.keys(_SET_ASIDE) + [key for key in stuck if key not in self._newer]

    def is_saved(self, key: str) -> bool:
        return key not in self._in_memory

    def all_saved(self) -> bool:
        return not self._in_memory

    def can_spare_page(self) -> bool:
        """Return whether all is saved but what a newer release's records will replace anyway."""
        return all(key in self._newer for key in self._in_memory)

    def try_again(self) -> bool:
        """Write what storage refused before, and return whether that has now saved everything."""
        if self.all_saved():
            return False
        self._write_out()
        return self.all_saved()

    def tell(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        """Return, once, what the player should be told about their saves."""
        notices, self._notices = self._notices, []
        return notices

    def _stored(self, key: str) -> str | None:
        # The two Pythons disagree on which of null and undefined is None.
        text = self._storage.get(PREFIX + key)
        return text if isinstance(text, str) else None

    def _put(self, key: str, text: str, stored: str | None) -> bool:
        may_write = stored is None or self._protected.get(key) != stored
        return may_write and self._storage.put(PREFIX + key, text)

    def _restore(self, texts: dict[str, str | None]) -> None:
        # Everything is removed first, so that there is surely room for what was there before.
        for key in texts:
            self._storage.remove(PREFIX + key)
        for key, text in texts.items():
            if text is not None:
                self._storage.put(PREFIX + key, text)

    def _write_out(self) -> None:
        for key, (text, stored_before) in list(self._in_memory.items()):
            stored = self._stored(key)
            if stored != stored_before:
                self._give_way(key, stored)
            elif self._put(key, text, stored):
                del self._in_memory[key]

    def _give_way(self, key: str, stored: str | None) -> None:
        """Another tab has saved in the meantime, and its record stands."""
        text, _ = self._in_memory.pop(key)
        if stored not in (None, text):
            self.tell("Another tab has saved, and its save replaces what this tab could not store.")

    def _set_aside(self, key: str, text: str, name: str) -> None:
        number = 1
        while self._stored(f"{_SET_ASIDE}{key}:{number}") is not None:
            number += 1
        if not self._storage.rename(PREFIX + key, f"{PREFIX}{_SET_ASIDE}{key}:{number}"):
            self._protected[key] = text
        self.tell(f"Your saved {name} could not be read. It was set aside, not erased.")


def _next_revision(record: Record) -> str:
    revision = record.get("rev")
    record["v"] = VERSION
    record["rev"] = revision + 1 if type(revision) is int else 1
    return json.dumps(record, separators=(",", ":"))


def parse(text: str) -> Record:
    """Return a JSON object, or an empty one for any other text."""
    try:
        record = json.loads(_with_pairs_joined(text) if _HALF in text else text)
    except (ValueError, TypeError, RuntimeError):
        return {}
    return record if isinstance(record, dict) else {}


def _with_pairs_joined(text: str) -> str:
    """MicroPython would read an emoji that Pyodide has escaped as two broken characters."""
    pieces = text.split(_HALF)
    for at in range(1, len(pieces)):
        before, piece = pieces[at - 1], _HALF + pieces[at]
        high, low = _code_of(before) - 0xD800, _code_of(piece[:6]) - 0xDC00
        if 0 <= high < 0x400 and low >= 0:
            before, piece = chr(0x10000 + high * 0x400 + low), piece[6:]
        pieces[at - 1], pieces[at] = before, piece
    return "".join(pieces)


def _code_of(escape: str) -> int:
    """Return 0 for any other text."""
    return int(escape[2:], 16) if escape.startswith(_HALF) and is_hex(escape[2:], 4) else 0
