"""Best play in Texas Jack, by expectimax over what the player knows.

A spot (the cards) is worked out once, and then valued at each of the stakes that reach it.
"""

from __future__ import annotations

import math
from collections import defaultdict
from typing import NamedTuple

from game.cards import best_total
from game.coach.texas_merging import merged
from game.coach.texas_showdown import ANY_CARD, Odds, Showdowns, lowest_equal_pressure
from game.coach.texas_spots import Draw, Spot, safe_draws
from game.coach.texas_stakes import Account, Stakes, stakes_of
from game.coach.unseen import ACE
from game.rules.texas_jack import GOAL_BONUS

IMPOSSIBLE = -math.inf
# The order of a node's values. "hit" is "board" with no hand draws: the totals move alike.
MOVES = ("stand", "board", "hand", "scout")
# An exact showdown costs many rough ones, so a spot must be this many times `rare` to get one.
_EXACT_SHOWDOWN_FACTOR = 50


class _Edge(NamedTuple):
    """A `Draw` that leads to nodes, with the goal's bonus times the chance of a break."""

    card: int
    chance: float
    breaks_dealer: float
    break_bonus: float
    on_board: list[tuple[float, _Node]]
    in_hand: _Node | None


class _Node:
    __slots__ = ("_best", "_bust", "_edges", "_exact", "_odds", "_showdowns", "_spot", "_win_bonus")

    def __init__(
        self, spot: Spot, edges: list[_Edge], win_bonus: float, showdowns: Showdowns, exact: bool
    ) -> None:
        self._spot = spot
        self._edges = edges
        self._bust = 1 - sum([edge.chance for edge in edges])
        self._win_bonus = win_bonus
        self._showdowns = showdowns
        self._exact = exact
        self._odds: dict[int, list[Odds]] = {}
        self._best: dict[Stakes, float] = {}

    def best(self, stakes: Stakes) -> float:
        """Return the value of best play from here, with a press window open."""
        value = self._best.get(stakes)
        if value is None:
            value = max(self.values(stakes))
            if stakes.after_press:
                value = max(value, *self.values(stakes.after_press))
            self._best[stakes] = value
        return value

    def values(self, stakes: Stakes) -> tuple[float, float, float, float]:
        """Return the value of each of the MOVES."""
        lost = stakes.wager
        paid = lost + stakes.banked_bonus
        won, bounty = paid + self._win_bonus, stakes.bounty
        odds = self._odds.get(stakes.pressure) or self._showdown_odds(stakes.pressure)
        win, loss, countered = odds[ANY_CARD]
        stand = win * won - loss * lost + countered * bounty
        then, scouted = stakes.after_draw, stakes.after_scouted_draw
        board = hand = -self._bust * lost
        # A scout is standing, plus the gain on each card that it is better to take.
        scout = stand - stakes.scout_cost if scouted else IMPOSSIBLE
        for card, chance, breaks, break_bonus, on_board, in_hand in self._edges:
            take = breaks * paid + break_bonus
            board += take
            for share, node in on_board:
                board += share * node.best(then)
            hand += chance * in_hand.best(then) if in_hand else IMPOSSIBLE
            if scouted:
                for share, node in on_board:
                    take += share * node.best(scouted)
                if in_hand:
                    take = max(take, chance * in_hand.best(scouted))
                win, loss, countered = odds[card]
                gain = take - (win * won - loss * lost + countered * bounty)
                if gain > 0:
                    scout += gain
        return stand, board, hand, scout

    def _showdown_odds(self, pressure: int) -> list[Odds]:
        lowest = lowest_equal_pressure(self._spot.total(), pressure)
        odds = self._odds.get(lowest) or self._showdowns.odds(self._spot, lowest, self._exact)
        self._odds[pressure] = self._odds[lowest] = odds
        return odds


class Search:
    """The hands that follow from some spots under one goal.

    A spot's reach is its chance if the player makes for it. Spots with a reach under `rare` are
    approximated, so at 0 every value is exact. Standing on a root is exact in any case.
    """

    def __init__(self, roots: list[Spot], goal: str, rare: float) -> None:
        self._goal = goal
        self._showdowns = Showdowns()
        self._stakes: dict[Account, Stakes] = {}
        self._nodes: dict[Spot, _Node] = {}
        for alike, reach, draws in reversed(self._explore(roots, rare)):
            node = self._make_node(alike[0], draws, exact=reach >= rare * _EXACT_SHOWDOWN_FACTOR)
            self._nodes.update(dict.fromkeys(alike, node))

    def values(self, root: Spot, account: Account) -> dict[str, float]:
        """Return the values of the MOVES and of "press", of which some may not be legal."""
        node, stakes = self._nodes[root], stakes_of(account, self._stakes)
        values = dict(zip(MOVES, node.values(stakes)))
        if stakes.after_press:
            values["press"] = max(node.values(stakes.after_press))
        return values

    def _explore(
        self, roots: list[Spot], rare: float
    ) -> list[tuple[list[Spot], float, list[Draw]]]:
        """List each group of spots played as one, its reach and its draws, parents first."""
        # Every draw raises the hard total, so a total's reaches are complete when its turn comes.
        reaches: list[dict[Spot, float]] = [defaultdict(float) for _ in range(22)]
        for root in roots:
            reaches[root.hard][root] = 1.0
        explored = []
        for level in reaches:
            for reach, alike in merged(level, rare):
                draws = safe_draws(alike[0], weigh_needless_hand=alike[0] in roots)
                explored.append((alike, reach, draws))
                for draw in draws:
                    for chance, spot in draw.on_board:
                        reaches[spot.hard][spot] += reach * chance
                    if draw.in_hand:
                        reaches[draw.in_hand.hard][draw.in_hand] += reach * draw.chance
        return explored

    def _make_node(self, spot: Spot, draws: list[Draw], exact: bool) -> _Node:
        edges = []
        for card, chance, breaks, on_board, in_hand in draws:
            total = best_total(spot.hard + card, spot.has_ace or card == ACE)
            bonus = breaks * self._bonus(total, spot.hand_draws, broke_dealer=True)
            boards = [(share, self._nodes[after]) for share, after in on_board]
            hand = self._nodes[in_hand] if in_hand else None
            edges.append(_Edge(card, chance, breaks, bonus, boards, hand))
        win_bonus = self._bonus(spot.total(), spot.hand_draws, broke_dealer=False)
        return _Node(spot, edges, win_bonus, self._showdowns, exact)

    def _bonus(self, total: int, hand_draws: int, broke_dealer: bool) -> float:
        """Return what the goal adds to a win. An early press is the stakes' to count."""
        met = (
            (self._goal == "board_break" and broke_dealer)
            or (self._goal == "spare_draw" and hand_draws > 0)
            or (self._goal == "exactly_21" and total == 21)
        )
        return GOAL_BONUS / 100 * met
