"""The coach's values are told in each game's own units, and an estimate is called one."""

import pytest

from game.ui.coach.values import cost_of, spoken
from tests.support import judged

VALUES = {"hit": 0.4567, "stand": 0.125}


@pytest.mark.parametrize(
    ("game", "view", "said"),
    [
        ("sumul", {}, "Points still to come, on average: Hit 0.5; Stand 0.1."),
        ("twenty-one", {}, "Chance that your streak grows: Hit 45.7%; Stand 12.5%."),
        ("super-fun", {"bet": 1000}, "Average result: Hit +$4.57; Stand +$1.25."),
        ("texas-jack", {"ante": 20_000}, "Average result: Hit +$91; Stand +$25."),
    ],
)
def test_values_are_points_a_chance_or_money_for_the_bet_in_play(game, view, said):
    assert spoken(judged(game, view, VALUES), "Why.") == "Hit is best. Why. " + said


@pytest.mark.parametrize(
    ("game", "view", "estimates", "said"),
    [
        ("sumul", {}, [], "Stand cost 0.3 points on average."),
        ("twenty-one", {}, [], "Stand cut your chance from 45.7% to 12.5%."),
        ("super-fun", {"bet": 1000}, ["hit"], "Stand cost $3.32 on average (estimate)."),
    ],
)
def test_a_mistakes_cost_is_in_the_same_units(game, view, estimates, said):
    assert cost_of(judged(game, view, VALUES, estimates=estimates), "stand") == said


def test_only_an_estimated_value_is_called_one():
    said = spoken(judged("sumul", {}, VALUES, estimates=["stand"]), "")
    assert said.endswith("Hit 0.5; Stand 0.1, an estimate.")


def test_the_values_of_insurance_are_said_to_leave_out_the_hand():
    insurance = judged("super-fun", {"bet": 1000}, {"insure": -0.02, "pass": 0.0})
    assert spoken(insurance, "").endswith("of insurance alone: Pass $0; Insure \u2212$0.20.")
