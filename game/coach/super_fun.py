"""The expected result of each move in Super Fun 21, in opening bets. Only a split is estimated."""

from __future__ import annotations

from collections.abc import Sequence

from game.cards import best_total
from game.coach.dealer_odds import DealerOdds, check_peek
from game.coach.unseen import ACE, TEN, Counts, checked, checked_hand, pips, without
from game.coach.views import NO_DECISION, Advice, View, card_values, reading
from game.rules.super_fun import HALVES_PAID, INSURANCE_ODDS, MAX_HANDS, long_hand_bonus

PAYS = {result: halves / 2 for result, halves in HALVES_PAID.items()}
# Enough to split to the limit and double every hand.
AMPLE_BETS = 2 * MAX_HANDS - 1
_INSURANCE_STAKE = 0.5
# The player draws on 20 at most, while the dealer's two cards make 20 at most.
_MOST_PIPS_BEFORE_A_DRAW = 40


class Solver:
    """Best play of one hand against an up card, remembering every hand that it has valued."""

    def __init__(self, odds: DealerOdds, from_split: bool = False, may_double: bool = True) -> None:
        self._odds = odds
        self._from_split = from_split
        self._may_double = may_double
        self._stands: dict[tuple[int, Counts], float] = {}
        self._best: dict[tuple[int, bool, int, Counts], float] = {}

    def values(self, player: Sequence[int], unseen: Counts, doubled: bool) -> dict[str, float]:
        """Return the value of every move but a split."""
        hard, has_ace = sum(player), ACE in player
        if doubled:
            stand = self._stand(best_total(hard, has_ace), unseen)
            return {"stand": 2 * stand, "surrender": 2 * PAYS["surrender"]}
        return self._moves(hard, has_ace, len(player), unseen)

    def split(self, card: int, unseen: Counts, may_split_again: bool) -> float:
        """Estimate a split, on a solver of split hands: each is played on its own cards alone."""
        value = 2 * self._one_card(card, unseen)
        first = dict(self._odds.next_cards(unseen)).get(card)
        if may_split_again and first:
            rest = without(unseen, card)
            gain = 2 * self._one_card(card, rest) - self._value(2 * card, card == ACE, 2, rest)
            second = dict(self._odds.next_cards(rest)).get(card, 0.0)
            # Either hand may pair again, but the table has room for only one more.
            value += first * (2 - second) * max(gain, 0.0)
        return value

    def _one_card(self, card: int, unseen: Counts) -> float:
        return self._moves(card, card == ACE, 1, unseen)["hit"]

    def _moves(self, hard: int, has_ace: bool, cards: int, unseen: Counts) -> dict[str, float]:
        hit = double = 0.0
        bust = 1.0
        for card, chance in self._odds.next_cards(unseen):
            if hard + card > 21:
                break
            bust -= chance
            ace, rest = has_ace or card == ACE, without(unseen, card)
            hit += chance * self._value(hard + card, ace, cards + 1, rest)
            if self._may_double:
                total = best_total(hard + card, ace)
                stand = self._stand(total, rest)
                double += chance * (stand if total == 21 else max(stand, PAYS["surrender"]))
        moves = {
            "hit": hit + bust * PAYS["bust"],
            "stand": self._stand(best_total(hard, has_ace), unseen),
            "surrender": PAYS["surrender"],
        }
        if self._may_double:
            moves["double"] = 2 * (double + bust * PAYS["bust"])
        return moves

    def _value(self, hard: int, has_ace: bool, cards: int, unseen: Counts) -> float:
        """Return the value of an undoubled hand that has just drawn without a bust."""
        value = self._best.get((hard, has_ace, cards, unseen))
        if value is None:
            total = best_total(hard, has_ace)
            if bonus := long_hand_bonus(cards, total, self._from_split):
                value = PAYS[bonus]
            elif total == 21:
                value = PAYS["blackjack"] if cards == 2 else self._stand(21, unseen)
            else:
                value = max(self._moves(hard, has_ace, cards, unseen).values())
            self._best[hard, has_ace, cards, unseen] = value
        return value

    def _stand(self, total: int, unseen: Counts) -> float:
        value = self._stands.get((total, unseen))
        if value is None:
            ahead, level = self._odds.ahead_and_level(total, unseen)
            value = (1 - ahead - level) * PAYS["higher"] + ahead * PAYS["lower"]
            self._stands[total, unseen] = value
        return value


def dealer_odds(up: int) -> DealerOdds:
    return DealerOdds((up,), hits_soft_17=True)


def is_pair(player: Sequence[int]) -> bool:
    return len(player) == 2 and player[0] == player[1]


def values(
    player: Sequence[int],
    up: int,
    unseen: Sequence[int],
    doubled: bool = False,
    *,
    from_split: bool = False,
    more_hands: int = MAX_HANDS - 1,
    spare_bets: int = AMPLE_BETS,
) -> dict[str, float]:
    """Return what each legal move is expected to win on this hand, with best play afterwards.

    Cards are values, with the ace as 1. `unseen` counts them from ace to ten, the hole card
    included, and the dealer is known not to have blackjack. `more_hands` is how many more the
    table has room for, and `spare_bets` how many more opening bets the bankroll covers. Raise
    ValueError for a position that cannot arise or has no decision.

    >>> advice = values([5, 10], 1, [3, 4, 4, 4, 3, 4, 4, 4, 4, 15])
    >>> max(advice, key=advice.get), round(advice["hit"], 4)
    ('surrender', -0.5184)
    """
    counts = checked_hand(player, up, unseen)
    check_peek(up, counts)
    if doubled and len(player) < 3:
        raise ValueError("A doubled hand has at least three cards.")
    if len(player) > (6 if doubled else 5):
        raise ValueError("Six cards end a hand, so there is nothing to decide.")
    if type(more_hands) is not int or not 0 <= more_hands < MAX_HANDS:
        raise ValueError(f"more_hands is 0 to {MAX_HANDS - 1}, not {more_hands!r}.")
    if type(spare_bets) is not int or spare_bets < 0:
        raise ValueError(f"spare_bets is a whole number, 0 or more, not {spare_bets!r}.")
    splits = min(more_hands, MAX_HANDS - 1 - from_split, spare_bets) if is_pair(player) else 0
    if sum(player) + up + pips(counts) - splits * player[0] <= _MOST_PIPS_BEFORE_A_DRAW:
        raise ValueError("Too few cards are unseen to be sure of finishing the round.")

    odds = dealer_odds(up)
    moves = Solver(odds, from_split, may_double=spare_bets > 0).values(player, counts, doubled)
    if splits:
        solver = Solver(odds, from_split=True, may_double=spare_bets > 1)
        moves["split"] = solver.split(player[0], counts, may_split_again=splits > 1)
    return moves


def insurance_values(unseen: Sequence[int]) -> dict[str, float]:
    """Return the exact result of the insurance bet alone, in opening bets.

    >>> insurance_values([3, 4, 4, 4, 3, 3, 4, 4, 4, 16])["insure"] < 0
    True
    """
    counts = checked(unseen, [ACE])
    blackjack = counts[TEN - 1] / sum(counts)
    return {"insure": _INSURANCE_STAKE * (blackjack * (INSURANCE_ODDS + 1) - 1), "pass": 0.0}


def advise(view: View) -> Advice:
    """Return the values of a `SuperFun.view()`'s legal actions, and which are estimates."""
    with reading("Super Fun 21"):
        if view["phase"] not in ("insurance", "playing"):
            raise ValueError(NO_DECISION)
        bet, bankroll, unseen = view["bet"], view["bankroll"], view["unseen"]
        if bet <= 0:
            raise ValueError(f"A round in play has a bet above 0, not {bet}.")
        if view["phase"] == "insurance":
            moves = insurance_values(unseen)
            if bankroll < bet * _INSURANCE_STAKE:
                del moves["insure"]
            return moves, []
        hands = len(view["hands"])
        hand = view["hands"][view["active"]]
        up, *player = card_values([view["dealer"][0], *hand["cards"]])
        doubled, spare_bets = hand["doubled"], bankroll // bet
    moves = values(
        player,
        up,
        unseen,
        doubled,
        from_split=hands > 1,
        more_hands=MAX_HANDS - hands,
        spare_bets=spare_bets,
    )
    return moves, ["split"] if "split" in moves else []
