"""Chips: in the tray, in a stack and in flight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import CHIPS, DOLLAR, MAX_BET
from game.ui.markup import Html, html, only_if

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


def tray(removing: bool, off: bool, room: int = MAX_BET) -> list[Html]:
    """Return the chips that build a bet, as buttons. One worth more than `room` fades."""
    fading = [chip for chip in CHIPS if chip > room and not removing]
    return [
        html(
            '<button id="chip-{amount}" class="chip chip-{amount}{beyond}" data-do="chip" '
            'data-undo="remove_chip" '
            'data-value="{cents}" data-keys="Digit{key}" aria-disabled="{off}" '
            'aria-label="{verb} ${amount}{too_much}"><b>{sign}{amount}</b>'
            '<kbd aria-hidden="true" data-key="{key}"></kbd></button>',
            amount=chip // DOLLAR,
            beyond=only_if(chip in fading, " beyond"),
            too_much=only_if(chip in fading, ", too much"),
            cents=chip,
            key=key,
            off=off,
            verb="Remove" if removing else "Add",
            sign="\u2212" if removing else "$",
        )
        for key, chip in enumerate(CHIPS, 1)
    ]


def toss(edge: Edge, cents: int, source: str, target: str) -> None:
    """Fly chips between two of "tray", "bet", "bankroll" and "dealer"."""
    if cents:
        # Building a bet takes one tap after another, so those chips are quick.
        ms = _QUICK_MS if "tray" in (source, target) else _SLOW_MS
        edge.tossChips(" ".join(chips_worth(cents)), source, target, ms)
