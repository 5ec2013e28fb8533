"""Sumul's result text: write it, read it back from a paste, and compare results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.rules.sumul import TARGETS

if TYPE_CHECKING:
    from game.rules.actions import View

MAX_PASTE_LENGTH = 100_000
TOO_LONG = f"That text is too long: over {MAX_PASTE_LENGTH:,} characters. Paste just the results."


class Result:
    """How one run ended. A practice run has no date."""

    def __init__(self, date: str, stage: int, cleared: bool, total: int, busts: int) -> None:
        self.date = date
        self.stage = stage
        self.cleared = cleared
        self.total = total
        self.busts = busts

    def fields(self) -> tuple[str, int, bool, int, int]:
        return self.date, self.stage, self.cleared, self.total, self.busts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.fields() == other.fields()

    def __hash__(self) -> int:
        return hash(self.fields())

    def __repr__(self) -> str:
        return f"Result{self.fields()}"


def result_of(date: str, view: View) -> Result:
    return Result(date, view["stage"], view["cleared"], view["total_score"], view["busts"])


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def result_line(result: Result) -> str:
    """Write the one line that is a result.

    >>> result_line(Result("2026-12-25", 5, True, 301, 1))
    'Sumul 2026-12-25 · Stage 5/5 cleared · 301 points · 1 bust'
    """
    title = "Sumul " + result.date if result.date else "Practice"
    stage = f"Stage {result.stage}/{len(TARGETS)}" + (" cleared" if result.cleared else "")
    # The reader takes a thousands comma for a separator.
    busts = counted(result.busts, "bust").replace(",", "")
    return " · ".join([title, stage, f"{result.total} points", busts])


def result_text(result: Result, address: str) -> str:
    """Write what is copied: the line, then a square for each stage and the site's address."""
    if not result.date:
        return result_line(result)
    last = "🟩" if result.cleared else "🟥"
    squares = "🟩" * (result.stage - 1) + last + "⬜" * (len(TARGETS) - result.stage)
    return f"{result_line(result)}\n{squares} {address}"


def signed_line(name: str, result: Result) -> str:
    """Write a result with its sender, if any, so that both read back the same.

    >>> signed_line("A. Lee", Result("2026-12-25", 1, False, 20, 1))
    '"A. Lee": Sumul 2026-12-25 · Stage 1/5 · 20 points · 1 bust'
    """
    from game.senders import sender

    if not name:
        return result_line(result)
    # Bare, a name such as this one would lose what looks like a time stamp.
    signature = name + ": " if sender(name + ": ") == name else f'"{name}": '
    return signature + result_line(result)


def read_results(text: str) -> tuple[list[Result], int]:
    """Return a paste's good results and how many bad ones were skipped.

    Raise ValueError, naming the cause, if it has no good one.
    """
    entries, skipped = read_entries(text)
    return [result for _, _, result in entries], skipped


def read_entries(text: str) -> tuple[list[tuple[str, bool, Result]], int]:
    """As `read_results`, but as (the sender's name or "", whether it is a quotation, result)."""
    # The reader is not needed to play, so it stays out of the page's start-up.
    from game.result_reader import find_results

    if not isinstance(text, str):
        raise ValueError(f"Results are read from text, not from {type(text).__name__}.")
    if len(text) > MAX_PASTE_LENGTH:
        raise ValueError(TOO_LONG)
    found, faults = find_results(text)
    if not found:
        practice = " A practice run is not one." if "Practice" in text else ""
        raise ValueError(
            faults[0] if faults else "No Sumul result was found in that text." + practice
        )
    return [(name, quoted, Result(*fields)) for name, quoted, fields in found], len(faults)


def compare(mine: Result, theirs: Result) -> int:
    """Return 1 if `mine` wins, -1 if it loses and 0 for a draw."""
    if mine.date != theirs.date:
        raise ValueError(f"That result is from another day's deck: {dates.spoken(theirs.date)}.")
    ours, other = (mine.total, -mine.busts), (theirs.total, -theirs.busts)
    return 0 if ours == other else 1 if ours > other else -1


def ranking(results: list[Result]) -> list[tuple[int, int]]:
    """Return (place, index into `results`), best first. A draw shares its place."""
    order = sorted((-each.total, each.busts, index) for index, each in enumerate(results))
    ranked: list[tuple[int, int]] = []
    for position, key in enumerate(order):
        drawn = position > 0 and key[:2] == order[position - 1][:2]
        ranked.append((ranked[-1][0] if drawn else position + 1, key[2]))
    return ranked
