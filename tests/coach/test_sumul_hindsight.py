import copy

import pytest

from game.cards import shuffled
from game.coach import sumul_hindsight
from game.coach.sumul import best_line, hindsight
from game.coach.sumul_states import BUST
from game.rules.sumul import Sumul
from tests import micropython
from tests.support import reference


def outcome(game):
    view = game.view()
    assert view["over"]
    return view["total_score"], -view["busts"]


def played(deck, actions):
    game = Sumul(deck)
    for action in actions:
        game.apply(action)
    return outcome(game)


def best_of_every_line(game):
    outcomes = []
    for action in game.legal_actions():
        branch = copy.deepcopy(game)
        branch.apply(action)
        outcomes.append(best_of_every_line(branch))
    return max(outcomes) if outcomes else outcome(game)


def test_hindsight_matches_the_reference_days(call_each):
    days = reference("sumul_days")["days"]
    found = call_each(hindsight, [[day["deck"].split()] for day in days])
    assert found == [day["hindsight"] for day in days]


def test_the_best_line_makes_the_hindsight_total_in_the_engine():
    for number in range(30):
        deck = shuffled(f"line/{number}")
        assert played(deck, best_line(deck))[0] == hindsight(deck)


@pytest.mark.parametrize("cards", range(12))
def test_no_line_on_a_small_deck_scores_more_or_as_much_with_fewer_busts(cards):
    for number in range(3):
        deck = shuffled(f"small/{cards}/{number}")[:cards]
        assert played(deck, best_line(deck)) == best_of_every_line(Sumul(deck))


def test_the_best_line_has_no_bust_that_it_can_do_without(monkeypatch):
    """Small decks never offer the choice, so this one is solved again with busts rewarded."""
    deck, endings = shuffled("line/8"), sumul_hindsight._endings
    total, minus_busts = played(deck, best_line(deck))

    def with_busts_rewarded(*given):
        return [(end, hand, 1 if hand == BUST else merit) for end, hand, merit in endings(*given)]

    monkeypatch.setattr(sumul_hindsight, "_endings", with_busts_rewarded)
    same_total, with_more = played(deck, best_line(deck))
    assert same_total == total
    assert with_more < minus_busts


@pytest.mark.parametrize("card", ["", "XS", 10])
def test_a_deck_with_something_else_in_it_is_refused(card):
    with pytest.raises(ValueError, match="not a card"):
        hindsight(["AS", card])


def test_micropython_finds_the_same_line():
    decks = [shuffled(f"line/{number}") for number in range(4)]
    found = micropython.call_each(best_line, [[deck] for deck in decks])
    assert found == [best_line(deck) for deck in decks]
