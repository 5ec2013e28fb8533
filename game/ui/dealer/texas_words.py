"""Texas Jack's rules, put into words for the position on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import dollars
from game.rules.texas_dealer import COUNTER_REACH, MAX_PRESSURE
from game.rules.texas_jack import BOUNTY, GOAL_BONUS, pressure_after_press
from game.ui.dealer.words import compared

if TYPE_CHECKING:
    from game.rules.actions import View

MODES = [("your_call", "Your Call"), ("dealers_call", "Dealer's Call")]
GOALS = {
    "early_press": "Press before any draw",
    "board_break": "Break the dealer with a board card",
    "spare_draw": "Keep a Hand draw unused",
    "exactly_21": "Finish on exactly 21",
}
# Beside a result the strip already shows the next hand's goal, so the settlement names its own.
_GOAL_NAMES = {
    "early_press": "Early press goal",
    "board_break": "Board break goal",
    "spare_draw": "Spare draw goal",
    "exactly_21": "21 goal",
}
OBSTACLES = {
    "at_21": "You have 21",
    "no_hand_draws": "Both used",
    "scout_used": "Once a hand",
    "press_cap": "Cap reached",
    "card_scouted": "Draw first",
    "window_used": "Once per draw",
    "short_of_chips": "Too few chips",
}
_STEPS_IN_TWO_LINES = 4
_BONUSES = (("bounty", "Bounty"), ("goal", "Goal"))


def read(view: View) -> str:
    """Finish the sentence that begins "The dealer has"."""
    low, high, plan = (view["read"][key] for key in ("low", "high", "next"))
    totals = f"{low}–{high}" if low < high else str(low)
    return f"{totals} and {'is pat' if plan == 'pat' else plan}"


def counter(view: View) -> str:
    """Say what the Counter can chase at this Pressure, and what beating it pays."""
    pressure = view["pressure"]
    if not pressure:
        return "No Counter until you press"
    gap = "any gap" if pressure == MAX_PRESSURE else f"{COUNTER_REACH[pressure]} points"
    bounty = view["ante"] * BOUNTY[pressure] // 100
    return f"Counter chases {gap}, " + (f"bounty {dollars(bounty)}" if bounty else "no\u00a0bounty")


def goal_is_missed(view: View) -> bool:
    """Return whether no play could meet the goal any more."""
    name, over = view["goal"], view["phase"] == "settled"
    if name == "early_press":
        # After a scout no press is allowed until the card is drawn.
        return not view["pressed_early"] and bool(over or view["draws"] or view["scouted"])
    if name == "board_break" and over:
        return bool(view["reason"] != "board_break")
    if name == "board_break":
        return bool(view["read"]["next"] == "pat" or view["player_total"] == 21)
    if name == "spare_draw":
        return not view["hand_draws_left"]
    return bool(over and view["player_total"] != 21)


def goal_awaits_a_win(view: View) -> str:
    """Say what the player has done for the goal, or return "" if there is more to do."""
    if view["goal"] == "early_press" and view["pressed_early"]:
        return "Pressed in time"
    return "You have 21" if view["goal"] == "exactly_21" and view["player_total"] == 21 else ""


def goal(view: View) -> tuple[str, str]:
    """Return what the goal pays, or that it is missed, and then what it asks."""
    prize = "Goal +" + dollars(view["ante"] * GOAL_BONUS // 100)
    done = goal_awaits_a_win(view)
    if done:
        return prize, done + ". Now win"
    return "Goal missed" if goal_is_missed(view) else prize, GOALS[view["goal"]]


def next_card(view: View) -> str:
    """Say who the next board card, or the next hit, would count for."""
    return {"will draw": "For both", "may draw": "Maybe both", "pat": "Yours only"}[
        view["read"]["next"]
    ]


def advice(view: View) -> str:
    return _position(view) + press_warning(view)


def press_warning(view: View) -> str:
    """Return a sentence to follow another, or "" unless a press would add more than usual."""
    rise = pressure_after_press(view["pressure"], view["pressure_step"]) - view["pressure"]
    warns = rise > 1 and "press" in view["legal"]
    return f" A press now adds {rise} Pressure." if warns else ""


def _position(view: View) -> str:
    if view["player_total"] == 21:
        return (
            "You have 21. Press if you can, then stand."
            if "press" in view["legal"]
            else "You have 21. Stand."
        )
    if view["scouted"]:
        return "If you stand, the scouted card is the dealer's next."
    return {
        "will draw": "The dealer is under 17, so a board card counts for you both.",
        "may draw": "The dealer shares a board card only if under 17.",
        "pat": "The dealer is pat, so new cards are yours alone.",
    }[view["read"]["next"]]


def _why_draws(steps: list[View], index: int) -> str:
    if index and steps[index]["total"] <= steps[index - 1]["total"]:
        why = "Ace is now 1"
    elif index and steps[index - 1]["step"] == "draw":
        why = "Still behind"
    else:
        return "Behind, under 17: draws"
    # A third line of steps would shrink the cards, and so tell of a long draw.
    return why + (": draws" if len(steps) <= _STEPS_IN_TWO_LINES else "")


def step(view: View, index: int) -> str:
    """Give the dealer's reason for one step of the showdown."""
    steps = view["steps"]
    gap = view["player_total"] - steps[index]["total"]
    return {
        "draw": _why_draws(steps, index),
        "counter": f"Behind by {gap}: Counter" if gap else "Level: Counter",
        "behind": "Counter spent: stops" if view["counter_spent"] else f"Behind by {gap}: stops",
        "ahead": "Ahead: stops",
        "level": "Level: stops",
        "bust": "Bust",
    }[steps[index]["step"]]


def sentence(view: View) -> str:
    if view["reason"] == "board_break":
        return f"The board breaks the dealer with {view['dealer_total']}."
    if min(view["player_total"], view["dealer_total"]) > 21:
        return "You both bust, and yours counts first."
    return compared(view["player_total"], view["dealer_total"])


def items(view: View) -> list[tuple[str, int]]:
    """Return the settlement's lines, leaving out those that played no part."""
    played = {"ante": True, "presses": view["pressed"]}
    amounts = view["settlement"]
    name = _GOAL_NAMES[view["goal"]]
    labels = (
        ("ante", "Ante"),
        ("presses", "Presses"),
        ("bounty", "Bounty"),
        ("goal", name),
        ("scout", "Scout"),
    )
    lines = [(label, amounts[key]) for key, label in labels if amounts[key] or played.get(key)]
    missed = view["outcome"] == "win" and not amounts["goal"]
    return lines + ([(name + " missed", 0)] if missed else [])


def bonuses(view: View) -> list[tuple[str, int]]:
    """Return the settlement's lines that were paid on top of the wager."""
    amounts = view["settlement"]
    return [(label, amounts[key]) for key, label in _BONUSES if amounts[key]]
