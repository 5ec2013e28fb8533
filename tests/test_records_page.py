"""The figures on a dealer game's Records page."""

import re

from game.saves.coaching import Coaching
from game.saves.hall_of_fame import HallOfFame
from tests.saves.support import RECORDS
from tests.support import LOSS, PUSH, WIN, play_saved, tab
from tools.headless import go, started


def page_of(app, game):
    go(app, f"#/{game}/records")
    return app.screen.html().text


def figures_of(app, game):
    return dict(re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", page_of(app, game)))


def test_a_rebuy_is_no_gain_and_a_stake_in_play_no_loss():
    app = started({})
    play_saved(app, "super-fun", WIN, "deal 500", "stand")
    play_saved(app, "super-fun", PUSH, "deal 500", "stand")
    play_saved(
        app, "super-fun", LOSS, "deal 100000", "stand", "deal 500", "stand", "rebuy", "deal 200"
    )
    assert figures_of(app, "super-fun") == {
        "Bankroll": "$500",
        "Peak bankroll": "$1,005",
        "Net result": "\u2212$1,000",
        "Hands": "4",
        "Rebuys": "1",
        "Win rate": "25%",
        "Won": "1",
        "Pushed": "1",
        "Lost": "2",
    }
    assert "4 rounds ago" in page_of(app, "super-fun")


def test_a_game_that_has_not_been_played_has_no_rate_and_no_chart():
    app = started({})
    assert figures_of(app, "texas-jack")["Win rate"] == "–"
    assert "Finish a hand, and your chart starts here." in page_of(app, "texas-jack")


def test_the_best_streak_is_the_longest_played_here_or_held_by_the_hall():
    app = started({})
    play_saved(app, "twenty-one", WIN, "deal", "stand", "new")
    assert figures_of(app, "twenty-one")["Best streak"] == "1"
    HallOfFame(app.store).save(RECORDS["hall-of-fame"]["rows"][0] | {"streak": 7})
    assert figures_of(app, "twenty-one")["Best streak"] == "7"


def test_accuracy_is_rounded_down_and_charted_from_its_second_block():
    app = started({})
    coaching, mistake = Coaching(app.store, "super-fun"), RECORDS["coach:super-fun"]["drills"][0]
    for outcome in [mistake] + [None] * 98:
        coaching.count(outcome)
    page = page_of(app, "super-fun")
    assert ">98%</b> of 99 decisions" in page
    assert "Try 1 mistake again" in page
    assert "Accuracy: from" not in page
    coaching.count(None)
    assert "Accuracy: from 98% to 100%" in page_of(app, "super-fun")


def test_the_page_follows_a_hand_that_another_tab_has_played():
    app = started({})
    assert figures_of(app, "super-fun")["Hands"] == "0"
    play_saved(tab(app), "super-fun", WIN, "deal 500", "stand")
    app.handle("storage", "")
    assert "<dt>Hands</dt><dd>1</dd>" in app.screen.html().text
