"""Solve every Texas Jack deal exactly and write game/coach/texas_book.py.

Run as `python -m tools.texas_book`. It takes some minutes and about 2 GB of memory.
"""

from __future__ import annotations

import argparse
import gc
from itertools import product
from pathlib import Path

from game.coach.texas_search import MOVES, Search
from game.coach.texas_spots import Read, Spot
from game.coach.texas_stakes import Account
from game.coach.unseen import ACE, FULL_DECK, VALUES, without
from game.rules.chips import DOLLAR, STARTING_BANKROLL
from game.rules.texas_jack import GOALS, HAND_DRAWS

TARGET = Path(__file__).resolve().parent.parent / "game" / "coach" / "texas_book.py"
UNITS = 100_000
# A third of this ante is whole cents, so Scout's price is not rounded.
ANTE = 3 * DOLLAR

HEADER = f'''\
"""Texas Jack's deals, solved exactly. Written by `python -m tools.texas_book`: do not edit.

OPENINGS[mode, goal][player's card, board card] holds two rows, before and after the first press.
A row is the values of stand, board (or hit), hand (Your Call only) and scout, in UNITS to the ante.
"""

UNITS = {UNITS:_}

OPENINGS: dict[tuple[str, str], dict[tuple[int, int], tuple[tuple[int, ...], ...]]] = {{
'''

Deal = tuple[int, int]


def solve(mode: str, goal: str, deals: list[Deal]) -> dict[Deal, tuple[tuple[int, ...], ...]]:
    hand_draws = HAND_DRAWS if mode == "your_call" else 0
    spots = [
        Spot(
            without(FULL_DECK, own, board),
            own + board,
            ACE in (own, board),
            Read(board, board == ACE, tuple(VALUES)),
            hand_draws,
        )
        for own, board in deals
    ]
    search = Search(spots, goal, rare=0.0)
    unpressed = Account(ANTE, goal, 0, 0, 0, False, False, STARTING_BANKROLL)
    pressed = unpressed.after_press()
    assert pressed, "the bankroll covers a press"

    def row(spot: Spot, account: Account) -> tuple[int, ...]:
        values = search.values(spot, account)
        return tuple(round(values[move] * UNITS) for move in MOVES if move != "hand" or hand_draws)

    return {
        deal: (row(spot, unpressed), row(spot, pressed))
        for deal, spot in zip(deals, spots, strict=True)
    }


def main() -> None:
    argparse.ArgumentParser(prog="tools.texas_book", description=__doc__).parse_args()
    # The search makes millions of objects and no garbage, so the collector would only slow it.
    gc.disable()
    lines = []
    for mode, goals in GOALS.items():
        for goal in goals:
            print(f"Solving {mode}, {goal}", flush=True)
            book = solve(mode, goal, list(product(VALUES, VALUES)))
            lines.append(f'    ("{mode}", "{goal}"): {{')
            lines += [f"        {deal}: {rows}," for deal, rows in book.items()]
            lines.append("    },")
    TARGET.write_text(HEADER + "\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
