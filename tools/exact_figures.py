"""Whole-game figures from the solvers, checked against the ones that the rules publish."""

from __future__ import annotations

from game.coach import super_fun, texas_book, twenty_one
from game.coach.unseen import ACE, FULL_DECK, TEN, VALUES, without
from game.rules.texas_jack import GOALS
from tools.openings import dealer_blackjack_chance, openings, up_card_chance

BLACKJACK = (ACE, TEN)
# One ace in four is the diamond, and four ten-values in sixteen. The up card's suit is as likely
# to be any, so it leaves this share as it is.
DIAMOND_SHARE = 1 / 16


def twenty_one_value(push_weight: float) -> float:
    """Return P(win) + push_weight * P(push) on a fresh deck, under the play that maximises it."""
    value = 0.0
    for up in VALUES:
        solver = twenty_one.Solver((up,), push_weight=push_weight)
        for hand, chance in openings(up).items():
            beaten = dealer_blackjack_chance(up, hand)
            if hand == BLACKJACK:
                worth = 1 - beaten + beaten * push_weight
            else:
                moves = solver.values(hand, without(FULL_DECK, up, *hand))
                worth = (1 - beaten) * max(moves.values())
            value += up_card_chance(up) * chance * worth
    return value


def twenty_one_outcomes(push_weight: float) -> tuple[float, float, float]:
    """Return the chances of a win, a push and a loss under best play for this push weight."""
    # A nudge this small changes no decision, so the value rises by the nudge times P(push).
    nudge = 1e-6
    value = twenty_one_value(push_weight)
    push = (twenty_one_value(push_weight + nudge) - value) / nudge
    win = value - push_weight * push
    return win, push, 1 - win - push


def derived_push_weight() -> float:
    """Return the chance of a win before a loss, by improving the play until it stays the same."""
    weight, previous = 0.5, 0.0
    while abs(weight - previous) > 1e-9:
        win, _, loss = twenty_one_outcomes(weight)
        weight, previous = win / (win + loss), weight
    return weight


def super_fun_edges() -> tuple[float, float]:
    """Return the house edge under best play without insurance: with splits, then without."""
    pays = super_fun.PAYS
    blackjack = DIAMOND_SHARE * pays["diamond_blackjack"] + (1 - DIAMOND_SHARE) * pays["blackjack"]
    edges = [0.0, 0.0]
    for up in VALUES:
        odds = super_fun.dealer_odds(up)
        solver, splitter = super_fun.Solver(odds), super_fun.Solver(odds, from_split=True)
        for hand, chance in openings(up).items():
            if hand == BLACKJACK:
                results = [blackjack, blackjack]
            else:
                unseen = without(FULL_DECK, up, *hand)
                best = unsplit = max(solver.values(hand, unseen, doubled=False).values())
                if super_fun.is_pair(hand):
                    best = max(best, splitter.split(hand[0], unseen, may_split_again=True))
                beaten = dealer_blackjack_chance(up, hand)
                lost = beaten * pays["dealer_blackjack"]
                results = [lost + (1 - beaten) * value for value in (best, unsplit)]
            for place, result in enumerate(results):
                edges[place] -= up_card_chance(up) * chance * result
    return edges[0], edges[1]


def texas_jack_return(mode: str) -> float:
    """Return what best play wins a hand, in antes, as the mode's goals take their turns."""
    size = sum(FULL_DECK)
    units = 0.0
    for goal in GOALS[mode]:
        for (own, board), rows in texas_book.OPENINGS[mode, goal].items():
            ways = FULL_DECK[own - 1] * without(FULL_DECK, own)[board - 1]
            units += ways / (size * (size - 1)) * max(max(row) for row in rows)
    return units / texas_book.UNITS / len(GOALS[mode])


def _compared(name: str, found: float, published: str, within: float = 0.0) -> tuple[str, bool]:
    """Compare a chance with a percentage, to its last digit unless `within` is given."""
    places = len(published.partition(".")[2])
    matches = abs(100 * found - float(published)) <= (within or 0.5 / 10**places)
    return f"{name}: {100 * found:.{places + 1}f}% (the rules say {published}%)", matches


def report() -> list[tuple[str, bool]]:
    """Return a line for each figure, and whether it matches the published one."""
    weight = derived_push_weight()
    win, push, loss = twenty_one_outcomes(weight)
    with_splits, without_splits = super_fun_edges()
    return [
        _compared("Twenty-One, best play wins", win, "43.679"),
        _compared("Twenty-One, best play pushes", push, "8.390"),
        _compared("Twenty-One, best play loses", loss, "47.932"),
        _compared("Twenty-One, a win before a loss", weight, "47.679"),
        _compared("Super Fun 21, house edge", with_splits, "0.92", within=0.01),
        _compared("Super Fun 21, house edge without splits", without_splits, "1.586"),
        _compared("Texas Jack, best play in Your Call", texas_jack_return("your_call"), "4.08"),
        _compared("Texas Jack, in Dealer's Call", texas_jack_return("dealers_call"), "-0.34"),
    ]
