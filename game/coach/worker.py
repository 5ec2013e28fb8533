"""What the page may ask a coach's worker. Questions and answers are JSON text."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from game.cards import value, values_of_ranks
from game.games import solver_module

if TYPE_CHECKING:
    # Each action's value, and the actions whose value is an estimate.
    Advice = tuple[dict[str, float], list[str]]


def answer(text: str) -> str:
    """Answer {"game", "view"} with {"values", "estimates"}, or Sumul's {"deck"} with {"line"}.

    Solvers are imported here because each worker has only its own.
    """
    question = json.loads(text)
    if "deck" in question:
        from game.coach.sumul import best_line

        return json.dumps({"line": best_line(question["deck"])})
    values, estimates = _advise(question["game"], question["view"])
    return json.dumps({"values": values, "estimates": estimates})


def _advise(game: str, view: dict[str, Any]) -> Advice:
    if game == "sumul":
        return _advise_on_sumul(view)
    advice: Advice = __import__(solver_module(game), fromlist=["advise"]).advise(view)
    return advice


def _advise_on_sumul(view: dict[str, Any]) -> Advice:
    from game.coach.sumul import is_exact, values

    remaining = values_of_ranks(view["ranks_left"])
    hand = [value(rank) for rank in view["hand"]]
    worth = values(view["stage"], view["hands_left"], view["stage_score"], hand, remaining)
    return worth, [] if is_exact(remaining) else sorted(worth)
