"""The bet that Deal will place. One that is half built lasts as long as its tab."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.digits import is_digits
from game.rules.chips import DOLLAR
from game.saves.bet_limit import BetLimit

if TYPE_CHECKING:
    from game.saves.tables import Table
    from game.ui.edge import Edge


class NextBet:
    def __init__(self, edge: Edge, table: Table, route: str) -> None:
        self._edge = edge
        self._table = table
        self._route = route
        self._name = "bet:" + table.key
        self.limit = BetLimit(table.store)
        self.take_up()

    def reset(self) -> None:
        """Go back to the last round's bet. What the tab keeps lapses with its moment."""
        # The bet that emptied the bankroll is not put back on a new one.
        self.cents = 0 if self._table.has_just_rebought() else self.last()
        self.side: bool = self._table.notes["side_bet"]

    def last(self) -> int:
        """Return the last opening bet, or as much of it as the limit now allows."""
        return int(min(self._table.notes["last_bet"], self.limit.cents()))

    def keep_within_limit(self) -> None:
        limit = self.limit.cents()
        if self.cents > limit:
            self.change(limit, self.side)

    def change(self, cents: int, side: bool) -> None:
        self.cents, self.side = cents, side
        self._edge.keepInTab(self._name, f"{self._moment()} {int(side)} {cents // DOLLAR}")

    def _moment(self) -> str:
        """Name this pause between rounds. Any deal or rebuy changes the name."""
        tally = self._table.tally
        hands = tally["win"] + tally["push"] + tally["loss"]
        return f"{self._route},{hands},{self._table.view['bankroll']}"

    def take_up(self) -> None:
        """Go back to the bet that this tab has built since the last round, or else that round's."""
        self.reset()
        words = self._edge.keptInTab(self._name).split(" ")
        if len(words) == 3 and words[0] == self._moment() and is_digits(words[2], longest=4):
            self.cents, self.side = int(words[2]) * DOLLAR, words[1] == "1"
            self.keep_within_limit()
