"""Texas Jack's money apart from its cards: the wager, the Pressure and what can still be bought."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.texas_jack import (
    BOUNTY,
    GOAL_BONUS,
    PRESS_CAP,
    press_percent,
    pressure_after_press,
    pressure_step,
    scout_cost,
)

# From this many draws on, neither the price of a press nor its Pressure changes.
LAST_PRICE_CHANGE = 3


class Account(NamedTuple):
    """What the player has bought so far, and the chips left to buy more with. Money is in cents."""

    ante: int
    goal: str
    draws: int
    pressed: int
    pressure: int
    pressed_early: bool
    scout_bought: bool
    chips: int

    def press_room(self) -> int:
        return self.ante * PRESS_CAP // 100 - self.pressed

    def after_draw(self) -> Account:
        return self._replace(draws=self.draws + 1)

    def after_press(self) -> Account | None:
        offer = min(self.ante * press_percent(self.draws) // 100, self.press_room())
        if not 0 < offer <= self.chips:
            return None
        step = pressure_step(self.draws, self.scout_bought)
        return self._replace(
            pressed=self.pressed + offer,
            pressure=pressure_after_press(self.pressure, step),
            pressed_early=self.pressed_early or self.draws == 0,
            chips=self.chips - offer,
        )

    def after_scouted_draw(self) -> Account | None:
        chips = self.chips - scout_cost(self.ante)
        if self.scout_bought or chips < 0:
            return None
        return self._replace(scout_bought=True, chips=chips).after_draw()

    def most_to_spend(self) -> int:
        return self.press_room() + (0 if self.scout_bought else scout_cost(self.ante))

    def simplified(self) -> Account:
        """Forget whatever cannot affect the rest of the hand, so that more accounts are equal."""
        return self._replace(
            draws=min(self.draws, LAST_PRICE_CHANGE),
            pressed_early=self.pressed_early and self.goal == "early_press",
            chips=min(self.chips, self.most_to_spend()),
        )


class Stakes:
    """What an account stands to win or lose, in antes, linked to the stakes that can follow it.

    `made` collects one Stakes for each account, so that a search can tell them apart by identity.
    """

    def __init__(self, account: Account, made: dict[Account, Stakes]) -> None:
        made[account] = self
        self.wager = 1 + account.pressed / account.ante
        self.pressure = account.pressure
        self.bounty = BOUNTY[account.pressure] / 100
        self.banked_bonus = GOAL_BONUS / 100 * account.pressed_early
        self.scout_cost = scout_cost(account.ante) / account.ante
        pressed, scouted = account.after_press(), account.after_scouted_draw()
        self.after_draw: Stakes = stakes_of(account.after_draw(), made)
        self.after_press: Stakes | None = stakes_of(pressed, made) if pressed else None
        self.after_scouted_draw: Stakes | None = stakes_of(scouted, made) if scouted else None


def stakes_of(account: Account, made: dict[Account, Stakes]) -> Stakes:
    account = account.simplified()
    return made.get(account) or Stakes(account, made)
