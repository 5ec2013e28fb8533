"""What must hold for every game, at every step of seeded random play through its save.

The checks read an engine's `_deck` and `_dealer`, and its view's `player`, `board` and `hands`.
"""

import copy
import json
import random

import pytest

from game.cards import DECK, count_values, is_soft, total
from game.games import NAMES
from game.saves import coaching
from game.saves.all_tables import TABLES
from game.saves.memory import MemoryStorage
from game.saves.runs import PracticeRun
from game.saves.store import Store

VERBS = {*coaching.VERBS, "deal", "new", "rebuy"}
NONSENSE = ["", "HIT", "hit me", "deal x", "deal 250", "deal 9999900", None, 5]


def open_save(name, storage, seeds):
    store = Store(storage)
    if name == "sumul":
        return PracticeRun(store, f"practice/{seeds.random()}")
    return TABLES[name](store, lambda: str(seeds.random()))


def choose(game, dice):
    legal = game.legal_actions()
    verb = dice.choices(
        legal, [1 if verb in ("new", "stand", "surrender") else 5 for verb in legal]
    )[0]
    view = game.view()
    if verb != "deal" or "bankroll" not in view:
        return verb
    bet = dice.randint(0, min(view["bankroll"] // 100, 400)) * 100
    side = "side_bet" in view and view["bankroll"] >= max(bet, 200) + 100 and dice.random() < 0.5
    return f"deal {bet}" + " side" * side


def state(game):
    """Return all that an engine holds, hidden or not."""
    held = {name: value for name, value in vars(game).items() if name != "_shuffle"}
    return json.dumps(held, default=vars)


def check_illegal_actions_change_nothing(game):
    before = state(game)
    for action in [*sorted(VERBS - set(game.legal_actions())), *NONSENSE]:
        with pytest.raises(ValueError, match=r"\w"):
            game.apply(action)
    assert state(game) == before


def check_hidden_cards_do_not_show(game, dice):
    view = game.view()
    assert json.loads(json.dumps(view)) == view
    other = copy.deepcopy(game, {id(getattr(game, "_shuffle", None)): None})
    deck = other._deck or []
    hidden = deck[1:] if view.get("scouted") else deck
    dice.shuffle(hidden)
    deck[len(deck) - len(hidden) :] = hidden
    for place, card in enumerate(view.get("dealer", [])):
        if card is None and deck:
            other._dealer[place], deck[-1] = deck[-1], other._dealer[place]
    assert other.view() == view


def cards_on_show(view):
    """Return (place, card) for each card that is face up in a dealer game."""
    places = [(place, view.get(place, [])) for place in ("player", "dealer", "board")]
    places += [("player", hand["cards"]) for hand in view.get("hands", [])]
    return {(place, card) for place, cards in places for card in cards if card}


def check_events_name_each_new_card(before, view, events):
    """The screen moves, sounds and speaks only what the events tell it."""
    told = {
        (event.get("to", "dealer"), event["card"])
        for event in events
        if event["kind"] in ("card", "reveal") and event["card"]
    }
    assert told == cards_on_show(view) - before


def check_figures_fit_the_cards_on_show(view):
    """The coach's advice rests on `unseen`, and the player's on the totals."""
    for hand in view.get("hands", []):
        assert (hand["total"], hand["soft"]) == (total(hand["cards"]), is_soft(hand["cards"]))
    if "player" in view:
        cards = view["player"] + view.get("board", [])
        assert (view["player_total"], view["soft"]) == (total(cards), is_soft(cards))
    dealer = view["dealer"] + view.get("board", [])[: view.get("shared")]
    assert view["dealer_total"] == (None if None in dealer else total(dealer))
    if "bankroll" in view:
        seen = {card for _, card in cards_on_show(view)} | {view.get("scouted")}
        assert view["unseen"] == count_values([card for card in DECK if card not in seen])


def check_cards_are_conserved(game):
    view = game.view()
    if "ranks_left" in view:
        assert sum(view["ranks_left"]) == view["cards_left"] == len(game._deck)
        return
    cards = view.get("player", []) + view.get("board", []) + game._dealer + (game._deck or [])
    cards += [card for hand in view.get("hands", []) for card in hand["cards"]]
    assert len(set(cards)) == len(cards)
    if "bankroll" in view and cards:
        assert sorted(cards) == sorted(DECK)
    elif cards:
        assert sum(view["ranks_played"]) + view["playing"] + view["cards_left"] == 52


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("name", "mode"), [*((name, "") for name in NAMES), ("texas-jack", "dealers_call")]
)
def test_random_play(name, mode, seed):
    dice, storage = random.Random(seed), MemoryStorage()
    save = open_save(name, storage, random.Random(seed))
    if mode:
        save.switch_mode(mode)
    ledger = 100_000
    best = save.game.view().get("bankroll", 0)
    for _ in range(200):
        if not save.game.legal_actions():
            break
        action = choose(save.game, dice)
        before = set() if action.startswith("deal") else cards_on_show(save.game.view())
        events = save.play(action)
        view = save.game.view()
        settled = any(event["kind"] == "settled" for event in events)

        assert set(save.game.legal_actions()) <= VERBS, "a drill with this verb could not be saved"
        check_illegal_actions_change_nothing(save.game)
        check_hidden_cards_do_not_show(save.game, dice)
        check_cards_are_conserved(save.game)
        if "dealer" in view:
            check_events_name_each_new_card(before, view, events)
            check_figures_fit_the_cards_on_show(view)
            if settled:
                best = max(best, view["bankroll" if "bankroll" in view else "streak"])
            assert save.tally["best"] == best
        if "bankroll" in view:
            ledger += 50_000 * (action == "rebuy") + (view["net"] if settled else 0)
            assert view["bankroll"] >= 0
            assert view["bankroll"] + view["staked"] == ledger
        assert state(open_save(name, storage, random.Random(seed)).game) == state(save.game)
