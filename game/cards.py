"""Cards, hand totals and the shuffle. A card is its rank then its suit, as in "TD"."""

from __future__ import annotations

import hashlib

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

_VALUES = {rank: min(place + 1, 10) for place, rank in enumerate(RANKS)}


def shuffled(seed: str) -> list[str]:
    """Return the deck of a seed, top card first.

    Every daily deck and every save depends on this order, so it never changes.

    >>> shuffled("sumul/2026-12-25")[:5]
    ['5D', '5C', '4C', 'TS', '3H']
    """
    # Not `key=`, which MicroPython calls again for every comparison.
    hashed = [(hashlib.sha256((seed + "/" + card).encode()).digest(), card) for card in DECK]
    return [card for _, card in sorted(hashed)]


def value(card: str) -> int:
    """Return what a card, or a bare rank, counts, with the ace as 1."""
    return _VALUES[card[0]]


def best_total(hard: int, has_ace: bool) -> int:
    """Return the total of a hand that makes `hard` when every ace counts 1."""
    return hard + 10 if has_ace and hard <= 11 else hard


def hard_total(cards: list[str]) -> int:
    return sum([_VALUES[card[0]] for card in cards])


def total(cards: list[str]) -> int:
    """Return a hand's total: one ace counts 11 unless that would bust it."""
    return best_total(hard_total(cards), "A" in [card[0] for card in cards])


def is_soft(cards: list[str]) -> bool:
    return total(cards) != hard_total(cards)


def is_blackjack(cards: list[str]) -> bool:
    return len(cards) == 2 and total(cards) == 21


def count_ranks(cards: list[str]) -> list[int]:
    """Return how many cards there are of each of the 13 ranks, ace first."""
    counts = [0] * len(RANKS)
    for card in cards:
        counts[RANKS.index(card[0])] += 1
    return counts


def count_values(cards: list[str]) -> list[int]:
    """Return how many cards there are of each value: ace to nine, then the ten-values."""
    counts = [0] * 10
    for card in cards:
        counts[value(card) - 1] += 1
    return counts


def unseen_values(seen: list[str]) -> list[int]:
    """Return `count_values` of a whole deck less the cards seen."""
    return count_values([card for card in DECK if card not in seen])
