"""The dealer games' saves, by game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.saves.chip_tables import SuperFunTable, TexasJackTable
from game.saves.streak_table import StreakTable

if TYPE_CHECKING:
    from game.saves.tables import Table

# MicroPython's dicts keep no order.
IN_ORDER: tuple[type[Table], ...] = (StreakTable, SuperFunTable, TexasJackTable)
TABLES = {table.key: table for table in IN_ORDER}
