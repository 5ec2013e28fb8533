"""What the page may ask a coach's worker. Questions and answers are JSON text."""

from __future__ import annotations

import json
from typing import Any

from game.cards import value, values_of_ranks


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


def _advise(game: str, view: dict[str, Any]) -> tuple[dict[str, float], list[str]]:
    if game == "sumul":
        return _advise_on_sumul(view)
    if game == "twenty-one":
        from game.coach.twenty_one import advise
    elif game == "super-fun":
        from game.coach.super_fun import advise
    else:
        from game.coach.texas_jack import advise
    return advise(view)


def _advise_on_sumul(view: dict[str, Any]) -> tuple[dict[str, float], list[str]]:
    from game.coach.sumul import is_exact, values

    remaining = values_of_ranks(view["ranks_left"])
    hand = [value(rank) for rank in view["hand"]]
    worth = values(view["stage"], view["hands_left"], view["stage_score"], hand, remaining)
    return worth, [] if is_exact(remaining) else sorted(worth)
