import json

import pytest

from game.cards import shuffled
from game.coach import worker
from game.coach.review import review
from game.coach.sumul import hindsight
from game.ui.coach import explain
from tests.browser.support import result_on
from tests.support import judged

DAY = "2026-12-25"
DECK = shuffled("sumul/" + DAY)


def reviewed(actions):
    """Return the review, and the questions that it asked."""
    work, answer, questions = review(DECK, actions), None, []
    try:
        while True:
            questions.append(work.send(answer))
            answer = json.loads(worker.answer(json.dumps(questions[-1])))
    except StopIteration as finished:
        return finished.value, questions


@pytest.fixture(scope="module")
def stood_on_17():
    return reviewed(result_on(DAY)[1])


def test_skill_and_luck_add_up_to_the_total_and_hindsight_is_the_most(stood_on_17):
    done, _ = stood_on_17
    assert done.average + done.skill + done.luck == done.totals["you"] == result_on(DAY)[0].total
    assert done.skill < 0
    assert done.totals["best"] == hindsight(DECK) >= done.totals["par"]


def test_the_expected_total_runs_from_an_average_deck_to_the_players_own(stood_on_17):
    done, _ = stood_on_17
    first, *along, last = done.expected
    assert (round(first), last) == (done.average, done.totals["you"])
    for expected, decision in zip(along, done.decisions, strict=True):
        to_come = expected - decision.view["total_score"]
        assert to_come == pytest.approx(max(decision.values.values()))


def test_only_the_last_question_shows_the_deck(stood_on_17):
    _, questions = stood_on_17
    assert [set(question) for question in questions[:-1]] == [{"game", "view"}] * (
        len(questions) - 1
    )


def test_playing_as_the_coach_costs_nothing_and_makes_par(stood_on_17):
    done, _ = reviewed(stood_on_17[0].lines["par"])
    assert (done.skill, done.costliest(3), done.totals["you"]) == (0, [], done.totals["par"])
    assert done.game_after(done.lines["par"]).view()["over"]


def test_a_hands_first_card_is_no_decision(stood_on_17):
    done, questions = stood_on_17
    assert all(each.view["hand"] for each in done.decisions)
    assert all(question["view"]["hand"] for question in questions[1:-1])


@pytest.mark.parametrize(("estimate", "marked"), [("hit", True), ("stand", True), ("split", False)])
def test_a_cost_is_an_estimate_if_either_of_its_two_values_is(estimate, marked):
    values = {"hit": 0.3, "split": 0.2, "stand": 0.1}
    assert judged("super-fun", {}, values, estimates=[estimate]).is_estimate("stand") == marked


def test_the_costliest_choices_come_first_and_are_explained_with_the_odds(stood_on_17):
    done, _ = stood_on_17
    costs = [each.cost(each.played) for each in done.costliest(3)]
    assert costs == sorted((each.cost(each.played) for each in done.decisions), reverse=True)[:3]
    worst = done.costliest(1)[0]
    assert str(worst.view["hand_total"]) in explain.what_happened(worst)
    assert f"Of the {worst.view['cards_left']} cards left" in explain.why_not(worst)
