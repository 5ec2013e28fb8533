"""Texas Jack's cards apart from its money: what the player knows, and where each card leads."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from game.cards import best_total
from game.coach.unseen import ACE, VALUES, Counts, without
from game.rules.texas_dealer import PAT


class Read(NamedTuple):
    """The board cards that the dealer took, and the values that their hole card can have."""

    hard: int
    has_ace: bool
    holes: tuple[int, ...]

    def total_with(self, hole: int) -> int:
        return best_total(self.hard + hole, self.has_ace or hole == ACE)


class Spot(NamedTuple):
    """All that the player knows of the cards. `unseen` includes the hole and a scouted card."""

    unseen: Counts
    hard: int
    has_ace: bool
    dealer: Read
    hand_draws: int
    next_cards: range = VALUES

    def total(self) -> int:
        return best_total(self.hard, self.has_ace)

    def pairs(self) -> int:
        """Return the equally likely ways to pick the hole card and the deck's top card."""
        holes = self.dealer.holes
        if self.next_cards != VALUES:
            return _pairs(self.unseen, holes, self.next_cards[0])
        return sum([self.unseen[hole - 1] for hole in holes]) * (sum(self.unseen) - 1)


class Draw(NamedTuple):
    """A next card that does not bust the player. Every chance includes that of the card itself."""

    card: int
    chance: float
    breaks_dealer: float
    on_board: list[tuple[float, Spot]]
    in_hand: Spot | None


def _pairs(unseen: Counts, holes: tuple[int, ...], card: int) -> int:
    """Return the ways to have one of these holes while `card` is on top of the deck."""
    ways = -(card in holes)
    for hole in holes:
        ways += unseen[hole - 1]
    return ways * unseen[card - 1]


def _ace_matters(hard: int, has_ace: bool) -> bool:
    """Forget an ace that can only count 1, so that equal hands are seen to be equal."""
    return has_ace and hard <= 11


@lru_cache(maxsize=8192)
def _reads_after(dealer: Read, card: int) -> tuple[Read, Read, tuple[int, ...]]:
    """Return the reads if a board card is left and if it is taken, and the holes it breaks."""
    pat, takes, breaks = [], [], []
    for hole in dealer.holes:
        if dealer.total_with(hole) >= PAT:
            pat.append(hole)
        elif dealer.hard + hole + card <= 21:
            takes.append(hole)
        else:
            breaks.append(hole)
    hard = dealer.hard + card
    taken = Read(hard, _ace_matters(hard, dealer.has_ace or card == ACE), tuple(takes))
    return Read(dealer.hard, dealer.has_ace, tuple(pat)), taken, tuple(breaks)


def safe_draws(spot: Spot, weigh_needless_hand: bool) -> list[Draw]:
    """Return where each card that does not bust the player leads; nowhere from 21.

    Against a dealer known to be pat, the board does all that the hand does and uses up no draw,
    so the hand is left out there unless `weigh_needless_hand`.
    """
    if spot.total() == 21:
        return []
    unseen, dealer, hand_draws = spot.unseen, spot.dealer, spot.hand_draws
    pairs = spot.pairs()
    draws = []
    for card in spot.next_cards:
        hard = spot.hard + card
        if hard > 21:
            break
        ways = _pairs(unseen, dealer.holes, card)
        if not ways:
            continue
        player = without(unseen, card), hard, _ace_matters(hard, spot.has_ace or card == ACE)
        left, taken, broken = _reads_after(dealer, card)
        left_ways = _pairs(unseen, left.holes, card)
        breaking_ways = _pairs(unseen, broken, card)
        taken_ways = ways - left_ways - breaking_ways
        on_board = []
        if left_ways:
            # No hand draw is needed from here on: only the goal asks whether one is spare.
            on_board.append((left_ways / pairs, Spot(*player, left, min(hand_draws, 1))))
        if taken_ways:
            on_board.append((taken_ways / pairs, Spot(*player, taken, hand_draws)))
        weigh_hand = hand_draws and (weigh_needless_hand or left != dealer)
        in_hand = Spot(*player, dealer, hand_draws - 1) if weigh_hand else None
        draws.append(Draw(card, ways / pairs, breaking_ways / pairs, on_board, in_hand))
    return draws
