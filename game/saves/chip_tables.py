"""The saves of the games that are played for chips."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import MAX_BET, STARTING_BANKROLL
from game.saves.shapes import fields, flag, one_of, whole
from game.saves.tables import Table, first_tally

if TYPE_CHECKING:
    from game.rules.actions import DealerGame, Shuffle
    from game.saves.shapes import Shape
    from game.saves.store import Record

_NOTES = fields(last_bet=whole(0, MAX_BET), side_bet=flag)


class ChipTable(Table):
    """`notes` holds the last opening bet, and whether the side bet went with it."""

    def _first_record(self) -> Record:
        return {
            "standing": {"bankroll": STARTING_BANKROLL, "rebuys": 0},
            "tally": first_tally(STARTING_BANKROLL, [STARTING_BANKROLL]),
            "notes": {"last_bet": 0, "side_bet": False},
        }

    def _shapes(self) -> tuple[Shape, Shape]:
        return fields(bankroll=whole(), rebuys=whole()), _NOTES

    def _standing(self) -> Record:
        standing = self.game.checkpoint()
        standing["bankroll"] += self.view["staked"]
        return standing

    def _note(self, action: str) -> None:
        if action.startswith("deal"):
            bet = self.view["ante" if "ante" in self.view else "bet"]
            self.notes.update({"last_bet": bet, "side_bet": action.endswith("side")})

    def _note_settled(self) -> None:
        self.tally["best"] = max(self.tally["best"], self.view["bankroll"])
        self._chart(self.view["bankroll"])


class SuperFunTable(ChipTable):
    key = "super-fun"
    name = "Super Fun 21 game"

    def _build(self, shuffle: Shuffle, checkpoint: Record) -> DealerGame:
        # Imported here so that opening one game does not compile the other.
        from game.rules.super_fun import SuperFun

        return SuperFun(shuffle, checkpoint["bankroll"], checkpoint["rebuys"])


class TexasJackTable(ChipTable):
    key = "texas-jack"
    name = "Texas Jack game"

    def switch_mode(self, mode: str) -> None:
        """Open a table in another mode, with the same bankroll and count of hands played."""
        if self.view["phase"] == "playing":
            raise ValueError("Finish this hand before you switch modes.")
        checkpoint = self.game.checkpoint()
        checkpoint["mode"] = mode
        self._start_from(checkpoint)
        self._save()

    def _build(self, shuffle: Shuffle, checkpoint: Record) -> DealerGame:
        from game.rules.texas_jack import TexasJack

        figures = [checkpoint[name] for name in ("bankroll", "mode", "hands_played", "rebuys")]
        return TexasJack(shuffle, *figures)

    def _first_record(self) -> Record:
        record = super()._first_record()
        record["standing"].update({"mode": "your_call", "hands_played": 0})
        return record

    def _shapes(self) -> tuple[Shape, Shape]:
        mode = one_of("your_call", "dealers_call")
        return fields(bankroll=whole(), rebuys=whole(), hands_played=whole(), mode=mode), _NOTES
