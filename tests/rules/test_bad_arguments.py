"""What a program is told when it gives an engine something that is no deck, bankroll or move."""

import json
from decimal import Decimal

import numpy
import pytest

from game.cards import shuffled
from game.coach.sumul import hindsight
from game.rules.sumul import Sumul
from game.rules.super_fun import SuperFun
from game.rules.texas_jack import TexasJack
from game.rules.twenty_one import TwentyOne
from game.share import read_results
from tests.portable import deck_or_refusal

BAD_DECKS = [
    (None, "a list of cards, not None"),
    (["10S", "2D", "3D", "4D"], "holds '10S', which is not a card"),
    (["AS", "2D", "3D", 4], "holds 4, which is not a card"),
    (["AS", "2D", "3D", ""], "holds '', which is not a card"),
]
TABLES = [
    (TwentyOne, "deal"),
    (lambda shuffle: SuperFun(shuffle, 1000), "deal 500"),
    (lambda shuffle: TexasJack(shuffle, 1000), "deal 500"),
]


def test_a_bad_deck_is_refused_by_name_and_bare_ranks_are_not(call_each):
    *refusals, ranks = call_each(deck_or_refusal, [[deck] for deck, _ in BAD_DECKS] + [["AK"]])
    for refusal, (_, cause) in zip(refusals, BAD_DECKS, strict=True):
        assert cause in refusal
    assert ranks == ["A", "K"]


@pytest.mark.parametrize("takes_a_deck", [Sumul, hindsight])
@pytest.mark.parametrize(("deck", "cause"), BAD_DECKS)
def test_sumul_refuses_a_bad_deck_at_once(takes_a_deck, deck, cause):
    with pytest.raises(ValueError, match=cause):
        takes_a_deck(deck)


@pytest.mark.parametrize(("new_table", "deal"), TABLES)
@pytest.mark.parametrize(("deck", "cause"), [*BAD_DECKS, (["AS", "KD"], "too short to deal")])
def test_a_deal_from_a_bad_deck_is_refused_and_takes_no_stake(new_table, deal, deck, cause):
    table = new_table(lambda: deck)
    before = table.view()
    with pytest.raises(ValueError, match=cause):
        table.apply(deal)
    assert table.view() == before


@pytest.mark.parametrize(
    ("table", "deck", "verb"),
    [(SuperFun, "2345", "hit"), (TexasJack, "234", "board"), (TexasJack, "234", "scout")],
)
def test_a_deck_that_runs_out_in_mid_round_says_so(table, deck, verb):
    game = table(lambda: list(deck), 1000)
    game.apply("deal 500")
    with pytest.raises(IndexError, match="deck ran out"):
        game.apply(verb)
    assert game.view()["bankroll"] == 500


def test_an_illegal_action_is_told_what_is_legal():
    game = Sumul(["AS", "KS"])
    for legal in ("hit", "hit, stand"):
        with pytest.raises(ValueError, match=f"Cannot play 'fold' now. Legal: {legal}\\."):
            game.apply("fold")
        game.apply("hit")
    with pytest.raises(ValueError, match="the game is over"):
        game.apply("hit")


@pytest.mark.parametrize("table", [SuperFun, TexasJack])
@pytest.mark.parametrize("bankroll", [1000.5, -1, "1000", None, float("inf")])
def test_a_bankroll_is_whole_cents(table, bankroll):
    with pytest.raises(ValueError, match="whole number of cents"):
        table(lambda: shuffled("any"), bankroll)


@pytest.mark.parametrize("bankroll", [1000.0, Decimal(1000), numpy.int64(1000)])
def test_a_whole_bankroll_may_be_any_kind_of_number(bankroll):
    assert json.dumps(SuperFun(lambda: shuffled("any"), bankroll).view()["bankroll"]) == "1000"


@pytest.mark.parametrize(("text", "kind"), [(b"Sumul 2026-12-25", "bytes"), (None, "NoneType")])
def test_results_are_read_from_text_alone(text, kind):
    with pytest.raises(ValueError, match=f"from text, not from {kind}"):
        read_results(text)
