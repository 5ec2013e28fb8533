"""Twenty-One's ten best streaks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.blanks import is_blank
from game.saves.shapes import fields, flag, list_of, text, whole

if TYPE_CHECKING:
    from game.saves.store import Record, Store

KEY = "hall-of-fame"
PLACES = 10
MAX_NAME_LENGTH = 20
_ROW = fields(
    run=text(64),
    name=text(MAX_NAME_LENGTH),
    streak=whole(1),
    date=dates.exists,
    saved=whole(),
    hinted=flag,
)
_SHAPE = fields(rows=list_of(_ROW, PLACES), name=text(MAX_NAME_LENGTH))


class HallOfFame:
    """Rows are best first, and of equal streaks the one saved earlier. A run has one row."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def rows(self) -> list[Record]:
        return list(self._load()["rows"])

    def best(self) -> int:
        """Return the longest streak here, which an import may have brought from another device."""
        return max([0] + [row["streak"] for row in self.rows()])

    def last_name(self) -> str:
        return str(self._load()["name"])

    def holds(self, run: str, streak: int) -> bool:
        return any(row["run"] == run and row["streak"] >= streak for row in self.rows())

    def has_stored(self, run: str, streak: int) -> bool:
        """As `holds`, but False while the list lives only in memory, because storage refused it."""
        return self.holds(run, streak) and self._store.is_saved(KEY)

    def place_for(self, run: str, streak: int) -> int | None:
        """Return the place that saving this score would give it, or None if it misses the list."""
        rows = self.rows()
        if self.holds(run, streak):
            return [row["run"] for row in rows].index(run) + 1
        ahead = len([row for row in rows if row["streak"] >= streak])
        return ahead + 1 if streak > 0 and ahead < PLACES else None

    def save(self, score: Record) -> int | None:
        """Enter a row, and return its place or None. Raise ValueError for an unfit name."""
        name = " ".join(score["name"].split())
        if is_blank(name):
            raise ValueError("Type a name to save your score under.")
        if len(name) > MAX_NAME_LENGTH:
            raise ValueError(
                f"A name has up to {MAX_NAME_LENGTH} characters; this has {len(name)}."
            )
        place = self.place_for(score["run"], score["streak"])
        record = self._load()
        record["name"] = name
        if place:
            rows = record["rows"]
            # Saving the same streak again changes only the name.
            row = rows[place - 1] if self.holds(score["run"], score["streak"]) else dict(score)
            row["name"] = name
            others = [other for other in rows if other["run"] != score["run"]]
            record["rows"] = (others[: place - 1] + [row] + others[place - 1 :])[:PLACES]
        self._store.save(KEY, record)
        return place

    def _load(self) -> Record:
        return saved_record(self._store) or {"rows": [], "name": ""}


def saved_record(store: Store) -> Record | None:
    return store.load(KEY, _SHAPE, lasting="Hall of Fame")


def merged(ours: Record | None, theirs: Record) -> Record:
    """Return one Hall from two. A run that is in both keeps its higher streak, or else our row."""
    ours = ours or {"rows": [], "name": ""}
    rows = ours["rows"] + theirs["rows"]
    best_of_run: dict[str, int] = {}
    for at, row in enumerate(rows):
        if row["run"] not in best_of_run or row["streak"] > rows[best_of_run[row["run"]]]["streak"]:
            best_of_run[row["run"]] = at
    order = sorted([(-rows[at]["streak"], rows[at]["saved"], at) for at in best_of_run.values()])
    return {
        "rows": [rows[at] for _, _, at in order[:PLACES]],
        "name": ours["name"] or theirs["name"],
    }
