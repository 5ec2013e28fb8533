"""The odds of Texas Jack's showdown, if the player stands on a spot."""

from __future__ import annotations

from functools import lru_cache

from game.cards import best_total
from game.coach.texas_spots import Spot
from game.coach.unseen import ACE, VALUES, Counts, without
from game.rules.texas_dealer import MAX_PRESSURE, showdown_step

# The chances of a win, of a loss, and of a win after the Counter was spent.
Odds = tuple[float, float, float]
ANY_CARD = 0


@lru_cache(maxsize=128)
def lowest_equal_pressure(player: int, pressure: int) -> int:
    """Return the lowest Pressure at which the dealer plays against this total in the same way."""

    def steps(level: int) -> list[str]:
        return [showdown_step(dealer, player, level, False) for dealer in range(player + 1)]

    return next(level for level in range(MAX_PRESSURE + 1) if steps(level) == steps(pressure))


class _Turn:
    """A point in the showdown: it has a `result`, or leads to another point `after` each card."""

    __slots__ = ("_exact", "_rough", "after", "result")

    def __init__(self, result: Odds | None, after: list[_Turn]) -> None:
        self.result = result
        self.after = after
        self._exact: dict[Counts, Odds] = {}
        self._rough: dict[Counts, Odds] = {}

    def odds(self, deck: Counts, exact: bool) -> Odds:
        """Return the odds of a dealer who must draw. Unless `exact`, drawn cards are put back."""
        known = self._exact if exact else self._rough
        odds = known.get(deck)
        if odds is None:
            wins = losses = bounties = 0.0
            for card, count, turn in zip(VALUES, deck, self.after):
                if count:
                    win, loss, bounty = turn.result or turn.odds(
                        without(deck, card) if exact else deck, exact
                    )
                    wins += count * win
                    losses += count * loss
                    bounties += count * bounty
            size = sum(deck)
            odds = known[deck] = wins / size, losses / size, bounties / size
        return odds


class Showdowns:
    """Every point that a showdown can reach, each made once so that spots share its odds."""

    def __init__(self) -> None:
        self._turns: dict[tuple[int, bool, int, int, bool], _Turn] = {}

    def odds(self, spot: Spot, pressure: int, exact: bool) -> list[Odds]:
        """Return the odds of standing at index ANY_CARD, then the part due to each top card.

        Unless `exact`, the dealer's second and later draws ignore the cards that they hold.
        """
        unseen, dealer, player, pairs = spot.unseen, spot.dealer, spot.total(), spot.pairs()
        wins, losses, bounties = ([0.0] * (len(VALUES) + 1) for _ in range(3))
        for hole in dealer.holes:
            if not unseen[hole - 1]:
                continue
            share = unseen[hole - 1] / pairs
            deck = without(unseen, hole)
            first = self._turn(dealer.hard + hole, dealer.has_ace or hole == ACE, player, pressure)
            for card in spot.next_cards:
                chance = share * deck[card - 1]
                if chance:
                    win, loss, bounty = (
                        first.result
                        or (turn := first.after[card - 1]).result
                        or turn.odds(without(deck, card) if exact else unseen, exact)
                    )
                    wins[card] += chance * win
                    losses[card] += chance * loss
                    bounties[card] += chance * bounty
        for chances in (wins, losses, bounties):
            chances[ANY_CARD] = sum(chances)
        return list(zip(wins, losses, bounties))

    def _turn(
        self, hard: int, has_ace: bool, player: int, pressure: int, counter_spent: bool = False
    ) -> _Turn:
        key = hard, has_ace, player, pressure, counter_spent
        turn = self._turns.get(key)
        if turn is None:
            turn = self._turns[key] = self._make_turn(*key)
        return turn

    def _make_turn(
        self, hard: int, has_ace: bool, player: int, pressure: int, counter_spent: bool
    ) -> _Turn:
        if has_ace and hard > 11:
            return self._turn(hard, False, player, pressure, counter_spent)
        step = showdown_step(best_total(hard, has_ace), player, pressure, counter_spent)
        if step in ("draw", "counter"):
            spent = counter_spent or step == "counter"
            after = [
                self._turn(hard + card, has_ace or card == ACE, player, pressure, spent)
                for card in VALUES
            ]
            return _Turn(None, after)
        won = step in ("bust", "behind")
        return _Turn((float(won), float(step == "ahead"), float(won and counter_spent)), [])
