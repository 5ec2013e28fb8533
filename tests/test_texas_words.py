"""What Texas Jack's table says must agree with what the rules allow."""

import copy
import random

import pytest

from game.cards import shuffled
from game.rules.texas_jack import TexasJack
from game.saves.coaching import Coaching
from game.ui.coach.positions import drill_for
from game.ui.dealer.texas_words import (
    advice,
    bonuses,
    counter,
    goal,
    goal_is_missed,
    items,
    read,
    sentence,
    step,
)
from tests.support import decks, judged, play
from tools.headless import go, started


def can_earn_the_goal(game):
    """Try every way to play the hand out on its real deck."""
    if game.view()["phase"] == "settled":
        return game.view()["settlement"]["goal"] > 0
    for verb in game.legal_actions():
        after = copy.deepcopy(game)
        after.apply(verb)
        if can_earn_the_goal(after):
            return True
    return False


@pytest.mark.parametrize("mode", ["your_call", "dealers_call"])
def test_a_goal_said_to_be_missed_cannot_be_earned_and_a_pat_dealer_or_a_scout_can_miss_one(mode):
    chance = random.Random(mode)
    game = TexasJack(lambda: shuffled(str(chance.random())), 10**6, mode)
    missed = []
    for _ in range(60):
        game.apply("deal 1000")
        while True:
            view = game.view()
            if goal_is_missed(view):
                assert not can_earn_the_goal(game)
                missed.append(view)
            if view["phase"] == "settled":
                break
            game.apply(chance.choice(game.legal_actions()))
    in_play = [view for view in missed if view["phase"] != "settled"]
    assert any(view["goal"] == "early_press" and not view["draws"] for view in in_play)
    assert any(
        view["goal"] == "board_break" and view["shared"] == len(view["board"]) for view in in_play
    )


def test_a_board_card_that_busts_both_is_said_to():
    game = TexasJack(decks("9 K 4 Q"), 10**6, "dealers_call")
    assert sentence(play(game, "deal 1000, hit")) == "You both bust, and yours counts first."


def drill_after(moves):
    view = play(TexasJack(decks("2 K 3 4"), 10**6, "your_call"), moves)
    return drill_for(judged("texas-jack", view, {"board": 0.2, "stand": -0.5}, "stand"))


@pytest.mark.parametrize(
    ("moves", "fact"),
    [
        ("deal 1000", "Goal: Press before any draw."),
        ("deal 1000, press, hand", "A win meets the goal."),
        ("deal 1000, hand", "Goal missed."),
    ],
)
def test_a_drill_says_how_the_goal_stands(moves, fact):
    assert fact in drill_after(moves)["facts"]


@pytest.mark.parametrize("moves", ["deal 1000, hand", "deal 1000, scout, hand"])
def test_a_drill_says_when_its_values_leave_out_a_scout(moves):
    app = started({})
    Coaching(app.store, "texas-jack").count(drill_after(moves))
    go(app, "#/texas-jack/drills")
    app.handle("try", "board")
    meaning = "Average result, Scout aside" if "scout" in moves else "Average result"
    assert f"<small>{meaning}</small>" in app.screen.html().text


def after(top, actions, played=0):
    return play(TexasJack(decks(top), 10**6, "your_call", played), "deal 1000," + actions)


@pytest.mark.parametrize(
    ("top", "actions", "said"),
    [
        ("2 2 2", "", "4–13 and will draw"),
        ("2 K 8", "", "10–19 and may draw"),
        ("2 K 8 2", "board", "17–19 and is pat"),
        ("2 A 6 2", "board", "17 and is pat"),
    ],
)
def test_the_read_gives_the_dealers_totals_and_what_they_will_do(top, actions, said):
    assert read(after(top, actions)) == said


@pytest.mark.parametrize(
    ("actions", "said"),
    [
        ("", "No Counter until you press"),
        ("press", "Counter chases 2 points, no\u00a0bounty"),
        ("press,hand,press", "Counter chases 4 points, bounty $5"),
        ("press,hand,press,hand,press", "Counter chases any gap, bounty $10"),
    ],
)
def test_the_counters_reach_and_bounty_follow_the_pressure(actions, said):
    assert counter(after("2 K 3 4 5", actions)) == said


@pytest.mark.parametrize(
    ("top", "played", "actions", "said"),
    [
        ("A 5 K", 0, "", ("Goal +$1", "Press before any draw")),
        ("2 5 3", 0, "press", ("Goal +$1", "Pressed in time. Now win")),
        ("2 5 3", 0, "stand", ("Goal missed", "Press before any draw")),
        ("2 5 3", 1, "press", ("Goal +$1", "Break the dealer with a board card")),
        ("A 5 K", 1, "", ("Goal missed", "Break the dealer with a board card")),
        ("2 5 3 4 5", 2, "hand,hand", ("Goal missed", "Keep a Hand draw unused")),
        ("2 5 3", 3, "", ("Goal +$1", "Finish on exactly 21")),
        ("A 5 K", 3, "", ("Goal +$1", "You have 21. Now win")),
    ],
)
def test_the_goal_says_what_it_pays_and_how_it_stands(top, played, actions, said):
    assert goal(after(top, actions, played)) == said


@pytest.mark.parametrize(
    ("top", "actions", "said"),
    [
        ("A 5 K", "", "You have 21. Press if you can, then stand."),
        ("A 5 K", "press", "You have 21. Stand."),
        ("2 5 3", "scout", "If you stand, the scouted card is the dealer's next."),
        ("2 5 3", "", "The dealer is under 17, so a board card counts for you both."),
    ],
)
def test_the_advice_fits_the_position(top, actions, said):
    assert advice(after(top, actions)) == said


@pytest.mark.parametrize(
    ("top", "actions", "said"),
    [
        ("2 T 5 9", "board", "The board breaks the dealer with 24."),
        ("K A K K", "hand", "You bust with 30."),
        ("A 5 K K", "stand", "Dealer busts with 25."),
    ],
)
def test_a_result_says_who_broke(top, actions, said):
    assert sentence(after(top, actions)) == said


def test_a_settlement_lists_a_pushed_wager_and_only_the_bonuses_that_were_paid():
    assert items(after("K K 8", "press,stand")) == [("Ante", 0), ("Presses", 0)]
    assert bonuses(after("2 T 5 9", "press,board")) == [("Goal", 100)]


def test_a_settlement_names_its_own_goal():
    assert items(after("2 T 5 9", "board"))[-1] == ("Early press goal missed", 0)
    assert items(after("2 T 5 9", "press,board"))[-1] == ("Early press goal", 100)


@pytest.mark.parametrize(
    ("actions", "warned"),
    [
        ("hand", False),
        ("hand,hand", True),
        ("hand,hand,press", False),
        ("press,hand,hand", True),
        ("press,hand,press,hand", False),
    ],
)
def test_a_press_that_would_add_two_pressure_is_told_of_beforehand(actions, warned):
    assert advice(after("2 T 3 4 5", actions)).endswith("adds 2 Pressure.") == warned


@pytest.mark.parametrize(
    ("top", "actions", "reasons"),
    [
        ("T 7 T 2", "press,stand", ["Behind by 3: stops"]),
        ("T 8 T A", "press,stand", ["Behind by 2: Counter", "Counter spent: stops"]),
        ("T 5 A T 5", "stand", ["Behind, under 17: draws", "Ace is now 1: draws", "Level: stops"]),
        ("T 2 9 2 K", "stand", ["Behind, under 17: draws", "Still behind: draws", "Bust"]),
        ("T 2 9 A A A K", "stand", ["Behind, under 17: draws", *["Still behind"] * 3, "Bust"]),
        ("2 7 3 2 3 5 6", "press,hand,press,hand,press,stand", ["Level: Counter", "Ahead: stops"]),
    ],
)
def test_the_dealers_steps_explain_a_stop_and_a_total_that_does_not_rise(top, actions, reasons):
    view = after(top, actions)
    assert [step(view, index) for index in range(len(view["steps"]))] == reasons
