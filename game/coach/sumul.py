"""The Sumul coach: what each action is worth, and the best run that a deck allowed."""

from __future__ import annotations

from game.cards import unseen_values
from game.coach.sumul_endgame import exact_values
from game.coach.sumul_hindsight import best_run
from game.coach.sumul_search import estimated_values
from game.coach.sumul_states import TWENTY_ONE, hand_of, state_of
from game.rules.sumul import HANDS_PER_STAGE, TARGETS

# The exact search visits every distinct part of the deck, and seven unlike cards have 128.
_EXACT_PARTS = 128
_EXACT_CARDS = 12
_FULL_DECK = unseen_values([])


def values(
    stage: int, hands_left: int, stage_score: int, hand: list[int], remaining: list[int]
) -> dict[str, float]:
    """Return the expected further points of each legal action, this hand's included.

    Cards are values, with the ace as 1. `remaining` counts the aces to nines, then the ten-values.
    `hands_left` includes this hand. With no card in hand or deck, there is no legal action.

    >>> values(5, 1, 0, [10, 5], [0, 0, 0, 0, 0, 1, 0, 0, 0, 1])["hit"]
    21.0
    """
    _check_run(stage, hands_left, stage_score)
    _check_cards(hand, remaining)
    held = hand_of(sum(hand), 1 in hand)
    if held >= TWENTY_ONE:
        raise ValueError(f"The hand {hand} has already ended, on 21 or a bust")
    if not hand and not any(remaining):
        return {}
    state = state_of(stage, hands_left, TARGETS[stage - 1] - stage_score)
    solve = exact_values if is_exact(remaining) else estimated_values
    hit, stand = solve(state, held, remaining)
    return {"hit": hit, "stand": stand} if hand else {"hit": hit}


def is_exact(remaining: list[int]) -> bool:
    """Return whether `values` is exact in every position with these cards left."""
    _check_cards([], remaining)
    parts = 1
    for count in remaining:
        parts *= count + 1
    return parts <= _EXACT_PARTS and sum(remaining) <= _EXACT_CARDS


def hindsight(deck: list[str]) -> int:
    """Return the best total that can be made from a deck, top card first, knowing its order."""
    return best_run(deck)[0]


def best_line(deck: list[str]) -> list[str]:
    """Return the actions of a whole run that makes the `hindsight` total with the fewest busts."""
    return best_run(deck)[1]


def _check_run(stage: int, hands_left: int, stage_score: int) -> None:
    _check_number("The stage", stage, 1, len(TARGETS))
    _check_number("The number of hands left", hands_left, 1, HANDS_PER_STAGE)
    _check_number("The stage score", stage_score, 0, TARGETS[stage - 1] - 1)
    if stage_score and hands_left == HANDS_PER_STAGE:
        raise ValueError(f"The stage score must be 0 on a stage's first hand, not {stage_score}")


def _check_cards(hand: list[int], remaining: list[int]) -> None:
    if not isinstance(hand, (list, tuple)):
        raise ValueError(f"The hand must be a list of card values, not {hand!r}")
    if not isinstance(remaining, (list, tuple)) or len(remaining) != len(_FULL_DECK):
        raise ValueError(f"The remaining cards must be a list of ten counts, not {remaining!r}")
    for card in hand:
        _check_number("A card in the hand", card, 1, len(_FULL_DECK))
    for index, most in enumerate(_FULL_DECK):
        in_hand = hand.count(index + 1)
        if in_hand > most:
            raise ValueError(f"The hand holds more cards of value {index + 1} than a deck does")
        _check_number(f"The count of value {index + 1} left", remaining[index], 0, most - in_hand)


def _check_number(name: str, number: int, least: int, most: int) -> None:
    if type(number) is not int or not least <= number <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {number!r}")
