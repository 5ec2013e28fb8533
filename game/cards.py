"""Cards, hand totals and the shuffle. A card is its rank then its suit, as in "TD"."""

from __future__ import annotations

import hashlib

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

_VALUES = {rank: min(place + 1, 10) for place, rank in enumerate(RANKS)}
_CARDS = set(DECK)
_ENCODED = [(card.encode(), card) for card in DECK]


def shuffled(seed: str) -> list[str]:
    """Return the deck of a seed, top card first.

    Every daily deck and every save depends on this order, so it never changes.

    >>> shuffled("sumul/2026-12-25")[:5]
    ['5D', '5C', '4C', 'TS', '3H']
    """
    # MicroPython joins and sorts bytes much faster than text or tuples, and has a slow `key=`.
    prefix, sha256 = (seed + "/").encode(), hashlib.sha256
    by_hash = {sha256(prefix + encoded).digest(): card for encoded, card in _ENCODED}
    return [by_hash[digest] for digest in sorted(by_hash)]


def checked_deck(deck: list[str], fewest: int = 0) -> list[str]:
    """Return a copy of a deck, or raise ValueError saying what is wrong. Bare ranks will do."""
    try:
        cards = list(deck)
        # One operation clears a whole deck, which matters in a tap on Deal.
        unusual = set(cards) - _CARDS
    except TypeError:
        raise ValueError(f"A deck is a list of cards, not {deck!r}.") from None
    for card in unusual:
        if not isinstance(card, str) or card[:1] not in _VALUES:
            raise ValueError(f"The deck holds {card!r}, which is not a card such as 'TD'.")
    if len(cards) < fewest:
        raise ValueError(f"The deck is too short to deal from: {cards!r}.")
    return cards


def unspent(deck: list[str]) -> list[str]:
    """Return the deck, to draw from. Only a short stacked one can run out."""
    if not deck:
        raise IndexError("The deck ran out in mid-round: it needs more cards.")
    return deck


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
    values = [_VALUES[card[0]] for card in cards]
    return best_total(sum(values), 1 in values)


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
    return values_of_ranks(count_ranks(cards))


def values_of_ranks(ranks: list[int]) -> list[int]:
    """Turn `count_ranks` into `count_values`."""
    return ranks[:9] + [sum(ranks[9:])]


def unseen_values(seen: list[str]) -> list[int]:
    """Return `count_values` of a whole deck less the cards seen."""
    counts = [4] * 9 + [16]
    for card in set(seen):
        counts[value(card) - 1] -= 1
    return counts
