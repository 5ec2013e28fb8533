import json

import pytest

from game.coach import worker
from game.coach.decisions import Decision
from game.rules.sumul import Sumul
from game.ui.coach.explain import reason_for_hint
from tests.support import play

RISKY = ["T", "6"]
SAFE = ["4"]


def reason(hand, best, margin=5, **changes):
    """Return the reason for `best` with this hand, when a ten and a two are left in the deck."""
    game = Sumul([rank + "S" for rank in [*hand, "T", "2"]])
    view = play(game, "hit," * len(hand))
    values = {"hit": 100, "stand": 100} | {best: 100 + margin}
    answer = {"values": values, "estimates": []}
    return reason_for_hint(Decision("sumul", view | changes, answer))


@pytest.mark.parametrize(
    ("hand", "best", "changes", "expected"),
    [
        (RISKY, "hit", {}, "Worth the risk: 1 of 2 would bust."),
        (RISKY, "stand", {}, "Not worth the risk: 1 of 2 would bust."),
        (SAFE, "hit", {}, "The next card cannot bust you."),
        (SAFE, "stand", {}, "Standing keeps a card for later."),
        (RISKY, "stand", {"stage_score": 14}, "Standing clears the stage for certain."),
        (RISKY, "stand", {"stage_score": 13}, "Not worth the risk: 1 of 2 would bust."),
        (RISKY, "hit", {"hands_left": 1}, "Standing would end the run."),
        (RISKY, "hit", {"hands_left": 1, "stage_score": 14}, "Worth the risk: 1 of 2 would bust."),
        (RISKY, "hit", {"hands_left": 1, "target": 46}, "Worth the risk: 1 of 2 would bust."),
        (RISKY, "stand", {"hands_left": 1}, "For points, stand. Only a hit can clear."),
        (
            RISKY,
            "stand",
            {"hands_left": 1, "target": 46},
            "The target is out of reach. Bank these.",
        ),
        (RISKY, "hit", {"stage_score": 14}, "Clearing now would waste 3 hands."),
        (SAFE, "stand", {"stage_score": 24}, "Stop short of 30 now, then overshoot it."),
        (RISKY, "stand", {"cards_left": 0}, "The deck is empty, so you must stand."),
    ],
)
def test_the_reason_fits_the_position(hand, best, changes, expected):
    assert reason(hand, best, **changes) == expected


def test_no_reason_is_given_for_a_margin_too_slight_to_be_a_mistake():
    assert reason(RISKY, "hit", margin=0.4) == "There is little to choose between them."


def test_on_an_empty_deck_the_coach_says_stand():
    view = play(Sumul(["4S"]), "hit")
    question = json.dumps({"game": "sumul", "view": view})
    assert Decision("sumul", view, json.loads(worker.answer(question))).best == "stand"
