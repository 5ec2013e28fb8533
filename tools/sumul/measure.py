"""Print the Sumul coach's loss and calibration: python -m tools.sumul.measure

The reference positions are exact but few, and all on the path of best play. So the coach is also
compared, on many runs of good and bad play, with the induction that its table is a summary of.
"""

from __future__ import annotations

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from game.cards import shuffled, value, values_of_ranks
from game.coach.sumul import values
from game.coach.sumul_states import hand_of, state_of
from game.rules.sumul import TARGETS, Sumul
from tools.sumul.induction import FULL_DECK, STATES, draw_values, induct, stand_values

if TYPE_CHECKING:
    from game.rules.actions import View

REFERENCE_PATH = Path(__file__).parents[2] / "tests/reference/sumul_positions.json"
RUNS = 1000
# Not the generator's seed, so that the two do not share their sampling errors.
SEED = 22


class Position(NamedTuple):
    stage: int
    hands_left: int
    stage_score: int
    hand: list[int]
    remaining: list[int]


HitAndStand = tuple[float, float]


def position_of(view: View) -> Position:
    hand = [value(card) for card in view["hand"]]
    remaining = values_of_ranks(view["ranks_left"])
    return Position(view["stage"], view["hands_left"], view["stage_score"], hand, remaining)


def coach_values(position: Position) -> HitAndStand:
    found = values(*position)
    return found["hit"], found["stand"]


def coach_hits(view: View) -> bool:
    hit, stand = coach_values(position_of(view))
    return hit > stand


def decisions(hits: Callable[[View], bool]) -> list[Position]:
    """Return every real choice that a player meets in `RUNS` runs."""
    met = []
    for run in range(RUNS):
        game = Sumul(shuffled(f"measure/{run}"))
        while game.legal_actions():
            view = game.view()
            if view["hand"] and view["cards_left"]:
                met.append(position_of(view))
            game.apply("hit" if not view["hand"] or hits(view) else "stand")
    return met


def induced_values(groups: list[list[Position]]) -> list[list[HitAndStand]]:
    """Return the induction's values of each group of positions, from one pass over deck sizes."""
    found = [[(0.0, 0.0)] * len(group) for group in groups]
    by_cards = defaultdict(list)
    for group, results in zip(groups, found, strict=True):
        for place, position in enumerate(group):
            by_cards[sum(position.remaining)].append((position, results, place))
    for cards, (_, _, smaller) in enumerate(induct(SEED), start=1):
        if not by_cards[cards]:
            continue
        drawing = draw_values(np.array([each[0].remaining for each in by_cards[cards]]), smaller)
        standing = stand_values(drawing)
        for row, (position, results, place) in enumerate(by_cards[cards]):
            needed = TARGETS[position.stage - 1] - position.stage_score
            state = STATES.index(state_of(position.stage, position.hands_left, needed))
            hand = hand_of(sum(position.hand), 1 in position.hand)
            results[place] = float(drawing[row, hand, state]), float(standing[row, hand, state])
    return found


def report(name: str, runs: int, estimates: list[HitAndStand], truths: list[HitAndStand]) -> None:
    estimate, truth = np.array(estimates), np.array(truths)
    loss = truth.max(axis=1) - truth[np.arange(len(truth)), estimate.argmax(axis=1)]
    error = estimate - truth
    print(
        f"{name}: {len(truth)} positions, loss a run {loss.sum() / runs:.3f}, "
        f"value error mean {error.mean():+.2f}, RMS {np.sqrt((error**2).mean()):.2f}, "
        f"99% within {np.percentile(abs(error), 99):.2f}, largest {abs(error).max():.2f}, "
        f"cost error RMS {np.sqrt((np.diff(error) ** 2).mean()):.2f}"
    )


def main() -> None:
    argparse.ArgumentParser(prog="tools.sumul.measure", description=__doc__).parse_args()
    opening = values(1, 4, 0, [], FULL_DECK.tolist())["hit"]
    print(f"Opening value: {opening:.3f}")
    reference = json.loads(REFERENCE_PATH.read_text("utf-8"))
    cases = reference["positions"]
    exact = [(case["values"]["hit"], case["values"]["stand"]) for case in cases]
    positions = [Position(*[case[field] for field in Position._fields]) for case in cases]
    report("Coach against exact", reference["runs"], list(map(coach_values, positions)), exact)

    chance = random.Random(SEED)
    played = {
        "the coach's runs": decisions(coach_hits),
        "standing on 17": decisions(lambda view: view["hand_total"] < 17),
        "one move in five wrong": decisions(
            lambda view: coach_hits(view) != (chance.random() < 0.2)
        ),
    }
    on_reference, *on_played = induced_values([positions, *played.values()])
    report("Induction against exact", reference["runs"], on_reference, exact)
    for (name, group), induced in zip(played.items(), on_played, strict=True):
        report(f"Coach against induction, {name}", RUNS, list(map(coach_values, group)), induced)


if __name__ == "__main__":
    main()
