"""Places in a ranking."""

from __future__ import annotations

from game.ui.markup import html


def placing(place: int) -> object:
    return html('<b class="first">1</b>') if place == 1 else place


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
