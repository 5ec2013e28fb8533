"""Reading an engine's view, which reaches the coach as JSON and may be anything."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game.cards import DECK, value

View = dict[str, Any]
# Each legal action's value, and the actions whose value is only an estimate.
Advice = tuple[dict[str, float], list[str]]

NO_DECISION = "No hand is in play, so there is nothing to decide."


@contextmanager
def reading(game: str) -> Iterator[None]:
    """Turn a missing or misshapen part of a view into a ValueError."""
    try:
        yield
    except KeyError as error:
        raise ValueError(f"This is not a view of {game}: it lacks {error}.") from error
    except (TypeError, IndexError) as error:
        raise ValueError(f"This is not a view of {game}: {error}.") from error


def card_values(cards: list[str]) -> list[int]:
    for card in cards:
        if card not in DECK:
            raise ValueError(f"{card!r} is not a card.")
    return [value(card) for card in cards]
