"""The deals from a fresh deck, as the charts and the exact figures both need them."""

from __future__ import annotations

from itertools import combinations_with_replacement

from game.coach.unseen import FULL_DECK, VALUES, without
from game.rules.twenty_one import blackjack_hole

Hand = tuple[int, ...]


def up_card_chance(up: int) -> float:
    return FULL_DECK[up - 1] / sum(FULL_DECK)


def openings(up: int) -> dict[Hand, float]:
    """Return the chance of each first two cards, lower card first, given the up card."""
    deck = without(FULL_DECK, up)
    chances: dict[Hand, float] = {}
    for low, high in combinations_with_replacement(VALUES, 2):
        ways = deck[low - 1] * without(deck, low)[high - 1] * (1 if low == high else 2)
        chances[low, high] = ways / (sum(deck) * (sum(deck) - 1))
    return chances


def dealer_blackjack_chance(up: int, hand: Hand) -> float:
    hole, unseen = blackjack_hole(up), without(FULL_DECK, up, *hand)
    return unseen[hole - 1] / sum(unseen) if hole else 0.0
