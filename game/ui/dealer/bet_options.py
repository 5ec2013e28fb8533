"""The dialog in which a player sets their own maximum bet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.digits import is_digits
from game.rules.chips import DOLLAR, MAX_BET, MIN_BET, dollars
from game.saves.bet_limit import BetLimit, check_limit, next_week
from game.ui.markup import Html, html
from game.ui.parts.forms import answer, text_form
from game.ui.screen import Dialog

if TYPE_CHECKING:
    from game.ui.app import App

_RANGE = f"{dollars(MIN_BET)} to {dollars(MAX_BET)}"
# A phone's number pad may type Arabic, Persian, Devanagari, Bengali, Burmese or full-width digits.
_ZEROS = (0x660, 0x6F0, 0x966, 0x9E6, 0x1040, 0xFF10)
_PLAIN_DIGITS = {chr(zero + digit): str(digit) for zero in _ZEROS for digit in range(10)}


def typed_cents(text: str) -> int:
    """Read whole dollars as people type them.

    >>> typed_cents(" $1,000 "), typed_cents("25.00"), typed_cents("۴۶")
    (100000, 2500, 4600)
    """
    text = "".join([_PLAIN_DIGITS.get(each, each) for each in text])
    whole, _, part = text.strip().lstrip("$").strip().partition(".")
    groups = whole.split(",")
    digits = "".join(groups)
    misgrouped = any(len(group) != 3 for group in groups[1:])
    if not is_digits(digits, longest=9) or misgrouped or part not in ("", "0", "00"):
        raise ValueError(f"Type a whole number of dollars, {_RANGE}.")
    return int(digits) * DOLLAR


class BetOptionsDialog(Dialog):
    title = "Bet Options"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._limit = BetLimit(app.store)
        self._refusal = ""
        self._typed = self._limit.cents()
        # A slip of the finger would stand for up to a week, so the figure is shown back first.
        self._asking = False

    def on_limit(self, text: str) -> None:
        try:
            cents = typed_cents(text)
            check_limit(cents)
            if cents == self._limit.cents():
                raise ValueError("That is your limit already.")
        except ValueError as refusal:
            self._refusal = str(refusal)
            return
        self._typed, self._asking, self._refusal = cents, True, ""
        self._turn_to(f"Limit your bets to {dollars(cents)}?")

    def on_retype(self, _: str) -> None:
        self._asking = False
        self._turn_to(BetOptionsDialog.title, "field-limit")

    def on_set_limit(self, _: str) -> None:
        self.on_storage("")
        if self._asking:
            self._asking = False
            self._limit.change(self._typed, self._now())
            self.app.on_storage("")
            self._turn_to("Limit set")

    def on_storage(self, _: str) -> None:
        """Another tab may use this week's change while the question stands."""
        self.app.on_storage("")
        if self._asking and self._limit.locked_until(self._now()):
            self._asking = False
            self._turn_to("Already changed this week")

    def html(self) -> Html:
        now = self._now()
        locked_until = self._limit.locked_until(now)
        when = self.app.edge.localTime(str(locked_until or next_week(now)))
        if self._asking:
            return html(
                "<p>You cannot change it again until <b>{}</b>, your time.</p> "
                '<div class="buttons">{}{}</div>',
                when,
                answer("set_limit", f"Set {dollars(self._typed)}", self.app.paused, "primary"),
                answer("retype", "Go back", self.app.paused),
            )
        about = html(
            "<p>Your maximum opening bet is <b>{}</b>, in every game with chips. "
            "It can be changed once a week; weeks start on Friday at 00:00 EST.</p> ",
            dollars(self._limit.cents()),
        )
        if locked_until:
            return html(
                '{}<p>You can next change it on <b>{}</b>, your time.</p><div class="buttons">{}'
                "</div>",
                about,
                when,
                answer("dialog_closed", "Done", self.app.paused, "primary"),
            )
        button = html('<button class="button primary">Set limit</button>')
        label, dollars_typed = f"New maximum, {_RANGE}", str(self._typed // DOLLAR)
        return html(
            '{}<p id="about-limit">You can change it now, and then not again until <b>{}</b>, '
            "your time.</p>{}",
            about,
            when,
            text_form("limit", label, dollars_typed, self._refusal, button, "numeric"),
        )

    def _now(self) -> int:
        return int(self.app.edge.now())

    def _turn_to(self, title: str, focus: str = "dialog") -> None:
        self.title, self.first_focus = title, focus
        self.app.pause()
        self.app.open_dialog(self)
