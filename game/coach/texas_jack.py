"""The expected result of each move in Texas Jack, in antes, from the player's view alone."""

from __future__ import annotations

from game.coach import texas_book
from game.coach.texas_search import IMPOSSIBLE, MOVES, Search
from game.coach.texas_spots import Read, Spot
from game.coach.texas_stakes import Account
from game.coach.unseen import ACE, FULL_DECK, VALUES, checked, without
from game.coach.views import NO_DECISION, Advice, View, card_values, reading
from game.rules.texas_dealer import MAX_PRESSURE
from game.rules.texas_jack import GOALS, HAND_DRAWS, scout_cost

# From this hard total on, so few draws are left that the exact search is quick.
EXACT_FROM = 15
# Below it, spots that are reached less often than this are approximated.
RARE = 0.001


def values(view: View, exact: bool = False) -> dict[str, float]:
    """Return what each legal action of a `TexasJack.view()` wins, with best play afterwards.

    Presses already made count; a Scout already bought does not. `exact` forgoes every shortcut,
    and can take seconds. Raise ValueError for a view that has no decision or cannot arise.
    """
    return advise(view, exact)[0]


def advise(view: View, exact: bool = False) -> Advice:
    """Return the `values`, and the actions whose value is only an estimate."""
    with reading("Texas Jack"):
        if view["phase"] != "playing":
            raise ValueError(NO_DECISION)
        account, spot, legal = _account(view), _spot(view), list(view["legal"])
        mode = view["mode"]

    is_opening = not account.draws and not account.scout_bought
    if is_opening and account.chips >= account.most_to_spend() and not exact:
        moves = _from_book(mode, spot, account)
        # The book's Scout costs exactly a third of the ante, and a real one is rounded to a cent.
        exact = account.ante % 3 == 0
    else:
        exact = exact or spot.hard >= EXACT_FROM
        moves = Search([spot], account.goal, 0.0 if exact else RARE).values(spot, account)
    moves["hit"] = moves["board"]
    for action in legal:
        if moves.get(action, IMPOSSIBLE) == IMPOSSIBLE:
            raise ValueError(f"The view offers {action!r}, which cannot be played in it.")
    estimates = [] if exact else [action for action in legal if action != "stand"]
    return {action: moves[action] for action in legal}, estimates


def _from_book(mode: str, spot: Spot, account: Account) -> dict[str, float]:
    board = spot.dealer.hard
    unpressed, pressed = texas_book.OPENINGS[mode, account.goal][spot.hard - board, board]
    names = [move for move in MOVES if move != "hand" or spot.hand_draws]
    row = pressed if account.pressed else unpressed
    moves = {move: units / texas_book.UNITS for move, units in zip(names, row)}
    moves["scout"] += 1 / 3 - scout_cost(account.ante) / account.ante
    if not account.pressed:
        moves["press"] = max(pressed) / texas_book.UNITS
    return moves


def _whole(view: View, key: str, lowest: int, highest: float = float("inf")) -> int:
    number = view[key]
    if type(number) is not int or not lowest <= number <= highest:
        raise ValueError(f"The view's {key} cannot be {number!r}.")
    return number


def _account(view: View) -> Account:
    if view["goal"] not in GOALS.get(view["mode"], ()):
        raise ValueError(f"There is no mode {view['mode']!r} with the goal {view['goal']!r}.")
    return Account(
        ante=_whole(view, "ante", 1),
        goal=view["goal"],
        draws=_whole(view, "draws", 0),
        pressed=_whole(view, "pressed", 0),
        pressure=_whole(view, "pressure", 0, MAX_PRESSURE),
        pressed_early=bool(view["pressed_early"]),
        scout_bought=bool(view["scout_bought"]),
        chips=_whole(view, "bankroll", 0),
    )


def _spot(view: View) -> Spot:
    own, board = card_values(view["player"]), card_values(view["board"])
    mine = own + board
    scouted = card_values([view["scouted"]] if view["scouted"] else [])
    if checked(view["unseen"], mine + scouted) != without(FULL_DECK, *mine, *scouted):
        raise ValueError("The unseen cards are not the deck less the cards on show.")
    if not own or len(mine) != 2 + view["draws"] or sum(mine) > 21:
        raise ValueError(f"No hand in play holds {mine} after {view['draws']} draws.")
    holes = tuple(view["read"]["holes"])
    if not holes or not all(hole in VALUES and view["unseen"][hole - 1] for hole in holes):
        raise ValueError(f"The dealer's hole card cannot be one of {list(holes)}.")
    taken = board[: _whole(view, "shared", 1, len(board))]
    hand_draws = _whole(view, "hand_draws_left", 0, HAND_DRAWS)
    return Spot(
        unseen=without(FULL_DECK, *mine),
        hard=sum(mine),
        has_ace=ACE in mine,
        dealer=Read(sum(taken), ACE in taken, holes),
        hand_draws=hand_draws if view["mode"] == "your_call" else 0,
        next_cards=range(scouted[0], scouted[0] + 1) if scouted else VALUES,
    )
