"""Export every save as one text, and merge such a text into this device's saves."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from game.saves import bet_limit, hall_of_fame, history, runs, settings
from game.saves.all_tables import TABLES
from game.saves.coaching import Coaching
from game.saves.memory import MemoryStorage
from game.saves.record_names import COACHING, described, name_of, place_of
from game.saves.store import PREFIX, VERSION, Store, parse
from game.share import counted

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.saves.store import Record

CUT_OFF = "That backup is cut off or damaged. Export it again, and copy all of it."
_APP = "table21"
_MOST_RECORDS = 2000
_SINGLE_RECORDS = {
    bet_limit.KEY: bet_limit.saved_record,
    hall_of_fame.KEY: hall_of_fame.saved_record,
    settings.KEY: settings.saved_record,
}


def export(store: Store, today: str) -> str:
    """Return the backup: JSON with a line for each record that this release can read."""
    lines = []
    for key in store.keys(""):
        record = _load(store, key)
        if record is not None:
            lines.append(f'"{key}":' + json.dumps(record, separators=(",", ":")))
    head = f'{{"app":"{_APP}","v":{VERSION},"made":"{today}","records":{{\n'
    return head + ",\n".join(lines) + "\n}}\n"


def has_saves(store: Store) -> bool:
    return any(is_a_save(key, _load(store, key)) for key in store.keys(""))


def is_a_save(key: str, record: Record | None) -> bool:
    """In Safari, just opening the Backup page stores a setting."""
    content = _content(record)
    return bool(content) and (key, content) != (settings.KEY, {"safari_told": "on"})


def read(text: str) -> dict[str, Record]:
    """Return a backup's records by key, or raise ValueError naming what is wrong with it."""
    if not text.strip():
        raise ValueError("That is empty, so there is nothing to import.")
    backup = parse(text)
    if backup.get("app") != _APP:
        if not backup and _APP in text:
            raise ValueError(CUT_OFF)
        raise ValueError("That is not a Table 21 backup.")
    records = backup.get("records")
    _refuse_if_newer(backup)
    if backup.get("v") != VERSION or not isinstance(records, dict) or len(records) > _MOST_RECORDS:
        raise ValueError("That backup is damaged: its list of saves cannot be read.")
    for key in records:
        _refuse_if_newer(records[key])
        storage = MemoryStorage()
        storage.put(PREFIX + str(key), _as_text(records[key]))
        scratch = Store(storage)
        if _load(scratch, str(key)) is None or scratch.take_notices():
            raise ValueError(_why_unreadable(str(key), records[key]))
    return records


def _as_text(record: Any) -> str:
    try:
        return json.dumps(record)
    except RuntimeError:
        # MicroPython parses deeper nesting than it can write.
        return ""


def _refuse_if_newer(record: Any) -> None:
    version = record.get("v") if isinstance(record, dict) else None
    if type(version) is int and version > VERSION:
        raise ValueError("That backup comes from a newer Table 21. Update this page first.")


def _why_unreadable(key: str, record: Any) -> str:
    if _loader_of(key):
        return f"That backup is damaged: its {name_of(key)} cannot be read. Export it again."
    fault = f'its save "{key[:40]}" cannot be read'
    if not isinstance(record, dict):
        return f"That backup is damaged: {fault}."
    return f"That backup may come from a newer Table 21: {fault}. Update this page first."


def _load(store: Store, key: str) -> Record | None:
    """Return a record if its owner can use it, having it checked just as play would."""
    load = _loader_of(key)
    return load(store) if load else None


def _loader_of(key: str) -> Callable[[Store], Record | None] | None:
    """Return None for a key that no backup of this release holds."""
    if key in TABLES:
        return lambda store: TABLES[key](store, str).saved_record()
    if key in COACHING:
        return lambda store: Coaching(store, COACHING[key]).saved_record()
    if key.startswith(history.KEY_PREFIX):
        return lambda store: history.History(store).saved_month(key[len(history.KEY_PREFIX) :])
    if key == runs.PRACTICE_KEY or key.startswith(runs.DAILY_PREFIX):
        return lambda store: runs.saved_run(store, key)
    return _SINGLE_RECORDS.get(key)


class Import:
    """What merging a backup would do. In every conflict, this device wins.

    A run that was left unfinished before `today` is hidden for good, so it is no conflict,
    and is not taken either.
    """

    def __init__(self, store: Store, records: dict[str, Record], today: str = "") -> None:
        self._store = store
        self._today = today
        self._writes: dict[str, Record] = {}
        self.added: list[str] = []
        self.kept: list[str] = []
        self.streaks_pushed_out = 0
        self.switches_coach_on = False
        self._merge_history(records)
        for _, key in sorted([(place_of(key), key) for key in records]):
            if not key.startswith(history.KEY_PREFIX):
                self._merge(key, records[key], _load(store, key))

    def limit_locked_until(self, now: int) -> int | None:
        """Return until when the bet limit that this would bring cannot be changed, if it cannot."""
        return bet_limit.locked_until(self._writes.get(bet_limit.KEY, {}), now)

    def carry_out(self) -> None:
        if not self._store.save_all(self._writes):
            raise ValueError(
                "This browser's storage is full or blocked, or holds saves from a newer Table 21. "
                "Nothing was imported."
            )

    def _merge_history(self, records: dict[str, Record]) -> None:
        added = conflicts = 0
        for key in [key for key in records if key.startswith(history.KEY_PREFIX)]:
            ours = _load(self._store, key) or {"days": {}}
            for day, result in records[key]["days"].items():
                date = f"{key[len(history.KEY_PREFIX) :]}-{day}"
                if day in ours["days"] or self._has_live_run(date):
                    conflicts += ours["days"].get(day) != result
                else:
                    ours["days"][day] = result
                    self._writes[key] = ours
                    added += 1
        if added:
            self.added.append(counted(added, "Sumul result"))
        if conflicts:
            self.kept.append(f"Sumul results or runs of {counted(conflicts, 'day')}")

    def _has_live_run(self, date: str) -> bool:
        run = _load(self._store, runs.DAILY_PREFIX + date)
        return run is not None and self._can_count(date, run)

    def _can_count(self, date: str, run: Record) -> bool:
        return date >= self._today or runs.is_finished(run)

    def _merge(self, key: str, theirs: Record, ours: Record | None) -> None:
        merged = ours or theirs
        if key in TABLES:
            merged = ours if ours and TABLES[key](self._store, str).has_been_played() else theirs
        elif key == hall_of_fame.KEY:
            merged = hall_of_fame.merged(ours, theirs)
            self.streaks_pushed_out = len(_runs_in(ours) - _runs_in(merged))
        elif key == settings.KEY:
            merged = dict(theirs)
            merged.update(ours or {})
            chosen_here = "dealer_coach" in (ours or {})
            self.switches_coach_on = merged.get("dealer_coach") == "on" and not chosen_here
        elif key.startswith(runs.DAILY_PREFIX):
            date = key[len(runs.DAILY_PREFIX) :]
            if history.History(self._store).result(date) or not self._can_count(date, theirs):
                return

        if _content(merged) != _content(ours):
            self._writes[key] = dict(merged)
            self.added.append(described(key, merged))
        elif _leaves_some_out(key, merged, theirs):
            self.kept.append(name_of(key))


def _leaves_some_out(key: str, merged: Record, theirs: Record) -> bool:
    if key == hall_of_fame.KEY:
        return any(row not in merged["rows"] for row in theirs["rows"])
    if key == settings.KEY:
        return any(merged[name] != theirs[name] for name in _content(theirs) or {})
    return _content(merged) != _content(theirs)


def _runs_in(hall: Record | None) -> set[str]:
    return {row["run"] for row in hall["rows"]} if hall else set()


def _content(record: Record | None) -> Record | None:
    return record and {name: record[name] for name in record if name not in ("v", "rev")}
