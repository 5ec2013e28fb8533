"""Drives the engines for the tests of the dealer games' solvers."""

import copy
import json
import random
from collections import defaultdict
from itertools import permutations

from game.cards import DECK, value
from tests.support import play, stacked


def values_of(cards):
    return [value(card) for card in cards]


def every_order(new_game, shown, unseen, actions):
    """Return a game after `actions` for each order of a short deck.

    `shown` are the ranks dealt so far, with "?" for the hole card; `unseen` fill it and the rest.
    """
    games = []
    for hole, *rest in sorted(set(permutations(unseen.split()))):
        ranks = shown.replace("?", hole).split() + rest
        # Suits go by rank alone, so that they never tell two orders apart.
        deck = [rank + "S" for rank in ranks]
        game = new_game(lambda deck=deck: list(deck))
        try:
            play(game, actions)
        except ValueError:
            continue  # This hole card ended the round early.
        games.append(game)
    return games


def brute_force(games, result, sees):
    """Value each action by playing the engine on in all these equally likely games.

    `result(view)` is None until the round ends, and `sees(view)` is what the player goes by.
    """
    values = {}
    for action in games[0].legal_actions():
        if action == "new":
            continue
        won, alike = 0.0, defaultdict(list)
        for game in copy.deepcopy(games):
            game.apply(action)
            view = game.view()
            if result(view) is None:
                alike[json.dumps(sees(view))].append(game)
            else:
                won += result(view)
        for group in alike.values():
            won += len(group) * max(brute_force(group, result, sees).values())
        values[action] = won / len(games)
    return values


def random_decisions(new_game, deal, seed, count):
    """Yield a game at each of `count` decisions of random play."""
    rng = random.Random(seed)

    def start():
        return new_game(lambda: rng.sample(DECK, len(DECK)), rng)

    game = start()
    while count:
        legal = [action for action in game.legal_actions() if action != "new"]
        if legal == ["rebuy"]:
            game = start()
        elif legal == ["deal"]:
            game.apply(deal)
        else:
            yield game
            count -= 1
            game.apply("split" if "split" in legal else rng.choice(legal))


def view_after(new_game, top, actions):
    """Return the view, as JSON carries it, after these actions on a stacked deck."""
    return json.loads(json.dumps(play(new_game(lambda: stacked(top)), actions)))
