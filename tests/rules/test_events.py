"""What `apply` returns, whole and in order: a screen moves, sounds and speaks by it alone."""

from game.rules.sumul import Sumul
from game.rules.super_fun import SuperFun
from game.rules.texas_jack import TexasJack
from game.rules.twenty_one import TwentyOne
from tests.support import decks, play, stacked


def card(place, name):
    return {"kind": "card", "to": place, "card": name}


def reveal(name):
    return {"kind": "reveal", "card": name}


def settled(*outcomes, **money):
    return {"kind": "settled", "outcomes": list(outcomes), **money}


def test_sumul_tells_a_score_then_the_stage_that_it_clears():
    game = Sumul(stacked("A K"))
    assert game.apply("hit") == [card("player", "A")]
    assert game.apply("hit") == [
        card("player", "K"),
        {"kind": "scored", "total": 21, "points": 42},
        {"kind": "stage_cleared", "stage": 1},
    ]


def test_sumul_tells_the_end_of_a_run_last():
    game = Sumul(stacked("2 2 2 3"))
    play(game, "hit, stand," * 3 + "hit")
    assert game.apply("stand") == [
        {"kind": "scored", "total": 3, "points": 3},
        {"kind": "over", "ending": "missed"},
    ]


def test_twenty_one_deals_face_down_last_and_reveals_before_the_dealer_draws():
    game = TwentyOne(decks("KS 9S QS 5S 3S"))
    assert game.apply("deal") == [
        card("player", "KS"),
        card("dealer", "9S"),
        card("player", "QS"),
        card("dealer", None),
    ]
    assert game.apply("stand") == [reveal("5S"), card("dealer", "3S"), settled("win")]


def test_super_fun_tells_the_answer_to_insurance_before_the_dealers_blackjack():
    for answer, returned in (("insure", 1500), ("pass", 0)):
        game = SuperFun(decks("9S AS 8S KS"), 10_000)
        assert game.apply("deal 1000")[-1] == card("dealer", None)
        assert game.apply(answer) == [
            {"kind": "insurance", "taken": answer == "insure"},
            reveal("KS"),
            settled("loss", returned=returned),
        ]


def test_super_fun_ends_each_split_hand_in_turn_and_gives_each_an_outcome():
    game = SuperFun(decks("9S KS 9H 9D 9C 8S TS AS"), 10_000)
    play(game, "deal 1000, split")
    assert game.apply("split") == [card("player", "8S")]
    assert game.apply("stand") == [{"kind": "hand_ended", "hand": 0}, card("player", "TS")]
    assert game.apply("stand") == [{"kind": "hand_ended", "hand": 1}, card("player", "AS")]
    assert game.apply("stand") == [
        {"kind": "hand_ended", "hand": 2},
        reveal("9D"),
        settled("loss", "push", "win", returned=3000),
    ]


def test_texas_jack_tells_a_press_a_scout_and_each_step_before_the_card_that_it_draws():
    game = TexasJack(decks("KS 2S 8S 5S 4S"), 100_000)
    assert game.apply("deal 3000") == [
        card("player", "KS"),
        card("dealer", None),
        card("board", "8S"),
    ]
    assert game.apply("press") == [{"kind": "pressed", "amount": 600}]
    assert game.apply("scout") == [{"kind": "scouted", "card": "5S"}]
    assert game.apply("stand") == [
        reveal("2S"),
        {"kind": "step", "step": "draw", "total": 10},
        card("dealer", "5S"),
        {"kind": "step", "step": "draw", "total": 15},
        card("dealer", "4S"),
        {"kind": "step", "step": "ahead", "total": 19},
        settled("loss", returned=0),
    ]
