"""The benchmark. Each part's `report` yields lines, and whether each meets its target."""

from collections.abc import Iterator

Report = Iterator[tuple[str, bool]]
