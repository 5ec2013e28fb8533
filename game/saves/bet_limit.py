"""The player's own maximum opening bet, which may be changed once a week."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import DOLLAR, MAX_BET, MIN_BET, dollars
from game.saves.shapes import fields, whole

if TYPE_CHECKING:
    from game.saves.store import Record, Store

KEY = "bet-limit"
_HOUR = 3600
_WEEK = 7 * 24 * _HOUR
# Weeks start on Friday at 05:00 UTC, and Unix time began on a Thursday at 00:00.
_FIRST_WEEK = 29 * _HOUR
_YEAR_9000 = 221_845_392_000
_SHAPE = fields(cents=whole(MIN_BET, MAX_BET), changed=whole(0, _YEAR_9000))


class BetLimit:
    """Times are Unix times, in seconds."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def cents(self) -> int:
        return int(self._load().get("cents", MAX_BET))

    def locked_until(self, now: int) -> int | None:
        """Return when the limit can next be changed, or None if it can be now."""
        return locked_until(self._load(), now)

    def change(self, cents: int, now: int) -> None:
        if self.locked_until(now):
            raise ValueError("Your limit has already been changed this week.")
        check_limit(cents)
        if cents != self.cents():
            record = self._load()
            record.update({"cents": cents, "changed": now})
            self._store.save(KEY, record)

    def _load(self) -> Record:
        return saved_record(self._store) or {}


def locked_until(record: Record, now: int) -> int | None:
    changed = record.get("changed")
    return next_week(changed) if changed is not None and now < next_week(changed) else None


def check_limit(cents: int) -> None:
    if cents % DOLLAR or not MIN_BET <= cents <= MAX_BET:
        raise ValueError(f"A limit is whole dollars, {dollars(MIN_BET)} to {dollars(MAX_BET)}.")


def saved_record(store: Store) -> Record | None:
    return store.load(KEY, _SHAPE, lasting="bet limit")


def next_week(time: int) -> int:
    """Return the start of the week after the one that holds `time`."""
    return time - (time - _FIRST_WEEK) % _WEEK + _WEEK
