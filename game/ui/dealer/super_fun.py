"""Super Fun 21's table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import MIN_BET, dollars, outcome_of, signed
from game.rules.super_fun import SIDE_BET, SIDE_BET_ODDS
from game.saves.chip_tables import SuperFunTable
from game.ui import sound
from game.ui.dealer import super_fun_words as words
from game.ui.dealer.betting import ChipScreen, itemised
from game.ui.dealer.words import cards_dealt
from game.ui.markup import Html, html, only_if
from game.ui.parts.cards import total_badge, total_text
from game.ui.parts.controls import intro, panel
from game.ui.parts.dealt import dealt_row
from game.ui.reading import page_text

if TYPE_CHECKING:
    from game.rules.actions import Event, View
    from game.ui.app import App
    from game.ui.screen import Lead

_INTRO = intro(
    "Beat the dealer's total, but stay within 21.",
    "Double or surrender on any number of cards.",
    "Five-card 21 pays double. Six cards win.",
)
_MOTTO = html('<p class="motto">Dealer hits soft 17</p>')


class SuperFunScreen(ChipScreen):
    game = "super-fun"
    fee_verbs = ("insure",)
    parting_verbs = ("split",)
    side_bet_price = SIDE_BET

    def __init__(self, app: App) -> None:
        super().__init__(app, SuperFunTable(app.store, app.edge.seed))
        self._payouts = panel("Payouts", Html(page_text("super-fun-payouts")))
        self._seats_changed = False
        self._side_is_news = False

    def lead(self) -> Lead | None:
        # One card alone would fly to a seat that is about to move.
        return ("#seats", self._seats()) if self._seats_changed else super().lead()

    def _play(self, move: str) -> None:
        seats, self._side_is_news = len(self.table.view["hands"]), False
        super()._play(move)
        self._seats_changed = seats != len(self.table.view["hands"])

    def on_side(self, _: str) -> None:
        self._next.change(self._next.cents, not self._next.side)
        if self._next.side and not self._allows(self.bet):
            self._next.change(self._next.cents, False)
            return
        self.refusal, self._side_is_news = "", True
        sound.play(self.app, [("chip", 0)])
        self.app.edge.announce(words.SIDE_BET_TERMS if self._next.side else "Side bet off.")

    def _between_rounds(self, outcome: Html | None) -> object:
        if self._side_is_news and self._next.side and not self.refusal:
            return html("<p>{}</p>", words.SIDE_BET_TERMS)
        return super()._between_rounds(outcome)

    def _show_as_it_stands(self) -> None:
        super()._show_as_it_stands()
        self._side_is_news = False

    def _wager(self) -> int:
        return sum([hand["stake"] for hand in self.table.view["hands"] if not hand["result"]])

    def _fees(self) -> int:
        return int(self.table.view["insurance"])

    def _is_rare_win(self) -> bool:
        view = self.table.view
        return view["net"] > 0 and any(hand["result"] in words.RARE_WINS for hand in view["hands"])

    def _is_bust(self) -> bool:
        return all(hand["total"] > 21 for hand in self.table.view["hands"])

    def _cues(self) -> list[tuple[str, int]]:
        cues, ended = super()._cues(), self.timeline.hands_ended
        hands = self.table.view["hands"]
        if not ended or hands[ended[0]]["result"] in (None,) + words.BY_TOTALS:
            return cues
        # A split hand that is settled while another waits sounds as a round would.
        hand = hands[ended[0]]
        own = [(outcome_of(hand["net"]), self._last_card_at(hand) + sound.AFTER_CARD_MS)]
        if self.mid_hand():
            return cues + own
        # Without motion it would sound on top of the round's result.
        waits = self.app.edge.pace() and any(each["result"] in words.BY_TOTALS for each in hands)
        return own + cues if waits else cues

    def _cards_by_row(self) -> list[tuple[str, list[str | None]]]:
        view = self.table.view
        seats = [(f"seat-{index}", hand["cards"]) for index, hand in enumerate(view["hands"])]
        return seats + [("dealer", view["dealer"])]

    def _felt(self) -> Html:
        view = self.table.view
        hud = self._hud()
        if not view["hands"]:
            message = self._between_rounds(None)
            return html('{}{}<div class="message">{}</div>', hud, _INTRO, message)
        return html("{}", [hud, self._dealer_row(), self._message_box(), self._seats()])

    def _seats(self) -> Html:
        seats = [self._hand(index, hand) for index, hand in enumerate(self.table.view["hands"])]
        return html('<div id="seats" class="seats seats-{}">{}</div>', len(seats), seats)

    def _hand(self, index: int, hand: View) -> Html:
        view = self.table.view
        split, active = len(view["hands"]) > 1, index == view["active"]
        label = f"Hand {index + 1}" if split else "You"
        told_at = self._last_card_at(hand) if split and not active else 0
        late = " late" if told_at else ""
        if split and not active:
            # The result names it by its number, and its state says if it is bust.
            style = "good" if self._outcome_on_show(hand) == "win" else ""
            badge = total_badge(label, hand["total"], "bad" if hand["total"] > 21 else style + late)
        else:
            badge = self._player_badge(hand["total"], hand["soft"], label, won=hand["net"] > 0)
        return dealt_row(
            f"seat-{index}",
            badge,
            hand["cards"],
            self.timeline,
            beside=self._seat_state(index, hand, late) if split else None,
            current=split and active,
            told_at=told_at,
        )

    def _last_card_at(self, hand: View) -> int:
        return self.timeline.motion(hand["cards"][-1])[1]

    def _seat_state(self, index: int, hand: View, late: str) -> Html:
        active, stake = self.table.view["active"], dollars(hand["stake"])
        if hand["result"] in words.BY_TOTALS:
            waiting = "Doubled" if hand["doubled"] else "Stands"
            state = self.timeline.at_end(words.label(hand), waiting)
            figure = self.timeline.at_end(signed(hand["net"]), stake)
        elif hand["result"]:
            state, figure = html("{}", words.label(hand)), html("{}", signed(hand["net"]))
        else:
            turn = "Playing" if index == active else "Next" if index > (active or 0) else "Stands"
            state = html("{}", "Doubled" if hand["doubled"] else turn)
            figure = html("{}", stake)
        markup = '<p class="seat-state {}"><small>{}</small> <b>{}</b></p>'
        return html(markup, self._outcome_on_show(hand) + late, state, figure)

    def _outcome_on_show(self, hand: View) -> str:
        """Return how a split hand ended, or "" while it is in play or waits for the dealer."""
        waits = hand["result"] in words.BY_TOTALS and self.timeline.end
        return outcome_of(hand["net"]) if hand["result"] and not waits else ""

    def _message(self) -> object:
        view = self.table.view
        if view["phase"] != "settled":
            asked = view["phase"] == "insurance" or view["hands"][view["active"]]["doubled"]
            news = words.question(view) if asked else self._insurance_news()
            usual = html("<p>{}</p>", news) if news else self._small_print()
            return self.adviser.in_place_of(usual, bool(news))
        items = words.items(view)
        why = [self._sentence(), only_if(items, itemised(items))]
        card = self.timeline.outcome(outcome_of(view["net"]), self._headline(), why)
        return self._between_rounds(card)

    def _small_print(self) -> Html:
        verbs = " or ".join(self.table.view["unaffordable"])
        return html("<p><small>Too few chips to {}.</small></p>", verbs) if verbs else _MOTTO

    def _insurance_news(self) -> str:
        paid = self.table.view["insurance"]
        if paid and self.mid_hand() and self.table.moves_this_round() == 2:
            return f"The dealer has no blackjack, so your {dollars(paid)} insurance is lost."
        return ""

    def _what_happened(self, events: list[Event]) -> list[str]:
        hands, news = self.table.view["hands"], self._insurance_news()
        said = [news] if news else []
        start = 0
        # One move can end a split hand and deal to the next.
        for at, event in enumerate(events):
            if event["kind"] == "hand_ended" and len(hands) > 1:
                end = words.split_hand_ended(event["hand"] + 1, hands[event["hand"]])
                said += cards_dealt(events[start:at]) + [end]
                start = at
        return said + cards_dealt(events[start:])

    def _sentence(self) -> str:
        return words.sentence(self.table.view)

    def _items_to_say(self) -> list[tuple[str, int]]:
        return words.items(self.table.view)

    def _hand_in_words(self) -> str:
        view = self.table.view
        hand = view["hands"][view["active"] or 0]
        whose = f"Hand {view['active'] + 1} has" if len(view["hands"]) > 1 else "You have"
        asked = view["phase"] == "insurance" or hand["doubled"]
        return (
            f"{whose} {total_text(hand['total'], hand['soft'])}. "
            f"{words.question(view) if asked else ''}"
        )

    def _controls(self) -> Html:
        view = self.table.view
        if not self.mid_hand():
            side = self._bet_button(
                "side",
                "Side bet",
                "$1 is on" if self._next.side else f"{SIDE_BET_ODDS} to 1",
                needs=0 if self._next.side else max(self.bet, MIN_BET) + SIDE_BET,
                pressed=self._next.side,
            )
            return self._betting_controls(side)
        if view["phase"] == "insurance":
            price = dollars(view["bet"] // 2) if "insure" in self._legal() else "Too few chips"
            main = [self._button("insure", "Insure", price), self._button("pass", "Pass")]
        else:
            main = [self._button("hit", "Hit", style="primary"), self._button("stand", "Stand")]
        minor = [
            self._button("double", "Double"),
            self._button("split", "Split"),
            self._button("surrender", "Surrender"),
        ]
        return self._button_rows(minor, main)

    def _panel(self) -> Html:
        return self._payouts


SCREEN = SuperFunScreen
