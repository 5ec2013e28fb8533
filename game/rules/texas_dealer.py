"""Texas Jack's dealer: how they play the showdown, and what the player can tell of their hand.

Nothing here is given the deck, so no decision can depend on the next card.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import best_total, value

if TYPE_CHECKING:
    from game.rules.actions import View

PAT = 17
MAX_PRESSURE = 3
# The largest gap that the Counter chases, by Pressure. No gap is as large as 21.
COUNTER_REACH = (0, 2, 4, 21)
HIGHEST_TIE_TO_COUNTER = 15


def showdown_step(dealer: int, player: int, pressure: int, counter_spent: bool) -> str:
    """Return the dealer's next step on these totals.

    "draw" and "counter" take a card; "bust", "ahead", "behind" and "level" end the hand.
    """
    if dealer > 21:
        return "bust"
    if dealer > player:
        return "ahead"
    if dealer == player:
        breaks_tie = pressure == MAX_PRESSURE and dealer <= HIGHEST_TIE_TO_COUNTER
        return "counter" if breaks_tie and not counter_spent else "level"
    if dealer < PAT:
        return "draw"
    in_reach = player - dealer <= COUNTER_REACH[pressure]
    return "counter" if in_reach and not counter_spent else "behind"


def read(taken: list[str], shown_pat: bool, unseen: list[int]) -> View:
    """Return what public facts say of the dealer's hand while its first card is face down.

    `taken` are the board cards that the dealer took without breaking, `shown_pat` is whether
    they have since let a card go by, and `unseen` counts the unseen cards by value.
    """
    holes, totals = [], []
    values = [value(card) for card in taken]
    for hole_value, count in enumerate(unseen, 1):
        hard, has_ace, took_each = hole_value, hole_value == 1, True
        for card_value in values:
            took_each = took_each and best_total(hard, has_ace) < PAT
            hard, has_ace = hard + card_value, has_ace or card_value == 1
        made = best_total(hard, has_ace)
        if count and took_each and made <= 21 and (made >= PAT or not shown_pat):
            holes.append(hole_value)
            totals.append(made)
    low, high = min(totals), max(totals)
    move = "pat" if low >= PAT else "will draw" if high < PAT else "may draw"
    return {"low": low, "high": high, "next": move, "holes": holes}
