"""Building a bet from chips, at the tables that are played for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import MIN_BET, REBUY, dollars, opening_bet, signed
from game.ui import sound
from game.ui.dealer.bet_options import BetOptionsDialog
from game.ui.dealer.next_bet import NextBet
from game.ui.dealer.stacks import stack, toss, tray
from game.ui.dealer.table import DealerScreen
from game.ui.dealer.words import won_or_lost
from game.ui.markup import Html, html, only_if
from game.ui.parts.controls import action, icon, stat

if TYPE_CHECKING:
    from game.saves.tables import Table
    from game.ui.app import App

# The characters of bankroll and bet that fit a small phone at full size.
_ROOM_FOR_FIGURES = 15
# In the tray's place, since another line on the felt would jolt the result.
_OUT_OF_CHIPS = html(
    '<p class="actions minor note">You are out of chips. A rebuy adds {}, free.</p>', dollars(REBUY)
)
_TOO_FEW_CHIPS = html('<span class="unseen">, too few chips</span>')


def itemised(items: list[tuple[str, int]]) -> Html:
    lines = [html("<li>{} <b>{}</b></li> ", label, signed(cents)) for label, cents in items]
    return html('<ul class="items">{}</ul>', lines)


class ChipScreen(DealerScreen):
    """The bet stays in place from round to round, so Deal alone plays it again."""

    bet_name = "Bet"
    # These are paid to the dealer. Other moves that cost chips add them to the stake.
    fee_verbs: tuple[str, ...] = ()
    side_bet_price = 0

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table)
        self._next = NextBet(app.edge, table, self.route)
        self._removing = False
        self.refusal = ""
        # Whether the result stays on show beside the refusal, as it must if it has not been seen.
        self._result_is_news = False
        # What a round had at stake, until the dealer is seen to finish or the next bet is touched.
        self._stake_on_show = 0
        self._bankroll_before = 0

    @property
    def bet(self) -> int:
        """Return the next bet. One that a loss has left too large is off, once the loss is seen."""
        covered = self._next.cents <= self.table.view["bankroll"] or self.timeline.end
        return self._next.cents if covered else 0

    def _restore_bet(self) -> None:
        self._next.reset()
        self.refusal = ""

    def follow(self) -> bool:
        changed = super().follow()
        if changed:
            self._next.take_up()
        else:
            self._next.keep_within_limit()
        return changed

    def _show_as_it_stands(self) -> None:
        super()._show_as_it_stands()
        self.refusal = ""

    def on_chip(self, cents: str) -> None:
        if self._removing:
            self.on_remove_chip(cents)
        elif self._allows(self.bet + int(cents)):
            if self.bet + int(cents) + self._side_bet() > self._bankroll_on_show():
                # Only what the round returns can cover it, and that tells how the round ends.
                self._skip_showdown()
            toss(self.app.edge, int(cents), "tray", "bet")
            self._set_bet(self.bet + int(cents))

    def on_remove_chip(self, cents: str) -> None:
        toss(self.app.edge, min(int(cents), self.bet), "bet", "tray")
        self._set_bet(max(self.bet - int(cents), 0))

    def on_removing(self, _: str) -> None:
        self._removing = not self._removing
        change = "taken off" if self._removing else "added to"
        self.app.edge.announce(f"Chips are now {change} the {self.bet_name.lower()}.")

    def on_clear(self, _: str) -> None:
        toss(self.app.edge, self.bet, "bet", "tray")
        self._next.side = False
        self._set_bet(0)

    def on_repeat(self, _: str) -> None:
        built, last = (self._next.cents, self._next.side), self._next.last()
        self._restore_bet()
        if self._allows(last):
            toss(self.app.edge, last, "tray", "bet")
            self._set_bet(last)
        else:
            self._next.change(*built)

    def on_bet_options(self, _: str) -> None:
        self.refusal = ""
        self.app.open_dialog(BetOptionsDialog(self.app))

    def _set_bet(self, cents: int) -> None:
        self._next.change(cents, self._next.side)
        self.refusal, self._stake_on_show = "", 0
        self._removing = self._removing and cents > 0
        sound.play(self.app, [("chip", 0)])
        self.app.edge.announce(f"{self.bet_name} {dollars(cents)}.")

    def _wager(self) -> int:
        """Return what is at stake in the hand in play."""
        raise NotImplementedError

    def _fees(self) -> int:
        """Return what the settled round paid the dealer before its end, by `fee_verbs`."""
        return 0

    def _hand_in_words(self) -> str:
        """Say how the hand in play stands, for a screen reader."""
        raise NotImplementedError

    def _sentence(self) -> str:
        """Say why the settled round ended as it did."""
        raise NotImplementedError

    def _items_to_say(self) -> list[tuple[str, int]]:
        """Return the settlement's lines that a screen reader needs to make sense of the sum."""
        return []

    def _side_bet(self) -> int:
        return self.side_bet_price if self._next.side else 0

    def _allows(self, cents: int) -> bool:
        """Return whether this bet could be placed. If not, show why, after any result to come."""
        try:
            limit = self._next.limit.cents()
            opening_bet(cents, self.table.view["bankroll"], limit, self._side_bet())
        except ValueError as refusal:
            self._result_is_news = bool(self.timeline.end)
            if self._result_is_news:
                self._skip_showdown()
            self.refusal = str(refusal)
            self.app.edge.announce(self.refusal)
            return False
        return True

    def _choose(self, verb: str) -> None:
        if verb != "deal":
            self.refusal = ""
            self._play(verb)
            if verb == "rebuy":
                self._restore_bet()
        elif self._allows(self.bet):
            self._play(f"deal {self.bet}" + (" side" if self._side_bet() else ""))
            self._removing = False
            self._restore_bet()

    def _play(self, move: str) -> None:
        self._bankroll_before = self.table.view["bankroll"]
        wager = self._wager() if self.mid_hand() else 0
        super()._play(move)
        edge, paid = self.app.edge, self._paid()
        if move == "rebuy":
            toss(edge, REBUY, "dealer", "bankroll")
        elif move in self.fee_verbs:
            toss(edge, paid, "bankroll", "dealer")
        elif move.startswith("deal"):
            wager = self.table.notes["last_bet"]
        else:
            toss(edge, paid, "bankroll", "bet")
            wager += paid
        self._stake_on_show = wager

    def _paid(self) -> int:
        """Return what the last move took from the bankroll. For a rebuy that is below zero."""
        return int(self._bankroll_before + self.timeline.returned - self.table.view["bankroll"])

    def _cues(self) -> list[tuple[str, int]]:
        # A deal's chips were heard as its bet was built.
        is_deal = self.table.moves_this_round() == 1 and not self.table.has_just_rebought()
        return ([("chip", 0)] if self._paid() and not is_deal else []) + super()._cues()

    def _headline(self) -> str:
        net = self.table.view["net"]
        return (
            f"You {'win' if net > 0 else 'lose'} {dollars(abs(net))}" if net else "You break even"
        )

    def _summary(self) -> str:
        if self.mid_hand():
            return self._hand_in_words()
        if self.table.view["dealer"]:
            items = [won_or_lost(*item) for item in self._items_to_say()]
            broke = ["You are out of chips."] if "rebuy" in self._legal() else []
            return " ".join([self._sentence(), self._headline() + "."] + items + broke)
        return f"Bankroll {dollars(self.table.view['bankroll'])}."

    def _result_seen(self) -> None:
        self._stake_on_show = 0
        # A fee flew when it was paid.
        net = self.table.view["net"] + self._fees()
        source, target = ("dealer", "bankroll") if net > 0 else ("bet", "dealer")
        if self.app.screen is self:
            toss(self.app.edge, abs(net), source, target)

    def _skip_showdown(self) -> None:
        super()._skip_showdown()
        # Deal may now stand for another bet.
        self.app.pause()

    def _bankroll_on_show(self) -> int:
        """Until the dealer is seen to finish, the stakes are still out."""
        still_out = self.timeline.returned if self.timeline.end else 0
        return int(self.table.view["bankroll"] - still_out)

    def _hud(self) -> Html:
        on_show = dollars(self._bankroll_on_show())
        bankroll = self.timeline.at_end(dollars(self.table.view["bankroll"]), on_show)
        at_stake = self._wager() if self.mid_hand() else self.timeline.end and self._stake_on_show
        cents = at_stake or self.bet
        # The type's size must not give a win away.
        figures = on_show + dollars(cents)
        return html(
            '<div id="stakes" class="hud{}"><dl class="hud">{}{}</dl>{}</div>',
            only_if(len(figures) > _ROOM_FOR_FIGURES, " rich"),
            stat("Bankroll", html('{}<i class="purse"></i>', bankroll)),
            stat("At stake" if at_stake else self.bet_name, [stack(cents), dollars(cents)], "bet"),
            self._corner(),
        )

    def _corner(self) -> Html:
        return html(
            '<button class="corner" data-do="bet_options" aria-haspopup="dialog">'
            "{}Bet Options</button>",
            icon("limit"),
        )

    def _between_rounds(self, outcome: Html | None) -> object:
        """Return the message while no hand is in play; `outcome` is the last round's card."""
        if self._is_broke() or (outcome and not self.refusal):
            return [outcome, self.adviser.html()]
        if self.refusal and self._result_is_news:
            return [outcome, html('<small class="refused">{}</small>', self.refusal)]
        if self.refusal:
            return html('<p class="refused">{}</p>', self.refusal)
        name = self.bet_name.lower()
        if self.table.has_just_rebought():
            return html("<p>{} added. Tap chips to build your {}.</p>", dollars(REBUY), name)
        return html("<p>Tap chips to build your {}, then deal.</p>", name)

    def _is_broke(self) -> bool:
        """Return whether to offer a rebuy, which must wait until the dealer is seen to finish."""
        return "rebuy" in self._legal() and not self.timeline.end

    def _betting_is_open(self) -> bool:
        """Buttons that take Hit's and Stand's places wait for the result, in case of a late tap."""
        return not self.timeline.end and not self._is_broke()

    def _deal_button(self) -> Html:
        if self._is_broke():
            return self._button("rebuy", "Rebuy", "Free " + dollars(REBUY), "primary deal")
        price = dollars(max(self.bet, MIN_BET)) + (" + $1" if self._side_bet() else "")
        return action(
            "deal",
            "Deal",
            enabled="deal" in self._legal() or "rebuy" in self._legal(),
            resting=self.app.paused,
            detail=only_if(not self.mid_hand(), price),
            style="primary deal",
        )

    def _room_to_bet(self) -> int:
        """Return how much the bet may grow. Until the result shows, only the limit may tell."""
        most = self._next.limit.cents()
        if not self.timeline.end:
            most = min(most, self.table.view["bankroll"] - self._side_bet())
        return most - self.bet if most >= MIN_BET else 0

    def _bet_button(
        self,
        verb: str,
        label: str,
        detail: object = None,
        *,
        enabled: bool = True,
        needs: int = 0,
        pressed: bool | None = None,
    ) -> Html:
        """Return a button that changes the bet. It fades if it `needs` more than the bankroll."""
        enabled = enabled and self._betting_is_open()
        beyond = enabled and needs > self.table.view["bankroll"]
        return action(
            verb,
            label,
            enabled=enabled,
            resting=self.app.paused,
            detail=html("{}{}", detail, _TOO_FEW_CHIPS) if beyond else detail,
            style="small beyond" if beyond else "small",
            do=verb,
            pressed=pressed,
        )

    def _betting_controls(self, extra: Html | None) -> Html:
        can_bet, resting = not self._is_broke(), self.app.paused
        chips = tray(self._removing, resting, self._room_to_bet())
        remove = action(
            "removing",
            "Remove",
            enabled=self.bet > 0,
            resting=resting,
            do="removing",
            pressed=self._removing,
        )
        chip_row = html('<div class="actions minor chips">{}{}</div>', chips, remove)
        last = self._next.last()
        again = last + (self.side_bet_price if self.table.notes["side_bet"] else 0)
        return html(
            '{}<div class="actions">{}{}{}{}</div>',
            chip_row if can_bet else _OUT_OF_CHIPS,
            self._bet_button(
                "clear", "Clear", enabled=bool(self.bet or self._side_bet() or self.refusal)
            ),
            self._bet_button(
                "repeat", "Repeat", only_if(last, dollars(last)), enabled=last > 0, needs=again
            ),
            extra,
            self._deal_button(),
        )
