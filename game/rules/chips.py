"""Play money, in whole cents, as Super Fun 21 and Texas Jack both use it."""

from __future__ import annotations

from game.digits import is_digits

DOLLAR = 100
STARTING_BANKROLL = 1000 * DOLLAR
MIN_BET = 2 * DOLLAR
MAX_BET = 1000 * DOLLAR
REBUY = 500 * DOLLAR
CHIPS = (1 * DOLLAR, 5 * DOLLAR, 25 * DOLLAR, 100 * DOLLAR, 500 * DOLLAR)


def dollars(cents: int) -> str:
    """Write an amount, leaving out the cents when there are none.

    >>> dollars(123400), dollars(1250)
    ('$1,234', '$12.50')
    """
    whole, part = divmod(abs(cents), DOLLAR)
    sign = "\u2212" if cents < 0 else ""
    return f"{sign}${whole:,}" + (f".{part:02d}" if part else "")


def signed(cents: int) -> str:
    return ("+" if cents > 0 else "") + dollars(cents)


def read_cents(words: list[str]) -> int:
    """Return the amount that follows "deal"."""
    if len(words) != 1 or not is_digits(words[0], longest=32):
        raise ValueError('A deal needs one bet, in cents, as in "deal 500".')
    return int(words[0])


def opening_bet(cents: int, bankroll: int, limit: int = MAX_BET, side_bet: int = 0) -> int:
    """Return the bet that is placed for `cents`, or raise ValueError saying why none is."""
    if cents % DOLLAR:
        raise ValueError(f"Bets are whole dollars, and {dollars(cents)} is not.")
    bet = max(cents, MIN_BET)
    if bet > limit:
        whose = "the table's" if limit == MAX_BET else "your own"
        raise ValueError(f"{dollars(bet)} is over {whose} limit of {dollars(limit)}.")
    if bet + side_bet > bankroll:
        asked = dollars(bet) + (f" with a {dollars(side_bet)} side bet" if side_bet else "")
        raise ValueError(f"{asked} is more than the {dollars(bankroll)} you have to bet.")
    return bet


def outcome_of(net: int) -> str:
    return "win" if net > 0 else "loss" if net < 0 else "push"


def _is_whole(cents: int) -> bool:
    """Any kind of number will do, such as NumPy's."""
    try:
        return cents >= 0 and cents % 1 == 0
    except TypeError:
        return False


class Bankroll:
    """The player's chips. A stake leaves at once, and all returns arrive when the round ends."""

    def __init__(self, cents: int, rebuys: int = 0) -> None:
        if not _is_whole(cents):
            raise ValueError(f"A bankroll is a whole number of cents, 0 or more, not {cents!r}.")
        self.cents = int(cents)
        self.rebuys = rebuys
        self.staked = 0

    def between_rounds(self) -> list[str]:
        """Return the legal actions while no round is in play."""
        return ["deal"] if self.covers(MIN_BET) else ["rebuy"]

    def covers(self, amount: int) -> bool:
        return self.cents >= amount

    def stake(self, amount: int) -> None:
        self.cents -= amount
        self.staked += amount

    def settle(self, net: int) -> int:
        """End a round that gained or lost `net` over all its stakes, and return what came back."""
        returned = self.staked + net
        self.cents += returned
        self.staked = 0
        return returned

    def rebuy(self) -> None:
        self.cents += REBUY
        self.rebuys += 1
