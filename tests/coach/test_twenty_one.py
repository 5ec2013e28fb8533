import random
from functools import cache

import pytest

from game.cards import best_total, count_values
from game.coach.twenty_one import PUSH_WEIGHT, advise, values
from game.coach.unseen import FULL_DECK, without
from game.rules.twenty_one import TwentyOne
from tests.coach.tables import brute_force, every_order, random_decisions, values_of, view_after
from tests.support import play, reference, stacked
from tools.exact_figures import twenty_one_outcomes

WORTH = {"win": 1.0, "push": PUSH_WEIGHT, "loss": 0.0, None: None}


def total(cards):
    return best_total(sum(cards), 1 in cards)


def card_by_card(player, up, unseen):
    """Value both moves with each hole card laid out, refilling a dry deck as the rules say."""

    def draws(deck, table):
        deck = deck if any(deck) else without(FULL_DECK, *table)
        return [(c, n / sum(deck), without(deck, c)) for c, n in enumerate(deck, 1) if n]

    @cache
    def stand(hand, dealer, deck):
        mine, theirs = total(hand), total(dealer)
        if theirs >= 17:
            return 1.0 if theirs > 21 or mine > theirs else PUSH_WEIGHT * (mine == theirs)
        return sum(
            chance * stand(hand, tuple(sorted((*dealer, card))), rest)
            for card, chance, rest in draws(deck, hand + dealer)
        )

    def moves(hand, worlds):
        following = {}
        for weight, hole, deck in worlds:
            for card, chance, rest in draws(deck, (*hand, up, hole)):
                following.setdefault(card, []).append((weight * chance, hole, rest))
        hit = 0.0
        for card, after in following.items():
            longer = tuple(sorted((*hand, card)))
            if total(longer) == 21:
                hit += standing(longer, after)
            elif total(longer) < 21:
                hit += max(moves(longer, after).values())
        return {"hit": hit, "stand": standing(hand, worlds)}

    def standing(hand, worlds):
        return sum(weight * stand(hand, (up, hole), deck) for weight, hole, deck in worlds)

    holes = [(n, c) for c, n in enumerate(unseen, 1) if n and total((up, c)) < 21]
    size = sum(n for n, _ in holes)
    return moves(tuple(player), [(n / size, c, without(unseen, c)) for n, c in holes])


@pytest.mark.parametrize("case", reference("twenty_one_positions")["positions"])
def test_reference_positions(case):
    found = values(case["player"], case["up"], case["unseen"])
    assert found == pytest.approx(case["values"], abs=1e-12)


@pytest.mark.parametrize(
    ("player", "up", "unseen"),
    [("T 3", "A", "T T 9 6 4 2"), ("A 5", "T", "A T 8 7 5 4"), ("9 3", "4", "T T 9 8 5 A")],
)
def test_agrees_with_the_engine_on_every_order_of_a_short_deck(player, up, unseen):
    first, second = player.split()
    games = every_order(TwentyOne, f"{first} {up} {second} ?", unseen, "deal")
    games = [game for game in games if game.view()["playing"]]
    expected = brute_force(games, lambda view: WORTH[view["outcome"]], lambda view: view["player"])
    found = values(values_of(player.split()), *values_of(up), count_values(unseen.split()))
    assert found == pytest.approx(expected, abs=1e-12)


def test_small_decks_card_by_card():
    rng = random.Random(21)
    deck = [card for card, count in enumerate(FULL_DECK, 1) for _ in range(count)]
    for _ in range(60):
        first, second, up, *rest = rng.sample(deck, rng.randint(9, 15))
        if total((first, second)) < 21:
            position = [first, second], up, [rest.count(card) for card in range(1, 11)]
            assert values(*position) == pytest.approx(card_by_card(*position), abs=1e-12)


def test_a_round_begun_on_the_fifteen_lowest_cards_can_run_dry():
    deck = stacked("4 2 4 2 4 3 3 2 2 3 3 A A A A")[:15]
    game = TwentyOne(lambda: stacked(""), deck=deck)
    view = play(game, "deal, hit, hit, hit, hit")
    position = values_of(view["player"]), 2, view["unseen"]
    assert advise(view)[0] == pytest.approx(card_by_card(*position), abs=1e-12)
    assert {"kind": "shuffled"} in game.apply("stand")


@pytest.mark.parametrize(
    ("player", "up", "unseen"),
    [
        ([10, 6], 2, [1, 1, 1, 0, 0, 0, 0, 0, 0, 0]),
        ([10, 4], 1, [1, 1, 0, 0, 0, 0, 0, 0, 0, 1]),
        ([10, 5], 10, [1, 0, 1, 0, 0, 0, 0, 0, 0, 0]),
        ([9, 8], 7, [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]),
    ],
)
def test_either_side_may_find_the_deck_dry(player, up, unseen):
    assert values(player, up, unseen) == pytest.approx(card_by_card(player, up, unseen), abs=1e-12)


def test_a_push_is_worth_the_chance_of_a_win_before_a_loss():
    win, push, loss = twenty_one_outcomes(PUSH_WEIGHT)
    assert win / (win + loss) == pytest.approx(PUSH_WEIGHT, abs=1e-12)
    assert [win, push, loss] == pytest.approx([0.43679, 0.08390, 0.47932], abs=5e-6)


def test_advice_covers_exactly_the_legal_moves():
    for game in random_decisions(lambda shuffle, _: TwentyOne(shuffle), "deal", seed=1, count=100):
        moves, estimates = advise(game.view())
        assert {*moves, "new"} == set(game.legal_actions())
        assert estimates == []
        assert all(-1e-12 <= value <= 1 + 1e-12 for value in moves.values())


def test_advice_does_not_depend_on_hidden_cards():
    one, other = (view_after(TwentyOne, top, "deal") for top in ("T 9 4 2 7", "T 9 4 K 3"))
    assert advise(one) == advise(other)


@pytest.mark.parametrize(
    ("player", "up", "unseen", "cause"),
    [
        ([10], 5, [1] * 10, "two or more cards"),
        ([10, 11], 5, [1] * 10, "not 11"),
        ([10, 2], "5", [1] * 10, "not '5'"),
        ([10, 2], 5, [1] * 9, "ten counts"),
        ([10, 2], 5, [-1] + [1] * 9, "none negative"),
        ([10, 2], 5, [4] * 10, "more cards of value 2"),
        ([10, 2], 5, [0] * 10, "No card is unseen"),
        ([10, 1], 5, [1] * 10, "21 has ended"),
        ([10, 9, 5], 5, [1] * 10, "24 has ended"),
        ([10, 2], 1, [0] * 9 + [3], "gives the dealer blackjack"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(player, up, unseen, cause):
    with pytest.raises(ValueError, match=cause):
        values(player, up, unseen)


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (TwentyOne(list).view(), "nothing to decide"),
        ({}, "lacks 'playing'"),
        (None, "not a view of Twenty-One"),
        ({"playing": True, "dealer": ["ZZ"], "player": []}, "'ZZ' is not a card"),
    ],
)
def test_a_bad_view_is_refused_with_its_cause(view, cause):
    with pytest.raises(ValueError, match=cause):
        advise(view)
