"""The result of every daily Sumul run, kept for good. A record holds one month."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game import dates
from game.digits import is_digits
from game.saves.shapes import fields, flag, mapping, row, text, whole
from game.share import Result

if TYPE_CHECKING:
    from game.saves.store import Record, Store

KEY_PREFIX = "sumul:results:"
# Named here so that the page can look for it before matches.py has been downloaded.
MATCHES_KEY = "sumul:matches"
# 52 draws and 20 hands cannot take more.
MOST_MOVES = 72


def is_moves(value: Any) -> bool:
    """Return whether this is a run's moves: "h" for each hit and "s" for each stand."""
    return text(MOST_MOVES)(value) and not value.strip("hs")


_DAY = row(whole(1, 5), flag, whole(0, 1000), whole(0, 20), is_moves)


class History:
    def __init__(self, store: Store) -> None:
        self._store = store

    def result(self, date: str) -> Result | None:
        day = self._month(date[:7])["days"].get(date[8:])
        return Result(date, *day[:4]) if day else None

    def moves(self, date: str) -> str:
        day = self._month(date[:7])["days"].get(date[8:])
        return str(day[4]) if day else ""

    def stamp(self, date: str) -> str | None:
        """Return something cheap that changes whenever this date gains a result."""
        return self._store.text(KEY_PREFIX + date[:7])

    def add(self, result: Result, moves: str) -> None:
        """Keep a result, unless its date already has one."""
        month, day = result.date[:7], result.date[8:]
        record = self._month(month)
        if day not in record["days"]:
            record["days"][day] = [result.stage, result.cleared, result.total, result.busts, moves]
            self._store.save(KEY_PREFIX + month, record)

    def results(self) -> list[Result]:
        """Return every result, oldest first."""
        found = []
        for key in self._store.keys(KEY_PREFIX):
            month = key[len(KEY_PREFIX) :]
            days = self._month(month)["days"]
            found += [Result(f"{month}-{day}", *days[day][:4]) for day in sorted(days)]
        return found

    def feats(self, date: str) -> list[str]:
        """Say what a date's result has added to those before it."""
        results = [each for each in self.results() if each.date <= date]
        streak, _ = day_streaks([each.date for each in results], date)
        totals = [each.total for each in results]
        feats = [f"{streak:,}-day streak"] if streak > 1 else []
        return feats + (["New best"] if totals[:-1] and totals[-1] > max(totals[:-1]) else [])

    def _month(self, month: str) -> Record:
        return self.saved_month(month) or {"days": {}}

    def saved_month(self, month: str) -> Record | None:
        if not dates.exists(month + "-01"):
            return None
        last_day = str(dates.days_in(month))

        def is_day(day: str) -> bool:
            return is_digits(day, longest=2) and len(day) == 2 and "01" <= day <= last_day

        shape = fields(days=mapping(is_day, _DAY))
        name = f"Sumul history for {dates.spoken_month(month)}"
        return self._store.load(KEY_PREFIX + month, shape, lasting=name)


def day_streaks(played: list[str], today: str) -> tuple[int, int]:
    """Return the current and the best run of consecutive dates among `played`, oldest first.

    A streak stays current through the day after its last result.
    """
    current = best = length = 0
    previous = None
    now = dates.day_number(today)
    for date in played:
        number = dates.day_number(date)
        length = length + 1 if previous == number - 1 else 1
        best = max(best, length)
        if now - 1 <= number <= now:
            current = length
        previous = number
    return current, best
