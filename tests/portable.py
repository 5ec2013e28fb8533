"""Drivers that run unchanged on CPython and MicroPython, and return JSON-ready answers."""

from game.cards import shuffled
from game.rules.sumul import Sumul
from game.rules.super_fun import SuperFun
from game.rules.texas_jack import TexasJack
from game.rules.twenty_one import TwentyOne
from game.share import read_entries


def deck_of(seed):
    return shuffled(seed)


def replay(name, case):
    """Play a reference game, and report each step in the form that the case gives it."""
    decks = [deck.split() for deck in case["decks"]]

    def shuffle():
        return decks.pop(0)

    game = {
        "sumul": lambda: Sumul(shuffle()),
        "twenty_one": lambda: TwentyOne(shuffle),
        "super_fun": lambda: SuperFun(shuffle, case["bankroll"]),
        "texas_jack": lambda: TexasJack(shuffle, case["bankroll"], case["mode"]),
    }[name]()
    steps = []
    for step in case["steps"]:
        game.apply(step["do"])
        seen = game.view()
        seen.update({"do": step["do"], "legal": " ".join(sorted(game.legal_actions()))})
        steps.append({key: seen[key] for key in step})
    return steps


def read_paste(text):
    try:
        entries, skipped = read_entries(text)
    except ValueError as refusal:
        return {"refused": str(refusal)}
    return {
        "results": [list(result.fields()) for _, _, result in entries],
        "senders": [name for name, _, _ in entries],
        "skipped": skipped,
    }
