"""Playing a Sumul run, on any deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.share import counted, result_text
from game.ui import sound
from game.ui.markup import Html, html, only_if
from game.ui.notices import BACK_UP
from game.ui.parts import frame
from game.ui.parts.controls import action, icon, keyless_action, link, text_to_copy
from game.ui.screen import Screen
from game.ui.sumul import board

if TYPE_CHECKING:
    from game.rules.actions import Event, View
    from game.saves.runs import Run
    from game.share import Result
    from game.ui.app import App
    from game.ui.screen import Lead

_SAFARI = "Safari may clear your saves after seven days away."


def _cues(view: View, events: list[Event]) -> list[tuple[str, int]]:
    kinds = {event["kind"]: event for event in events}
    cues = [("card", 0)] if "card" in kinds else []
    if "stage_cleared" in kinds:
        return cues + [("finale" if view["cleared"] else "fanfare", sound.AFTER_CARD_MS)]
    if "scored" in kinds:
        made = kinds["scored"]["total"]
        name = "loss" if made > 21 or view["over"] else "win" if made == 21 else "push"
        return cues + [(name, sound.AFTER_CARD_MS * len(cues))]
    return cues


class RunScreen(Screen):
    """A board while the run lasts, and its result card afterwards."""

    title = "Sumul"
    has_hints = False
    is_daily = False

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app)
        self._show(run)

    def _show(self, run: Run) -> None:
        self.run = run
        self._events: list[Event] = []
        self._flown = 0
        self._copied: bool | None = None
        self._warns_of_safari = False

    def _change_deck(self, run: Run) -> None:
        self._show(run)
        deck = self._deck_name().replace(" ·", ",")
        self.app.edge.announce(f"{deck}. {board.spoken(run.view, [])}")

    def html(self) -> Html:
        view, result = self.run.view, self.run.result()
        if result:
            below = [self._result_card(view, result)]
        else:
            below = [
                board.deck_table(view, self.app.settings.is_on("sumul_odds")),
                board.buttons(self.run.game, view, self.app.paused, self._extra_button()),
            ]
        tall = self.has_hints and not result
        felt = board.felt(view, self._events, self._deck_name(), self._note(), tall, self._flown)
        aside = board.aside(self._first_panel(), self.is_daily)
        return frame.table("sumul", self.title, felt, below, aside)

    def lead(self) -> Lead | None:
        return board.lead(self.run.view, self._events)

    def message(self) -> Html:
        return html("{}", self._note() or board.sentence(self.run.view))

    def position(self) -> object:
        return self.run.view

    def offer(self) -> tuple[str, Html] | None:
        return (_SAFARI, BACK_UP) if self._warns_of_safari else None

    def follow(self) -> bool:
        changed = self.run.follow()
        if changed:
            self._events, self._flown = [], 0
        return changed

    def mid_hand(self) -> bool:
        return bool(self.run.view["hand"])

    def on_play(self, verb: str) -> None:
        # If another tab has moved, this tap was meant for other cards.
        if self.follow() or self.run.result() or verb not in self.run.game.legal_actions():
            return
        self._events = self.run.play(verb)
        self._flown += self._events[0]["kind"] == "card"
        view = self.run.view
        if not view["hand"]:
            self.app.pause()
        sound.play(self.app, _cues(view, self._events))
        if view["over"]:
            self._run_ended()
        with_odds = self.app.settings.is_on("sumul_odds")
        self.app.edge.announce(board.spoken(view, self._events, with_odds))

    def on_dismiss(self, text: str) -> None:
        if text == _SAFARI:
            self.app.change_setting("safari_told", "on")
        self.app.on_dismiss(text)

    def on_copy(self, _: str) -> None:
        self.app.edge.copy(self._result_text())

    def on_copied(self, worked: str) -> None:
        self._copied = bool(worked)
        self.app.edge.announce("Copied." if worked else "Not copied. Select the text to copy it.")
        if not worked:
            self.app.later(0, lambda: self.app.edge.focus("result-text"))

    def on_share(self, _: str) -> None:
        self.app.edge.share(self._result_text())

    def on_shared(self, worked: str) -> None:
        if not worked:
            self.on_copied("")

    def _run_ended(self) -> None:
        self._start_review()
        self._protect_saves()
        self.app.notices.offer_update_again()

    def _start_review(self) -> None:
        """Let the coach go over the run now, so that its review is ready when asked for."""
        run = self.run

        def start() -> None:
            from game.ui.coach.reviewing import reviewing

            reviewing(self.app, run, just_ended=True)

        self.app.later(0, lambda: self.app.more_code.when_here(start))

    def _protect_saves(self) -> None:
        self._warns_of_safari = self.app.edge.persist() and not self.app.settings.is_on(
            "safari_told"
        )

    def _deck_name(self) -> str:
        raise NotImplementedError

    def _first_panel(self) -> Html:
        raise NotImplementedError

    def _what_next(self) -> Html:
        """Return the result card's ways on."""
        raise NotImplementedError

    def _extra_button(self) -> Html | None:
        return None

    def _note(self) -> object:
        return None

    def _result_text(self) -> str:
        result = self.run.result()
        return result_text(result, self.app.edge.address()) if result else ""

    def _result_card(self, view: View, result: Result) -> Html:
        stars = [icon("star"), "You cleared all five stages", icon("star")]
        headline = stars if result.cleared else f"You reached stage {result.stage}"
        summary = f"{counted(result.total, 'point')}, {counted(result.busts, 'bust')}."
        is_todays = self.run.date == self.app.edge.today()
        if not is_todays:
            summary = f"{dates.brief(self.run.date) if self.run.date else 'Practice'}: {summary}"
        if not view["cards_left"] and not result.cleared:
            summary += " The deck ran out."
        copy = action(
            "copy",
            "Copy result",
            enabled=True,
            resting=self.app.paused,
            detail=only_if(self._copied, "Copied"),
            style="primary",
            do="copy",
        )
        share = keyless_action("share", "Share", self.app.paused)
        refused = self._copied is False
        sharing = html(
            '<div class="actions">{}{}{}</div>{}',
            copy,
            only_if(self.app.edge.canShare(), share),
            link("#/sumul/review/" + (self.run.date or "practice"), "Review", "action"),
            text_to_copy("result-text", self._result_text()) if refused else None,
        )
        what_next = html('<div class="what-next">{}</div>', self._what_next())
        return html(
            '<section class="panel result{cleared}{resting}" aria-label="Result">'
            "<h2>{headline}</h2><p>{summary}{feats}</p>{rows}</section>",
            resting=only_if(self.app.paused, " resting"),
            cleared=only_if(result.cleared, " cleared"),
            headline=headline,
            summary=summary,
            feats=[
                html(' <b class="feat">{}</b>', feat)
                for feat in self.app.feats.get(self.run.date, [])
            ],
            # The last row lies where Hit did, so a stray tap on it must not start another deck.
            rows=[what_next, sharing] if self.is_table and not is_todays else [sharing, what_next],
        )
