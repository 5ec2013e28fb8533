import json
import re

import pytest

from game.coach import texas_jack, texas_stakes
from game.coach.worker import answer
from game.rules.super_fun import SuperFun
from game.rules.texas_dealer import MAX_PRESSURE
from game.rules.texas_jack import TexasJack
from game.rules.twenty_one import TwentyOne
from game.ui.coach.positions import drill_for
from game.ui.coach.values import mistake_note
from tests.coach.tables import every_order, random_decisions, view_after
from tests.portable import reason_given
from tests.support import judged

GAMES = {
    "twenty-one": (TwentyOne, "deal"),
    "super-fun": (lambda shuffle: SuperFun(shuffle, 10**7), "deal 3000"),
    "texas-jack": (lambda shuffle: TexasJack(shuffle, 10**7, "your_call"), "deal 3000"),
}
# Game, top of the deck, moves after the deal, and the reason.
CASES = [
    ("twenty-one", "K 6 3 9", "", "A hit busts 39%. The dealer busts 42%."),
    ("twenty-one", "K T 3 9", "", "Standing wins only on a dealer bust: 23%."),
    ("twenty-one", "4 T 4 9 8", "hit", "A hit busts 62%, and standing loses less."),
    ("twenty-one", "K 7 7 9", "", "Not worth the 67% risk of a bust."),
    ("twenty-one", "9 3 9 9", "", "Not worth the 78% risk of a bust."),
    ("twenty-one", "4 7 5 9", "", "The next card cannot bust you."),
    ("twenty-one", "A 7 8 9", "", "Soft 19 does better without a card."),
    ("super-fun", "K 6 3 9", "", "A hit busts 39%. The dealer busts 44%."),
    ("super-fun", "8 9 4 6", "", "Standing wins only on a dealer bust: 24%."),
    ("super-fun", "K A Q 9", "", "Insurance wins 28.6%: too rare at 2 to 1."),
    ("super-fun", "K A 6 9", "pass", "Playing on loses over half, on average."),
    ("super-fun", "6 6 5 9", "", "One more card favours you, so bet more."),
    ("super-fun", "6 6 5 9 3", "double", "Standing does better than losing half."),
    ("super-fun", "6 6 5 9 9", "double", "This hand gains on average, so keep it."),
    ("super-fun", "8 9 8 9", "", "They do better apart than as 16."),
    ("super-fun", "2 9 3 9 2 4", "hit,hit", "Five-card 21 and six cards are in reach."),
    ("super-fun", "2 Q 2 9 2 3", "hit,hit", "Six cards would win, and are in reach."),
    ("super-fun", "2 9 3 9 2 4 3", "hit,hit,hit", "Any card that fits makes six, and wins."),
    ("super-fun", "8 7 2 T 3 5", "hit,hit", "Not worth the 79% risk of a bust."),
    ("super-fun", "A 9 4 8 4 5 5", "hit,hit,hit", "Not worth the 85% risk of a bust."),
    ("texas-jack", "2 K 8", "", "Pressing now also meets the goal."),
    ("texas-jack", "2 K 8", "press", "Draw, but not for the dealer too."),
    ("texas-jack", "2 K 8 A", "hand", "The odds are with you, so bet more."),
    ("texas-jack", "6 5 T", "press", "Worth a look: a blind draw busts 60%."),
    ("texas-jack", "5 T 9", "", "Worth the 46% risk of a bust."),
    ("texas-jack", "6 9 2", "press", "The next card cannot bust you."),
    ("texas-jack", "4 Q A J", "board", "The dealer is ahead, so standing loses."),
    ("texas-jack", "5 J Q 2", "board", "Worth the 69% risk of a bust."),
    ("texas-jack", "2 J 7 2", "press,board,press", "The next card cannot bust you."),
    ("texas-jack", "7 2 A 4 4", "hand,hand", "Worth the 65% risk of a bust."),
    ("texas-jack", "6 K 2 7", "scout,board", "More Pressure raises the bounty."),
    ("texas-jack", "9 9 A 8", "scout", "You do better without the scouted card."),
    ("texas-jack", "T 6 4 8", "scout", "The scouted card would bust you."),
    ("texas-jack", "T 6 4 6", "scout", "Keep the scouted card: it makes 20."),
    ("texas-jack", "3 9 3 T", "press,scout", "Share the card: it may hurt the dealer."),
    ("texas-jack", "6 7 J 5", "press,scout", "The scouted card takes you to 21."),
    ("texas-jack", "A K A 2 8", "board,scout", "The card is poor, but standing is worse."),
    ("texas-jack", "2 9 A 2 Q", "board,scout", "You stay on 15, yet drawing does better."),
    ("texas-jack", "2 K 7 5 K", "board,press,scout", "This hand is lost, whatever you do."),
    ("texas-jack", "A 6 K", "press", "You have 21, so you can draw no more."),
]


def asked(game, view):
    return [game, view, json.loads(answer(json.dumps({"game": game, "view": view})))["values"]]


def asked_after(game, top, moves):
    return asked(game, view_after(GAMES[game][0], top, f"{GAMES[game][1]},{moves}"))


def decision_after(game, top, moves, played):
    _, view, values = asked_after(game, top, moves)
    return judged(game, view, values, played)


def test_the_reason_fits_the_position(call_each):
    questions = [asked_after(game, top, moves) for game, top, moves, _ in CASES]
    assert call_each(reason_given, questions) == [reason for *_, reason in CASES]


@pytest.mark.parametrize(
    ("game", "top", "moves", "mistake", "reason"),
    [
        ("super-fun", "Q 8 T 9", "", "split", "They do better together, as 20."),
        ("super-fun", "Q 8 T 9", "", "surrender", "This hand gains on average, so keep it."),
        ("super-fun", "Q 8 T 9", "", "hit", None),
        ("super-fun", "Q 8 T 9", "", "double", None),
        ("super-fun", "K 3 2 9", "", "stand", None),
        ("super-fun", "K 2 5 9", "", "surrender", "Playing on loses under half, on average."),
        ("super-fun", "K 3 2 9", "", "double", "A double stakes more, yet stops at one card."),
        ("texas-jack", "5 6 7 A", "scout", "board", "On the board it may help the dealer."),
        ("texas-jack", "4 5 A", "", "hand", "On the board it may hurt the dealer."),
        ("texas-jack", "J 3 9", "", "board", None),
        ("texas-jack", "T K 2", "", "board", None),
        ("texas-jack", "7 2 A", "", "press", "The hand is not worth a larger wager now."),
        ("texas-jack", "T K 7", "", "scout", "Scouting first gives up this press."),
        ("texas-jack", "8 K 9 2", "hand", "scout", "A look is not worth $10 now."),
        ("texas-jack", "8 K 3 6", "hand", "press", "The hand is not worth a larger wager now."),
        ("texas-jack", "8 K 9 2", "hand", "press", "A press also widens the Counter's reach."),
    ],
)
def test_a_drill_says_what_is_wrong_with_the_move_played(game, top, moves, mistake, reason):
    decision = decision_after(game, top, moves, mistake)
    drill, values = drill_for(decision), decision.values
    assert drill["against"].get(mistake) == reason
    assert max(values, key=values.get) not in drill["against"]


@pytest.mark.parametrize(
    ("game", "top", "mistake"),
    [("twenty-one", "T T K 7", "hit"), ("super-fun", "7 J 7 7", "split")],
)
def test_a_drill_adds_nothing_where_the_best_moves_reason_says_it_all(game, top, mistake):
    decision = decision_after(game, top, "", mistake)
    assert decision.is_mistake(mistake)
    assert "against" not in drill_for(decision)


@pytest.mark.parametrize(
    ("game", "top", "moves", "mistake", "start"),
    [
        ("twenty-one", "K 6 Q 9", "", "hit", "On 20: Stand was better. Hit cut your chance from 8"),
        ("twenty-one", "A 6 7 9", "", "hit", "On soft 18: Stand was better."),
        ("super-fun", "A 5 6 9", "", "hit", "On soft 17: Double was better."),
        ("super-fun", "8 A 8 5", "", "insure", "Pass was better. Insure cost $"),
        ("super-fun", "8 A 8 5 7", "pass,split", "stand", "Hand 1, on 15: Hit was better."),
    ],
)
def test_a_note_names_the_position_that_it_is_about(game, top, moves, mistake, start):
    assert mistake_note(decision_after(game, top, moves, mistake)).startswith(start)


def texas_view(top, moves, hands_played, mode="dealers_call"):
    return view_after(
        lambda shuffle: TexasJack(shuffle, 10**7, mode, hands_played),
        top,
        "deal 3000," + moves,
    )


def test_a_scouted_card_that_does_not_raise_the_total_is_not_praised():
    view = texas_view("2 2 A Q", "scout", 0)
    assert reason_given(*asked("texas-jack", view)) == "Share the card: it may hurt the dealer."


def test_a_scout_that_guards_against_no_bust_quotes_no_risk():
    view = texas_view("A A 6 2", "press,hit,press", 2)
    assert reason_given(*asked("texas-jack", view)) == "Worth a look before you draw or stand."


def test_a_press_on_a_losing_hand_is_put_down_to_the_bounty_without_which_it_is_wrong(monkeypatch):
    view = texas_view("6 5 J", "", 1)
    assert reason_given(*asked("texas-jack", view)) == "A press builds Pressure towards a bounty."
    monkeypatch.setattr(texas_stakes, "BOUNTY", (0, 0, 0, 0))
    values = texas_jack.values(view, exact=True)
    assert max(values, key=values.get) != "press"


def test_a_press_that_takes_the_last_chips_promises_no_bounty():
    view = texas_view("6 5 J", "", 1)
    view["bankroll"] = view["press_offer"]
    reason = reason_given("texas-jack", view, {"press": -0.1, "hit": -0.2, "stand": -0.9})
    assert reason == "Of these moves, a press loses least."


def test_at_full_pressure_a_press_is_not_said_to_raise_it():
    view = texas_view("8 K 9 2", "hand", 1, "your_call") | {"pressure": MAX_PRESSURE}
    reason = reason_given("texas-jack", view, {"press": -0.1, "stand": -0.2})
    assert reason == "Of these moves, a press loses least."
    decision = judged("texas-jack", view, {"press": 0.1, "stand": 0.2}, "press")
    assert drill_for(decision)["against"]["press"] == "The hand is not worth a larger wager now."


def test_a_pat_dealer_is_not_said_to_gain_by_a_card_on_the_board():
    view = texas_view("4 Q A J", "board", 0, "your_call")
    decision = judged("texas-jack", view, {"hand": -0.5, "board": -0.6, "stand": -1}, "board")
    assert "against" not in drill_for(decision)
    reason = reason_given("texas-jack", view, decision.values)
    assert reason == "The dealer is ahead, so standing loses."


def test_against_a_pat_dealer_the_board_is_better_only_for_the_draw_that_it_saves():
    view = texas_view("4 Q A J", "board", 2, "your_call")
    assert (view["goal"], view["read"]["next"]) == ("spare_draw", "pat")
    decision = judged("texas-jack", view, {"board": -0.5, "hand": -0.6, "stand": -1}, "hand")
    assert drill_for(decision)["against"]["hand"] == "Board saves you a Hand draw."


def test_a_five_card_21_is_not_promised_once_the_card_for_it_is_gone():
    view = view_after(GAMES["super-fun"][0], "2 9 3 9 2 4", "deal 3000,hit,hit")
    view["unseen"][-1] = 0
    reason = reason_given("super-fun", view, {"hit": 0.5, "stand": -0.5})
    assert reason == "Six cards would win, and are in reach."


def test_no_reason_is_given_for_a_margin_too_slight_to_be_a_mistake():
    view = view_after(TwentyOne, "K 6 3 9", "deal")
    values = {"hit": 0.4005, "stand": 0.4}
    assert reason_given("twenty-one", view, values) == "Hit and Stand are all but level."


@pytest.mark.parametrize("up", ["A", "T", "7"])
def test_the_risk_is_the_share_of_decks_that_bust_given_the_dealers_peek(up):
    games = every_order(TwentyOne, f"T {up} 8 ?", "A 2 9 T T", "deal")
    games = [game for game in games if game.view()["playing"]]
    view = games[0].view() | {"unseen": [1, 1, 0, 0, 0, 0, 0, 0, 1, 2]}
    busts = [game.apply("hit") and game.view()["player_total"] > 21 for game in games]
    reason = reason_given("twenty-one", view, {"hit": 0.1, "stand": 0.5})
    assert reason == f"Not worth the {sum(busts) / len(busts):.0%} risk of a bust."


def test_a_dry_deck_has_no_risk_to_quote():
    view = view_after(TwentyOne, "K 6 3 9", "deal") | {"cards_left": 0, "unseen": [1] + [0] * 9}
    reason = reason_given("twenty-one", view, {"hit": 0.1, "stand": 0.5})
    assert reason == "The next card is from a fresh deck."


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_is_one_short_line(game):
    new_game, deal = GAMES[game]
    for table in random_decisions(lambda shuffle, _: new_game(shuffle), deal, seed=5, count=60):
        assert re.fullmatch(r"[A-Z0-9].{15,39}\.", reason_given(*asked(game, table.view())))
