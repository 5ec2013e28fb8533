"""Texas Jack's guided hand: the real table on a stacked deck, with a bankroll of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import DECK
from game.rules.chips import DOLLAR
from game.saves.chip_tables import TexasJackTable
from game.saves.memory import MemoryStorage
from game.saves.store import Store
from game.ui.coach.adviser import Adviser
from game.ui.dealer.texas_jack import TexasJackScreen
from game.ui.markup import Html, html
from game.ui.parts.controls import action, link

if TYPE_CHECKING:
    from game.ui.app import App

_ANTE = 30 * DOLLAR
_TOP_CARDS = ["2H", "9S", "5C", "4D", "3S", "6H", "KC"]
STEPS = (
    ("deal", "This hand is a lesson, so your own chips stay put. Tap Deal."),
    (
        "press",
        "You have 7: your 2 and the board's 5. The read gives the dealer's range. "
        "Press to add to your wager and meet the goal.",
    ),
    (
        "board",
        "Each press raises the Pressure. Now tap Board: the dealer is under 17, so the card "
        "counts for you both.",
    ),
    (
        "board",
        "You have 11, and the read moved too. The dealer may have 17 by now. "
        "Tap Board to find out.",
    ),
    (
        "press",
        "That card is tagged yours: the dealer let it go, so they are pat on 17 or more. "
        "Press again. A late press adds 2 Pressure.",
    ),
    (
        "scout",
        "At Pressure 3 a dealer who is behind will risk a card, the Counter. "
        "On 14 you could bust, so Scout the next card.",
    ),
    (
        "hand",
        "It is a 6. Tap Hand to take it. A Hand card is never shared, and you get two a hand.",
    ),
    ("stand", "You have 20. Stand, and watch the dealer's reasons appear above their cards."),
)


class _LessonTable(TexasJackTable):
    def _shuffle(self) -> list[str]:
        return _TOP_CARDS + [card for card in DECK if card not in _TOP_CARDS]


class LessonScreen(TexasJackScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, _LessonTable(Store(MemoryStorage()), app.edge.seed))
        self.title = "Texas Jack: guided hand"
        self._begin()

    def on_again(self, _: str) -> None:
        self._begin()
        self.app.pause()

    def _begin(self) -> None:
        self.table = _LessonTable(Store(MemoryStorage()), self.app.edge.seed)
        self.bet = _ANTE
        self._step = 0
        self._show_as_it_stands()

    def _new_adviser(self) -> Adviser:
        return Adviser(self.app, self.game, judging=False)

    def mid_hand(self) -> bool:
        return bool(self.table.view["phase"] == "playing")

    def _legal(self) -> list[str]:
        return [verb for verb, _ in STEPS[self._step : self._step + 1]]

    def _choose(self, verb: str) -> None:
        self._step += 1
        self._play(f"deal {_ANTE}" if verb == "deal" else verb)

    def _summary(self) -> str:
        return STEPS[self._step][1] if self._legal() else super()._summary()

    def _corner(self) -> Html:
        return html('<a class="corner" href="#/texas-jack" data-keys="escape">Skip lesson</a>')

    def _offer_of_lesson(self) -> None:
        return None

    def _mode_switch(self) -> Html:
        return html("<p><b>Guided hand</b> Your Call mode</p>")

    def _hint_button(self) -> Html:
        return action("hint", "Hint", enabled=False)

    def _message(self) -> object:
        if not self._legal():
            return super()._message()
        text = STEPS[self._step][1]
        return html('<p class="lesson"><b>{}/{}</b> {}</p>', self._step + 1, len(STEPS), text)

    def _betting_controls(self, _: Html | None) -> Html:
        if self._legal():
            note, buttons = (
                "Only the button that the lesson asks for will work.",
                [self._deal_button()],
            )
        else:
            note = "The Counter failed, so you won its bounty too."
            buttons = [
                link("#/texas-jack", "Go to the table", "action small primary"),
                html('<button class="action small" data-do="again">Replay the lesson</button>'),
            ]
        return html(
            '<p class="actions minor note">{}</p><div class="actions lesson-buttons{}">{}</div>',
            self.timeline.at_end(note),
            " resting" if self.app.paused else "",
            buttons,
        )
