"""A decision as the coach judges it."""

from __future__ import annotations

from typing import Any

# A smaller loss is too slight to teach anything, or is within the solver's own error.
# The units are points and the chance of a longer streak, or at a chip table the opening bet.
_LEAST_MISTAKE = {"sumul": 0.5, "twenty-one": 0.001}
_LEAST_MISTAKE_FOR_CHIPS = 0.005


class Decision:
    """A position, the coach's answer about it, and the action played, if one was."""

    def __init__(
        self, game: str, view: dict[str, Any], answer: dict[str, Any], played: str = ""
    ) -> None:
        self.game = game
        self.view = view
        self.values: dict[str, float] = answer["values"]
        self.estimates: list[str] = answer["estimates"]
        self.played = played
        # On an empty deck a hit is a stand by another name.
        self.ranked = sorted(
            self.values, key=lambda verb: (-self.values[verb], verb != "stand", verb)
        )
        self.best = self.ranked[0]

    def cost(self, verb: str) -> float:
        return self.values[self.best] - self.values[verb]

    def is_mistake(self, verb: str) -> bool:
        return self.cost(verb) >= _LEAST_MISTAKE.get(self.game, _LEAST_MISTAKE_FOR_CHIPS)

    def is_estimate(self, verb: str) -> bool:
        """Return whether the cost of this action is an estimate."""
        return verb in self.estimates or self.best in self.estimates
