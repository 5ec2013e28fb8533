"""The cards that the player cannot see, counted by value: ace to nine, then the ten-values."""

from __future__ import annotations

from collections.abc import Sequence

from game.cards import DECK, best_total, count_values

Counts = tuple[int, ...]

ACE = 1
TEN = 10
VALUES = range(ACE, TEN + 1)
FULL_DECK: Counts = tuple(count_values(list(DECK)))


def without(counts: Counts, *cards: int) -> Counts:
    left = list(counts)
    for card in cards:
        left[card - 1] -= 1
    return tuple(left)


def pips(counts: Counts) -> int:
    """Return what all these cards add up to, with aces as 1."""
    return sum(card * count for card, count in zip(VALUES, counts))


def checked(unseen: Sequence[int], seen: Sequence[int]) -> Counts:
    """Return `unseen` as counts, or raise ValueError unless it and `seen` fit in one deck."""
    for card in seen:
        if type(card) is not int or card not in VALUES:
            raise ValueError(f"A card is a value from 1 (the ace) to 10, not {card!r}.")
    is_ten_long = isinstance(unseen, list | tuple) and len(unseen) == len(VALUES)
    if not is_ten_long or any(type(count) is not int or count < 0 for count in unseen):
        raise ValueError(f"The unseen cards are ten counts, none negative, not {unseen!r}.")
    for card, count, room in zip(VALUES, unseen, without(FULL_DECK, *seen)):
        if count > room:
            raise ValueError(f"There are more cards of value {card} than one deck holds.")
    if not any(unseen):
        raise ValueError("No card is unseen, yet the dealer's hole card must be.")
    return tuple(unseen)


def checked_hand(player: Sequence[int], up: int, unseen: Sequence[int]) -> Counts:
    """Return `unseen` as counts, or raise ValueError unless this hand has a move to make."""
    if not isinstance(player, list | tuple) or len(player) < 2:
        raise ValueError(f"The player's hand is a list of two or more cards, not {player!r}.")
    counts = checked(unseen, [*player, up])
    total = best_total(sum(player), ACE in player)
    if total >= 21:
        raise ValueError(f"A hand of {total} has ended, so there is nothing to decide.")
    return counts
