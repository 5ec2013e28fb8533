"""The review of a finished Sumul run.

It runs on the page and does no solving: it yields questions for the worker, one at a time.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game.coach.decisions import Decision
from game.rules.sumul import Sumul

if TYPE_CHECKING:
    from collections.abc import Generator

    Message = dict[str, Any]


class Review:
    """`lines` holds the actions of "you", of "par" (the coach, blind) and of "best" (hindsight)."""

    def __init__(
        self,
        deck: list[str],
        lines: dict[str, list[str]],
        opening: float,
        decisions: list[Decision],
    ) -> None:
        self.deck = deck
        self.lines = lines
        self.decisions = decisions
        self.totals = {name: self._total(lines[name]) for name in lines}
        # What best play from here on would make of the run, before each decision.
        along = [each.view["total_score"] + each.values[each.best] for each in decisions]
        self.expected = [opening] + along + [float(self.totals["you"])]
        self.average = round(opening)
        self.skill = -round(sum([each.cost(each.played) for each in decisions]))
        self.luck = self.totals["you"] - self.average - self.skill

    def costliest(self, count: int) -> list[Decision]:
        mistakes = [each for each in self.decisions if each.is_mistake(each.played)]
        order = sorted([(-each.cost(each.played), at) for at, each in enumerate(mistakes)])
        return [mistakes[at] for _, at in order[:count]]

    def game_after(self, actions: list[str]) -> Sumul:
        game = Sumul(self.deck)
        for action in actions:
            game.apply(action)
        return game

    def _total(self, actions: list[str]) -> int:
        return int(self.game_after(actions).view()["total_score"])


def review(deck: list[str], actions: list[str]) -> Generator[Message, Message, Review]:
    game = Sumul(deck)
    opening = yield {"game": "sumul", "view": game.view()}
    decisions = []
    for action in actions:
        if len(game.legal_actions()) > 1:
            view = game.view()
            answer = yield {"game": "sumul", "view": view}
            decisions.append(Decision("sumul", view, answer, action))
        game.apply(action)

    game, par = Sumul(deck), []
    while game.legal_actions():
        action = "hit"
        if len(game.legal_actions()) > 1:
            view = game.view()
            answer = yield {"game": "sumul", "view": view}
            action = Decision("sumul", view, answer).best
        par.append(action)
        game.apply(action)

    best = yield {"game": "sumul", "deck": deck}
    lines = {"you": actions, "par": par, "best": best["line"]}
    return Review(deck, lines, opening["values"]["hit"], decisions)
