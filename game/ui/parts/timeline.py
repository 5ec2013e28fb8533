"""When each part of a move appears. The page is right at once; CSS only delays what is seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.markup import Html, html

if TYPE_CHECKING:
    from game.rules.actions import Event

_DEAL_MS = 120
_DEALER_MS = 420
_REASON_MS = 700


class Timeline:
    """Times are milliseconds after the move, at normal speed.

    `end` is above 0 only while a showdown is still being played out on screen.
    """

    def __init__(self, events: list[Event], round_number: int, start: int = 0) -> None:
        # Part of each card's id, so that a card dealt twice running moves both times.
        self.round = round_number
        self.shuffled = False
        self.returned = 0
        self.settled_at = 0
        self.steps: list[int] = []
        self.hands_ended: list[int] = []
        self.first_card: str | None = None
        self._counted_at = 0
        self._motions: dict[str | None, tuple[str, int]] = {}
        now, pace = start, _DEAL_MS
        for event in events:
            kind = event["kind"]
            self.first_card = self.first_card or event.get("card")
            if kind == "reveal":
                pace = _DEALER_MS
                now += _DEALER_MS - _DEAL_MS if now else 0
                # After a blackjack the hole card is dealt like any other, and only then turned.
                just_dealt = None in self._motions
                self._motions[event["card"]] = ("dealt turned" if just_dealt else "turned", now)
                now += pace
            elif kind in ("card", "scouted"):
                self._motions[event["card"]] = ("dealt", now)
                if event["card"] and pace == _DEAL_MS:
                    self._counted_at = now
                now += pace
            elif kind == "step":
                self.steps.append(now)
                now += _REASON_MS if event["step"] in ("draw", "counter") else 0
            elif kind == "hand_ended":
                self.hands_ended.append(event["hand"])
            elif kind == "shuffled":
                self.shuffled = True
            elif kind == "settled":
                self.returned = event.get("returned", 0)
                self.settled_at = now
        self.end = now if pace == _DEALER_MS else 0

    def finish(self) -> None:
        """Note that all has been seen, so that no later redraw plays any of it again."""
        self.end, self.steps, self._motions = 0, [], {}

    def cards_to_come(self, cards: list[str | None]) -> list[str]:
        """Return those of these cards that the dealer draws after turning the hole card."""
        turned = [at for motion, at in self._motions.values() if motion == "turned"]
        return [card for card in cards if card and turned and self.motion(card)[1] > turned[0]]

    def card_times(self) -> list[int]:
        return sorted([at for _, at in self._motions.values()])

    def motion(self, card: str | None) -> tuple[str, int]:
        return self._motions.get(card, ("", 0))

    def once_dealt(self, name: str, figure: object) -> object:
        """Show a new hand's figure, such as its total, with the last card that it counts."""
        if not (self._counted_at and self._motions):
            return figure
        late = '<span id="{}-{}-{}" class="late" style="--at:{}">{}</span>'
        return html(late, name, self.round, self.first_card, self._counted_at, figure)

    def at_end(self, content: object, before: object = "") -> Html:
        """Show `before` until the dealer has finished, so that no figure gives the result away."""
        if not self.end or content == before:
            return html("<span>{}</span>", content)
        return html(
            '<span class="held" style="--at:{}" data-before="{}"><span>{}</span></span>',
            self.end,
            before,
            content,
        )

    def outcome(self, outcome: str, headline: str, why: object, button: object = None) -> Html:
        """Return the card that says how a round ended, once the dealer has finished."""
        return html(
            '<div id="outcome-{}" class="outcome {}{}" style="--at:{}"><div>'
            "<h2>{}</h2> {}</div>{}</div>",
            self.round,
            outcome,
            " late" if self.end else "",
            self.end,
            headline,
            why,
            button,
        )
