"""The player's own mistakes, to try again before the answer is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.coach.decisions import Decision
from game.saves.coaching import VERBS, Coaching
from game.ui.coach import values
from game.ui.coach.accuracy import accuracy_panel
from game.ui.coach.positions import BOARD, SCOUTED
from game.ui.markup import Html, html, only_if
from game.ui.parts import frame
from game.ui.parts.cards import card_names, total_badge
from game.ui.parts.controls import action, capitalised, icon, keyless_action
from game.ui.parts.dealt import dealt_row, scouted_card
from game.ui.parts.ranks import rank_table
from game.ui.parts.timeline import Timeline
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.saves.store import Record
    from game.ui.app import App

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


def _rows(drill: Record) -> Html:
    """Lay the cards out as their game's table does."""
    hands = [row for row in drill["rows"] if row[0] != SCOUTED]
    scouted = [
        scouted_card(card) for row in drill["rows"] if row[0] == SCOUTED for card in row[2] if card
    ]
    rows = [
        dealt_row(
            str(place),
            total_badge(label, total),
            [card or None for card in cards],
            Timeline([], 0),
            tagged_from=tagged_from,
            style="board" if label == BOARD else "",
            beside=only_if(not place, scouted),
        )
        for place, (label, total, cards, tagged_from) in enumerate(hands)
    ]
    return html('<div class="{}">{}</div>', "three-rows" if len(rows) > 2 else "rows", rows)


class DrillScreen(Screen):
    # The drill on show, once it has been tried.
    _decision: Decision

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game
        self.title = frame.name_of(game) + " drills"
        self._coaching = Coaching(app.store, game)
        left = app.screen
        came_from = left.route if left and left.game == game and left.route != self.route else ""
        self._way_back = app.edge.recalled() or came_from or self._last_table()[0]
        app.edge.remember(self._way_back)
        self._next_drill()

    def on_try(self, verb: str) -> None:
        drill = self._drills[0]
        self._tried = verb
        view = {"bet": drill["bet"], "scout_bought": drill.get("scout_bought")}
        self._decision = Decision(self.game, view, drill, drill["played"])
        self._coaching.tried(drill, solved=not self._is_wrong())
        self._waiting = len(self._coaching.load()["drills"])
        self.app.edge.announce(" ".join(self._verdict() + [self._reason()]).strip())
        self.app.pause()

    def on_next(self, _: str) -> None:
        self._next_drill()
        self.app.edge.announce(self._question())
        self.app.pause()

    def on_done(self, _: str) -> None:
        self.app.edge.go(self._way_back)
        # A table's buttons may appear under the finger.
        self.app.pause()

    def html(self) -> Html:
        if not self._drills:
            about = html(
                "<p>{} When the coach finds a mistake of yours, the position comes back here "
                "until you get it right.</p>",
                _NONE_WAITING,
            )
            return self._page("Drills", [about, accuracy_panel(self.app.store, self.game)])
        drill = self._drills[0]
        waiting = f"{self._waiting} waiting" if self._waiting else "all solved"
        felt = html(
            '<div class="hud drills"><p class="deck-name">Drills · {}</p>'
            '<a class="corner" href="{}" data-keys="escape">Leave</a></div>'
            '<p class="facts">{}</p>{}<div class="message tall"><div class="advice">{}</div></div>',
            waiting,
            self._way_back,
            _facts(drill),
            _rows(drill),
            self._answer() if self._tried else html("<p>{}</p>", _QUESTION),
        )
        ranks = only_if(drill["ranks"], rank_table(drill["caption"], drill["ranks"], {}))
        aside = accuracy_panel(self.app.store, self.game, with_link=False)
        return frame.table("drills", self.title, felt, [ranks, self._buttons()], aside)

    def introduction(self) -> str:
        return f"{self.title}. {self._question()}"

    def _question(self) -> str:
        return _spoken(self._drills[0]) if self._drills else _NONE_WAITING

    def _next_drill(self) -> None:
        self._drills = self._coaching.load()["drills"]
        self._waiting = len(self._drills)
        self._tried = ""

    def _is_wrong(self) -> bool:
        return self._decision.is_mistake(self._tried)

    def _verdict(self) -> list[str]:
        """Return a headline and the sentence under it."""
        decision = self._decision
        if self._is_wrong():
            return [values.what_was_better(decision), values.cost_of(decision, self._tried)]
        verdict = "right" if self._tried == decision.best else "close enough"
        headline = f"{capitalised(self._tried)} is {verdict}."
        return [headline, f"In the game you chose {capitalised(decision.played)}."]

    def _reason(self) -> str:
        drill = self._drills[0]
        mistake = self._tried if self._is_wrong() else drill["played"]
        return str(drill.get("against", {}).get(mistake) or drill.get("why", ""))

    def _answer(self) -> Html:
        headline, detail = self._verdict()
        return html(
            '<div class="outcome {}"><div><h2>{}{}</h2> {} <span class="why">{}</span></div></div>'
            "{}",
            "loss" if self._is_wrong() else "win",
            icon("close" if self._is_wrong() else "check"),
            headline,
            detail,
            self._reason(),
            values.value_list(self._decision),
        )

    def _buttons(self) -> Html:
        resting = self.app.paused
        if self._tried and not self._waiting:
            buttons = [
                action("next", "Done", enabled=True, resting=resting, style="primary", do="done")
            ]
        elif self._tried:
            buttons = [
                action(
                    "next", "Next drill", enabled=True, resting=resting, style="primary", do="next"
                ),
                keyless_action("done", "Done", resting, "narrow"),
            ]
        else:
            verbs = [verb for verb in VERBS if verb in self._drills[0]["values"]]
            style = "small" if len(verbs) > 3 else ""
            buttons = [
                action(
                    verb, capitalised(verb), enabled=True, resting=resting, style=style, do="try"
                )
                for verb in verbs
            ]
        return html('<div class="actions drill">{}</div>', buttons)
