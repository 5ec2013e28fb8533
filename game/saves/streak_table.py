"""Twenty-One's save."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import DECK
from game.rules.twenty_one import TwentyOne
from game.saves.shapes import fields, flag, list_of, one_of, text, whole
from game.saves.tables import Table, first_tally

if TYPE_CHECKING:
    from game.rules.actions import DealerGame, Shuffle
    from game.saves.shapes import Shape
    from game.saves.store import Record


class StreakTable(Table):
    """`notes` holds the run's name, which ties it to one Hall of Fame row, and if it had hints."""

    key = "twenty-one"
    name = "Twenty-One game"

    def mark_hinted(self) -> None:
        self.notes["hinted"] = True
        super().mark_hinted()

    def _build(self, shuffle: Shuffle, checkpoint: Record) -> DealerGame:
        deck = checkpoint.get("deck")
        if deck is not None and not (
            list_of(one_of(*DECK), 52)(deck) and len(set(deck)) == len(deck)
        ):
            raise ValueError("The saved deck is damaged.")
        return TwentyOne(shuffle, checkpoint["streak"], deck)

    def _first_record(self) -> Record:
        notes = {"run": "", "hinted": False}
        return {"standing": {"streak": 0}, "tally": first_tally(0, []), "notes": notes}

    def _shapes(self) -> tuple[Shape, Shape]:
        return fields(streak=whole()), fields(run=text(64), hinted=flag)

    def _standing(self) -> Record:
        return {"streak": self.game.checkpoint()["streak"]}

    def _start_from(self, checkpoint: Record) -> None:
        super()._start_from({"streak": checkpoint["streak"]})

    def _note(self, action: str) -> None:
        before = self._record["checkpoint"]
        if action == "deal" and before == {"streak": 0, "deck": None}:
            self.notes.update({"run": self._drawn[0], "hinted": False})
        elif action == "new" and before["streak"]:
            self._chart(before["streak"])

    def _note_settled(self) -> None:
        self.tally["best"] = max(self.tally["best"], self.view["streak"])
        if self.view["outcome"] == "loss":
            self._chart(self.view["streak"])
