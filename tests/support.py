"""Helpers that many tests share."""

import json
from pathlib import Path

from game.cards import DECK
from game.coach.decisions import Decision


def reference(name):
    return json.loads((Path(__file__).parent / "reference" / f"{name}.json").read_text("utf-8"))


def stacked(top):
    """Return a whole deck that starts with these cards. A bare rank takes any free suit."""
    named = [card for card in top.split() if len(card) == 2]
    free = [card for card in DECK if card not in named]
    deck = []
    for card in top.split():
        if len(card) == 1:
            # Diamonds come last, so that no diamond bonus happens by accident.
            card = min((c for c in free if c[0] == card), key=lambda c: c[1] == "D")
            free.remove(card)
        deck.append(card)
    return deck + free


def decks(*tops):
    """Return a shuffle that gives these stacked decks in turn, and fails if asked for more."""
    queue = [stacked(top) for top in tops]
    return lambda: queue.pop(0)


def play(game, actions):
    """Play comma-separated actions and return the view."""
    for action in filter(None, actions.split(",")):
        game.apply(action.strip())
    return game.view()


def judged(game, view, values, played="", estimates=()):
    """Return the decision that the coach would give, had its solver found these values."""
    return Decision(game, view, {"values": values, "estimates": list(estimates)}, played)
