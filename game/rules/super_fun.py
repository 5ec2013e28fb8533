"""Super Fun 21: single-deck blackjack with liberal doubling, surrender and instant wins."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game.cards import checked_deck, is_blackjack, is_soft, total, unseen_values, unspent, value
from game.rules.actions import check, dealt, revealed
from game.rules.chips import DOLLAR, Bankroll, opening_bet, outcome_of, read_cents

if TYPE_CHECKING:
    from game.rules.actions import Event, Shuffle, View

SIDE_BET = DOLLAR
SIDE_BET_ODDS = 300
INSURANCE_ODDS = 2
MAX_HANDS = 3

# What each way of ending pays, in halves of the hand's stake.
HALVES_PAID = {
    "diamond_blackjack": 4,
    "five_card_21": 4,
    "blackjack": 2,
    "split_five_card_21": 2,
    "six_cards": 2,
    "dealer_bust": 2,
    "higher": 2,
    "level": 0,
    "surrender": -1,
    "lower": -2,
    "bust": -2,
    "dealer_blackjack": -2,
}


def is_diamond_blackjack(cards: list[str]) -> bool:
    return is_blackjack(cards) and cards[0][1] == cards[1][1] == "D"


def long_hand_bonus(count: int, made: int, split: bool = False) -> str | None:
    """Return the win that `count` cards totalling `made` earn at once, unless doubled."""
    if made == 21 and count >= 5:
        return "split_five_card_21" if split else "five_card_21"
    return "six_cards" if made <= 21 and count >= 6 else None


class _Hand:
    def __init__(self, cards: list[str], stake: int) -> None:
        self.cards = cards
        self.stake = stake
        self.doubled = False
        # A key of HALVES_PAID, once the hand's fate is known.
        self.result: str | None = None

    def net(self) -> int:
        return self.stake * HALVES_PAID[self.result] // 2 if self.result else 0

    def instant_result(self, split: bool) -> str | None:
        """Return the result that the cards decide by themselves, whatever the dealer holds."""
        made = total(self.cards)
        if made > 21:
            return "bust"
        if self.doubled:
            return None
        if is_blackjack(self.cards):
            bonus = is_diamond_blackjack(self.cards) and not split
            return "diamond_blackjack" if bonus else "blackjack"
        return long_hand_bonus(len(self.cards), made, split)

    def view(self) -> View:
        return {
            "cards": list(self.cards),
            "total": total(self.cards),
            "soft": is_soft(self.cards),
            "stake": self.stake,
            "doubled": self.doubled,
            "result": self.result,
            "net": self.net(),
        }


class SuperFun:
    """A table that takes a fresh deck for every round. Money is in cents."""

    def __init__(self, shuffle: Shuffle, bankroll: int, rebuys: int = 0) -> None:
        self._shuffle = shuffle
        self._bankroll = Bankroll(bankroll, rebuys)
        self._clear_table()

    def _clear_table(self) -> None:
        self._phase = "empty"
        self._deck: list[str] = []
        self._dealer: list[str] = []
        self._hands: list[_Hand] = []
        self._active = 0
        self._bet = self._side_bet = self._insurance = 0

    def legal_actions(self) -> list[str]:
        covers = self._bankroll.covers
        if self._phase == "insurance":
            return ["insure", "pass"] if covers(self._bet // 2) else ["pass"]
        if self._phase != "playing":
            return self._bankroll.between_rounds()
        hand = self._hands[self._active]
        if hand.doubled:
            return ["stand", "surrender"]
        priced = self._priced_moves()
        return ["hit", "stand", "surrender"] + [verb for verb, price in priced if covers(price)]

    def _priced_moves(self) -> list[tuple[str, int]]:
        """Return (verb, stake) for each move that the active hand allows, affordable or not."""
        hand = self._hands[self._active] if self._phase == "playing" else None
        if not hand or hand.doubled:
            return []
        is_pair = len(hand.cards) == 2 and value(hand.cards[0]) == value(hand.cards[1])
        may_split = is_pair and len(self._hands) < MAX_HANDS
        return [("double", hand.stake)] + ([("split", self._bet)] if may_split else [])

    def apply(self, action: str) -> list[Event]:
        verb, details = check(action, self.legal_actions(), takes_details="deal")
        events: list[Event] = []
        if verb == "rebuy":
            self._bankroll.rebuy()
            self._clear_table()
        elif verb == "deal":
            self._deal(details, events)
        elif self._phase == "insurance":
            if verb == "insure":
                self._insurance = self._bet // 2
                self._bankroll.stake(self._insurance)
            events.append({"kind": "insurance", "taken": verb == "insure"})
            self._check_for_blackjacks(events)
        else:
            self._play(verb, events)
        return events

    def view(self) -> View:
        hidden = self._phase in ("insurance", "playing")
        shown = self._dealer[:1] if hidden else self._dealer
        settled, covers = self._phase == "settled", self._bankroll.covers
        return {
            "bankroll": self._bankroll.cents,
            "staked": self._bankroll.staked,
            "rebuys": self._bankroll.rebuys,
            "phase": self._phase,
            "bet": self._bet,
            "side_bet": self._side_bet,
            "insurance": self._insurance,
            "hands": [hand.view() for hand in self._hands],
            "active": self._active if self._phase == "playing" else None,
            "unaffordable": [verb for verb, price in self._priced_moves() if not covers(price)],
            "dealer": [shown[0], None] if hidden else list(shown),
            "dealer_total": None if hidden else total(shown),
            "unseen": unseen_values(shown + [c for hand in self._hands for c in hand.cards]),
            "side_net": self._side_net() if settled else None,
            "insurance_net": self._insurance_net() if settled else None,
            "net": self._net() if settled else None,
        }

    def checkpoint(self) -> dict[str, Any]:
        return {"bankroll": self._bankroll.cents, "rebuys": self._bankroll.rebuys}

    def _draw(self, hand: list[str], place: str, events: list[Event]) -> None:
        hand.append(unspent(self._deck).pop(0))
        events.append(dealt(place, hand[-1]))

    def _deal(self, details: list[str], events: list[Event]) -> None:
        side_bet = SIDE_BET if details[-1:] == ["side"] else 0
        cents = read_cents(details[:-1] if side_bet else details)
        bet = opening_bet(cents, self._bankroll.cents, side_bet=side_bet)
        deck = checked_deck(self._shuffle(), fewest=4)
        self._clear_table()
        self._deck, self._bet, self._side_bet = deck, bet, side_bet
        self._bankroll.stake(bet + side_bet)
        self._hands = [_Hand([], bet)]
        self._draw(self._hands[0].cards, "player", events)
        self._draw(self._dealer, "dealer", events)
        self._draw(self._hands[0].cards, "player", events)
        self._dealer.append(self._deck.pop(0))
        events.append(dealt("dealer", None))
        if value(self._dealer[0]) == 1:
            self._phase = "insurance"
        else:
            self._check_for_blackjacks(events)

    def _check_for_blackjacks(self, events: list[Event]) -> None:
        self._phase = "playing"
        hand = self._hands[0]
        hand.result = hand.instant_result(split=False)
        if not hand.result and is_blackjack(self._dealer):
            hand.result = "dealer_blackjack"
        if hand.result:
            self._settle(events)

    def _play(self, verb: str, events: list[Event]) -> None:
        hand = self._hands[self._active]
        if verb == "surrender":
            hand.result = "surrender"
        elif verb == "double":
            self._bankroll.stake(hand.stake)
            hand.stake *= 2
            hand.doubled = True
        elif verb == "split":
            self._bankroll.stake(self._bet)
            self._hands.insert(self._active + 1, _Hand([hand.cards.pop()], self._bet))
        if verb in ("stand", "surrender") or self._draw_ends_hand(events):
            self._move_on(events)

    def _draw_ends_hand(self, events: list[Event]) -> bool:
        """Give the active hand a card, and return whether that leaves it nothing to decide."""
        hand = self._hands[self._active]
        self._draw(hand.cards, "player", events)
        hand.result = hand.instant_result(split=len(self._hands) > 1)
        return hand.result is not None or total(hand.cards) == 21

    def _move_on(self, events: list[Event]) -> None:
        events.append({"kind": "hand_ended", "hand": self._active})
        if self._active + 1 == len(self._hands):
            self._settle(events)
            return
        self._active += 1
        if self._draw_ends_hand(events):
            self._move_on(events)

    def _settle(self, events: list[Event]) -> None:
        events.append(revealed(self._dealer[1]))
        waiting = [hand for hand in self._hands if not hand.result]
        while waiting and self._dealer_hits():
            self._draw(self._dealer, "dealer", events)
        theirs = total(self._dealer)
        for hand in waiting:
            mine = total(hand.cards)
            if theirs > 21:
                hand.result = "dealer_bust"
            else:
                hand.result = "level" if mine == theirs else "higher" if mine > theirs else "lower"
        self._phase = "settled"
        returned = self._bankroll.settle(self._net())
        outcomes = [outcome_of(hand.net()) for hand in self._hands]
        events.append({"kind": "settled", "outcomes": outcomes, "returned": returned})

    def _dealer_hits(self) -> bool:
        made = total(self._dealer)
        return made < 17 or (made == 17 and is_soft(self._dealer))

    def _side_net(self) -> int:
        won = self._hands[0].result == "diamond_blackjack"
        return self._side_bet * (SIDE_BET_ODDS if won else -1)

    def _insurance_net(self) -> int:
        return self._insurance * (INSURANCE_ODDS if is_blackjack(self._dealer) else -1)

    def _net(self) -> int:
        return sum([hand.net() for hand in self._hands]) + self._side_net() + self._insurance_net()
