import pytest

from game.cards import count_values
from game.coach.super_fun import PAYS, advise, values
from game.coach.unseen import FULL_DECK, without
from game.rules.super_fun import SuperFun
from tests.coach.tables import brute_force, every_order, random_decisions, values_of, view_after
from tests.support import reference
from tools.exact_figures import super_fun_edges

BET = 1000
DEAL = f"deal {BET}"


def table(bankroll=100 * BET):
    return lambda shuffle: SuperFun(shuffle, bankroll)


def net(view):
    return None if view["net"] is None else view["net"] / BET


def fresh(player, up, **options):
    return values(player, up, without(FULL_DECK, up, *player), False, **options)


@pytest.mark.parametrize("case", reference("super_fun_positions")["positions"])
def test_reference_positions(case):
    found = values(case["player"], case["up"], case["unseen"], case["doubled"])
    assert found == pytest.approx(case["values"], abs=1e-12)


@pytest.mark.parametrize(
    ("shown", "actions", "unseen", "spare_bets"),
    [
        ("T A 2 ?", "pass", "T T 9 6 5 A", 5),
        ("A T 4 ?", "", "A T 9 7 6 5", 5),
        ("6 6 5 ?", "", "T T 9 8 5 A", 0),
        ("2 6 3 ? 2 4", "hit, hit", "T T 9 7 3 A", 5),
        ("5 T 4 ? 6", "double", "T T 9 6 3 A", 5),
        ("2 7 2 ? 9 3 4 2", "split, surrender, hit, hit", "T T 9 6 3 A", 5),
    ],
)
def test_agrees_with_the_engine_on_every_order_of_a_short_deck(shown, actions, unseen, spare_bets):
    games = every_order(table(BET * (1 + spare_bets)), shown, unseen, f"{DEAL},{actions}")
    games = [game for game in games if game.view()["phase"] == "playing"]
    view = {**games[0].view(), "unseen": count_values(unseen.split())}
    already_lost = sum(hand["net"] for hand in view["hands"]) / BET
    found = {move: value + already_lost for move, value in advise(view)[0].items()}
    assert found == pytest.approx(brute_force(games, net, lambda view: view["hands"]), abs=1e-12)


@pytest.mark.parametrize("unseen", ["T T T 9 8", "T 9 8 7 6", "K Q 9 8 7 6"])
def test_insurance_agrees_with_the_engine(unseen):
    games = every_order(table(), "T A 9 ?", unseen, DEAL)
    whole_round = brute_force(games, net, lambda view: view["hands"])
    moves, estimates = advise({**games[0].view(), "unseen": count_values(unseen.split())})
    gain = whole_round["insure"] - whole_round["pass"]
    assert (moves, estimates) == ({"insure": pytest.approx(gain, abs=1e-12), "pass": 0}, [])


def test_the_whole_game_has_the_published_edge():
    with_splits, without_splits = super_fun_edges()
    assert with_splits == pytest.approx(0.0092, abs=0.0001)
    assert without_splits == pytest.approx(0.01586, abs=0.000005)


def test_a_split_is_worth_more_with_room_to_split_again_and_chips_to_double():
    limits = [{"spare_bets": 1}, {"more_hands": 1}, {}]
    poor, no_room, free = (fresh([8, 8], 6, **limit)["split"] for limit in limits)
    assert poor < no_room < free


@pytest.mark.parametrize(
    ("shown", "unseen", "spare_bets"),
    [
        ("A 9 A ?", "T T T T T T", 5),
        ("8 9 8 ?", "T T T T T T", 5),
        ("T 9 T ?", "T T T T T T T T", 1),
        ("T 9 T ?", "T T T T T T T T", 2),
        ("T 2 T ?", "A 9 T T T T T", 1),
    ],
)
def test_a_split_is_exact_where_one_hand_tells_the_next_nothing_of_use(shown, unseen, spare_bets):
    games = every_order(table(BET * (1 + spare_bets)), shown, unseen, DEAL)
    view = {**games[0].view(), "unseen": count_values(unseen.split())}
    played = brute_force(games, net, lambda view: view["hands"])
    assert advise(view)[0]["split"] == pytest.approx(played["split"], abs=1e-12)


def test_room_for_a_second_split_that_would_lose_changes_nothing():
    assert fresh([10, 10], 6) == fresh([10, 10], 6, more_hands=1)


def test_a_split_does_not_count_on_the_five_card_bonus(monkeypatch):
    with_bonus = fresh([2, 2], 9)
    monkeypatch.setitem(PAYS, "five_card_21", 1)
    without_bonus = fresh([2, 2], 9)
    assert without_bonus["hit"] < with_bonus["hit"]
    assert without_bonus["split"] == with_bonus["split"]


def test_three_cards_that_begin_with_a_pair_are_not_split():
    assert "split" not in fresh([4, 4, 2], 6)


def test_moves_that_the_table_or_the_bankroll_forbids_are_left_out():
    assert set(fresh([8, 8], 6, more_hands=0)) == {"hit", "stand", "surrender", "double"}
    assert set(fresh([8, 8], 6, spare_bets=0)) == {"hit", "stand", "surrender"}
    view = view_after(table(BET + BET // 2 - 1), "8 A 8 5", DEAL)
    assert advise(view) == ({"pass": 0}, [])
    assert "insure" in advise(view_after(table(BET + BET // 2), "8 A 8 5", DEAL))[0]


def test_six_doubled_cards_still_choose_between_standing_and_surrender():
    hand = [1, 2, 2, 3, 4, 4]
    assert set(values(hand, 10, without(FULL_DECK, 10, *hand), True)) == {"stand", "surrender"}


def test_a_hand_from_a_split_has_room_for_one_more_split_at_most():
    assert fresh([8, 8], 6, from_split=True) == fresh([8, 8], 6, from_split=True, more_hands=1)


def test_a_dealer_who_must_have_blackjack_is_refused():
    with pytest.raises(ValueError, match="blackjack"):
        values([9, 7], 1, [0] * 9 + [12])


def test_a_king_and_a_ten_are_a_pair():
    moves, estimates = advise(view_after(table(), "K 6 T 5", DEAL))
    assert moves == fresh(values_of("KT"), 6)
    assert estimates == ["split"]


def test_advice_covers_exactly_the_legal_moves():
    def new_game(shuffle, rng):
        return SuperFun(shuffle, 200 * rng.randint(1, 6) + 100 * rng.randint(0, 1))

    offers = set()
    for game in random_decisions(new_game, "deal 200", seed=2, count=400):
        moves, estimates = advise(game.view())
        assert sorted(moves) == sorted(game.legal_actions())
        assert estimates == [move for move in moves if move == "split"]
        offers.add(frozenset(moves))
    assert len(offers) == 6, "every set of legal moves was met"


@pytest.mark.parametrize("actions", [DEAL, f"{DEAL}, pass"])
def test_advice_does_not_depend_on_hidden_cards(actions):
    one, other = (view_after(table(), top, actions) for top in ("7 A 7 2 K", "7 A 7 9 3"))
    assert advise(one) == advise(other)


@pytest.mark.parametrize(
    ("player", "unseen", "options", "cause"),
    [
        ([10, 2], [1] * 10, {"doubled": True}, "at least three cards"),
        ([1, 1, 2, 2, 3, 3], [1] * 10, {}, "Six cards"),
        ([1, 1, 2, 2, 3, 3, 4], [1] * 10, {"doubled": True}, "Six cards"),
        ([10, 1], [1] * 10, {}, "21 has ended"),
        ([10, 2], [1] * 10, {"more_hands": 3}, "more_hands"),
        ([10, 2], [1] * 10, {"spare_bets": -1}, "spare_bets"),
        ([10, 2], [1] * 10, {"more_hands": 1.5}, "more_hands"),
        ([10, 2], [1] * 10, {"spare_bets": "2"}, "spare_bets"),
        ([10, 2.0], [1] * 10, {}, "A card is a value"),
        (12, [1] * 10, {}, "a list of two or more"),
        ([10, 2], [1.5] * 10, {}, "ten counts"),
        ([10, 2], None, {}, "ten counts"),
        ([10, 2], [1, 1, 1] + [0] * 7, {}, "Too few cards"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(player, unseen, options, cause):
    with pytest.raises(ValueError, match=cause):
        values(player, 5, unseen, **options)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"phase": "settled"}, "nothing to decide"),
        ({"bet": 0}, "bet above 0"),
        ({"active": 2}, "not a view of Super Fun 21"),
    ],
)
def test_a_bad_view_is_refused_with_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        advise({**view_after(table(), "T 6 4 5", DEAL), **change})
