"""Line charts: an SVG that stretches, with its labels in HTML so that they never do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.markup import Html, html

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_MOST_DOTS = 40


def line_chart(
    title: str, values: Sequence[float], write: Callable[[int], str], first: str, last: str
) -> Html:
    """`write` formats a value, and `first` and `last` label the ends of the line."""
    low, high = round(min(values)), round(max(values))
    if low == high:
        low, high = max(low - 10, 0), high + 10
    points = []
    for index, value in enumerate(values):
        x = 100 * index / (len(values) - 1) if len(values) > 1 else 50
        y = 100 * (high - value) / (high - low)
        points.append(f"{x:.1f},{y:.1f}")
    dotted = points if len(points) <= _MOST_DOTS else points[-1:]
    ends = f"{write(round(values[0]))} to {write(round(values[-1]))}"
    return html(
        '<div class="chart" role="img" aria-label="{title}: from {ends}, on a scale of {low} '
        'to {high}">'
        '<span class="scale"><span>{high}</span><span>{low}</span></span>'
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
        '<path class="grid" d="M0,0H100M0,50H100M0,100H100"/>'
        '<path class="area" d="M{line}V100H{left}z"/><path class="line" d="M{line}"/>'
        '<path class="dots" d="{dots}"/></svg>'
        '<span class="span"><span>{first}</span><span>{last}</span></span></div>',
        title=title,
        ends=ends,
        low=write(low),
        high=write(high),
        line=" ".join(points),
        left=points[0].split(",")[0],
        dots="".join([f"M{point}h0" for point in dotted]),
        first=first,
        last=last,
    )
