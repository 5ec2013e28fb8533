"""What the switcher says of each game."""

import re

from game.saves.runs import DailyRun
from game.ui.switcher import SwitcherDialog
from tests.browser.support import stand_on_17
from tests.support import LOSS, WIN, play_saved
from tools.headless import started

DAY = "2026-12-25"


def states(app):
    rows = re.findall('data-game="(.*?)".*?<em>(.*?)</em>', SwitcherDialog(app).html().text)
    return {game: re.sub("<.*?>", "", state) for game, state in rows}


def test_a_new_player_sees_where_each_game_begins():
    assert states(started({})) == {
        "sumul": "New deck",
        "twenty-one": "Streak 0",
        "super-fun": "$1,000",
        "texas-jack": "$1,000",
    }


def test_sumul_is_in_play_from_its_first_card_and_then_shows_todays_total():
    app = started({}, DAY)
    run = DailyRun(app.store, DAY)
    run.play("hit")
    assert states(app)["sumul"] == "In play"
    stand_on_17(run)
    assert states(app)["sumul"] == f"{run.result().total} today"
    app.edge.today = lambda: "2026-12-26"
    assert states(app)["sumul"] == "New deck"


def test_a_run_that_midnight_overtook_is_still_in_play():
    app = started({}, DAY)
    app.handle("play", "hit")
    app.edge.today = lambda: "2026-12-26"
    assert states(app)["sumul"] == "In play"


def test_each_table_shows_its_own_streak_or_bankroll_and_what_is_at_stake():
    app = started({})
    play_saved(app, "twenty-one", WIN, "deal", "stand")
    play_saved(app, "super-fun", LOSS, "deal 500", "stand")
    play_saved(app, "texas-jack", "2 K 8", "deal 2000")
    assert states(app) == {
        "sumul": "New deck",
        "twenty-one": "Streak 1",
        "super-fun": "$995",
        "texas-jack": "$980 $20 in play",
    }
