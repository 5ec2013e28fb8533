"""What the dealer games' screens share: playing a move, and showing it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import outcome_of
from game.ui import sound
from game.ui.coach.adviser import Adviser
from game.ui.coach.dealer_reasons import reason_for_move
from game.ui.dealer.words import cards_dealt
from game.ui.markup import Html, html
from game.ui.parts import frame
from game.ui.parts.cards import hand_badge, total_badge
from game.ui.parts.controls import action, links_panel, sparks
from game.ui.parts.dealt import dealt_row, leading_card
from game.ui.parts.timeline import Timeline
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.rules.actions import Event
    from game.saves.tables import Table
    from game.ui.app import App
    from game.ui.screen import Lead

_FADE_MS = 200
_PARTING_MS = 200
_EVENTS_THAT_PAUSE = ("settled", "hand_ended", "insurance")


class DealerScreen(Screen):
    is_table = True
    # These move cards apart, and deal only once they have.
    parting_verbs: tuple[str, ...] = ()

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.title = frame.name_of(self.game)
        self.table = table
        self.timeline = Timeline([], 0)
        self._timers: list[str] = []
        self.adviser = self._new_adviser()
        links = [(f"#/{self.game}/{page}", label) for page, label in self._links()]
        self._more = links_panel("More " + self.title, links)

    def html(self) -> Html:
        aside = [self._panel(), self._more]
        felt = [self._felt(), self._sparks()]
        return frame.table(self.game, self.title, felt, self._controls(), aside)

    def message(self) -> Html | None:
        return html("{}", self._message()) if self.table.view["dealer"] else None

    def lead(self) -> Lead | None:
        card = leading_card(self._cards_by_row(), self.timeline)
        return card or (self._lead_without_a_card() if self.mid_hand() else None)

    def position(self) -> object:
        return self.table.view

    def follow(self) -> bool:
        changed = self.table.follow()
        if changed:
            self._show_as_it_stands()
        return changed

    def mid_hand(self) -> bool:
        legal = self._legal()
        return "deal" not in legal and "rebuy" not in legal

    def holds_back_updates(self) -> bool:
        return self.mid_hand() or bool(self.timeline.end)

    def on_play(self, verb: str) -> None:
        # If another tab has moved, this tap was meant for other cards.
        if self.follow():
            return
        if verb == "deal" and self._result_comes_before_a_deal():
            self._skip_showdown()
        elif verb in self._legal():
            self._choose(verb)

    def on_hint(self, _: str) -> None:
        if not self.follow() and self.mid_hand():
            self.adviser.hint(self.table.view, self._hint_shown, reason_for_move)

    def on_open(self, name: str) -> None:
        # The list of games shows the result, and the settings can change the dealer's pace.
        if self.timeline.end:
            self._skip_showdown()
        self.app.on_open(name)

    def _cards_by_row(self) -> list[tuple[str, list[str | None]]]:
        raise NotImplementedError

    def _felt(self) -> Html:
        raise NotImplementedError

    def _message(self) -> object:
        raise NotImplementedError

    def _controls(self) -> Html:
        raise NotImplementedError

    def _panel(self) -> Html:
        raise NotImplementedError

    def _summary(self) -> str:
        """Say how the hand stands, or how it ended, for a screen reader."""
        raise NotImplementedError

    def _what_happened(self, events: list[Event]) -> list[str]:
        """Return the sentences that a screen reader hears before the summary."""
        return cards_dealt(events)

    def _is_rare_win(self) -> bool:
        """Return whether the round that has just ended is worth a celebration."""
        raise NotImplementedError

    def _is_bust(self) -> bool:
        """Return whether a bust has decided the whole round."""
        return bool(self.table.view["player_total"] > 21)

    def _lead_without_a_card(self) -> Lead:
        return "#message", self._message_box()

    def _new_adviser(self) -> Adviser:
        return Adviser(self.app, self.game)

    def _links(self) -> list[tuple[str, str]]:
        return [("rules", "Rules and strategy"), ("records", "Records"), ("drills", "Drills")]

    def _legal(self) -> list[str]:
        return self.table.game.legal_actions()

    def _result_comes_before_a_deal(self) -> bool:
        """It does if it leaves no chips to deal with, or came unasked, as a blackjack does."""
        ended_on_its_deal = self.table.moves_this_round() == 1
        return bool(self.timeline.end) and (ended_on_its_deal or "rebuy" in self._legal())

    def _choose(self, verb: str) -> None:
        self._play(verb)

    def _hint_shown(self) -> None:
        if not self.follow():
            self.table.mark_hinted()

    def _show_as_it_stands(self) -> None:
        """Drop the last move's motion and advice, after a change that was no move."""
        self._drop_showdown()
        self.timeline = Timeline([], self.timeline.round)
        self.adviser.forget()

    def _play(self, move: str) -> None:
        before = self.table.view
        self._drop_showdown()
        unaided = self.mid_hand() and move != "new" and not self.table.is_hinted()
        events = self.table.play(move)
        start = 0
        if move in self.parting_verbs:
            start = _PARTING_MS
            # A slow device parts them in its lead, where the edge does not look for glides.
            self.app.edge.glideCards()
        self.timeline = Timeline(events, self.timeline.round + move.startswith("deal"), start)
        if unaided:
            self.adviser.judge(before, move)
        else:
            self.adviser.forget()
        if move == "rebuy" or any(event["kind"] in _EVENTS_THAT_PAUSE for event in events):
            self.app.pause()
        sound.play(self.app, self._cues())
        self._time_the_showdown()
        self.app.edge.announce(" ".join(self._what_happened(events) + [self._summary()]))

    def _time_the_showdown(self) -> None:
        pace, timeline, later = self.app.edge.pace(), self.timeline, self.app.later
        if not pace:
            timeline.finish()
        elif timeline.end:
            self._timers = [
                later(round(timeline.end * pace), self._result_seen),
                later(round((timeline.end + _FADE_MS) * pace), timeline.finish),
            ]

    def _result_seen(self) -> None:
        """Do what waits for the dealer to finish."""

    def _skip_showdown(self) -> None:
        """Show the result now, for a tap whose answer would give it away."""
        if self.timeline.end:
            self.app.edge.hush()
            for timer in self._timers:
                self.app.hurry(timer)
            self.timeline.settled_at = 0

    def _drop_showdown(self) -> None:
        """Cancel its sounds, and the redraws that would fall in the next hand."""
        if self.timeline.end:
            self.app.edge.hush()
            for timer in self._timers:
                self.app.cancel(timer)

    def _cues(self) -> list[tuple[str, int]]:
        cues = [("card", at) for at in self.timeline.card_times()]
        if self.timeline.end:
            view = self.table.view
            outcome = view["outcome"] if "outcome" in view else outcome_of(view["net"])
            # A bust is no secret, so it does not wait for the hole card.
            at = sound.AFTER_CARD_MS if self._is_bust() else self.timeline.end
            cues.append(("fanfare" if self._is_rare_win() else outcome, at))
        return cues

    def _sparks(self) -> Html | None:
        """These outlast the timeline, to finish their flight."""
        at = self.timeline.settled_at
        return sparks(self.timeline.round, at) if at and self._is_rare_win() else None

    def _button(self, verb: str, label: str, detail: object = None, style: str = "") -> Html:
        enabled = verb in self._legal()
        return action(
            verb, label, enabled=enabled, resting=self.app.paused, detail=detail, style=style
        )

    def _hint_button(self) -> Html:
        return action("hint", "Hint", enabled=self.mid_hand(), resting=self.app.paused, do="hint")

    def _deal_button(self) -> Html:
        return self._button("deal", "Deal", style="primary")

    def _button_rows(self, minor: list[Html], main: list[Html]) -> Html:
        """Return the controls: Hint ends the small row, and Deal the large one."""
        rows = '<div class="actions minor">{}{}</div><div class="actions">{}{}</div>'
        return html(rows, minor, self._hint_button(), main, self._deal_button())

    def _message_box(self) -> Html:
        return html('<div id="message" class="message tall">{}</div>', self._message())

    def _player_badge(self, total: int, soft: bool, label: str = "You", won: bool = False) -> Html:
        """A winning hand turns gold once the dealer is seen to finish."""
        style = "good" if won and not self.timeline.end else ""
        return hand_badge(total, soft, label, style, self.timeline.once_dealt("total", total))

    def _dealer_row(self, beside: Html | None = None) -> Html:
        view = self.table.view
        made = view["dealer_total"]
        badge = total_badge("Dealer", "?" if made is None else self.timeline.at_end(made, "?"))
        return dealt_row("dealer", badge, view["dealer"], self.timeline, beside=beside)
