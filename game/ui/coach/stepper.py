"""Step through a reviewed deck as the player, the coach or hindsight played it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.markup import Html, html
from game.ui.parts.cards import rank_label
from game.ui.parts.controls import icon, panel
from game.ui.parts.forms import choice
from game.ui.sumul import board

if TYPE_CHECKING:
    from game.coach.review import Review

LINES = [("you", "You"), ("par", "Par"), ("best", "Hindsight")]
_WHOSE = {"you": "Your", "par": "Par's", "best": "Hindsight's"}
_TITLE = "Step through the deck"


def _step_that_draws(line: list[str], card_number: int) -> int:
    """Return the step at which a line draws this card of the deck, or its last if it never does."""
    draws = [step for step, verb in enumerate(line, 1) if verb == "hit"]
    return draws[card_number - 1] if card_number <= len(draws) else len(line)


class Stepper:
    """Steps and cards are numbered from 1."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._line, self._step = "par", 0
        self.go_to(1)

    def go_to(self, step: int) -> None:
        self._show(self._line, step, moving=step == self._step + 1)
        self._place_chosen = self._line, step

    def go_to_own_card(self, card_number: int) -> None:
        self._place_chosen = "you", _step_that_draws(self._review.lines["you"], card_number)
        self.switch_to("you")

    def switch_to(self, line: str) -> None:
        """Show another line at the same card. A look at a shorter one does not lose the place."""
        lines, (chosen_in, step) = self._review.lines, self._place_chosen
        if line != chosen_in:
            step = _step_that_draws(lines[line], lines[chosen_in][:step].count("hit"))
        self._show(line, step, moving=False)

    def spoken(self) -> str:
        return f"{self._move}: {self._verb}. {board.spoken(self._view, self._events)}"

    def html(self) -> Html:
        events = self._events if self._moving else []
        drew = self._events[0]["kind"] == "card"
        # Under the total that it made, "hit" would read as the choice on that total.
        done = "drew " + rank_label(self._events[0]["card"]) if drew else "stood"
        holder = "You" if self._line == "you" else "Hand"
        body = html(
            '{}<div class="felt replay">{}</div><input id="step" type="range" min="1" max="{}" '
            'value="{}" data-do="step" aria-label="Move"><div class="buttons">{}{}</div>',
            choice("line", "line", "Whose play", LINES, self._line),
            board.felt(self._view, events, f"{self._move}: {done}", flown=drew, holder=holder),
            len(self._review.lines[self._line]),
            self._step,
            self._button("left", self._step - 1, [icon("left"), "Previous"]),
            self._button("right", self._step + 1, ["Next", icon("right")]),
        )
        group = '<div id="stepper" tabindex="-1" role="group" aria-label="{}">{}</div>'
        return html(group, _TITLE, panel(_TITLE, body))

    def _show(self, line: str, step: int, moving: bool) -> None:
        self._line, self._step, self._moving = line, step, moving
        verbs = self._review.lines[line]
        game = self._review.game_after(verbs[: step - 1])
        self._verb = verbs[step - 1]
        self._events = game.apply(self._verb)
        self._view = game.view()
        self._move = f"{_WHOSE[line]} move {step} of {len(verbs)}"

    def _button(self, arrow: str, step: int, label: object) -> Html:
        return html(
            '<button id="step-{0}" class="button" data-do="step" data-value="{1}" '
            'data-keys="arrow{0}" aria-disabled="{2}">{3}</button>',
            arrow,
            step,
            not 1 <= step <= len(self._review.lines[self._line]),
            label,
        )
