"""Play simple strategies through the real engines, and compare with the known figures."""

from __future__ import annotations

import random
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import TYPE_CHECKING

from game.cards import DECK, is_soft, total, value
from game.rules.sumul import Sumul
from game.rules.texas_jack import TexasJack
from game.rules.twenty_one import TwentyOne, simple_chart
from tools.bench import Report, within_chance

if TYPE_CHECKING:
    from game.rules.actions import Event, Shuffle

TWENTY_ONE_ROUNDS = 1_000_000
TEXAS_HANDS = 500_000
SUMUL_RUNS = 20_000
_ANTE = 1000


def _shuffle(seed: str) -> Shuffle:
    dice = random.Random(seed)
    return lambda: dice.sample(DECK, len(DECK))


def _cards(events: list[Event], *places: str) -> list[str]:
    return [event["card"] for event in events if event.get("to") in places]


def _twenty_one() -> Counter[str]:
    shuffle, outcomes = _shuffle("twenty-one"), Counter[str]()
    for _ in range(TWENTY_ONE_ROUNDS):
        game = TwentyOne(shuffle)
        events = game.apply("deal")
        up = value(_cards(events, "dealer")[0])
        while events[-1]["kind"] != "settled":
            hand = _cards(events, "player")
            events += game.apply(simple_chart(total(hand), is_soft(hand), up))
        outcomes.update(events[-1]["outcomes"])
    return outcomes


def _texas_jack(mode: str) -> list[float]:
    shuffle, results = _shuffle(mode), []
    draw = "board" if mode == "your_call" else "hit"
    for played in range(TEXAS_HANDS):
        game = TexasJack(shuffle, _ANTE, mode, hands_played=played)
        events = game.apply(f"deal {_ANTE}")
        while events[-1]["kind"] != "settled":
            events += game.apply(draw if total(_cards(events, "player", "board")) < 17 else "stand")
        results.append(100 * (events[-1]["returned"] - _ANTE) / _ANTE)
    return results


def _sumul() -> list[float]:
    shuffle, totals = _shuffle("sumul"), []
    for _ in range(SUMUL_RUNS):
        game = Sumul(shuffle())
        while game.legal_actions():
            game.apply("stand" if game.view()["hand_total"] >= 17 else "hit")
        totals.append(game.view()["total_score"])
    return totals


def _compared(name: str, mean: float, error: float, known: float) -> tuple[str, bool]:
    return within_chance(f"{name}: {mean:.2f}% against {known}%", mean, error, known)


def report() -> Report:
    with ProcessPoolExecutor() as pool:
        twenty_one, sumul = pool.submit(_twenty_one), pool.submit(_sumul)
        texas = {mode: pool.submit(_texas_jack, mode) for mode in ("your_call", "dealers_call")}
        for outcome, known in (("win", 43.61), ("push", 8.48), ("loss", 47.91)):
            share = 100 * twenty_one.result()[outcome] / TWENTY_ONE_ROUNDS
            error = (known * (100 - known) / TWENTY_ONE_ROUNDS) ** 0.5
            yield _compared(f"Twenty-One, simple chart, {outcome}", share, error, known)
        for mode, known in (("your_call", -8.44), ("dealers_call", -9.25)):
            results = texas[mode].result()
            error = statistics.stdev(results) / TEXAS_HANDS**0.5
            yield _compared(
                f"Texas Jack, {mode}, draw to 17", statistics.fmean(results), error, known
            )
        mean = statistics.fmean(sumul.result())
        yield f"Sumul, stand on 17: mean total {mean:.1f} against 186 ± 2", abs(mean - 186) <= 2
