import random
from functools import cache

import pytest

from game.cards import DECK, count_values, shuffled, total, value
from game.coach.sumul import is_exact, values
from game.rules.sumul import HANDS_PER_STAGE, TARGETS, Sumul, points
from tests import micropython
from tests.support import reference

FULL_DECK = count_values(DECK)
FIELDS = ("stage", "hands_left", "stage_score", "hand", "remaining")


def brute_force(stage, hands_left, stage_score, hand, cards):
    """Return each action's value straight from the rules, sharing nothing with the solver."""

    def end(stage, hands_left, score, hand, cards):
        scored = points(total(hand))
        if score + scored >= TARGETS[stage - 1]:
            stage, hands_left, score = stage + 1, HANDS_PER_STAGE, 0
        else:
            hands_left, score = hands_left - 1, score + scored
        if stage > len(TARGETS) or not hands_left or not cards:
            return scored
        return scored + hit(stage, hands_left, score, "", cards)

    @cache
    def hit(stage, hands_left, score, hand, cards):
        if not cards:
            return end(stage, hands_left, score, hand, cards)
        outcomes = []
        for card in cards:
            after = (stage, hands_left, score, "".join(sorted(hand + card)))
            rest = cards.replace(card, "", 1)
            stand = end(*after, rest)
            outcomes.append(stand if total(after[3]) >= 21 else max(stand, hit(*after, rest)))
        return sum(outcomes) / len(outcomes)

    position = (stage, hands_left, stage_score, ranks(hand), ranks(cards))
    return {"hit": hit(*position)} | ({"stand": end(*position)} if hand else {})


def ranks(cards):
    return "".join(sorted("A23456789T"[value(card) - 1] for card in cards))


def random_position(chance, cards_left):
    """Return any stage, score and hand, however unlikely with this many cards left."""
    stage, hands_left = chance.randint(1, len(TARGETS)), chance.randint(1, HANDS_PER_STAGE)
    score = 0 if hands_left == HANDS_PER_STAGE else chance.randrange(TARGETS[stage - 1])
    deck = chance.sample(DECK, len(DECK))
    hand = deck[cards_left:][: chance.randint(0 if cards_left else 1, 3)]
    while total(hand) >= 21:
        hand.pop()
    return stage, hands_left, score, hand, deck[:cards_left]


def arguments(position):
    *run, hand, cards = position
    return [*run, [value(card) for card in hand], count_values(cards)]


def root_mean_square(errors):
    return (sum(error**2 for error in errors) / len(errors)) ** 0.5


@pytest.fixture(scope="module")
def answers():
    """Each reference position, with the coach's values and the exact ones."""
    return [
        (case, values(*[case[field] for field in FIELDS]), case["values"])
        for case in reference("sumul_positions")["positions"]
    ]


def test_the_coach_loses_at_most_a_twentieth_of_a_point_a_run(answers):
    loss = sum(
        max(exact.values()) - exact[max(found, key=found.get)] for _, found, exact in answers
    )
    assert loss / reference("sumul_positions")["runs"] <= 0.05


def test_values_are_close_to_the_reference_and_unbiased(answers):
    errors = [found[action] - exact[action] for _, found, exact in answers for action in exact]
    assert abs(sum(errors) / len(errors)) < 0.1
    assert root_mean_square(errors) < 0.5


def test_values_called_exact_match_the_reference(answers):
    pairs = [(found, exact) for case, found, exact in answers if is_exact(case["remaining"])]
    assert len(pairs) > 30
    for found, exact in pairs:
        assert found == pytest.approx(exact, abs=0.001)


def test_a_run_opens_at_the_mean_of_best_play():
    assert values(1, 4, 0, [], FULL_DECK) == pytest.approx({"hit": 296.371}, abs=0.05)


@pytest.mark.parametrize("cards_left", range(8))
def test_small_decks_match_brute_force(cards_left):
    chance = random.Random(cards_left)
    for _ in range(25):
        position = random_position(chance, cards_left)
        assert is_exact(count_values(position[-1]))
        assert values(*arguments(position)) == pytest.approx(brute_force(*position), abs=1e-9)


@pytest.mark.parametrize("cards", ["TTTTTTTTTTTA", "AA29TTTTT", "5566TTTTTT"])
def test_larger_decks_of_few_values_match_brute_force(cards):
    position = (4, 2, 29, ["7"], list(cards))
    assert is_exact(count_values(position[-1]))
    assert values(*arguments(position)) == pytest.approx(brute_force(*position), abs=1e-9)


def test_what_the_search_remembers_of_a_deck_holds_for_its_parts():
    chance = random.Random(3)
    for deck in ("A2359TT", "44668TT", "A2359TT"):
        for left in (7, 5, 6, 4, 6, 2, 7):
            hand = chance.choice([[], ["7"], ["7", "A"], ["7", "7"]])
            position = (2, 3, chance.choice([0, 17]), hand, chance.sample(deck, left))
            assert values(*arguments(position)) == pytest.approx(brute_force(*position), abs=1e-9)


def test_estimates_just_past_the_exact_range_stay_near_brute_force():
    chance = random.Random(8)
    errors = []
    while len(errors) < 70:
        position = random_position(chance, 8)
        if is_exact(count_values(position[-1])):
            continue
        found, exact = values(*arguments(position)), brute_force(*position)
        errors += [found[action] - exact[action] for action in exact]
    assert root_mean_square(errors) < 1.5


def test_the_last_hand_of_the_run_is_exact_on_any_deck():
    chance = random.Random(5)
    for cards_left in range(8, 50, 3):
        position = (5, 1, *random_position(chance, cards_left)[2:])
        assert values(*arguments(position)) == pytest.approx(brute_force(*position), abs=1e-9)


def test_every_position_of_careless_play_values_just_the_legal_actions():
    chance = random.Random(3)
    for run in range(40):
        game = Sumul(shuffled(f"careless/{run}"))
        while legal := game.legal_actions():
            view = game.view()
            left = view["ranks_left"]
            hand, remaining = [value(card) for card in view["hand"]], [*left[:9], sum(left[9:])]
            found = values(view["stage"], view["hands_left"], view["stage_score"], hand, remaining)
            assert sorted(found) == legal
            assert found.get("stand", 0) >= view["hand_total"]
            game.apply(chance.choice(legal) if view["hand_total"] > 11 else "hit")


def test_with_no_card_in_hand_or_deck_no_action_is_left():
    assert values(5, 2, 30, [], [0] * 10) == {}


def test_the_order_of_the_hand_does_not_matter():
    assert values(2, 3, 20, [1, 4, 6, 8], [2] * 10) == values(2, 3, 20, [8, 6, 4, 1], [2] * 10)


def test_the_arguments_are_left_as_they_were():
    hand, remaining = [2], [4, 3, 4, 4, 4, 4, 4, 4, 4, 16]
    values(1, 4, 0, hand, remaining)
    assert (hand, remaining) == ([2], [4, 3, 4, 4, 4, 4, 4, 4, 4, 16])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"stage": 0}, "stage must be"),
        ({"stage": 6}, "stage must be"),
        ({"stage": "1"}, "stage must be"),
        ({"hands_left": 0}, "hands left"),
        ({"hands_left": 5}, "hands left"),
        ({"stage_score": -1}, "stage score"),
        ({"stage_score": 30}, "stage score .* 0 to 29"),
        ({"hands_left": 4}, "first hand"),
        ({"hand": None}, "hand must be a list"),
        ({"hand": ["TS"]}, "card in the hand"),
        ({"hand": [11]}, "card in the hand"),
        ({"hand": [1, 10]}, "already ended"),
        ({"hand": [10, 10, 5]}, "already ended"),
        ({"hand": [2] * 5}, "more cards of value 2"),
        ({"remaining": [1] * 13}, "ten counts"),
        ({"remaining": [-1] + [1] * 9}, "value 1 left"),
        ({"remaining": [1.5] + [1] * 9}, "value 1 left"),
        ({"remaining": FULL_DECK}, "value 5 left .* 0 to 3"),
    ],
)
def test_bad_input_is_refused_by_name(change, cause):
    position = dict(zip(FIELDS, (1, 3, 12, [5], [1] * 10), strict=True))
    with pytest.raises(ValueError, match=cause):
        values(**position | change)


def test_micropython_gives_the_same_values():
    chance = random.Random(1)
    cases = [arguments(random_position(chance, cards)) for cards in [*range(53), *range(12)]]
    for case, found in zip(cases, micropython.call_each(values, cases), strict=True):
        assert found == pytest.approx(values(*case), abs=1e-9)
