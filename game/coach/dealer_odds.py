"""How the dealer of Twenty-One or Super Fun 21 ends, exactly, whatever cards are unseen.

The sets of cards on which the dealer can stand are listed once, each with the number of orders in
which it can come. Every order of a set is equally likely, so its chance is a short product.
"""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from itertools import islice
from math import perm
from operator import mul

from game.cards import best_total
from game.coach.unseen import ACE, FULL_DECK, VALUES, Counts, without
from game.rules.twenty_one import DEALER_STANDS_ON, blackjack_hole

# The products over the values below this, and over the rest, are kept apart: a search meets few
# different halves of a deck, though many different decks.
_FIRST_HIGH_VALUE = 4
# No standing hand has more of one value: a deck has four, and three ten-values are a bust.
_MOST_OF_A_VALUE = 4


@lru_cache(maxsize=32)
def _standing_hands(held: tuple[int, ...], hits_soft_17: bool) -> list[tuple[int, Counts, int]]:
    """List the total, the cards drawn and their orders, highest total first. No blackjack."""
    available = without(FULL_DECK, *held)
    hands = []
    drawing = {((0,) * len(VALUES), sum(held)): 1}
    while drawing:
        longer: dict[tuple[Counts, int], int] = defaultdict(int)
        for (drawn, hard), orders in drawing.items():
            total = best_total(hard, ACE in held or drawn[ACE - 1] > 0)
            if total < DEALER_STANDS_ON + (hits_soft_17 and total != hard):
                for card in VALUES[: 21 - hard]:
                    if drawn[card - 1] < available[card - 1]:
                        more = (*drawn[: card - 1], drawn[card - 1] + 1, *drawn[card:])
                        longer[more, hard + card] += orders
            elif total < 21 or len(held) + sum(drawn) > 2:
                hands.append((total, drawn, orders))
        drawing = longer
    return sorted(hands, reverse=True)


def check_peek(up: int, unseen: Counts) -> None:
    """Raise ValueError unless the dealer can be without blackjack."""
    barred = blackjack_hole(up)
    if barred and unseen[barred - 1] == sum(unseen):
        raise ValueError("Every unseen card gives the dealer blackjack, so the round is over.")


class DealerOdds:
    """A dealer who is known to hold these cards. With only one, they have no blackjack."""

    def __init__(self, held: tuple[int, ...], hits_soft_17: bool) -> None:
        self._barred_hole = blackjack_hole(held[0]) if len(held) == 1 else None
        hands = _standing_hands(held, hits_soft_17)
        self._hands_above = [sum(made > total for made, _, _ in hands) for total in range(22)]
        self._orders = [orders for _, _, orders in hands]
        self._sizes = [sum(drawn) for _, drawn, _ in hands]
        self._drawn = [[drawn[card - 1] for _, drawn, _ in hands] for card in VALUES]
        self._products: dict[tuple[int, Counts], list[float]] = {}
        self._scaled: dict[tuple[int, Counts], list[float]] = {}
        self._shares: dict[int, list[float]] = {}

    def ahead_and_level(self, total: int, unseen: Counts) -> tuple[float, float]:
        """Return the chances that the dealer stands above this total, and on it."""
        size = sum(unseen)
        low = self._low_part(size, unseen[: _FIRST_HIGH_VALUE - 1])
        chances = map(mul, low, self._ways(_FIRST_HIGH_VALUE, unseen[_FIRST_HIGH_VALUE - 1 :]))
        above = self._hands_above[total]
        ahead = sum(islice(chances, above))
        level = sum(islice(chances, self._hands_above[total - 1] - above))
        no_blackjack = 1 - unseen[self._barred_hole - 1] / size if self._barred_hole else 1
        return ahead / no_blackjack, level / no_blackjack

    def next_cards(self, unseen: Counts) -> list[tuple[int, float]]:
        """Return each value that the player can draw, and its chance.

        The peek shifts them: a card that cannot be in the hole is likelier to be in the deck.
        """
        size, barred = sum(unseen), self._barred_hole
        each = barred_each = 1 / size
        if barred:
            barred_each = 1 / (size - 1)
            each = barred_each * (1 - 1 / (size - unseen[barred - 1]))
        return [
            (card, chance)
            for card, count in zip(VALUES, unseen)
            if (chance := count * (barred_each if card == barred else each))
        ]

    def _low_part(self, size: int, counts: Counts) -> list[float]:
        """Return each hand's chance among `size` cards, but for the ways to draw its high cards."""
        if (size, counts) not in self._scaled:
            if size not in self._shares:
                self._shares[size] = [
                    orders / perm(size, drawn) if drawn <= size else 0.0
                    for orders, drawn in zip(self._orders, self._sizes)
                ]
            self._scaled[size, counts] = list(map(mul, self._shares[size], self._ways(ACE, counts)))
        return self._scaled[size, counts]

    def _ways(self, lowest: int, counts: Counts) -> list[float]:
        """Return each hand's ways to draw its cards of the values that `counts` covers."""
        ways = self._products.get((lowest, counts))
        if ways is None:
            if len(counts) == 1:
                by_number = [float(perm(counts[0], drawn)) for drawn in range(_MOST_OF_A_VALUE + 1)]
                ways = [by_number[drawn] for drawn in self._drawn[lowest - 1]]
            else:
                first, rest = self._ways(lowest, counts[:1]), self._ways(lowest + 1, counts[1:])
                ways = list(map(mul, first, rest))
            self._products[lowest, counts] = ways
        return ways
