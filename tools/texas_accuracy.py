"""Measure Texas Jack's estimates against the exact search: `python -m tools.texas_accuracy`.

It takes some minutes.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Iterator
from statistics import mean

from game.cards import DECK
from game.coach.texas_jack import advise, values
from game.coach.views import View
from game.rules.chips import STARTING_BANKROLL
from game.rules.texas_jack import GOALS, TexasJack

HANDS = 1000
# How often the player moves at random, so that the positions after mistakes are met too.
WHIM = 0.3


def decisions(hands: int) -> Iterator[View]:
    """Yield the view at every decision of so many seeded hands, in both modes by turns."""
    rng = random.Random(0)
    for played in range(hands):
        mode = list(GOALS)[played % 2]
        game = TexasJack(lambda: rng.sample(DECK, len(DECK)), STARTING_BANKROLL, mode, played // 2)
        game.apply("deal 6000")
        while (view := game.view())["phase"] == "playing":
            yield view
            found = values(view)
            best = max(found, key=found.__getitem__)
            game.apply(rng.choice(view["legal"]) if rng.random() < WHIM else best)


def main() -> None:
    argparse.ArgumentParser(prog="tools.texas_accuracy", description=__doc__).parse_args()
    errors, losses, count = [], [], 0
    for view in decisions(HANDS):
        count += 1
        found, estimates = advise(view)
        if estimates:
            true = values(view, exact=True)
            errors += [abs(found[action] - true[action]) for action in estimates]
            losses.append(max(true.values()) - true[max(found, key=found.__getitem__)])
    print(f"{count} decisions, {len(losses)} of them estimated. In antes, over those:")
    print(f"Error of a value: mean {mean(errors):.5f}, largest {max(errors):.5f}")
    print(f"Loss by the advice: mean {mean(losses):.7f}, largest {max(losses):.5f}")
    print(f"Decisions with a loss: {sum(loss > 1e-12 for loss in losses)}")


if __name__ == "__main__":
    main()
