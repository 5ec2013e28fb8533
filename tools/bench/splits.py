"""Play splits in Super Fun 21's engine, and compare what they win with the coach's estimate."""

from __future__ import annotations

import random
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from game.cards import DECK, value
from game.coach import super_fun
from game.coach.unseen import FULL_DECK, without
from game.rules.super_fun import MAX_HANDS, SuperFun
from tools.bench import Report, within_chance

ROUNDS = 300_000
# A pair's rank and the up card's: strong and weak hands, with and without the dealer's peek.
DEALS = (("A", "6"), ("8", "T"), ("8", "6"), ("T", "6"), ("2", "5"), ("9", "A"))
_BET = 1000
_BANKROLL = _BET * (1 + super_fun.AMPLE_BETS)


@cache
def _best_move(hand: tuple[int, ...], doubled: bool, up: int, pair: int, hands: int) -> str:
    """As the estimate assumes, a hand knows of the others only the cards that were split."""
    unseen = without(FULL_DECK, up, *hand, *[pair] * (hands - 1))
    moves = super_fun.values(
        hand, up, unseen, doubled, from_split=True, more_hands=MAX_HANDS - hands
    )
    return max(moves, key=moves.__getitem__)


def _results(deal: tuple[str, str]) -> list[float]:
    top = [deal[0] + "S", deal[1] + "C", deal[0] + "H"]
    pair, up = value(top[0]), value(top[1])
    dice, rest = random.Random("".join(top)), [card for card in DECK if card not in top]
    results: list[float] = []
    while len(results) < ROUNDS:
        game = SuperFun(lambda: top + dice.sample(rest, len(rest)), _BANKROLL)
        game.apply(f"deal {_BET}")
        if "pass" in game.legal_actions():
            game.apply("pass")
        # The dealer's blackjack ends a round before there is a split to value.
        if "split" in game.legal_actions():
            game.apply("split")
            while (view := game.view())["phase"] == "playing":
                hand = view["hands"][view["active"]]
                cards = tuple(sorted(map(value, hand["cards"])))
                game.apply(_best_move(cards, hand["doubled"], up, pair, len(view["hands"])))
            results.append(view["net"] / _BET)
    return results


def report() -> Report:
    with ProcessPoolExecutor() as pool:
        for (rank, up_rank), results in zip(DEALS, pool.map(_results, DEALS), strict=True):
            pair, up = value(rank + "S"), value(up_rank + "S")
            estimate = super_fun.values([pair] * 2, up, without(FULL_DECK, pair, pair, up))["split"]
            mean, error = statistics.fmean(results), statistics.stdev(results) / ROUNDS**0.5
            figures = f"{mean:+.3f} ± {error:.3f} bets against {estimate:+.3f}"
            yield within_chance(f"{rank},{rank} on {up_rank}: {figures}", mean, error, estimate)
