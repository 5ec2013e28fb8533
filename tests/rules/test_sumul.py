import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards import DECK, is_soft, total
from game.rules.sumul import Sumul, cards_left_of, next_card_odds
from tests.support import play, stacked

TWENTY = "hit, hit, stand,"
CLEARING = "A K A K A K A K Q 9 2 Q 9 2 Q 9 2 Q 9 2"


def run(top, actions):
    return play(Sumul(stacked(top)), actions)


@pytest.mark.parametrize(
    ("hand", "made", "soft"),
    [
        ("2 9", 11, False),
        ("J Q K", 30, False),
        ("A 6", 17, True),
        ("A A 9", 21, True),
        ("A 6 K", 17, False),
    ],
)
def test_one_ace_counts_11_if_that_does_not_bust(hand, made, soft):
    assert (total(hand.split()), is_soft(hand.split())) == (made, soft)


def test_standing_needs_a_card():
    assert Sumul(list(DECK)).legal_actions() == ["hit"]


def test_standing_scores_the_total_and_the_hand_stays_on_show():
    view = run("K 7", TWENTY)
    assert (view["total_score"], view["stage_score"], view["hands_left"]) == (17, 17, 3)
    assert (view["hand"], view["last_hand"]) == ([], ["K", "7"])


def test_a_bust_ends_the_hand_and_scores_nothing():
    view = run("K Q 2", "hit, hit, hit")
    assert (view["total_score"], view["busts"], view["hands_left"]) == (0, 1, 3)


@pytest.mark.parametrize(("top", "actions"), [("A K", "hit, hit"), ("K 9 2", "hit, hit, hit")])
def test_21_soft_or_hard_ends_the_hand_and_scores_42(top, actions):
    view = run(top, actions)
    assert (view["total_score"], view["hand"]) == (42, [])


def test_the_target_opens_the_next_stage_and_the_excess_stays_in_the_total_only():
    view = run("K Q K Q", TWENTY * 2)
    assert (view["stage"], view["stage_score"], view["hands_left"]) == (2, 0, 4)
    assert view["total_score"] == 40


def test_the_targets_are_30_38_46_54_and_62():
    game, targets = Sumul(stacked(CLEARING)), {}
    while game.legal_actions():
        targets[game.view()["stage"]] = game.view()["target"]
        game.apply("hit")
    assert targets == {1: 30, 2: 38, 3: 46, 4: 54, 5: 62}


@pytest.mark.parametrize(("last_card", "stage"), [("9", 1), ("T", 2)])
def test_meeting_the_target_exactly_clears_the_stage(last_card, stage):
    assert run("K Q " + last_card, TWENTY + "hit, stand")["stage"] == stage


def test_four_hands_that_miss_the_target_end_the_run():
    view = run("9 9 9 2", "hit, stand," * 4)
    assert (view["over"], view["cleared"], view["stage"], view["ending"]) == (
        True,
        False,
        1,
        "missed",
    )


def test_clearing_stage_5_ends_the_run():
    view = run(CLEARING, "hit," * 20)
    assert (view["over"], view["cleared"], view["stage"], view["total_score"]) == (
        True,
        True,
        5,
        336,
    )


def test_hit_on_an_empty_deck_scores_the_hand_as_stand_would():
    view = play(Sumul(["KS", "7S"]), "hit, hit, hit")
    assert (view["total_score"], view["ending"]) == (17, "deck")


def test_the_hand_that_empties_the_deck_may_open_the_next_stage():
    view = play(Sumul(["AS", "KS"]), "hit, hit")
    assert (view["stage"], view["total_score"], view["ending"]) == (2, 42, "deck")


def test_a_last_hand_that_empties_the_deck_still_ends_the_run_as_cleared():
    assert play(Sumul(stacked(CLEARING)[:20]), "hit," * 20)["ending"] == "cleared"


def test_suits_never_show():
    game = Sumul(stacked("KH"))
    assert game.apply("hit")[0]["card"] == "K"
    assert game.view()["hand"] == ["K"]


def test_the_odds_count_the_cards_left_that_bust_and_that_make_21():
    view = run("K 6", "hit, hit")
    assert [cards_left_of(view, ranks) for ranks in next_card_odds(view)] == [30, 4]


@given(st.permutations(DECK), st.randoms(use_true_random=False))
def test_cards_are_conserved(deck, random):
    game, drawn = Sumul(deck), []
    while game.legal_actions():
        events = game.apply(random.choice(game.legal_actions()))
        drawn += [event["card"] for event in events if event["kind"] == "card"]
        view = game.view()
        assert drawn == [card[0] for card in deck[: len(drawn)]]
        assert view["ranks_left"] == [4 - drawn.count(rank) for rank in "A23456789TJQK"]
        assert view["cards_left"] == 52 - len(drawn)


def test_a_card_of_no_rank_is_refused_rather_than_left_uncounted():
    with pytest.raises(ValueError, match="'XS', which is not a card"):
        Sumul(["XS", "2S"]).view()
