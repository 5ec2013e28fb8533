"""Wording that the dealer games' screens and dialogs share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import dollars
from game.ui.parts.cards import card_names

if TYPE_CHECKING:
    from game.rules.actions import Event, View

_RECEIVERS = (("player", "You"), ("board", "Board"), ("dealer", "Dealer"), ("scouted", "Next card"))


def cards_dealt(events: list[Event]) -> list[str]:
    """Return a sentence for each hand that was shown new cards."""
    said = []
    cards: dict[str, list[str | None]] = {}
    for event in events:
        if event["kind"] == "shuffled":
            said.append("Shuffled.")
        elif event.get("card"):
            to = "scouted" if event["kind"] == "scouted" else event.get("to", "dealer")
            cards.setdefault(to, []).append(event["card"])
    return said + [f"{name}: {card_names(cards[to])}." for to, name in _RECEIVERS if to in cards]


def won_or_lost(label: str, cents: int) -> str:
    """Say a line of a settlement in words, since a screen reader may skip a sign.

    >>> won_or_lost("Hand 1", 2500), won_or_lost("Side bet", -100), won_or_lost("Hand", 0)
    ('Hand 1 won $25.', 'Side bet lost $1.', 'Hand pushed.')
    """
    if not cents:
        return f"{label} pushed."
    return f"{label} {'won' if cents > 0 else 'lost'} {dollars(abs(cents))}."


def compared(mine: int, theirs: int) -> str:
    """Say how two totals settle a hand."""
    if mine > 21:
        return f"You bust with {mine}."
    if theirs > 21:
        return f"Dealer busts with {theirs}."
    if mine == theirs:
        return f"You both have {mine}: a push."
    if mine > theirs:
        return f"Your {mine} beats the dealer's {theirs}."
    return f"Dealer's {theirs} beats your {mine}."


def cost_to_streak(verb: str, view: View) -> str:
    """Say what a move in Twenty-One would throw away, or return "" if it ends no live streak."""
    if verb != "new" or not view["streak"] or view["outcome"] == "loss":
        return ""
    drops = "drops this hand, and " if view["playing"] else ""
    return f"A new run {drops}ends your streak at {view['streak']}."
