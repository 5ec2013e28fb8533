"""What the player calls each record of a backup, and the order in which they are listed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.rules.chips import dollars
from game.saves import bet_limit, hall_of_fame, history, runs, settings
from game.saves.all_tables import IN_ORDER, TABLES

if TYPE_CHECKING:
    from game.saves.store import Record

_GAMES = [("sumul", "Sumul")] + [(table.key, table.name.replace(" game", "")) for table in IN_ORDER]
COACHING = {"coach:" + game: game for game, _ in _GAMES}

# By the start of a key, with what a player would miss most first.
_NAMES = (
    [(history.KEY_PREFIX, "Sumul history")]
    + [(table.key, table.name) for table in IN_ORDER]
    + [
        (hall_of_fame.KEY, "Hall of Fame"),
        (runs.DAILY_PREFIX, "Sumul run"),
        (runs.PRACTICE_KEY, "Practice run"),
    ]
    + [("coach:" + game, name + " accuracy and drills") for game, name in _GAMES]
    + [(bet_limit.KEY, "Maximum opening bet"), (settings.KEY, "Settings")]
)


def place_of(key: str) -> int:
    """`key` is one that a backup of this release may hold."""
    return max((len(start), at) for at, (start, _) in enumerate(_NAMES) if key.startswith(start))[1]


def name_of(key: str) -> str:
    """
    >>> name_of("sumul:run:2026-12-25"), name_of("coach:super-fun")
    ('Sumul run of 25 Dec 2026', 'Super Fun 21 accuracy and drills')
    """
    start, name = _NAMES[place_of(key)]
    date = key[len(start) :]
    return f"{name} of {dates.brief(date)}" if dates.exists(date) else name


def described(key: str, record: Record) -> str:
    """Name a record, with the figure by which its owner would know it."""
    standing = record["standing"] if key in TABLES else {}
    if "bankroll" in standing:
        return f"{name_of(key)}, with {dollars(standing['bankroll'])}"
    if standing.get("streak"):
        return f"{name_of(key)}, on a streak of {standing['streak']}"
    if key == bet_limit.KEY:
        return f"{name_of(key)} of {dollars(record['cents'])}"
    return name_of(key)
