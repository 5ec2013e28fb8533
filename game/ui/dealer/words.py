"""Wording that the three dealer games share."""

from __future__ import annotations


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
