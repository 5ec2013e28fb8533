"""Super Fun 21's results, put into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.super_fun import SIDE_BET_ODDS, is_diamond_blackjack, long_hand_bonus
from game.ui.dealer.words import compared

if TYPE_CHECKING:
    from game.rules.actions import View

# For each result: its label beside a split hand, and its sentence if the totals do not say it.
_RESULTS = {
    "diamond_blackjack": ("Blackjack", "Blackjack in diamonds pays 2 to 1!"),
    "blackjack": ("Blackjack", "Blackjack wins at once."),
    "five_card_21": ("{}-card 21", "21 in five or more cards pays 2 to 1!"),
    "split_five_card_21": ("{}-card 21", ""),
    "six_cards": ("Six cards", "Six cards without a bust win at once."),
    "dealer_blackjack": ("Loses", "The dealer has blackjack."),
    "surrender": ("Gave up", "You surrendered half your stake."),
    "bust": ("Bust", ""),
    "dealer_bust": ("Wins", ""),
    "higher": ("Wins", ""),
    "level": ("Push", ""),
    "lower": ("Loses", ""),
}
RARE_WINS = ("diamond_blackjack", "blackjack", "five_card_21", "split_five_card_21", "six_cards")
SIDE_BET_TERMS = f"The side bet pays {SIDE_BET_ODDS} to 1 if you are dealt a blackjack in diamonds."
BY_TOTALS = ("dealer_bust", "higher", "level", "lower")


def _split_sentence(results: list[str], dealer_total: int) -> str:
    """Name the dealer's total only if it decided a hand.

    >>> _split_sentence(["bust", "lower"], 19), _split_sentence(["bust", "bust"], 16)
    ('Dealer has 19.', 'Both hands bust.')
    >>> _split_sentence(["blackjack", "six_cards", "blackjack"], 16)
    'All three hands win at once.'
    >>> _split_sentence(["lower", "lower"], 20), _split_sentence(["higher", "higher"], 17)
    ("Dealer's 20 beats both.", "Both beat the dealer's 17.")
    >>> _split_sentence(["surrender", "bust"], 16)
    'The dealer need not play.'
    """
    every = "Both" if len(results) == 2 else "All three"
    if set(results) == {"lower"}:
        return f"Dealer's {dealer_total} beats {every.lower()}."
    for kinds, fate in (
        (("higher",), f"beat the dealer's {dealer_total}"),
        (("bust",), "hands bust"),
        (("surrender",), "hands surrender"),
        (RARE_WINS, "hands win at once"),
    ):
        if all(result in kinds for result in results):
            return f"{every} {fate}."
    if any(result in BY_TOTALS for result in results):
        return f"Dealer {'busts with' if dealer_total > 21 else 'has'} {dealer_total}."
    return "The dealer need not play."


def split_hand_ended(number: int, hand: View) -> str:
    """Say how a split hand's turn ended, before the dealer has played."""
    fate = {"bust": "busts with", "surrender": "surrenders on"}.get(hand["result"], "ends on")
    if hand["result"] in RARE_WINS:
        fate = "wins at once with"
    return f"Hand {number} {fate} {hand['total']}."


def question(view: View) -> str:
    if view["phase"] == "insurance":
        return "The dealer shows an ace. Insurance pays 2 to 1 if they have blackjack."
    forgone = ", so no six-card bonus" if _forgoes_a_bonus(view["hands"][view["active"]]) else ""
    return f"You doubled{forgone}. Stand, or surrender half the stake."


def _forgoes_a_bonus(hand: View) -> bool:
    """Return whether the hand would have won at once, had it not doubled."""
    return bool(hand["doubled"] and long_hand_bonus(len(hand["cards"]), hand["total"]))


def items(view: View) -> list[tuple[str, int]]:
    """Return the settlement's lines, or none if one hand is the whole of it."""
    split = len(view["hands"]) > 1
    lines = [
        (f"Hand {number}" if split else "Hand", hand["net"])
        for number, hand in enumerate(view["hands"], 1)
    ]
    if view["insurance"]:
        lines.append(("Insurance", view["insurance_net"]))
    if view["side_bet"]:
        lines.append(("Side bet", view["side_net"]))
    return lines if len(lines) > 1 else []


def _lost_bonus(hands: list[View]) -> str:
    """Say why a hand that looks like a bonus was paid less, or return "" if none was."""
    if any(_forgoes_a_bonus(hand) and hand["result"] in BY_TOTALS for hand in hands):
        return " No bonus after a double."
    for hand in hands:
        in_diamonds = hand["result"] == "blackjack" and is_diamond_blackjack(hand["cards"])
        if in_diamonds or hand["result"] == "split_five_card_21":
            return " Split 21s pay 1 to 1."
    return ""


def sentence(view: View) -> str:
    hand, theirs = view["hands"][0], view["dealer_total"]
    if view["side_net"] > 0:
        return f"Diamond blackjack! Your side bet pays {SIDE_BET_ODDS} to 1."
    if len(view["hands"]) > 1:
        said = _split_sentence([each["result"] for each in view["hands"]], theirs)
    else:
        said = _RESULTS[hand["result"]][1] or compared(hand["total"], theirs)
    return said + _lost_bonus(view["hands"])


def label(hand: View) -> str:
    return _RESULTS[hand["result"]][0].format(len(hand["cards"]))
