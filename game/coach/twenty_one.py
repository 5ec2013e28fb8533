"""The exact value of hitting and of standing in Twenty-One: the chance that the streak grows."""

from __future__ import annotations

from collections.abc import Sequence

from game.cards import best_total
from game.coach.dealer_odds import DealerOdds, check_peek
from game.coach.unseen import ACE, FULL_DECK, VALUES, Counts, checked_hand, pips, without
from game.coach.views import NO_DECISION, Advice, View, card_values, reading
from game.rules.twenty_one import DEALER_STANDS_ON

# A push is worth the chance of a win before a loss from a fresh deck: the weight w for which best
# play gives w = P(win) + w * P(push). tools/exact_figures.py derives it, and a test compares.
PUSH_WEIGHT = 0.476785319199988


class Solver:
    """Best play against the dealer's known cards, remembering every hand that it has valued.

    `refill` is the deck that takes over if the unseen cards run out.
    """

    def __init__(
        self, dealer: tuple[int, ...], refill: Counts = FULL_DECK, push_weight: float = PUSH_WEIGHT
    ) -> None:
        self._dealer = dealer
        self._refill = refill
        self._push_weight = push_weight
        self._best: dict[tuple[int, bool, Counts], float] = {}
        self.odds = DealerOdds(dealer, hits_soft_17=False)

    def values(self, player: Sequence[int], unseen: Counts) -> dict[str, float]:
        hard, has_ace = sum(player), ACE in player
        return {
            "hit": self._hit(hard, has_ace, unseen),
            "stand": self._stand(best_total(hard, has_ace), unseen),
        }

    def _stand(self, total: int, unseen: Counts) -> float:
        ahead, level = self.odds.ahead_and_level(total, unseen)
        value = 1 - ahead - (1 - self._push_weight) * level
        if sum(unseen) < DEALER_STANDS_ON and sum(self._dealer) + pips(unseen) < DEALER_STANDS_ON:
            # The dealer cannot bust on these cards: what was counted as a bust is a dry deck.
            runs_dry = 1 - sum(self.odds.ahead_and_level(DEALER_STANDS_ON, unseen))
            value += runs_dry * (self._holding(unseen)._stand(total, self._refill) - 1)
        return value

    def _hit(self, hard: int, has_ace: bool, unseen: Counts) -> float:
        if sum(unseen) == 1:
            # The deck is dry, and the one unseen card is in the hole.
            return self._holding(unseen)._hit(hard, has_ace, self._refill)
        return sum(
            chance * self._value(hard + card, has_ace or card == ACE, without(unseen, card))
            for card, chance in self.odds.next_cards(unseen)
            if hard + card <= 21
        )

    def _value(self, hard: int, has_ace: bool, unseen: Counts) -> float:
        value = self._best.get((hard, has_ace, unseen))
        if value is None:
            total = best_total(hard, has_ace)
            value = self._stand(total, unseen)
            if total < 21:
                value = max(value, self._hit(hard, has_ace, unseen))
            self._best[hard, has_ace, unseen] = value
        return value

    def _holding(self, drawn: Counts) -> Solver:
        """Return the solver for a dealer who has these cards too."""
        cards = [card for card, count in zip(VALUES, drawn) for _ in range(count)]
        return Solver((*self._dealer, *cards), push_weight=self._push_weight)


def values(player: Sequence[int], up: int, unseen: Sequence[int]) -> dict[str, float]:
    """Return P(win) + PUSH_WEIGHT * P(push) for "hit" and "stand", with best play afterwards.

    Cards are values, with the ace as 1. `unseen` counts them from ace to ten, the hole card
    included, and the dealer is known not to have blackjack. Raise ValueError for a position that
    cannot arise or has no decision.

    >>> round(values([10, 6], 10, [4, 4, 4, 4, 4, 3, 4, 4, 4, 14])["hit"], 4)
    0.2451
    """
    counts = checked_hand(player, up, unseen)
    check_peek(up, counts)
    # By the time the deck is dry, every card that is now unseen lies on the table.
    refill = tuple(free - count for free, count in zip(without(FULL_DECK, up, *player), counts))
    return Solver((up,), refill).values(player, counts)


def advise(view: View) -> Advice:
    """Return the `values` of a `TwentyOne.view()`. None of them is an estimate."""
    with reading("Twenty-One"):
        if not view["playing"]:
            raise ValueError(NO_DECISION)
        up, *player = card_values([view["dealer"][0], *view["player"]])
        unseen = view["unseen"]
    return values(player, up, unseen), []
