"""The best play of a Sumul deck whose order is known."""

from __future__ import annotations

from game.cards import checked_deck, value
from game.coach.sumul_states import (
    BUST,
    EMPTY_HAND,
    HAND_POINTS,
    NEXT_HAND,
    TWENTY_ONE,
    Turn,
    stage_start,
)
from game.rules.sumul import HANDS_PER_STAGE, TARGETS

# A bust counts as -1, and one point outweighs a bust in every hand of the run.
_MERIT_OF_A_POINT = len(TARGETS) * HANDS_PER_STAGE + 1


def best_run(deck: list[str]) -> tuple[int, list[str]]:
    """Return the best total and its actions. Of equal totals, take the one with fewest busts."""
    deck = checked_deck(deck)
    endings = [_endings(deck, start) for start in range(len(deck))]
    size = len(deck)

    def merits(turn: Turn, start: int) -> list[float]:
        """Return, for each ending of the hand begun at `start`, the best run that goes by it."""
        found: list[float] = []
        following = turn.following
        for end, hand, merit in endings[start]:
            after = following[hand] if hand in following else turn.after(hand)
            if after and end < size:
                known = after.best
                if end not in known:
                    known[end] = max(merits(after, end))
                merit += known[end]
            found.append(merit)
        return found

    turn: Turn | None = Turn(stage_start(1), {})
    total, start = 0, 0
    actions: list[str] = []
    while turn and start < size:
        _, (end, hand, _) = max(zip(merits(turn, start), endings[start]))
        actions += ["hit"] * (end - start) + ["stand"] * (hand < TWENTY_ONE)
        total += HAND_POINTS[hand]
        turn, start = turn.after(hand), end
    return total, actions


def _endings(deck: list[str], start: int) -> list[tuple[int, int, float]]:
    """Return each place where a hand begun at `start` can end, with the hand and its merit."""
    endings: list[tuple[int, int, float]] = []
    hand, end = EMPTY_HAND, start
    while hand < TWENTY_ONE and end < len(deck):
        hand = NEXT_HAND[hand][value(deck[end]) - 1]
        end += 1
        endings.append((end, hand, HAND_POINTS[hand] * _MERIT_OF_A_POINT - (hand == BUST)))
    return endings
