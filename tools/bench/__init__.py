"""The benchmark. Each part's `report` yields lines, and whether each meets its target."""

from collections.abc import Iterator

Report = Iterator[tuple[str, bool]]


def within_chance(figures: str, mean: float, error: float, known: float) -> tuple[str, bool]:
    """Return the line for a simulated mean, which must be within three standard errors."""
    off = abs(mean - known) / error
    return f"{figures}, {off:.1f} standard errors off", off <= 3
