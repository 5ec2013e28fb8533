"""A stacked deck deals player, dealer's hole card, board. The ante is $100."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards import DECK, total
from game.rules.texas_jack import TexasJack
from tests.support import decks, play

START = 100_000
# The dealer is pat on 18, and the player's first draw comes next.
PAT_18 = "2 K 8"
LOW = "2 2 2 2 3 3 3 3"


def table(top, actions="", mode="your_call", played=0, ante=10_000, bankroll=START):
    game = TexasJack(decks(top), bankroll, mode, hands_played=played)
    play(game, f"deal {ante},{actions}")
    return game


def view(*arguments, **named):
    return table(*arguments, **named).view()


def steps(*arguments):
    return [step["step"] for step in view(*arguments)["steps"]]


def test_an_unknown_mode_is_refused():
    with pytest.raises(ValueError, match="your_call"):
        TexasJack(decks(), START, "my_call")


def test_the_deal_gives_one_card_each_to_player_dealer_and_board():
    seen = view("2S 3S 4S")
    assert (seen["player"], seen["dealer"], seen["board"], seen["player_total"]) == (
        ["2S"],
        [None],
        ["4S"],
        6,
    )


def test_the_dealer_shares_board_cards_only_while_under_17():
    seen = view("2 9 5 4 3", "board, board, stand")
    assert (seen["shared"], seen["player_total"], seen["dealer_total"]) == (2, 14, 18)


def test_a_soft_17_is_pat():
    assert view("2 A 6 3", "board")["shared"] == 1


def test_your_call_sends_two_cards_at_most_to_the_hand():
    game = table(LOW, "hand, hand")
    assert (len(game.view()["player"]), len(game.view()["board"])) == (3, 1)
    assert game.legal_actions() == ["board", "press", "scout", "stand"]


def test_dealers_call_sends_a_hit_to_the_board_until_the_dealer_is_pat():
    seen = view("2S 9 5S 4S 3S", "hit, hit", "dealers_call")
    assert (seen["board"], seen["player"]) == (["5S", "4S"], ["2S", "3S"])


def test_a_players_bust_loses_even_if_the_same_card_breaks_the_dealer():
    seen = view("K K 6 9", "board")
    assert (seen["dealer_total"], seen["outcome"]) == (25, "loss")


def test_a_board_card_that_breaks_the_dealer_wins_at_once():
    assert view("2 K 6 9", "board")["bankroll"] == START + 10_000


def test_at_21_the_player_may_only_press_and_stand_and_blackjack_earns_nothing_more():
    assert table("A 9 K").legal_actions() == ["press", "stand"]
    assert view("A 9 K", "stand")["net"] == 10_000


def test_there_is_no_peek():
    assert view("9 A K")["phase"] == "playing"


@pytest.mark.parametrize(
    ("top", "actions", "read"),
    [
        ("2 9 5", "", (7, 16, "will draw")),
        ("2 9 6", "", (8, 17, "may draw")),
        # With an ace the dealer would have been pat, and left the king.
        ("2 2 6 K", "board", (18, 21, "pat")),
        ("2 9 8", "", (10, 19, "may draw")),
        ("2 9 5 4 3", "board, board", (17, 20, "pat")),
        ("2 3 8 6", "board", (16, 21, "may draw")),
        ("A 9 A A A", "hand, scout", (13, 21, "may draw")),
    ],
)
def test_the_read_gives_the_dealers_range_and_next_move(top, actions, read):
    seen = view(top, actions)["read"]
    assert (seen["low"], seen["high"], seen["next"]) == read


def test_a_window_allows_one_press_and_each_draw_opens_another():
    assert "press" not in table(LOW, "press").legal_actions()
    assert "press" in table(LOW, "press, hand").legal_actions()
    assert "press" not in table(LOW, "board, board, press").legal_actions()


@pytest.mark.parametrize(("draws", "offer"), [(0, 2000), (1, 1000), (2, 1000), (3, 500), (4, 500)])
def test_the_offer_falls_with_each_draw(draws, offer):
    assert view(LOW, "board," * draws + "press")["pressed"] == offer


def test_presses_stop_at_half_the_ante_but_not_at_pressure_3():
    game = table(LOW, "press, board," * 5)
    assert (game.view()["pressed"], game.view()["pressure"]) == (5000, 3)
    assert game.view()["obstacles"] == {"press": "press_cap"}


@pytest.mark.parametrize(
    ("actions", "pressure"),
    [("press", 1), ("board, press", 1), ("board, board, press", 2), ("scout, board, press", 2)],
)
def test_a_press_adds_2_pressure_after_a_scout_or_two_draws(actions, pressure):
    assert view(LOW, actions)["pressure"] == pressure


@pytest.mark.parametrize(("ante", "cost"), [(200, 67), (300, 100), (400, 133)])
def test_scout_costs_a_third_of_the_ante_and_is_never_returned(ante, cost):
    assert view("K K 8", "scout, stand", ante=ante)["bankroll"] == START - cost


def test_scout_shows_the_top_card_once_a_hand_and_blocks_presses_until_it_is_drawn():
    game = table("2 2 2 7H", "scout")
    assert (game.view()["scouted"], game.legal_actions()) == ("7H", ["board", "hand", "stand"])
    assert play(game, "hand")["player"][-1] == "7H"
    assert game.legal_actions() == ["board", "hand", "press", "stand"]


def test_a_scouted_card_is_the_dealers_next_if_the_player_stands():
    assert view("K 2 8 9H", "scout, stand")["dealer"][1] == "9H"


def test_press_and_scout_must_be_covered():
    assert table(LOW, bankroll=11_999).legal_actions() == ["board", "hand", "stand"]


def test_a_dealer_who_is_ahead_stops_even_under_17():
    assert (steps("2 5 3", "stand"), view("2 5 3", "stand")["outcome"]) == (["ahead"], "loss")


def test_a_dealer_who_is_behind_and_under_17_draws():
    assert steps("K 2 9 4 K", "stand") == ["draw", "draw", "bust"]


@pytest.mark.parametrize(
    ("top", "actions", "counters"),
    [
        ("2 9 8 8", "hand", False),
        ("2 9 8 9", "press, hand", True),
        ("2 9 8 T", "press, hand", False),
        ("2 9 8 A", "press, hand, press", True),
        ("2 9 8 2 9", "press, hand, hand, press", True),
    ],
)
def test_the_counter_chases_a_gap_within_the_reach_of_the_pressure(top, actions, counters):
    assert steps(top, actions + ", stand")[0] == ("counter" if counters else "behind")


def test_the_counter_is_spent_once():
    assert steps("2 9 8 9 A", "press, hand, stand") == ["counter", "behind"]
    # A king turns the dealer's soft 15 into a hard one, which is level again.
    assert steps("5 A 4 2 4 K", "press, hand, hand, press, stand") == ["counter", "level"]


@pytest.mark.parametrize(
    ("top", "actions", "first"),
    [
        ("5 5 2 4 4", "press, board, board, press", "counter"),
        ("5 5 2 4 5", "press, board, board, press", "level"),
        ("5 5 2 4 4", "board, board, press", "level"),
    ],
)
def test_a_tie_is_countered_only_at_pressure_3_on_15_or_less(top, actions, first):
    assert steps(top, actions + ", stand")[0] == first


def test_a_win_pays_the_wager_and_a_push_returns_it():
    assert view(PAT_18 + " A", "hand, press, stand", played=1)["net"] == 11_000
    assert view("K K 8", "press, stand")["bankroll"] == START


@pytest.mark.parametrize(
    ("top", "actions", "bounty"),
    [
        (PAT_18 + " T K", "press, hand", 0),
        (PAT_18 + " T K", "press, hand, press", 5000),
        (PAT_18 + " 4 6 K", "press, hand, hand, press", 10_000),
        (PAT_18 + " 4 6 3", "press, hand, hand, press", 0),
        ("K 2 9 4 K", "press", 0),
    ],
)
def test_a_win_after_the_counter_adds_a_bounty_from_pressure_2(top, actions, bounty):
    assert view(top, actions + ", stand")["settlement"]["bounty"] == bounty


@pytest.mark.parametrize(
    ("played", "top", "actions", "bonus"),
    [
        (0, PAT_18 + " A", "press, hand, stand", 1000),
        (0, PAT_18 + " A", "hand, press, stand", 0),
        (0, PAT_18, "press, stand", 0),
        (1, "2 K 6 9", "board", 1000),
        (1, "K 2 9 4 K", "stand", 0),
        (2, PAT_18 + " T", "hand, stand", 1000),
        (2, PAT_18 + " 4 6", "hand, hand, stand", 0),
        (3, PAT_18 + " A", "hand, stand", 1000),
        (3, PAT_18 + " T", "hand, stand", 0),
    ],
)
def test_a_win_that_meets_the_goal_adds_a_tenth_of_the_ante(played, top, actions, bonus):
    assert view(top, actions, played=played)["settlement"]["goal"] == bonus


@pytest.mark.parametrize(
    ("mode", "goals"),
    [
        ("your_call", "early_press board_break spare_draw exactly_21 early_press"),
        ("dealers_call", "early_press board_break exactly_21 early_press board_break"),
    ],
)
def test_goals_rotate_by_hands_played(mode, goals):
    game = TexasJack(decks(*[PAT_18] * 5), START, mode)
    assert [play(game, "deal 200, stand")["goal"] for _ in range(5)] == goals.split()


@st.composite
def hands_in_play(draw):
    """Return a deck, a mode and actions that leave the hand undecided."""
    deck = draw(st.permutations(DECK))
    mode = draw(st.sampled_from(["your_call", "dealers_call"]))
    actions = ["deal 600"]
    for _ in range(draw(st.integers(0, 7))):
        choices = [verb for verb in on(deck, mode, actions).legal_actions() if verb != "stand"]
        longer = [*actions, draw(st.sampled_from(choices))] if choices else actions
        if on(deck, mode, longer).view()["phase"] == "playing":
            actions = longer
    return deck, mode, actions


def on(deck, mode, actions):
    game = TexasJack(lambda: deck, START, mode)
    play(game, ",".join(actions))
    return game


def swapped(deck, first, second):
    deck = list(deck)
    deck[first], deck[second] = deck[second], deck[first]
    return deck


@given(hands_in_play(), st.integers(20, 51))
def test_the_dealers_decision_is_the_same_whatever_the_next_card_is(hand, other):
    deck, mode, actions = hand
    seen = on(deck, mode, [*actions, "stand"]).view()
    for drawn in range(len(seen["steps"])):
        next_card = 3 + seen["draws"] + drawn
        again = on(swapped(deck, next_card, other), mode, [*actions, "stand"]).view()
        assert again["steps"][: drawn + 1] == seen["steps"][: drawn + 1]


@given(hands_in_play())
def test_the_read_spans_exactly_the_totals_that_fit_what_is_public(hand):
    deck, mode, actions = hand
    seen = on(deck, mode, actions).view()
    table_keys = ("phase", "player", "board", "shared", "scouted")
    possible = []
    for place in [1, *range(3 + seen["draws"] + bool(seen["scouted"]), 52)]:
        try:
            other = on(swapped(deck, 1, place), mode, actions).view()
        except ValueError:
            continue
        if all(other[key] == seen[key] for key in table_keys):
            assert other == seen
            possible.append(total([deck[place], *seen["board"][: seen["shared"]]]))
    assert (seen["read"]["low"], seen["read"]["high"]) == (min(possible), max(possible))
