"""Friends' results on the last few decks, so that a match outlasts its tab. No talk is kept."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.saves.history import MATCHES_KEY
from game.saves.shapes import fields, flag, list_of, mapping, text

if TYPE_CHECKING:
    from game.saves.store import Record, Store

DAYS_KEPT = 7
MOST_LINES = 100
_DAY = fields(lines=list_of(text(200), MOST_LINES), all_friends=flag)


def _record(store: Store) -> Record:
    return store.load(MATCHES_KEY, fields(days=mapping(dates.exists, _DAY))) or {"days": {}}


def load(store: Store, date: str) -> Record | None:
    """Return a date's results as `lines`, and `all_friends` if none is the player's own.

    A match that was cleared has no lines, so that an older tab cannot bring it back.
    """
    day: Record | None = _record(store)["days"].get(date)
    return day


def save(store: Store, date: str, lines: list[str], all_friends: bool) -> None:
    record = _record(store)
    days = record["days"]
    day, before = {"lines": lines[:MOST_LINES], "all_friends": all_friends}, days.pop(date, None)
    if day != before and (lines or before):
        record["days"] = {each: days[each] for each in sorted(days)[1 - DAYS_KEPT :]}
        record["days"][date] = day
        store.save(MATCHES_KEY, record)
