"""The player's own mistakes, to try again before the answer is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.coach.decisions import Decision
from game.saves.coaching import Coaching
from game.share import counted
from game.ui.coach import values
from game.ui.coach.accuracy import accuracy_panel, how_decisions_count
from game.ui.markup import Html, html, only_if
from game.ui.parts import frame
from game.ui.parts.cards import card_names, total_badge
from game.ui.parts.controls import action, capitalised, link
from game.ui.parts.dealt import dealt_row
from game.ui.parts.ranks import rank_table
from game.ui.parts.timeline import Timeline
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.saves.store import Record
    from game.ui.app import App

# A fixed order, so that the buttons give nothing away.
_ORDER = (
    "hit",
    "board",
    "hand",
    "stand",
    "insure",
    "pass",
    "double",
    "split",
    "surrender",
    "press",
    "scout",
)
_NONE_WAITING = "No drills are waiting."
_QUESTION = "What is the best move?"


def _spoken(drill: Record) -> str:
    rows = [
        f"{label} {total}".strip(" ?") + f": {card_names([card or None for card in cards])}."
        for label, total, cards, _ in drill["rows"]
    ]
    return " ".join([drill["facts"]] + rows + [_QUESTION])


def _facts(drill: Record) -> list[Html]:
    """Return each sentence on its own, so that it can be found at a glance."""
    fact = '<span>{}<i class="unseen">.</i></span> '
    return [html(fact, sentence) for sentence in drill["facts"].rstrip(".").split(". ")]


class DrillScreen(Screen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game
        self.title = frame.name_of(game) + " drills"
        self._coaching = Coaching(app.store, game)
        self._next_drill()

    def on_try(self, verb: str) -> None:
        self._tried = verb
        self._coaching.tried(self._drills[0], solved=not self._decision().is_mistake(verb))
        self.app.edge.announce(f"{self._verdict()} {self._drills[0].get('why', '')}".strip())
        self.app.pause()

    def on_next(self, _: str) -> None:
        self._next_drill()
        self.app.edge.announce(_spoken(self._drills[0]) if self._drills else _NONE_WAITING)
        self.app.pause()

    def html(self) -> Html:
        if not self._drills:
            about = html(
                "<p>{} When the coach finds a mistake of yours, the position comes back here "
                "until you get it right.</p><p>{}</p>",
                _NONE_WAITING,
                how_decisions_count(self.game),
            )
            return self._page("Drills", about)
        drill = self._drills[0]
        why = drill.get("why")
        rows = [
            dealt_row(
                str(place),
                total_badge(label, total),
                [card or None for card in cards],
                Timeline([], 0),
                tagged_from=tagged_from,
            )
            for place, (label, total, cards, tagged_from) in enumerate(drill["rows"])
        ]
        answer = (
            [html("<p>{}</p>", self._verdict()), values.value_list(self._decision())]
            if self._tried
            else None
        )
        felt = html(
            '<p class="deck-name">Drill · {} waiting</p><p class="facts">{}</p>'
            '<div class="{}">{}</div>'
            '<div class="message tall"><div class="advice">{}</div></div>',
            counted(len(self._drills), "position"),
            [_facts(drill), only_if(self._tried and why, html(" <b>{}</b>", why))],
            "three-rows" if len(rows) > 2 else "rows",
            rows,
            answer or html("<p>{}</p>", _QUESTION),
        )
        ranks = only_if(drill["ranks"], rank_table(drill["caption"], drill["ranks"], {}))
        aside = accuracy_panel(self.app.store, self.game, with_link=False)
        return frame.table("drills", self.title, felt, [ranks, self._buttons()], aside)

    def _next_drill(self) -> None:
        self._drills = self._coaching.load()["drills"]
        self._tried = ""

    def _decision(self) -> Decision:
        drill = self._drills[0]
        return Decision(self.game, {"bet": drill["bet"]}, drill, drill["played"])

    def _verdict(self) -> str:
        decision = self._decision()
        if decision.is_mistake(self._tried):
            return values.what_it_cost(decision, self._tried)
        return f"Right. In the game you chose {capitalised(decision.played)}."

    def _buttons(self) -> Html:
        resting = self.app.paused
        if self._tried:
            buttons = [
                action(
                    "next", "Next drill", enabled=True, resting=resting, style="primary", do="next"
                ),
                link(self._last_table()[0], "Done", "action narrow"),
            ]
        else:
            verbs = [verb for verb in _ORDER if verb in self._drills[0]["values"]]
            style = "small" if len(verbs) > 3 else ""
            buttons = [
                action(
                    verb, capitalised(verb), enabled=True, resting=resting, style=style, do="try"
                )
                for verb in verbs
            ]
        return html('<div class="actions drill{}">{}</div>', only_if(resting, " resting"), buttons)
