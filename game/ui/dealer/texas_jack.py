"""Texas Jack's table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import dollars
from game.rules.texas_dealer import MAX_PRESSURE
from game.saves.chip_tables import TexasJackTable
from game.ui.dealer import texas_words as words
from game.ui.dealer.betting import ChipScreen, itemised
from game.ui.markup import Html, html, only_if
from game.ui.parts.cards import total_text
from game.ui.parts.controls import intro, link, panel
from game.ui.parts.dealt import dealt_row, scouted_card, scouted_card_until
from game.ui.parts.forms import choice
from game.ui.reading import page_text

if TYPE_CHECKING:
    from game.rules.actions import Event
    from game.ui.app import App
    from game.ui.screen import Lead

_INTRO = intro(
    "Your total is your cards plus the whole board.",
    "The dealer shares the board until 17.",
    "Beat their total. Press to bet more.",
)
_MODE_NOTES = {
    "your_call": "You choose where each card goes.",
    "dealers_call": "A card goes to the board, or to you once the dealer is pat.",
}


class TexasJackScreen(ChipScreen):
    game = "texas-jack"
    bet_name = "Ante"
    fee_verbs = ("scout",)
    table: TexasJackTable

    def __init__(self, app: App, table: TexasJackTable | None = None) -> None:
        super().__init__(app, table or TexasJackTable(app.store, app.edge.seed))
        self._ladder = panel("Pressure and the Counter", Html(page_text("texas-jack-pressure")))
        self._stood_on_scouted: str | None = None

    def on_mode(self, change: str) -> None:
        if not self.follow() and not self.mid_hand():
            self.table.switch_mode(change.partition("=")[2])
            self._show_as_it_stands()

    def _play(self, move: str) -> None:
        self._stood_on_scouted = self.table.view["scouted"] if move == "stand" else None
        super()._play(move)

    def _cards_by_row(self) -> list[tuple[str, list[str | None]]]:
        return [(name, self.table.view[name]) for name in ("player", "board", "dealer")]

    def _lead_without_a_card(self) -> Lead:
        if self.table.view["scouted"]:
            return "#row-dealer", self._dealer_row(self._scouted())
        return "#stakes", self._hud()

    def _is_rare_win(self) -> bool:
        return bool(self.table.view["settlement"]["bounty"])

    def _fees(self) -> int:
        return -int(self.table.view["settlement"]["scout"])

    def _wager(self) -> int:
        return int(self.table.view["ante"] + self.table.view["pressed"])

    def _rows(self) -> list[Html]:
        view, timeline = self.table.view, self.timeline
        shared = view["shared"]
        sharing = "for both" if shared == len(view["board"]) else f"{shared} for both"
        board = html('<p class="total"><small>Board</small> <em>{}</em></p>', sharing)
        player = self._player_badge(
            view["player_total"], view["soft"], won=view["outcome"] == "win"
        )
        return [
            # Until the showdown the dealer has one card, so that row always has room.
            self._dealer_row(self._scouted()),
            dealt_row("board", board, view["board"], timeline, tagged_from=shared, style="board"),
            dealt_row("player", player, view["player"], timeline),
        ]

    def _links(self) -> list[tuple[str, str]]:
        return [("lesson", "Guided hand")] + super()._links()

    def _felt(self) -> Html:
        view = self.table.view
        top = [self._hud(), self._strip()]
        if view["phase"] == "empty":
            return html(
                '{}{}{}<div class="message">{}</div>',
                top,
                _INTRO,
                self._offer_of_lesson(),
                self._message(),
            )
        return html(
            '{}<div class="three-rows"><div class="dealer-news">{}</div>{}</div>{}',
            top,
            self._read(),
            self._rows(),
            self._message_box(),
        )

    def _offer_of_lesson(self) -> Html | None:
        if self.app.edge.keptInTab("lesson"):
            return None
        return link("#/texas-jack/lesson", "Learn with a guided hand", "button gold")

    def _strip(self) -> Html:
        view = self.table.view
        if not self.mid_hand() and not self.timeline.end:
            return html(
                '<div class="strip">{}<p><b>Next goal</b> {}</p></div>',
                self._mode_switch(),
                words.GOALS[view["next_goal"]],
            )
        pips = [
            html('<i class="{}"></i>', only_if(level < view["pressure"], "lit"))
            for level in range(MAX_PRESSURE)
        ]
        return html(
            '<div class="strip"><p><b>Pressure {} <span class="meter">{}</span></b> {}</p>'
            "<p><b>{}</b> {}</p></div>",
            view["pressure"],
            pips,
            words.counter(view),
            *words.goal(view),
        )

    def _mode_switch(self) -> Html | None:
        return choice("mode", "mode", "Mode", words.MODES, self.table.view["mode"])

    def _read(self) -> Html:
        view = self.table.view
        if view["read"]:
            read = self.timeline.once_dealt("read", words.read(view))
            return html('<p class="read">The read: dealer has <b>{}</b></p>', read)
        times = self.timeline.steps
        steps = [
            html(
                '<li class="{}" style="--at:{}"><b>{}</b> {}</li> ',
                only_if(times, "late"),
                times[index] if times else 0,
                step["total"],
                words.step(view, index),
            )
            for index, step in enumerate(view["steps"])
        ]
        return html('<ol class="read" aria-label="The dealer\'s steps">{}</ol>', steps)

    def _scouted(self) -> Html | None:
        card, timeline = self._stood_on_scouted, self.timeline
        if card and timeline.end:
            return scouted_card_until(card, timeline.motion(card)[1] or timeline.end)
        card = self.table.view["scouted"]
        return scouted_card(card, *timeline.motion(card)) if card and self.mid_hand() else None

    def _message(self) -> object:
        view = self.table.view
        if self.mid_hand():
            return self.adviser.html() or html("<p><small>{}</small></p>", words.advice(view))
        if view["phase"] == "empty":
            return [
                self._between_rounds(None),
                html("<small>{}</small>", _MODE_NOTES[view["mode"]]),
            ]
        why = [self._sentence(), itemised(words.items(view))]
        return self._between_rounds(self.timeline.outcome(view["outcome"], self._headline(), why))

    def _headline(self) -> str:
        view = self.table.view
        if view["outcome"] != "push":
            return super()._headline()
        return f"Push, less {dollars(-view['net'])}" if view["net"] else "Push"

    def _what_happened(self, events: list[Event]) -> list[str]:
        said = super()._what_happened(events)
        for event in events:
            if event["kind"] == "pressed":
                said.append(f"Pressed {dollars(event['amount'])}.")
            elif event.get("step") == "counter":
                said.append(f"Counter on {event['total']}.")
        return said

    def _items_to_say(self) -> list[tuple[str, int]]:
        return words.bonuses(self.table.view)

    def _sentence(self) -> str:
        return words.sentence(self.table.view)

    def _hand_in_words(self) -> str:
        view = self.table.view
        mine = total_text(view["player_total"], view["soft"])
        said = f"You have {mine}. Dealer has {words.read(view)}."
        if self.table.moves_this_round() == 1:
            return f"{said} Goal: {words.GOALS[view['goal']]}."
        pressure = f" Pressure {view['pressure']}." if view["pressure"] else ""
        return said + pressure + words.press_warning(view)

    def _controls(self) -> Html:
        view = self.table.view
        if not self.mid_hand():
            return self._betting_controls(None)

        def button(verb: str, label: str, detail: str, style: str = "") -> Html:
            obstacle = view["obstacles"].get(verb)
            return self._button(
                verb, label, words.OBSTACLES[obstacle] if obstacle else detail, style
            )

        if view["mode"] == "your_call":
            draws = [
                button("board", "Board", words.next_card(view), "primary"),
                button("hand", "Hand", f"{view['hand_draws_left']} left", "primary"),
            ]
        else:
            draws = [button("hit", "Hit", words.next_card(view), "primary")]
        offer = " " + dollars(view["press_offer"]) if view["press_offer"] else ""
        room = f"{dollars(view['press_room'])} left to press"
        minor = [
            button("press", "Press" + offer, room, "wide"),
            button("scout", "Scout " + dollars(view["scout_cost"]), "See the next card", "wide"),
        ]
        return self._button_rows(minor, draws + [self._button("stand", "Stand")])

    def _panel(self) -> Html:
        return self._ladder


SCREEN = TexasJackScreen
