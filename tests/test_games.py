"""Every game in the list is wired into every part, so that one left out of a part fails here."""

import json
import random
import re
from pathlib import Path

import pytest

from game.coach import worker
from game.coach.decisions import Decision
from game.games import DEALER_GAMES, NAMES
from game.saves import backup
from game.saves.coaching import VERBS, Coaching
from game.ui.coach.positions import drill_for
from game.ui.coach.values import mistake_note
from game.ui.reading import Refusal
from tools.headless import go, started


@pytest.mark.parametrize("game", NAMES)
def test_a_game_has_its_pages_its_colours_and_a_place_in_the_switcher(game):
    app = started({})
    for page in ("", "rules", "drills", "history" if game == "sumul" else "records"):
        go(app, f"#/{game}/{page}")
        assert not app.notices.crashed
        assert not isinstance(app.screen, Refusal)
        assert app.screen.game == game
    go(app, f"#/{game}/rules")
    assert 'class="lede"' in app.screen.html().text
    app.handle("open", "games")
    assert NAMES[game] in app.dialog.html().text
    styles = (Path(__file__).parent.parent / "assets/styles/base.css").read_text("utf-8")
    assert f"[data-game={game}]" in styles


@pytest.mark.parametrize("game", DEALER_GAMES)
def test_a_hand_is_coached_counted_and_backed_up(game):
    app = started({})
    go(app, "#/" + game)
    table = app.screen.table
    app.handle("play", "deal")
    assert app.screen.mid_hand()

    answer = json.loads(worker.answer(json.dumps({"game": game, "view": table.view})))
    assert set(answer["values"]) == set(table.game.legal_actions()) - {"new"}
    assert set(answer["values"]) <= set(VERBS), "a drill can hold only these verbs"
    worst = Decision(game, table.view, answer).ranked[-1]
    Coaching(app.store, game).count(drill_for(Decision(game, table.view, answer, worst)))
    assert [drill["played"] for drill in Coaching(app.store, game).load()["drills"]] == [worst]
    assert worst in mistake_note(Decision(game, table.view, answer, worst)).lower()

    while app.screen.mid_hand() and not app.notices.crashed:
        app.handle("play", table.game.legal_actions()[0])
    assert not app.notices.crashed
    assert sum(table.tally[outcome] for outcome in ("win", "push", "loss")) == 1
    assert {game, "coach:" + game} <= set(backup.read(backup.export(app.store, "")))


@pytest.mark.parametrize("game", DEALER_GAMES)
def test_a_hint_reaches_the_felt(game):
    app, questions = started({}), []
    app.edge.askCoach = lambda _, question: questions.append(question)
    go(app, "#/" + game)
    app.handle("play", "deal")
    app.handle("hint", "")
    app.handle("coach", "dealer ready ")
    app.handle("coach", "dealer answer " + worker.answer(questions.pop()))
    assert 'class="values' in app.screen.html().text, "_message must show the adviser's words"


def repeated(names):
    return sorted({name for name in names if names.count(name) > 1})


@pytest.mark.parametrize("game", DEALER_GAMES)
def test_at_no_point_does_a_table_repeat_an_id_or_offer_one_key_for_two_buttons(game):
    app, dice, timers = started({}), random.Random(game), []
    app.edge.seed = lambda: str(dice.random())
    app.edge.after = lambda _, timer: timers.append(timer)
    app.change_setting("ask_to_save", "off")
    go(app, "#/" + game)
    for _ in range(200):
        app.handle("play", dice.choice(app.screen.table.game.legal_actions()))
        while timers:
            app.handle("timer", timers.pop())
        page = app.screen.html().text
        keys = re.findall(r'data-keys="([^"]*)" aria-disabled="false"', page)
        assert keys
        assert repeated(" ".join(keys).split()) == []
        assert repeated(re.findall(r' id="(.*?)"', page)) == []
