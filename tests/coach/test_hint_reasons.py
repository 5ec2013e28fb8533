import itertools
import json
import random

import pytest

from game.cards import DECK
from game.coach import worker
from game.coach.decisions import Decision
from game.rules.sumul import Sumul, most_points
from game.ui.coach.explain import reason_for_best, reason_for_hint, what_happened, why_not
from tests.support import judged, play

RISKY = ["T", "6"]
SAFE = ["4"]
FOR_POINTS = "For points, stand. Only a hit can clear."
OUT_OF_REACH = "The target is out of reach. Bank these."
WON = {"stage": 5, "hands_left": 1, "stage_score": 20}
WINS_THE_RUN = "For points, hit. Standing wins the run."
FULL_DECK = {"left": "T9" * 10}


def decision(hand, best, margin=5, left="T2", **changes):
    """Return a decision whose best move is `best`, with this hand and these ranks left."""
    game = Sumul([rank + "S" for rank in [*hand, *left]])
    view = play(game, "hit," * len(hand))
    values = {"hit": 100, "stand": 100} | {best: 100 + margin}
    return judged("sumul", view | changes, values)


def reason(*position, **changes):
    return reason_for_hint(decision(*position, **changes))


@pytest.mark.parametrize(
    ("hand", "best", "changes", "expected"),
    [
        (RISKY, "hit", {}, "Worth the risk: 1 of 2 would bust."),
        (RISKY, "stand", {}, "Not worth the risk: 1 of 2 would bust."),
        (SAFE, "hit", {}, "The next card cannot bust you."),
        (SAFE, "stand", {}, "Standing keeps a card for later."),
        (RISKY, "stand", {"stage_score": 14}, "Standing clears the stage for certain."),
        (RISKY, "stand", {"stage_score": 13}, "Not worth the risk: 1 of 2 would bust."),
        (RISKY, "hit", {"hands_left": 1, "left": "T5"}, "Standing would end the run."),
        (RISKY, "hit", {"hands_left": 1}, "Worth the risk: 1 of 2 would bust."),
        (RISKY, "hit", {"hands_left": 1, "stage_score": 14}, "Worth the risk: 1 of 2 would bust."),
        (RISKY, "hit", {"hands_left": 1, "target": 46}, "Worth the risk: 1 of 2 would bust."),
        (RISKY, "stand", {"hands_left": 1, "left": "T23"}, FOR_POINTS),
        (RISKY, "stand", {"hands_left": 1, "stage_score": 12}, FOR_POINTS),
        (RISKY, "stand", {"hands_left": 1, "stage_score": 11}, OUT_OF_REACH),
        (RISKY, "stand", {"hands_left": 1, "left": "T5", "target": 46}, OUT_OF_REACH),
        (RISKY, "hit", {"stage_score": 14}, "Clearing now would waste 3 hands."),
        (SAFE, "stand", {"stage_score": 24}, "Stop short of 30 now, then overshoot it."),
        (SAFE, "stand", {"stage_score": 15}, "Stop short of 30 now, then overshoot it."),
        (SAFE, "stand", {"stage_score": 14}, "Standing keeps a card for later."),
        (RISKY, "hit", WON, WINS_THE_RUN),
        (RISKY, "hit", WON | {"stage_score": 14}, WINS_THE_RUN),
        (RISKY, "hit", WON | {"stage_score": 13}, "Standing would end the run."),
        (RISKY, "hit", WON | {"hands_left": 2}, "Clearing now would waste 1 hand."),
        (["A", "7"], "hit", WON, WINS_THE_RUN),
        (["T"], "hit", WON, "The next card cannot bust you."),
        (RISKY, "hit", WON | {"stage": 4}, "Worth the risk: 1 of 2 would bust."),
        (["A"], "stand", FULL_DECK, "A 21 now would clear the stage too soon."),
        (["A"], "stand", FULL_DECK | {"target": 42}, "A 21 now would clear the stage too soon."),
        (["A"], "stand", FULL_DECK | {"target": 46}, "Standing keeps a card for later."),
        (["A"], "stand", {}, "Standing keeps a card for later."),
        (SAFE, "stand", FULL_DECK, "Standing keeps a card for later."),
        (RISKY, "stand", {"cards_left": 0}, "The deck is empty, so you must stand."),
    ],
)
def test_the_reason_fits_the_position(hand, best, changes, expected):
    assert reason(hand, best, **changes) == expected


@pytest.mark.parametrize(
    ("best", "changes", "ending"),
    [
        ("stand", {"stage_score": 14}, "the stage for certain, and kept a card for later."),
        ("stand", {"stage_score": 14, "stage": 5}, "the last stage for certain."),
        ("stand", {"stage_score": 9}, "3 hands to make 5 more points and overshoot the target."),
        ("stand", {"hands_left": 2, "target": 58, "left": "TA"}, "1 hand to make 42 more points."),
        ("stand", {"hands_left": 2, "target": 59, "left": "TA"}, "more points on average."),
        ("stand", {"hands_left": 2}, "out of reach, but made more points on average."),
        ("hit", {"stage_score": 14}, "a hand to try again with."),
        ("hit", {"stage_score": 14, "left": "T"}, "a card was worth more than it risked."),
        ("hit", {"stage_score": 14, "left": "5"}, "a card would have scored more on average."),
        ("hit", {"stage_score": 14, "left": "52"}, "points past the target still count."),
        ("hit", {"left": "52"}, "in 3 hands. A card would have scored more on average."),
        ("hit", {"hands_left": 1, "left": "T5"}, "ended the run, so only hitting had a chance."),
        ("stand", {"stage": 5, "stage_score": 3}, "11 more points and overshoot the target."),
        ("stand", {"left": "T5" * 10}, "3 hands to make 14 more points."),
        ("hit", WON, "A hit risked that, but made more points on average."),
        ("hit", {"hands_left": 1}, "out of reach, but a card was worth more than it risked."),
        ("stand", {"hands_left": 1}, "out of reach, so it was better to bank these points."),
        ("stand", {"hands_left": 1, "left": "T5"}, "but standing made more points on average."),
    ],
)
def test_a_review_promises_nothing_that_the_run_could_not_give(best, changes, ending):
    assert reason_for_best(decision(RISKY, best, **changes)).endswith(ending)


def test_a_review_says_why_to_stand_on_a_lone_ace():
    assert reason_for_best(decision(["A"], "stand", **FULL_DECK)) == (
        "A 21 here clears the stage and wastes 3 hands. "
        "Standing would have banked 11, and left that chance for a later hand."
    )


@pytest.mark.parametrize(
    ("hand", "changes"), [(SAFE, FULL_DECK), (["A"], FULL_DECK | {"stage_score": 8})]
)
def test_a_review_warns_of_a_21_only_if_one_can_come_and_the_target_is_far(hand, changes):
    assert reason_for_best(decision(hand, "stand", **changes)).startswith("Standing would have")


@pytest.mark.parametrize(("stage", "ended"), [(4, "the stage"), (5, "the run")])
def test_a_review_says_what_standing_ended(stage, ended):
    said = reason_for_best(decision(RISKY, "hit", stage=stage, stage_score=14))
    assert said.startswith(f"Standing ended {ended} with 3 hands unused.")


@pytest.mark.parametrize(
    ("hand", "played", "expected"),
    [(RISKY, "hit", "You hit 16"), (["A", "7"], "stand", "You stood on soft 18")],
)
def test_a_review_says_which_move_was_made_and_where(hand, played, expected):
    made = decision(hand, "hit", stage_score=9)
    made.played = played
    assert what_happened(made) == expected + " with the stage at 9 of 30."


@pytest.mark.parametrize(
    ("left", "odds"),
    [
        ("T95", "Of the 3 cards left, 2 would bust and 1 would make 21."),
        ("2", "Of the 1 card left, none would bust and none would make 21."),
    ],
)
def test_a_review_counts_the_cards_that_bust_and_that_make_21(left, odds):
    assert why_not(decision(RISKY, "hit", left=left)).endswith(odds)


def test_the_most_that_a_hand_can_score_is_the_best_of_every_order_of_the_deck(call_each):
    def best_played(hand, left):
        for order in itertools.permutations(left):
            for draws in range(not hand, len(left) + 1):
                game = Sumul([*hand, *order])
                for move in ["hit"] * (len(hand) + draws) + ["stand"]:
                    if not game.view()["stages"][0]:
                        game.apply(move)
                yield game.view()["total_score"]

    dice, questions, expected = random.Random(21), [], []
    for _ in range(150):
        cards, held = dice.sample(DECK, 5), dice.randint(1, 3)
        hand, left = cards[: dice.choice([0, held])], cards[held + 1 :]
        view = play(Sumul(hand + left), "hit," * len(hand))
        if len(view["hand"]) == len(hand):
            questions.append([view["hand"], view["ranks_left"]])
            expected.append(max(best_played(hand, left)))
    assert call_each(most_points, questions) == expected
    assert {20, 42} < set(expected)


def test_no_reason_is_given_for_a_margin_too_slight_to_be_a_mistake():
    assert reason(RISKY, "hit", margin=0.4) == "There is little to choose between them."


@pytest.mark.parametrize("best", ["hit", "stand"])
def test_a_slight_margin_gives_way_to_clearing_the_run(best):
    assert reason(RISKY, best, margin=0.4, **WON) == "Nearly level, and standing wins the run."
    short = reason(RISKY, best, margin=0.4, hands_left=1, left="T5")
    assert short == "Nearly level, but only a hit can clear."


def test_on_an_empty_deck_the_coach_says_stand():
    view = play(Sumul(["4S"]), "hit")
    question = json.dumps({"game": "sumul", "view": view})
    assert Decision("sumul", view, json.loads(worker.answer(question))).best == "stand"
