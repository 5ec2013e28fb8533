"""Twenty-One: hit or stand against the dealer, for the longest winning streak."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game.cards import (
    DECK,
    checked_deck,
    count_ranks,
    is_blackjack,
    is_soft,
    total,
    values_of_ranks,
)
from game.rules.actions import check, dealt, revealed

if TYPE_CHECKING:
    from game.rules.actions import Event, Shuffle, View

FEWEST_CARDS_TO_DEAL = 15
DEALER_STANDS_ON = 17


def blackjack_hole(up: int) -> int | None:
    """Return the value of the hole card that makes blackjack with this one, if any; an ace is 1."""
    return {1: 10, 10: 1}.get(up)


def simple_chart(player_total: int, soft: bool, up: int) -> str:
    """Return the move of the chart that a player can learn by heart; an ace up is 1."""
    if soft:
        stands_on = 19 if up in (9, 10) else 18
    elif 4 <= up <= 6:
        stands_on = 12
    else:
        stands_on = 13 if up in (2, 3) else 17
    return "stand" if player_total >= stands_on else "hit"


class TwentyOne:
    """A table whose deck carries over from round to round."""

    def __init__(self, shuffle: Shuffle, streak: int = 0, deck: list[str] | None = None) -> None:
        self._shuffle = shuffle
        self._reset(streak, deck)

    def legal_actions(self) -> list[str]:
        return ["hit", "stand", "new"] if self._playing() else ["deal", "new"]

    def apply(self, action: str) -> list[Event]:
        verb, _ = check(action, self.legal_actions())
        events: list[Event] = []
        if verb == "new":
            self._reset(0, None)
        elif verb == "deal":
            self._deal(events)
        else:
            if verb == "hit":
                events.append(dealt("player", self._draw(self._player, events)))
            if verb == "stand" or total(self._player) >= 21:
                self._showdown(events)
        return events

    def view(self) -> View:
        playing = self._playing()
        deck = list(DECK) if self._deck is None else self._deck
        unseen = count_ranks(deck + self._dealer[1:] if playing else deck)
        return {
            "streak": self._streak,
            "cards_left": len(deck),
            "playing": playing,
            "player": list(self._player),
            "player_total": total(self._player),
            "soft": is_soft(self._player),
            "dealer": [self._dealer[0], None] if playing else list(self._dealer),
            "dealer_total": None if playing else total(self._dealer),
            "outcome": self._outcome,
            "reason": self._reason,
            "ranks_played": [4 - count for count in unseen],
            "unseen": values_of_ranks(unseen),
        }

    def checkpoint(self) -> dict[str, Any]:
        if self._outcome == "loss":
            return {"streak": 0, "deck": None}
        return {"streak": self._streak, "deck": None if self._deck is None else list(self._deck)}

    def _reset(self, streak: int, deck: list[str] | None) -> None:
        self._streak = streak
        # None stands for a fresh deck that is not shuffled until a card is needed.
        self._deck = None if deck is None else list(deck)
        self._player: list[str] = []
        self._dealer: list[str] = []
        self._outcome: str | None = None
        self._reason: str | None = None

    def _playing(self) -> bool:
        return bool(self._player) and self._outcome is None

    def _draw(self, hand: list[str], events: list[Event]) -> str:
        if not self._deck:
            if self._deck is not None:
                events.append({"kind": "shuffled"})
            on_table = self._player + self._dealer
            fresh = checked_deck(self._shuffle(), fewest=1 if on_table else 4)
            self._deck = [card for card in fresh if card not in on_table]
        hand.append(self._deck.pop(0))
        return hand[-1]

    def _deal(self, events: list[Event]) -> None:
        self._reset(**self.checkpoint())
        if self._deck is not None and len(self._deck) < FEWEST_CARDS_TO_DEAL:
            self._deck = []
        events.append(dealt("player", self._draw(self._player, events)))
        events.append(dealt("dealer", self._draw(self._dealer, events)))
        events.append(dealt("player", self._draw(self._player, events)))
        self._draw(self._dealer, events)
        events.append(dealt("dealer", None))
        if is_blackjack(self._player) or is_blackjack(self._dealer):
            self._showdown(events)

    def _showdown(self, events: list[Event]) -> None:
        events.append(revealed(self._dealer[1]))
        mine = total(self._player)
        blackjack = is_blackjack(self._player) or is_blackjack(self._dealer)
        while mine <= 21 and not blackjack and total(self._dealer) < DEALER_STANDS_ON:
            events.append(dealt("dealer", self._draw(self._dealer, events)))
        theirs = total(self._dealer)

        if mine > 21:
            self._outcome, self._reason = "loss", "bust"
        elif theirs > 21:
            self._outcome, self._reason = "win", "dealer_bust"
        else:
            self._outcome = "push" if mine == theirs else "win" if mine > theirs else "loss"
            self._reason = "blackjack" if blackjack else "totals"
        if self._outcome == "win":
            self._streak += 1
        events.append({"kind": "settled", "outcomes": [self._outcome]})
