"""Texas Jack: blackjack with a shared board, a wager to press and a dealer who fights back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game.cards import checked_deck, is_soft, total, unseen_values, unspent
from game.rules.actions import check, dealt, revealed
from game.rules.chips import Bankroll, opening_bet, read_cents
from game.rules.texas_dealer import MAX_PRESSURE, PAT, read, showdown_step

if TYPE_CHECKING:
    from game.rules.actions import Event, Shuffle, View

GOALS = {
    "your_call": ("early_press", "board_break", "spare_draw", "exactly_21"),
    "dealers_call": ("early_press", "board_break", "exactly_21"),
}
HAND_DRAWS = 2
# Percentages of the ante. Antes are whole dollars, so each comes to whole cents.
PRESS_CAP = 50
GOAL_BONUS = 10
BOUNTY = (0, 0, 50, 100)

_OUTCOMES = {
    "player_bust": "loss",
    "board_break": "win",
    "bust": "win",
    "behind": "win",
    "ahead": "loss",
    "level": "push",
}


def press_percent(draws: int) -> int:
    """Return the offer after so many draws, before the cap cuts it."""
    return 20 if draws == 0 else 10 if draws <= 2 else 5


def pressure_step(draws: int, scout_bought: bool) -> int:
    return 2 if scout_bought or draws >= 2 else 1


def pressure_after_press(pressure: int, step: int) -> int:
    return min(pressure + step, MAX_PRESSURE)


def scout_cost(ante: int) -> int:
    """Return a third of the ante, to the nearest cent."""
    return (ante + 1) // 3


def _unhindered(obstacles: list[tuple[str, str | None]]) -> list[str]:
    return [verb for verb, obstacle in obstacles if obstacle is None]


class TexasJack:
    """A table in one mode that takes a fresh deck for every hand. Money is in cents."""

    def __init__(
        self,
        shuffle: Shuffle,
        bankroll: int,
        mode: str = "your_call",
        hands_played: int = 0,
        rebuys: int = 0,
    ) -> None:
        if mode not in GOALS:
            raise ValueError(f'The mode is "your_call" or "dealers_call", not {mode!r}.')
        self._shuffle = shuffle
        self._bankroll = Bankroll(bankroll, rebuys)
        self._mode = mode
        self._hands_played = hands_played
        self._clear_table()

    def _clear_table(self) -> None:
        self._phase = "empty"
        self._goal = self._next_goal()
        self._deck: list[str] = []
        self._player: list[str] = []
        self._dealer: list[str] = []
        self._board: list[str] = []
        # A pat dealer stays pat, so the board cards they share are always the first ones.
        self._shared = 0
        self._shown_pat = False
        self._draws = 0
        self._hand_draws_left = HAND_DRAWS
        self._ante = self._pressed = self._pressure = self._scout_paid = 0
        self._pressed_early = False
        self._press_window = True
        self._scouted: str | None = None
        self._steps: list[View] = []
        self._reason: str | None = None

    def legal_actions(self) -> list[str]:
        if self._phase != "playing":
            return self._bankroll.between_rounds()
        return _unhindered(self._obstacles())

    def apply(self, action: str) -> list[Event]:
        verb, details = check(action, self.legal_actions(), takes_details="deal")
        events: list[Event] = []
        if verb == "rebuy":
            self._bankroll.rebuy()
            self._clear_table()
        elif verb == "deal":
            self._deal(opening_bet(read_cents(details), self._bankroll.cents), events)
        elif verb == "press":
            self._press(events)
        elif verb == "scout":
            self._scouted = unspent(self._deck)[0]
            self._scout_paid = scout_cost(self._ante)
            self._bankroll.stake(self._scout_paid)
            events.append({"kind": "scouted", "card": self._scouted})
        elif verb == "stand":
            self._showdown(events)
        else:
            self._draw(verb, events)
        return events

    def view(self) -> View:
        playing = self._phase == "playing"
        seen = self._player + self._board + ([] if playing else self._dealer)
        unseen = unseen_values(seen + ([self._scouted] if self._scouted else []))
        obstacles = self._obstacles() if playing else []
        return {
            "bankroll": self._bankroll.cents,
            "staked": self._bankroll.staked,
            "rebuys": self._bankroll.rebuys,
            "mode": self._mode,
            "hands_played": self._hands_played,
            "phase": self._phase,
            "legal": _unhindered(obstacles) if playing else self.legal_actions(),
            "obstacles": {verb: why for verb, why in obstacles if why},
            "goal": self._goal,
            "next_goal": self._next_goal(),
            "ante": self._ante,
            "player": list(self._player),
            "board": list(self._board),
            "shared": self._shared,
            "player_total": self._player_total(),
            "soft": is_soft(self._player + self._board),
            "dealer": [None] if playing else list(self._dealer),
            "dealer_total": None if playing else self._dealer_total(),
            "read": read(self._board[: self._shared], self._shown_pat, unseen) if playing else None,
            "unseen": unseen,
            "draws": self._draws,
            "hand_draws_left": self._hand_draws_left,
            "pressed": self._pressed,
            "pressed_early": self._pressed_early,
            "press_window": self._press_window,
            "press_offer": self._press_offer(),
            "press_room": self._press_room(),
            "pressure": self._pressure,
            "pressure_step": pressure_step(self._draws, self._scout_paid > 0),
            "scout_cost": scout_cost(self._ante),
            "scout_bought": self._scout_paid > 0,
            "scouted": self._scouted,
            "steps": [dict(step) for step in self._steps],
            "counter_spent": self._counter_spent(),
            "reason": self._reason,
            "outcome": _OUTCOMES[self._reason] if self._reason else None,
            "settlement": self._settlement() if self._reason else None,
            "net": sum(self._settlement().values()) if self._reason else None,
        }

    def checkpoint(self) -> dict[str, Any]:
        return {
            "bankroll": self._bankroll.cents,
            "mode": self._mode,
            "hands_played": self._hands_played,
            "rebuys": self._bankroll.rebuys,
        }

    def _next_goal(self) -> str:
        goals = GOALS[self._mode]
        return goals[self._hands_played % len(goals)]

    def _player_total(self) -> int:
        return total(self._player + self._board)

    def _dealer_total(self) -> int:
        return total(self._dealer + self._board[: self._shared])

    def _share_of_ante(self, percent: int) -> int:
        return self._ante * percent // 100

    def _press_room(self) -> int:
        return self._share_of_ante(PRESS_CAP) - self._pressed

    def _press_offer(self) -> int:
        return min(self._share_of_ante(press_percent(self._draws)), self._press_room())

    def _counter_spent(self) -> bool:
        return "counter" in [step["step"] for step in self._steps]

    def _obstacles(self) -> list[tuple[str, str | None]]:
        """Pair each verb of a hand in play with what stands in its way, or None if it is legal."""
        at_21 = "at_21" if self._player_total() == 21 else None
        if self._mode == "your_call":
            no_draws = None if self._hand_draws_left else "no_hand_draws"
            draws = [("board", at_21), ("hand", at_21 or no_draws)]
        else:
            draws = [("hit", at_21)]
        scout = "scout_used" if self._scout_paid else at_21 or self._short(scout_cost(self._ante))
        return draws + [("press", self._press_obstacle()), ("scout", scout), ("stand", None)]

    def _press_obstacle(self) -> str | None:
        if not self._press_offer():
            return "press_cap"
        if self._scouted:
            return "card_scouted"
        if not self._press_window:
            return "window_used"
        return self._short(self._press_offer())

    def _short(self, price: int) -> str | None:
        return None if self._bankroll.covers(price) else "short_of_chips"

    def _take_card(self) -> str:
        self._scouted = None
        return unspent(self._deck).pop(0)

    def _deal(self, ante: int, events: list[Event]) -> None:
        deck = checked_deck(self._shuffle(), fewest=3)
        self._clear_table()
        self._phase, self._deck, self._ante = "playing", deck, ante
        self._bankroll.stake(ante)
        for row in (self._player, self._dealer, self._board):
            row.append(self._take_card())
        self._shared = 1
        events += [
            dealt("player", self._player[0]),
            dealt("dealer", None),
            dealt("board", self._board[0]),
        ]

    def _press(self, events: list[Event]) -> None:
        offer = self._press_offer()
        self._bankroll.stake(offer)
        self._pressed += offer
        step = pressure_step(self._draws, self._scout_paid > 0)
        self._pressure = pressure_after_press(self._pressure, step)
        self._press_window = False
        if self._draws == 0:
            self._pressed_early = True
        events.append({"kind": "pressed", "amount": offer})

    def _draw(self, verb: str, events: list[Event]) -> None:
        pat = self._dealer_total() >= PAT
        card = self._take_card()
        self._draws += 1
        self._press_window = True
        if verb == "hand":
            self._hand_draws_left -= 1
        elif pat:
            self._shown_pat = True
        else:
            self._shared += 1
        to_board = verb == "board" or (verb == "hit" and not pat)
        (self._board if to_board else self._player).append(card)
        events.append(dealt("board" if to_board else "player", card))

        if self._player_total() > 21 or self._dealer_total() > 21:
            events.append(revealed(self._dealer[0]))
            self._settle("player_bust" if self._player_total() > 21 else "board_break", events)

    def _showdown(self, events: list[Event]) -> None:
        events.append(revealed(self._dealer[0]))
        player = self._player_total()
        while True:
            dealer = self._dealer_total()
            step = showdown_step(dealer, player, self._pressure, self._counter_spent())
            self._steps.append({"step": step, "total": dealer})
            events.append({"kind": "step", "step": step, "total": dealer})
            if step in _OUTCOMES:
                self._settle(step, events)
                return
            self._dealer.append(self._take_card())
            events.append(dealt("dealer", self._dealer[-1]))

    def _goal_met(self) -> bool:
        return {
            "early_press": self._pressed_early,
            "board_break": self._reason == "board_break",
            "spare_draw": self._hand_draws_left > 0,
            "exactly_21": self._player_total() == 21,
        }[self._goal]

    def _settlement(self) -> dict[str, int]:
        """Return what each item of the finished hand gained or lost."""
        sign = {"win": 1, "push": 0, "loss": -1}[_OUTCOMES[self._reason or "level"]]
        bounty = BOUNTY[self._pressure] if sign > 0 and self._counter_spent() else 0
        goal = GOAL_BONUS if sign > 0 and self._goal_met() else 0
        return {
            "ante": sign * self._ante,
            "presses": sign * self._pressed,
            "bounty": self._share_of_ante(bounty),
            "goal": self._share_of_ante(goal),
            "scout": -self._scout_paid,
        }

    def _settle(self, reason: str, events: list[Event]) -> None:
        self._phase, self._reason = "settled", reason
        self._hands_played += 1
        returned = self._bankroll.settle(sum(self._settlement().values()))
        events.append({"kind": "settled", "outcomes": [_OUTCOMES[reason]], "returned": returned})
