"""The dialog in which a player sets their own maximum bet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.chips import DOLLAR, MAX_BET, MIN_BET, dollars
from game.saves.bet_limit import BetLimit, next_week
from game.ui.markup import Html, html
from game.ui.parts.forms import text_form
from game.ui.screen import Dialog

if TYPE_CHECKING:
    from game.ui.app import App

_RANGE = f"{dollars(MIN_BET)} to {dollars(MAX_BET)}"


def typed_cents(text: str) -> int:
    """Read whole dollars as people type them.

    >>> typed_cents(" $1,000 "), typed_cents("25.00")
    (100000, 2500)
    """
    whole, _, part = text.strip().lstrip("$").strip().partition(".")
    groups = whole.split(",")
    digits = "".join(groups)
    misgrouped = any(len(group) != 3 for group in groups[1:])
    if (
        not 0 < len(digits) < 10
        or digits.strip("0123456789")
        or misgrouped
        or part not in ("", "0", "00")
    ):
        raise ValueError(f"Type a whole number of dollars, {_RANGE}.")
    return int(digits) * DOLLAR


class BetOptionsDialog(Dialog):
    title = "Bet Options"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._limit = BetLimit(app.store)
        self._refusal = ""

    def on_limit(self, text: str) -> None:
        try:
            cents = typed_cents(text)
            self._refusal = "That is your limit already." if cents == self._limit.cents() else ""
            self._limit.change(cents, int(self.app.edge.now()))
            self.app.on_storage("")
        except ValueError as refusal:
            self._refusal = str(refusal)

    def html(self) -> Html:
        now, cents = int(self.app.edge.now()), self._limit.cents()
        locked_until = self._limit.locked_until(now)
        when = self.app.edge.localTime(str(locked_until or next_week(now)))
        about = html(
            '<p role="status">Your maximum opening bet is <b>{}</b>, in Super Fun 21 and '
            "Texas Jack. "
            "It can be changed once a week; weeks start on Friday at 00:00 EST.</p>",
            dollars(cents),
        )
        if locked_until:
            return html("{}<p>You can next change it on <b>{}</b>, your time.</p>", about, when)
        button = html('<button class="button primary">Set limit</button>')
        label = f"New maximum, {_RANGE}"
        return html(
            '{}<p id="about-limit">You can change it now, and then not again until <b>{}</b>, '
            "your time.</p>{}",
            about,
            when,
            text_form("limit", label, str(cents // DOLLAR), self._refusal, button, "numeric"),
        )
