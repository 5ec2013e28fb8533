"""The player's preferences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.saves.shapes import fields

if TYPE_CHECKING:
    from game.saves.store import Record, Store

KEY = "settings"
# The values of each setting, the default first.
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "speed": ("normal", "fast", "instant"),
    "sound": ("on", "off"),
    "safari_told": ("off", "on"),
    "four_colours": ("off", "on"),
    "letter_keys": ("on", "off"),
    "sumul_odds": ("off", "on"),
    "cards_played": ("off", "on"),
    "mistake_notes": ("off", "on"),
    "dealer_coach": ("off", "on"),
    "ask_to_save": ("on", "off"),
}


def saved_record(store: Store) -> Record | None:
    return store.load(KEY, fields())


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        self._record = saved_record(self._store) or {}

    def get(self, name: str) -> str:
        """Return a setting. One that is missing or damaged has its default."""
        value = self._record.get(name)
        return str(value) if value in CHOICES[name] else CHOICES[name][0]

    def is_on(self, name: str) -> bool:
        return self.get(name) == "on"

    def is_set(self, name: str) -> bool:
        """Return whether the player, or anything else, has ever chosen this setting."""
        return name in self._record

    def set(self, name: str, value: str) -> None:
        self.reload()
        self._record[name] = value
        self._store.save(KEY, self._record)
