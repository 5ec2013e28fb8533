"""Sumul as the solvers see it: the hand in play, the run between hands, and the deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import best_total
from game.rules.sumul import HANDS_PER_STAGE, TARGETS, TWENTY_ONE_POINTS, points

if TYPE_CHECKING:
    # The stage, the hands left in it, and the points it still needs.
    State = tuple[int, int, int]

# A hand in play is known by its place here: its hard total, and whether an ace counts 11.
HANDS = [(hard, False) for hard in range(21) if hard != 1] + [(hard, True) for hard in range(1, 11)]
EMPTY_HAND = 0
# The two hands that end by themselves come after those in play.
TWENTY_ONE = len(HANDS)
BUST = TWENTY_ONE + 1
HAND_POINTS = [points(best_total(*hand)) for hand in HANDS] + [TWENTY_ONE_POINTS, 0]


def hand_of(hard: int, has_ace: bool) -> int:
    """Return the hand that makes `hard` when every ace counts 1."""
    total = best_total(hard, has_ace)
    if total >= 21:
        return TWENTY_ONE if total == 21 else BUST
    return HANDS.index((hard, total != hard))


# NEXT_HAND[hand][value - 1] is the hand after a card of that value.
NEXT_HAND = [
    [hand_of(hard + value, soft or value == 1) for value in range(1, 11)] for hard, soft in HANDS
]
# Summed over some cards, these name the set: only the ten-values, which come last, exceed four.
DECK_KEY_STEPS = [5**index for index in range(10)]


def state_of(stage: int, hands_left: int, needed: int) -> State:
    """Return a state, with one name for all those that play alike."""
    if hands_left == 1 and needed > 20:
        # Either only a 21 clears the stage, or nothing does.
        needed = TWENTY_ONE_POINTS + (needed > TWENTY_ONE_POINTS)
    return stage, hands_left, needed


def stage_start(stage: int) -> State:
    return stage, HANDS_PER_STAGE, TARGETS[stage - 1]


def after_hand(state: State, scored: int) -> State | None:
    """Return the state after a hand that scores this much, or None if that ends the run."""
    stage, hands_left, needed = state
    if scored >= needed:
        return stage_start(stage + 1) if stage < len(TARGETS) else None
    return state_of(stage, hands_left - 1, needed - scored) if hands_left > 1 else None


class Turn:
    """One state of the run, with what a search has learnt about hands played in it."""

    def __init__(self, state: State, turns: dict[State, Turn]) -> None:
        self.state = state
        self.turns = turns
        self.best: dict[int, float] = {}
        self.following: dict[int, Turn | None] = {}

    def after(self, hand: int) -> Turn | None:
        state = after_hand(self.state, HAND_POINTS[hand])
        turn = self.following[hand] = turn_of(state, self.turns) if state else None
        return turn


def turn_of(state: State, turns: dict[State, Turn]) -> Turn:
    if state not in turns:
        turns[state] = Turn(state, turns)
    return turns[state]


def stage_states(stage: int) -> list[State]:
    """Return the states of a stage, in the order of the table's rows."""
    target = TARGETS[stage - 1]
    states = {stage_start(stage)}
    for scored in HAND_POINTS:
        if scored < target:
            states.add(state_of(stage, HANDS_PER_STAGE - 1, target - scored))
    for hands_left in range(1, HANDS_PER_STAGE - 1):
        for needed in range(1, target + 1):
            states.add(state_of(stage, hands_left, needed))
    return sorted(states)


def pairing(counts: list[int]) -> float:
    """Return how far the twos to nines lean to pairs that make 11, and so 21 with a ten-value."""
    mean = sum(counts[1:9]) / 8
    return sum([(counts[low] - mean) * (counts[9 - low] - mean) for low in range(1, 5)])


def leanings(cards: int, aces: int, tens: int, pips: int) -> tuple[float, float, float]:
    """Return a deck's spare aces, its spare tens, and how high its twos to nines run."""
    height = (2 * (pips - aces - 10 * tens) - 11 * (cards - aces - tens)) / 10
    return (13 * aces - cards) / 13, (13 * tens - 4 * cards) / 13, height


def deck_terms(cards: int, aces: int, tens: int, pips: int, pairs: float) -> tuple[float, ...]:
    """Return a quadratic's terms in a deck's three `leanings`, then `pairs`."""
    spare_aces, spare_tens, height = leanings(cards, aces, tens, pips)
    return (
        1.0,
        spare_aces,
        spare_tens,
        height,
        spare_aces * spare_aces,
        spare_aces * spare_tens,
        spare_aces * height,
        spare_tens * spare_tens,
        spare_tens * height,
        height * height,
        pairs,
    )
