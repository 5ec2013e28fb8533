"""What the four games have in common: how an action is checked, and the shape of an engine."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    Event = dict[str, Any]
    View = dict[str, Any]
    Shuffle = Callable[[], list[str]]

    class Game(Protocol):
        def legal_actions(self) -> list[str]:
            """Return the verbs that may be played: the one source for buttons, keys and replay."""

        def apply(self, action: str) -> list[Event]:
            """Play an action and return what happened, or raise ValueError and change nothing."""

        def view(self) -> View:
            """Return a JSON-ready copy of what the player may know."""

    class DealerGame(Game, Protocol):
        def checkpoint(self) -> dict[str, Any]:
            """Return the keyword arguments that rebuild this table for its next round."""


def check(action: str, legal: list[str], takes_details: str = "") -> tuple[str, list[str]]:
    """Return an action's verb and the words after it; raise ValueError if it may not be played.

    Only the verb named by `takes_details` may have words after it.
    """
    words = action.split() if isinstance(action, str) else []
    if not words or words[0] not in legal:
        choices = ", ".join(legal) or "nothing, the game is over"
        raise ValueError(f"Cannot play {action!r} now. Legal: {choices}.")
    if len(words) > 1 and words[0] != takes_details:
        raise ValueError(f"Cannot play {action!r}: nothing may follow {words[0]!r}.")
    return words[0], words[1:]


def dealt(place: str, card: str | None) -> Event:
    """Return the event of a card landing somewhere; None is a card dealt face down."""
    return {"kind": "card", "to": place, "card": card}


def revealed(card: str) -> Event:
    return {"kind": "reveal", "card": card}
