"""The reason for a dealer game's best move, in a sentence that fits one line of a phone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import RANKS, hard_total, is_soft, total, value
from game.rules.chips import dollars
from game.rules.texas_dealer import MAX_PRESSURE
from game.rules.texas_jack import BOUNTY, pressure_after_press
from game.rules.twenty_one import DEALER_STANDS_ON, blackjack_hole
from game.ui.coach.explain import NO_RISK
from game.ui.parts.cards import total_text
from game.ui.parts.controls import capitalised

if TYPE_CHECKING:
    from game.coach.decisions import Decision
    from game.rules.actions import View

# From a 2 to a 6 the dealer busts more often than this, which is then the reason to stand.
_WEAK_DEALER = 0.3
_KEEP = "This hand gains on average, so keep it."
_ROUNDING = 1e-9


def reason_for_move(decision: Decision) -> str:
    if decision.game == "texas-jack" and _is_lost(decision):
        return "This hand is lost, whatever you do."
    rivals = decision.ranked[:2]
    # Board and Hand are both a draw, which has a reason wherever the card goes.
    if len(rivals) == 2 and not decision.is_mistake(rivals[1]) and set(rivals) != {"board", "hand"}:
        return f"{capitalised(rivals[0])} and {capitalised(rivals[1])} are all but level."
    return _REASONS[decision.game](decision)


def reason_against(decision: Decision, verb: str) -> str:
    """Say what is wrong with a move, or return "" if the reason for the best one does."""
    if not decision.is_mistake(verb):
        return ""
    if decision.game == "super-fun":
        return _against_in_super_fun(decision, verb)
    return _against_in_texas_jack(decision, verb) if decision.game == "texas-jack" else ""


def _percent(chance: float) -> str:
    return f"{100 * chance:.0f}%"


def _possible_holes(view: View) -> list[int]:
    if "read" in view:
        return list(view["read"]["holes"])
    # The dealer has looked for blackjack, and has none.
    barred = blackjack_hole(value(view["dealer"][0]))
    return [card for card in range(1, 11) if card != barred]


def _risk(view: View, cards: list[str]) -> float:
    """Return the chance that the next card busts. One unseen card is in the hole, not the deck."""
    unseen, room, holes = view["unseen"], 21 - hard_total(cards), _possible_holes(view)
    busting_holes = sum([unseen[hole - 1] for hole in holes if hole > room])
    in_the_hole = busting_holes / sum([unseen[hole - 1] for hole in holes])
    return float((sum(unseen[room:]) - in_the_hole) / (sum(unseen) - 1))


def _can_make_21(view: View, cards: list[str]) -> bool:
    left = [rank for rank, count in zip(RANKS, view["unseen"]) if count]
    return any(total(cards + [rank]) == 21 for rank in left)


def _draw_or_stand(decision: Decision, cards: list[str]) -> str:
    risk, draws = _risk(decision.view, cards), decision.best != "stand"
    if risk:
        return f"{'Worth' if draws else 'Not worth'} the {_percent(risk)} risk of a bust."
    held = capitalised(total_text(total(cards), is_soft(cards)))
    return NO_RISK if draws else f"{held} does better without a card."


def _hit_or_stand(decision: Decision, cards: list[str], dealer_busts: float) -> str:
    """`dealer_busts` comes from the value of standing, so it holds only under 17."""
    risk = _risk(decision.view, cards)
    if total(cards) >= DEALER_STANDS_ON or not risk:
        return _draw_or_stand(decision, cards)
    if decision.best == "hit":
        return f"Standing wins only on a dealer bust: {_percent(dealer_busts)}."
    if dealer_busts < _WEAK_DEALER:
        return f"A hit busts {_percent(risk)}, and standing loses less."
    return f"A hit busts {_percent(risk)}. The dealer busts {_percent(dealer_busts)}."


def _twenty_one(decision: Decision) -> str:
    if not decision.view["cards_left"]:
        return "The next card is from a fresh deck."
    return _hit_or_stand(decision, decision.view["player"], decision.values["stand"])


def _super_fun(decision: Decision) -> str:
    view, best = decision.view, decision.best
    if view["phase"] == "insurance":
        tens = view["unseen"][-1] / sum(view["unseen"])
        return f"Insurance wins {100 * tens:.1f}%: too rare at 2 to 1."
    hand = view["hands"][view["active"]]
    cards = hand["cards"]
    if best == "surrender":
        return "Playing on loses over half, on average."
    if hand["doubled"]:
        return _KEEP if decision.values[best] > 0 else "Standing does better than losing half."
    if best == "double":
        return "One more card favours you, so bet more."
    if best == "split":
        return f"They do better apart than as {total_text(hand['total'], hand['soft'])}."
    if best == "hit" and len(cards) == 5:
        return "Any card that fits makes six, and wins."
    if best == "hit" and len(cards) == 4:
        if _can_make_21(view, cards):
            return "Five-card 21 and six cards are in reach."
        return "Six cards would win, and are in reach."
    return _hit_or_stand(decision, cards, (decision.values["stand"] + 1) / 2)


def _against_in_super_fun(decision: Decision, verb: str) -> str:
    view, best = decision.view, decision.best
    if verb == "split" and best != "surrender":
        hand = view["hands"][view["active"]]
        return f"They do better together, as {total_text(hand['total'], hand['soft'])}."
    if verb == "double" and best == "hit":
        return "A double stakes more, yet stops at one card."
    if verb == "surrender" and decision.values[best] > 0:
        return _KEEP
    return "Playing on loses under half, on average." if verb == "surrender" else ""


def _against_in_texas_jack(decision: Decision, verb: str) -> str:
    view = decision.view
    if (verb, decision.best) == ("scout", "press"):
        return "Scouting first gives up this press."
    if verb == "scout":
        return f"A look is not worth {dollars(view['scout_cost'])} now."
    # The Counter is for a dealer who is pat and behind.
    may_be_countered = decision.best == "stand" and view["player_total"] > DEALER_STANDS_ON
    if verb == "press" and may_be_countered and view["pressure"] < MAX_PRESSURE:
        return "A press also widens the Counter's reach."
    if verb == "press":
        return "The hand is not worth a larger wager now."
    is_pat = view["read"]["next"] == "pat"
    if (verb, decision.best) == ("hand", "board"):
        return "Board saves you a Hand draw." if is_pat else "On the board it may hurt the dealer."
    if (verb, decision.best) == ("board", "hand") and not is_pat:
        return "On the board it may help the dealer."
    return ""


def _is_lost(decision: Decision) -> bool:
    """Return whether the best move is sure to lose Texas Jack's whole wager."""
    view = decision.view
    wager = 1 + view["pressed"] / view["ante"]
    return bool(abs(decision.values[decision.best] + wager) < _ROUNDING)


def _press(decision: Decision) -> str:
    view = decision.view
    if view["goal"] == "early_press" and not view["draws"]:
        return "Pressing now also meets the goal."
    if decision.values["press"] > 0:
        return "The odds are with you, so bet more."
    raised = pressure_after_press(view["pressure"], view["pressure_step"])
    if BOUNTY[raised] > BOUNTY[view["pressure"]]:
        return "More Pressure raises the bounty."
    if raised > view["pressure"] and view["bankroll"] > view["press_offer"]:
        return "A press builds Pressure towards a bounty."
    return "Of these moves, a press loses least."


def _texas_jack(decision: Decision) -> str:
    view, best = decision.view, decision.best
    cards = view["player"] + view["board"]
    keeps_it = best == "hand" and view["read"]["next"] != "pat"
    if best == "press":
        return _press(decision)
    if best == "scout":
        risk = _risk(view, cards)
        if risk:
            return f"Worth a look: a blind draw busts {_percent(risk)}."
        return "Worth a look before you draw or stand."
    if view["player_total"] == 21:
        return "You have 21, so you can draw no more."
    if _draws_to_share(decision, cards):
        return "Share the card: it may hurt the dealer."
    if view["scouted"]:
        return _scouted(decision, cards + [view["scouted"]], keeps_it)
    if keeps_it:
        return "Draw, but not for the dealer too."
    if best != "stand" and view["read"]["low"] > view["player_total"] and _risk(view, cards):
        return "The dealer is ahead, so standing loses."
    return _draw_or_stand(decision, cards)


def _draws_to_share(decision: Decision, cards: list[str]) -> bool:
    """Return whether the best move draws a card for what it may do to the dealer."""
    view, best = decision.view, decision.best
    if best not in ("board", "hit") or view["read"]["next"] == "pat":
        return False
    made = total(cards + [view["scouted"]]) if view["scouted"] else None
    if made and made <= view["player_total"]:
        return True
    return made != 21 and "hand" in decision.values and decision.is_mistake("hand")


def _scouted(decision: Decision, drawn: list[str], keeps_it: bool) -> str:
    held, reached = decision.view["player_total"], total(drawn)
    if reached > 21:
        return "The scouted card would bust you."
    if decision.best == "stand":
        return "You do better without the scouted card."
    if reached == held:
        return f"You stay on {held}, yet drawing does better."
    if reached < held:
        return "The card is poor, but standing is worse."
    made = total_text(reached, is_soft(drawn))
    if keeps_it:
        return f"Keep the scouted card: it makes {made}."
    return f"The scouted card takes you to {made}."


_REASONS = {"twenty-one": _twenty_one, "super-fun": _super_fun, "texas-jack": _texas_jack}
