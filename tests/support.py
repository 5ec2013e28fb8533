"""Helpers that many tests share."""

import json
from pathlib import Path

from game.cards import DECK
from game.coach.decisions import Decision
from game.saves.all_tables import TABLES
from tools.headless import started
from tools.player import seed_for

# Tops of the deck on which standing at once has this outcome in Twenty-One and Super Fun 21.
WIN, PUSH, LOSS = "K 9 Q 9", "K K Q Q", "K T 7 T"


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


def play_saved(app, game, top, *actions):
    """Play on the app's saved table, from decks that start with these cards."""
    table = TABLES[game](app.store, lambda: seed_for(top))
    for action in actions:
        table.play(action)


def tab(beside=None):
    """Return an app with a tab's own memory, over the same storage as another's."""
    app, kept = started({}), {}
    if beside:
        app.edge.texts = beside.edge.texts
    app.edge.keepInTab, app.edge.keptInTab = kept.__setitem__, lambda name: kept.get(name, "")
    return app
