"""An amount as a few chips, at rest or in flight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import CHIPS, DOLLAR
from game.ui.markup import Html, html

if TYPE_CHECKING:
    from game.ui.edge import Edge

_TALLEST = 4
_QUICK_MS = 300
_SLOW_MS = 560


def chips_worth(cents: int) -> list[str]:
    """Return the largest chips of an amount, each by its class.

    >>> chips_worth(13_100), chips_worth(40)
    (['chip-100', 'chip-25', 'chip-5', 'chip-1'], ['chip-1'])
    """
    chips: list[str] = []
    left = cents and max(cents, DOLLAR)
    for chip in reversed(CHIPS):
        count, left = divmod(left, chip)
        chips += [f"chip-{chip // DOLLAR}"] * min(count, _TALLEST)
    return chips[:_TALLEST]


def stack(cents: int) -> Html:
    chips = [html('<i class="{}"></i>', chip) for chip in chips_worth(cents)]
    return html('<span class="stack">{}</span>', chips)


def toss(edge: Edge, cents: int, source: str, target: str) -> None:
    """Fly chips between two of "tray", "bet", "bankroll" and "dealer"."""
    if cents:
        # Building a bet takes one tap after another, so those chips are quick.
        ms = _QUICK_MS if "tray" in (source, target) else _SLOW_MS
        edge.tossChips(" ".join(chips_worth(cents)), source, target, ms)
