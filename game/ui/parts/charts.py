"""Charts: an SVG that stretches, with its labels in HTML so that they never do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.markup import Html, html

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_MOST_DOTS = 40
_MOST_BANDS = 4
_FEWEST_BARS = 10


def scale_for(least: float, most: float, unit: int = 1) -> list[int]:
    """Return round figures that span these two, highest first and a whole `unit` or more apart.

    >>> scale_for(82, 100), scale_for(137, 137), scale_for(0, 0), scale_for(950, 1000, unit=100)
    ([100, 95, 90, 85, 80], [150, 100, 50, 0], [1, 0], [1000, 900])
    """
    if least == most:
        least, most = 0, most or unit
    for step in (unit, 2 * unit, 5 * unit):
        low, high = int(least // step), -int(-most // step)
        if high - low <= _MOST_BANDS:
            return [step * band for band in range(high, low - 1, -1)]
    return scale_for(least, most, 10 * unit)


def line_chart(
    title: str,
    values: Sequence[float],
    write: Callable[[int], str],
    first: str,
    last: str,
    unit: int = 1,
) -> Html:
    """`write` formats a value, and `first` and `last` label the ends of the line."""
    scale = scale_for(min(values), max(values), unit)
    points = []
    for index, value in enumerate(values):
        x = 100 * index / (len(values) - 1) if len(values) > 1 else 0
        points.append(f"{x:.1f},{_depth(value, scale):.1f}")
    # A dot is a very short stroke. WebKit would stretch one of no length at all.
    dotted = points if len(points) <= _MOST_DOTS else points[-1:]
    shapes = html(
        '<path class="area" d="M{line}V100H0z"/><path class="line" d="M{line}"/>'
        '<path class="dots" d="{dots}"/>',
        line=" ".join(points),
        dots="".join([f"M{point}h.01" for point in dotted]),
    )
    ends = f"{write(round(values[0]))} to {write(round(values[-1]))}"
    return _chart(f"{title}: from {ends}", [write(each) for each in scale], shapes, first, last)


def bar_chart(title: str, counts: list[int], first: str, last: str) -> Html:
    """Return a bar for each count, with the latest at the right. A count of 0 leaves a stub."""
    scale = scale_for(0, max(counts))
    slot = 100 / max(len(counts), _FEWEST_BARS)
    bars = [
        f"M{100 - back * slot:.2f},100V{min(_depth(count, scale), 98):.1f}h{-0.7 * slot:.2f}V100z"
        for back, count in enumerate(reversed(counts))
    ]
    shapes = html('<path class="bars" d="{}"/>', "".join(bars))
    said = f"{title}: the highest is {max(counts)} and the latest {counts[-1]}"
    # Too few bars do not reach the left end.
    first = first if len(counts) >= _FEWEST_BARS else ""
    return _chart(said, [str(each) for each in scale], shapes, first, last)


def _depth(value: float, scale: list[int]) -> float:
    return 100 * (scale[0] - value) / (scale[0] - scale[-1])


def _chart(said: str, labels: list[str], shapes: Html, first: str, last: str) -> Html:
    bands = len(labels) - 1
    return html(
        '<div class="chart" role="img" aria-label="{said}, on a scale of {low} to {high}">'
        '<span class="scale">{labels}</span><svg viewBox="0 0 100 100" preserveAspectRatio="none">'
        '<path class="grid" d="{grid}"/>{shapes}</svg>'
        '<span class="span"><span>{first}</span><span>{last}</span></span></div>',
        said=said,
        low=labels[-1],
        high=labels[0],
        labels=[html("<span>{}</span>", label) for label in labels],
        grid="".join([f"M0,{100 * band / bands:.1f}H100" for band in range(bands + 1)]),
        shapes=shapes,
        first=first,
        last=last,
    )
