"""Texas Jack's guided hand: the real table on a stacked deck, with a bankroll of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import DECK
from game.digits import is_digits
from game.rules.chips import DOLLAR
from game.saves.chip_tables import TexasJackTable
from game.saves.memory import MemoryStorage
from game.saves.store import Store
from game.ui.coach.adviser import Adviser
from game.ui.dealer.texas_jack import TexasJackScreen
from game.ui.markup import Html, html, only_if
from game.ui.parts.controls import action, capitalised, link

if TYPE_CHECKING:
    from game.ui.app import App

_ANTE = 30 * DOLLAR
_WRONG_TAP = "Not yet."
_LAST_WORD = (
    "You beat the Counter and won its bounty. A board card that busts the dealer wins at once."
)
# Chosen so that the coach agrees with every step.
_TOP_CARDS = ["2H", "9S", "3C", "5D", "6S", "4H", "KC"]
STEPS = (
    ("deal", "This hand is a lesson, so your own chips stay put. Tap Deal."),
    (
        "press",
        "You have 5: your 2 and the board's 3. The read gives the dealer's range. "
        "Press to add to your wager and meet the goal.",
    ),
    (
        "board",
        "Pressure lets a beaten dealer draw again: the Counter. Now tap Board. Under 17, the "
        "dealer shares the card.",
    ),
    (
        "press",
        "You may press once after each card. From Pressure 2, beating the Counter pays a bounty. "
        "Press again.",
    ),
    (
        "hand",
        "No card can bust 10, so keep the next to yourself. Tap Hand: it is never shared, and "
        "you get two a hand.",
    ),
    ("scout", "At 16, most cards bust you. Tap Scout, and pay to see the next one first."),
    (
        "board",
        "It is a 4, which makes 20. Take it with Board: whether the dealer shares it tells you "
        "more about their total.",
    ),
    (
        "press",
        "It is tagged yours: on 17 to 19 the dealer is pat, and shares no more. Press: "
        "Pressure 3 doubles the bounty.",
    ),
    (
        "stand",
        "Now stand. A dealer who is ahead stops, even under 17. Watch their reasons appear "
        "above their cards.",
    ),
)


class _LessonTable(TexasJackTable):
    def _shuffle(self) -> list[str]:
        return _TOP_CARDS + [card for card in DECK if card not in _TOP_CARDS]


def _move(verb: str) -> str:
    return f"deal {_ANTE}" if verb == "deal" else verb


def new_table(steps_done: int = 0) -> _LessonTable:
    table = _LessonTable(Store(MemoryStorage()), str)
    table.notes["last_bet"] = _ANTE
    for verb, _ in STEPS[:steps_done]:
        table.play(_move(verb))
    return table


def open_lesson(app: App) -> LessonScreen:
    """The lesson is not saved, but neither a look at the rules nor a reload may restart it."""
    left, step = app.last_table, app.edge.recalled()
    if isinstance(left, LessonScreen):
        return LessonScreen(app, left.table)
    return LessonScreen(app, new_table(int(step) if is_digits(step, longest=2) else 0))


class LessonScreen(TexasJackScreen):
    def __init__(self, app: App, table: TexasJackTable) -> None:
        super().__init__(app, table)
        self.title = "Texas Jack: guided hand"
        self._wrong_taps = 0
        self._keep_place()

    def introduction(self) -> str:
        return f"{self.title}. {self._summary()}"

    def on_unavailable(self, _: str) -> None:
        if self._legal():
            self._wrong_taps += 1
            self.app.edge.announce(f"{_WRONG_TAP} This step needs {capitalised(self._legal()[0])}.")

    def on_again(self, _: str) -> None:
        self.table = new_table()
        self.app.last_table = self
        self._show_as_it_stands()
        self.app.pause()
        self.app.edge.announce(self.introduction())

    @property
    def _step(self) -> int:
        return self.table.moves_this_round()

    def _keep_place(self) -> None:
        self.app.edge.remember(str(self._step % len(STEPS)))

    def _new_adviser(self) -> Adviser:
        return Adviser(self.app, self.game, judging=False)

    def mid_hand(self) -> bool:
        return bool(self.table.view["phase"] == "playing")

    def _legal(self) -> list[str]:
        return [verb for verb, _ in STEPS[self._step : self._step + 1]]

    def _choose(self, verb: str) -> None:
        self._play(_move(verb))
        self._wrong_taps = 0
        self._keep_place()
        if not self._legal():
            self.app.edge.keepInTab("lesson", "done")
            # So that a page leads back to the real table, and a link to the lesson starts it anew.
            self.app.last_table = None

    def _summary(self) -> str:
        return STEPS[self._step][1] if self._legal() else super()._summary()

    def _corner(self) -> Html:
        label = "Skip lesson" if self._legal() else "Leave lesson"
        return html('<a class="corner" href="#/texas-jack" data-keys="escape">{}</a>', label)

    def _offer_of_lesson(self) -> None:
        return None

    def _mode_switch(self) -> Html:
        return html("<p><b>Guided hand</b> Your Call mode</p>")

    def _hint_button(self) -> Html:
        return action("hint", "Hint", enabled=False)

    def _message(self) -> object:
        if not self._legal():
            return super()._message()
        return html(
            '<p id="lesson-{}" class="lesson{}"><b>{}</b> {}</p>',
            self._wrong_taps,
            only_if(self._wrong_taps, " shaken"),
            _WRONG_TAP if self._wrong_taps else f"{self._step + 1}/{len(STEPS)}",
            STEPS[self._step][1],
        )

    def _betting_controls(self, _: Html | None) -> Html:
        if self._legal():
            note, buttons = (
                "Only the button that the lesson asks for will work.",
                [self._deal_button()],
            )
        else:
            note = _LAST_WORD
            buttons = [
                link("#/texas-jack", "Go to the table", "action small primary"),
                html('<button class="action small" data-do="again">Replay the lesson</button>'),
            ]
        return html(
            '<p class="actions minor note">{}</p><div class="actions{}">{}</div>',
            self.timeline.at_end(note),
            " resting" if self.app.paused else "",
            buttons,
        )
