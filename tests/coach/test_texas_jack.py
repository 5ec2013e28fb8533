import pytest

from game.cards import count_values, shuffled
from game.coach import texas_book
from game.coach.texas_jack import advise, values
from game.coach.texas_search import Search
from game.coach.texas_spots import Read, Spot
from game.coach.texas_stakes import LAST_PRICE_CHANGE, Account
from game.coach.unseen import VALUES
from game.rules.texas_jack import GOALS, TexasJack, press_percent, pressure_step
from game.ui.dealer import lesson
from tests.coach.tables import brute_force, every_order, random_decisions, values_of, view_after
from tests.support import reference
from tools.exact_figures import texas_jack_return
from tools.texas_book import solve

ANTE = 6000
DEAL = f"deal {ANTE}"
POSITIONS = reference("texas_jack_positions")["positions"]
EVERY_GOAL = [(mode, goal) for mode, goals in GOALS.items() for goal in goals]


def table(mode="your_call", played=0, bankroll=100 * ANTE):
    return lambda shuffle: TexasJack(shuffle, bankroll, mode, played)


def loss(found, true):
    return max(true.values()) - true[max(found, key=found.get)]


@pytest.mark.parametrize("case", POSITIONS)
def test_reference_positions(case):
    actions = ",".join([DEAL, *case["actions"]])
    found, estimates = advise(view_after(table(case["mode"], case["played"]), case["top"], actions))
    assert found.keys() == case["values"].keys()
    for action, true in case["values"].items():
        assert found[action] == pytest.approx(true, abs=0.003 if action in estimates else 6e-6)
    assert loss(found, case["values"]) <= 0.003


@pytest.mark.parametrize(
    ("mode", "goal", "own", "board", "unseen", "chips"),
    [
        ("your_call", "early_press", "T", "4", "T T 9 6 5", ANTE),
        ("your_call", "board_break", "5", "T", "T T 8 6 4", ANTE),
        ("your_call", "spare_draw", "3", "9", "T T 9 7 5", ANTE),
        ("your_call", "exactly_21", "A", "6", "T T T 9 8 4", ANTE * 2 // 5),
        ("dealers_call", "exactly_21", "8", "7", "T T 9 6 A", ANTE),
        ("dealers_call", "board_break", "T", "A", "T T T 9 6", ANTE),
        ("dealers_call", "early_press", "2", "T", "T T 9 4 3", ANTE // 4),
    ],
)
def test_the_search_agrees_with_the_engine_on_every_order_of_a_short_deck(
    mode, goal, own, board, unseen, chips
):
    new_game = table(mode, GOALS[mode].index(goal), ANTE + chips)
    expected = brute_force(
        every_order(new_game, f"{own} ? {board}", unseen, DEAL),
        lambda view: None if view["net"] is None else view["net"] / ANTE,
        lambda view: [view[key] for key in ("player", "board", "shared", "scouted")],
    )
    mine = values_of(own + board)
    dealer = Read(mine[1], board == "A", tuple(VALUES))
    hand_draws = 2 if mode == "your_call" else 0
    spot = Spot(tuple(count_values(unseen.split())), sum(mine), 1 in mine, dealer, hand_draws)
    account = Account(ANTE, goal, 0, 0, 0, False, False, chips)
    found = Search([spot], goal, rare=0).values(spot, account)
    found["hit"] = found["board"]
    assert {action: found[action] for action in expected} == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("mode", "played", "top", "actions"),
    [
        ("your_call", 0, "3 9 4 3", "press, board"),
        ("your_call", 2, "A 5 6 4", "hand"),
        ("your_call", 3, "2 K 5 4", "scout"),
        ("dealers_call", 1, "2 7 4 3", "press, hit, press"),
    ],
)
def test_estimates_are_close_to_the_exact_values(mode, played, top, actions):
    view = view_after(table(mode, played), top, f"{DEAL}, {actions}")
    (found, estimates), true = advise(view), values(view, exact=True)
    assert sorted([*estimates, "stand"]) == sorted(found)
    assert found == pytest.approx(true, abs=0.003)
    assert found["stand"] == pytest.approx(true["stand"], abs=1e-12)


@pytest.mark.parametrize(("top", "is_exact"), [("3 9 4 7", False), ("3 9 4 8", True)])
def test_values_are_exact_from_hard_15_and_on_request(top, is_exact):
    view = view_after(table(), top, f"{DEAL}, hand")
    assert (not advise(view)[1]) == is_exact
    assert advise(view, exact=True)[1] == []


def test_a_deal_is_solved_afresh_on_request():
    view = view_after(table(), "T 5 6", DEAL)
    from_book, solved = values(view), values(view, exact=True)
    assert from_book != solved
    assert from_book == pytest.approx(solved, abs=1e-5)


def test_the_last_cent_buys_a_press_or_a_scout():
    def account(chips):
        return Account(ANTE, "early_press", 0, 0, 0, False, False, chips)

    for buy, price in ((Account.after_press, ANTE // 5), (Account.after_scouted_draw, ANTE // 3)):
        assert buy(account(price)).chips == 0
        assert buy(account(price - 1)) is None


def test_the_searchs_presses_come_to_half_the_ante_at_most():
    account = Account(ANTE, "early_press", 0, 0, 0, False, False, ANTE)
    while pressed := account.after_press():
        account = pressed.after_draw()
    assert account.pressed == ANTE // 2


@pytest.mark.parametrize(("mode", "goal"), EVERY_GOAL)
def test_the_book_is_current(mode, goal):
    deals = [(10, 6), (7, 8)]
    book = texas_book.OPENINGS[mode, goal]
    assert solve(mode, goal, deals) == {deal: book[deal] for deal in deals}


def test_the_book_allows_for_a_scout_price_rounded_to_a_cent():
    view = view_after(table(), "T 5 6", "deal 200")
    (found, estimates), true = advise(view), values(view, exact=True)
    assert "scout" in estimates
    assert found["scout"] == pytest.approx(true["scout"], abs=1e-5)
    assert found == pytest.approx(true, abs=0.002)


def test_a_player_who_can_buy_nothing_is_not_advised_from_the_book():
    rich, poor = (view_after(table(bankroll=b), "T 5 2", DEAL) for b in (2 * ANTE, ANTE))
    assert values(poor) == pytest.approx(values(poor, exact=True), abs=0.003)
    assert values(poor)["hand"] < values(rich)["hand"] - 0.01


@pytest.mark.parametrize(("mode", "published"), [("your_call", 0.0408), ("dealers_call", -0.0034)])
def test_best_play_has_the_published_return(mode, published):
    assert texas_jack_return(mode) == pytest.approx(published, abs=0.00005)


def test_prices_stop_changing_where_the_search_stops_counting_draws():
    later = range(LAST_PRICE_CHANGE, 21)
    assert len({(press_percent(draws), pressure_step(draws, False)) for draws in later}) == 1


def test_advice_covers_exactly_the_legal_moves():
    def new_game(shuffle, rng):
        mode = rng.choice(list(GOALS))
        return TexasJack(shuffle, rng.randrange(200, 700, 10), mode, rng.randrange(12))

    for game in random_decisions(new_game, "deal 200", seed=3, count=100):
        moves, estimates = advise(game.view())
        assert list(moves) == game.legal_actions()
        assert set(estimates) < set(moves)
        assert all(-2 < value < 3 for value in moves.values())


@pytest.mark.parametrize("actions", ["", "hand", "board", "scout"])
def test_advice_does_not_depend_on_hidden_cards(actions):
    tops = ("9 2 3 2 K", "9 8 3 2 4")
    one, other = (view_after(table(), top, f"{DEAL},{actions}") for top in tops)
    assert advise(one) == advise(other)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"phase": "settled"}, "nothing to decide"),
        ({"mode": "poker"}, "no mode 'poker'"),
        ({"ante": 0}, "ante cannot be 0"),
        ({"pressure": 4}, "pressure cannot be 4"),
        ({"player": ["XX"]}, "'XX' is not a card"),
        ({"unseen": [1] * 10}, "not the deck less"),
        ({"draws": 3}, "after 3 draws"),
        ({"read": {"holes": []}}, "hole card cannot"),
        ({"read": {"holes": [11]}}, "hole card cannot"),
        ({"ante": 6000.0}, "ante cannot be 6000.0"),
        ({"read": None}, "not a view of Texas Jack"),
        ({"legal": ["double"]}, "offers 'double'"),
    ],
)
def test_a_bad_view_is_refused_with_its_cause(change, cause):
    game = TexasJack(lambda: shuffled("bad view"), 100 * ANTE)
    game.apply(DEAL)
    with pytest.raises(ValueError, match=cause):
        advise({**game.view(), **change})


def test_the_guided_hand_teaches_only_the_best_moves():
    table = lesson.new_table()
    table.play(f"deal {table.notes['last_bet']}")
    for verb, _ in lesson.STEPS[1:]:
        worth = values(table.view)
        assert worth[verb] == pytest.approx(max(worth.values()))
        table.play(verb)
    assert table.view["settlement"]["bounty"] > 0
