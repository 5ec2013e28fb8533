"""Drivers that run unchanged on CPython and MicroPython, and return JSON-ready answers."""

from game.cards import checked_deck, shuffled
from game.coach.decisions import Decision
from game.rules.sumul import Sumul
from game.rules.super_fun import SuperFun
from game.rules.texas_jack import TexasJack
from game.rules.twenty_one import TwentyOne
from game.saves.all_tables import TABLES
from game.saves.bet_limit import BetLimit
from game.saves.coaching import Coaching
from game.saves.hall_of_fame import HallOfFame
from game.saves.history import History
from game.saves.memory import MemoryStorage
from game.saves.runs import DailyRun, last_practice
from game.saves.settings import Settings
from game.saves.store import Store
from game.share import read_entries
from game.ui.coach.dealer_reasons import reason_for_move
from game.ui.markup import html

GAMES = ("sumul", "twenty-one", "super-fun", "texas-jack")


def deck_of(seed):
    return shuffled(seed)


def deck_or_refusal(deck):
    try:
        return checked_deck(deck)
    except ValueError as refusal:
        return str(refusal)


def reason_given(game, view, values):
    return reason_for_move(Decision(game, view, {"values": values, "estimates": []}))


def filled(template, values, named):
    """Fill a template in twice, since the second time it comes from a cache."""
    return [html(template, *values, **named).text for _ in range(2)]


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


def open_saves(texts):
    """Load every kind of save, and return what a player would find."""
    storage = MemoryStorage()
    storage.texts = dict(texts)
    store = Store(storage)
    views = {key: TABLES[key](store, str).view for key in TABLES}
    return {
        "results": [list(result.fields()) for result in History(store).results()],
        "run": DailyRun(store, "2026-12-25").game.view()["total_score"],
        "practice": [last_practice(store).moves, last_practice(store).hinted()],
        "twenty-one": [views["twenty-one"][key] for key in ("streak", "cards_left", "playing")],
        "super-fun": [views["super-fun"]["bankroll"], len(views["super-fun"]["hands"])],
        "texas-jack": [
            views["texas-jack"][key] for key in ("bankroll", "pressure", "scout_bought")
        ],
        "hall": [[row["name"], row["streak"]] for row in HallOfFame(store).rows()],
        "limit": BetLimit(store).cents(),
        "theme": Settings(store).get("theme"),
        "drills": [len(Coaching(store, game).load()["drills"]) for game in GAMES],
        "notices": store.take_notices(),
        "untouched": storage.texts == texts,
    }
