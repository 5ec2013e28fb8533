"""What Sumul's table shows and says when its deck runs low."""

from game.rules.sumul import Sumul
from game.saves.runs import ACTIONS
from game.ui.sumul.board import sentence, spoken
from tests.browser.support import begun_day
from tests.support import play
from tools.headless import started

# This date's last card is the last of a hand that clears stage 4.
DAY = "2026-12-20"
MOVES = "hhhhhhhhhhshhshhhhhhhhshhhhhhhhhhhhhhshhhhhhhhhhhshhhshhhhs"


def screen_after(moves):
    actions = [ACTIONS[move] for move in moves]
    return started(begun_day(DAY, *actions), DAY).screen.html().text


def said_after(deck, actions, last):
    game = Sumul(deck.split())
    play(game, actions)
    events = game.apply(last)
    return spoken(game.view(), events)


def test_the_table_counts_the_last_cards_and_the_result_says_why_the_run_ended():
    assert "<b>1</b> card left" in screen_after(MOVES[:-2])
    assert "<b>0</b> cards left" in screen_after(MOVES[:-1])
    assert "215 points, 7 busts. The deck ran out." in screen_after(MOVES)


def test_a_hand_that_has_taken_the_last_card_is_called_the_last():
    warning = "The deck is empty, so this hand is your last."
    assert sentence(play(Sumul(["9S", "8S", "2S"]), "hit,hit")) != warning
    assert said_after("9S 8S", "hit", "hit") == f"8 drawn. You have 17. {warning}"


def test_a_screen_reader_hears_why_a_run_that_has_just_cleared_a_stage_is_over():
    assert said_after("AS KS", "hit", "hit").endswith(
        "Stage 1 cleared! Total 42. The deck ran out. The run is over."
    )


def test_a_run_that_misses_its_target_does_not_blame_the_deck():
    said = said_after("2S 2H 2D 2C 9S", "hit,stand," * 3 + "hit", "stand")
    assert said == "Standing scores 2. The run ends 22 points short. Total 8. The run is over."
