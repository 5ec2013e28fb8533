"""Keeps a Texas Jack search small: a rare spot is played as the likeliest one that resembles it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import lru_cache

from game.coach.texas_spots import Read, Spot
from game.coach.unseen import FULL_DECK
from game.rules.texas_dealer import PAT

# The chance of reaching any of some spots, and the spots. The first stands for them all.
Group = tuple[float, list[Spot]]


@lru_cache(maxsize=2048)
def _outline(dealer: Read) -> tuple[int, int]:
    """Return the dealer's mean total and their chance of being pat, both in thirds."""
    totals = [dealer.total_with(hole) for hole in dealer.holes for _ in range(FULL_DECK[hole - 1])]
    pat = sum(total >= PAT for total in totals)
    return round(3 * sum(totals) / len(totals)), round(3 * pat / len(totals))


def _same_totals(spot: Spot) -> Hashable:
    return spot.has_ace, spot.dealer, spot.hand_draws


def _similar_dealer(spot: Spot) -> Hashable:
    return spot.has_ace, _outline(spot.dealer), spot.hand_draws > 0


def _join_rare(
    groups: list[Group], rare: float, likeness: Callable[[Spot], Hashable]
) -> list[Group]:
    joined = []
    alike: dict[Hashable, list[Group]] = defaultdict(list)
    for group in sorted(groups, key=lambda group: -group[0]):
        reach, spots = group
        if reach >= rare:
            joined.append(group)
        else:
            alike[likeness(spots[0])].append(group)
    for parts in alike.values():
        reach = sum(reach for reach, _ in parts)
        joined.append((reach, [spot for _, spots in parts for spot in spots]))
    return joined


def merged(reaches: dict[Spot, float], rare: float) -> list[Group]:
    """Group spots of one hard total. Any whose reach is at least `rare` stays by itself."""
    groups = [(reach, [spot]) for spot, reach in reaches.items()]
    for likeness in (_same_totals, _similar_dealer):
        groups = _join_rare(groups, rare, likeness)
    return groups
