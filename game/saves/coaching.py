"""How accurately a game has been played, and the mistakes that wait to be tried again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game.cards import DECK, RANKS
from game.saves.shapes import fields, flag, list_of, mapping, one_of, row, text, whole

if TYPE_CHECKING:
    from game.saves.store import Record, Store

MOST_DRILLS = 20
BLOCK = 50
_MOST_BLOCKS = 100
# What the coach can advise. Drills offer them in this order, which gives nothing away.
VERBS = (
    "hit", "board", "hand", "stand", "insure", "pass",
    "double", "split", "surrender", "press", "scout",
)  # fmt: skip
_VERB = one_of(*VERBS)
_CARD = one_of("", *(tuple(RANKS) + DECK))


def _is_value(value: Any) -> bool:
    return type(value) in (int, float) and -1000 < value < 1000


_DRILL_FIELDS = fields(
    rows=list_of(row(text(12), text(12), list_of(_CARD, 21), whole(0, 52)), 4),
    facts=text(300),
    caption=text(40),
    ranks=list_of(whole(0, 4), len(RANKS)),
    bet=whole(),
    values=mapping(_VERB, _is_value),
    estimates=list_of(_VERB, 6),
    played=_VERB,
)


def _is_drill(value: Any) -> bool:
    return (
        _DRILL_FIELDS(value)
        and value["played"] in value["values"]
        and flag(value.get("scout_bought", False))
        and text(300)(value.get("why", ""))
        and mapping(_VERB, text(300))(value.get("against", {}))
    )


_SHAPE = fields(
    decisions=whole(),
    right=whole(),
    blocks=list_of(whole(0, BLOCK), _MOST_BLOCKS),
    right_in_block=whole(0, BLOCK),
    last_day=text(10),
    last_practice=text(160),
    drills=list_of(_is_drill, MOST_DRILLS),
)


class Coaching:
    """`blocks` counts the right decisions in each fifty. `drills` is a queue, next first."""

    def __init__(self, store: Store, game: str) -> None:
        self._store = store
        self._key = "coach:" + game

    def load(self) -> Record:
        empty: Record = {"decisions": 0, "right": 0, "blocks": [], "right_in_block": 0}
        empty.update({"drills": [], "last_day": "", "last_practice": ""})
        return self.saved_record() or empty

    def saved_record(self) -> Record | None:
        return self._store.load(self._key, _SHAPE, lasting="coaching record")

    def count_run(
        self, date: str, name: str, outcomes: list[Record | None], just_ended: bool = False
    ) -> None:
        """Count a Sumul run once, however often it is reviewed. Practice has no date."""
        record = self.load()
        last_day = record["last_day"]
        if date:
            # The last day may have been played under a clock that was set ahead.
            is_new = date > last_day or (just_ended and date < last_day)
        else:
            is_new = name != record["last_practice"]
        if is_new:
            record.update({"last_day": max(date, last_day)} if date else {"last_practice": name})
            self._count(record, outcomes)

    def count(self, outcome: Record | None) -> None:
        """Count a decision: None for one that was right, and for a mistake its drill."""
        self._count(self.load(), [outcome])

    def _count(self, record: Record, outcomes: list[Record | None]) -> None:
        for drill in outcomes:
            record["decisions"] += 1
            if drill is None:
                record["right"] += 1
                record["right_in_block"] = min(record["right_in_block"] + 1, BLOCK)
            elif drill not in record["drills"]:
                record["drills"] = (record["drills"] + [drill])[-MOST_DRILLS:]
            if record["decisions"] % BLOCK == 0:
                record["blocks"] = (record["blocks"] + [record["right_in_block"]])[-_MOST_BLOCKS:]
                record["right_in_block"] = 0
        self._store.save(self._key, record)

    def bring_forward(self, drills: list[Record]) -> None:
        """Put these drills first. If there is no room, the others' oldest go."""
        record = self.load()
        first = drills[:MOST_DRILLS]
        places = [(drill["rows"], drill["facts"]) for drill in first]
        others = [each for each in record["drills"] if (each["rows"], each["facts"]) not in places]
        record["drills"] = first + others[max(len(first + others) - MOST_DRILLS, 0) :]
        self._store.save(self._key, record)

    def tried(self, drill: Record, solved: bool) -> None:
        """Retire a drill that was solved, and send one that was not to the back."""
        record = self.load()
        others = [each for each in record["drills"] if each != drill]
        record["drills"] = others if solved else (others + [drill])[-MOST_DRILLS:]
        self._store.save(self._key, record)
