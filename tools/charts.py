"""Draw the strategy charts from the solvers and write game/coach/charts.py.

Run as `python -m tools.charts`. A cell stands for all the hands of its total, and shows the move
with the best mean value over them, each weighted by how often best play meets it.
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

from game.cards import RANKS, best_total
from game.coach import super_fun, twenty_one
from game.coach.dealer_odds import DealerOdds
from game.coach.unseen import ACE, FULL_DECK, TEN, VALUES, Counts, without
from tools.openings import Hand, dealer_blackjack_chance, openings

TARGET = Path(__file__).resolve().parent.parent / "game" / "coach" / "charts.py"
UP_CARDS = (*range(2, TEN + 1), ACE)
LETTERS = {"hit": "H", "stand": "S", "double": "D", "surrender": "R", "split": "P"}
SUPER_FUN_CARDS = range(2, 6)
# A hand that only a mistake leads to gets a little weight, so that every cell has an answer.
MISTAKE = 1e-6

HEADER = '''"""Best play on a fresh deck. Written by `python -m tools.charts`: do not edit.

A chart is a tuple of rows, and a row is (label, letters). The label is a total, a range of totals
that are played alike, or a pair. There is a letter for each of UP_CARDS, and MOVES names them.
A cell is the best move on average over its hands, or "-" if it has none: four 2s cannot face a 2.
Totals that never arise have no row.

TWENTY_ONE_HARD, TWENTY_ONE_SOFT: a chart each.
SUPER_FUN_HARD, SUPER_FUN_SOFT: (number of cards held, chart), for 2 to 5 cards, pairs apart.
SUPER_FUN_PAIRS: a chart of the pairs, before any split.
SUPER_FUN_DOUBLED: a chart of the totals after a double, hard or soft: stand or surrender.
"""
'''

Values = dict[str, float]
Rows = list[tuple[str, str]]


class Chart:
    """Sums the weighted value of each move, by row and up card."""

    def __init__(self) -> None:
        self._sums: dict[int, dict[int, Values]] = defaultdict(lambda: defaultdict(dict))

    def add(self, row: int, up: int, weight: float, values: Values) -> None:
        cell = self._sums[row][up]
        for move, value in values.items():
            cell[move] = cell.get(move, 0.0) + weight * value

    def letters(self, row: int) -> str:
        cells = self._sums[row]
        return "".join(LETTERS[best(cells[up])] if cells[up] else "-" for up in UP_CARDS)

    def rows(self) -> Rows:
        """Return the rows, with neighbouring totals that are played alike as one."""
        rows = []
        for letters, alike in groupby(sorted(self._sums), key=self.letters):
            first, *others = alike
            rows.append((f"{first}–{others[-1]}" if others else str(first), letters))
        return rows


def best(values: Values) -> str:
    return max(values, key=values.__getitem__)


def total_of(hand: Hand) -> int:
    return best_total(sum(hand), ACE in hand)


def is_soft(hand: Hand) -> bool:
    return total_of(hand) != sum(hand)


def rank_name(card: int) -> str:
    return "10" if card == TEN else RANKS[card - 1]


def drawn_from(hand: Hand, up: int, odds: DealerOdds) -> Iterator[tuple[Hand, float]]:
    """Yield each hand under 21 that one more card makes, with its chance."""
    for card, chance in odds.next_cards(without(FULL_DECK, up, *hand)):
        longer = tuple(sorted((*hand, card)))
        if total_of(longer) < 21:
            yield longer, chance


def decisions(
    up: int, odds: DealerOdds, solve: Callable[[Hand, Counts], Values], most_cards: int = 21
) -> Iterator[tuple[Hand, float, Values]]:
    """Yield each hand that hitting can lead to, how often best play meets it, and its values."""
    hands = {
        hand: chance * (1 - dealer_blackjack_chance(up, hand))
        for hand, chance in openings(up).items()
        if total_of(hand) < 21
    }
    while hands:
        following: dict[Hand, float] = defaultdict(float)
        for hand, weight in hands.items():
            values = solve(hand, without(FULL_DECK, up, *hand))
            yield hand, weight, values
            if len(hand) < most_cards:
                hitting = weight * (1 if best(values) == "hit" else MISTAKE)
                for longer, chance in drawn_from(hand, up, odds):
                    following[longer] += hitting * chance
        hands = following


def twenty_one_charts() -> dict[str, Rows]:
    hard, soft = Chart(), Chart()
    for up in UP_CARDS:
        solver = twenty_one.Solver((up,))
        for hand, weight, values in decisions(up, solver.odds, solver.values):
            (soft if is_soft(hand) else hard).add(total_of(hand), up, weight, values)
    return {"TWENTY_ONE_HARD": hard.rows(), "TWENTY_ONE_SOFT": soft.rows()}


class SuperFunCharts:
    def __init__(self) -> None:
        self.hard = {cards: Chart() for cards in SUPER_FUN_CARDS}
        self.soft = {cards: Chart() for cards in SUPER_FUN_CARDS}
        self.pairs, self.doubled = Chart(), Chart()
        for up in UP_CARDS:
            self._add_column(up)

    def _add_column(self, up: int) -> None:
        odds = super_fun.dealer_odds(up)
        solver = super_fun.Solver(odds)

        def solve(hand: Hand, unseen: Counts) -> Values:
            if super_fun.is_pair(hand):
                return super_fun.values(hand, up, unseen)
            return solver.values(hand, unseen, doubled=False)

        for hand, weight, values in decisions(up, odds, solve, SUPER_FUN_CARDS[-1]):
            if super_fun.is_pair(hand):
                self.pairs.add(hand[0], up, weight, values)
            else:
                charts = self.soft if is_soft(hand) else self.hard
                charts[len(hand)].add(total_of(hand), up, weight, values)
            doubling = weight * (1 if best(values) == "double" else MISTAKE)
            for longer, chance in drawn_from(hand, up, odds):
                after = solver.values(longer, without(FULL_DECK, up, *longer), doubled=True)
                self.doubled.add(total_of(longer), up, doubling * chance, after)

    def pair_rows(self) -> Rows:
        return [(f"{rank_name(c)}-{rank_name(c)}", self.pairs.letters(c)) for c in VALUES]


def _row_lines(rows: Rows, indent: str) -> list[str]:
    return [f'{indent}("{label}", "{letters}"),' for label, letters in rows]


def _chart_source(name: str, rows: Rows) -> str:
    return "\n".join([f"{name} = (", *_row_lines(rows, " " * 4), ")"])


def _by_cards_source(name: str, charts: dict[int, Chart]) -> str:
    lines = [f"{name} = ("]
    for cards, chart in charts.items():
        lines += ["    (", f'        "{cards}",', "        ("]
        lines += [*_row_lines(chart.rows(), " " * 12), "        ),", "    ),"]
    return "\n".join([*lines, ")"])


def source() -> str:
    """Return the text of the generated module."""
    fun = SuperFunCharts()
    ups = ", ".join(f'"{rank_name(up)}"' for up in UP_CARDS)
    parts = [
        f"UP_CARDS = ({ups})",
        _chart_source("MOVES", [(letter, move) for move, letter in LETTERS.items()]),
        *(_chart_source(name, rows) for name, rows in twenty_one_charts().items()),
        _by_cards_source("SUPER_FUN_HARD", fun.hard),
        _by_cards_source("SUPER_FUN_SOFT", fun.soft),
        _chart_source("SUPER_FUN_PAIRS", fun.pair_rows()),
        _chart_source("SUPER_FUN_DOUBLED", fun.doubled.rows()),
    ]
    return HEADER + "\n" + "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    argparse.ArgumentParser(prog="tools.charts", description=__doc__).parse_args()
    TARGET.write_text(source(), encoding="utf-8")
