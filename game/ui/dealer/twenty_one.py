"""Twenty-One's table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import count_ranks
from game.saves.hall_of_fame import HallOfFame
from game.saves.streak_table import StreakTable
from game.ui.confirm import Confirm
from game.ui.dealer.hall import SaveScoreDialog, hall_panel
from game.ui.dealer.table import DealerScreen
from game.ui.dealer.words import compared, cost_to_streak
from game.ui.markup import Html, html, only_if
from game.ui.parts.cards import total_text
from game.ui.parts.controls import action, intro, stat
from game.ui.parts.dealt import dealt_row
from game.ui.parts.ranks import rank_table

if TYPE_CHECKING:
    from game.ui.app import App

_INTRO = intro(
    "Beat the dealer's total, but stay within 21.",
    "The dealer draws to 17, then stands.",
    "Each win adds to your streak. A loss ends it.",
)
_SHORT_STREAK = 2
_BLACKJACKS = {
    "win": "Blackjack wins at once.",
    "push": "You both have blackjack: a push.",
    "loss": "The dealer has blackjack.",
}


class TwentyOneScreen(DealerScreen):
    game = "twenty-one"
    table: StreakTable

    def __init__(self, app: App) -> None:
        super().__init__(app, StreakTable(app.store, app.edge.seed))
        self._hall = HallOfFame(app.store)
        self._run_asked_about = ""
        self._best_in_hall = self._hall.best()
        self._best_before = 0
        self._saved_as = ""

    def on_save(self, _: str) -> None:
        if not self.follow():
            SaveScoreDialog(self.app, self.table).open()

    def on_cards_played(self, _: str) -> None:
        shown = self.app.settings.is_on("cards_played")
        self.app.change_setting("cards_played", "off" if shown else "on")

    def _choose(self, verb: str) -> None:
        run, view = self.table.notes["run"], self.table.view
        # A player who has waved the question away and deals again has answered it.
        ends_run = view["outcome"] == "loss" and run != self._run_asked_about
        cost = cost_to_streak(verb, view)

        def go_on() -> None:
            if not self.follow() and self.table.view is view:
                self._play(verb)

        def go_on_once_answered() -> None:
            saved = self._hall.has_stored(run, view["streak"])
            go_on()
            if saved:
                self._saved_as = f"Saved as number {self._hall.place_for(run, view['streak'])}"
                self.app.edge.announceToo(self._saved_as + " in the Hall of Fame.")

        if not self.app.settings.is_on("ask_to_save"):
            self._play(verb)
        elif (verb == "new" or (verb == "deal" and ends_run)) and self._would_lose_a_place():
            self._run_asked_about = run if ends_run else ""
            self._skip_showdown()
            SaveScoreDialog(self.app, self.table, verb, go_on_once_answered).open()
        elif cost:
            # New lies just above Hit, and after a win it may be taken for a new hand.
            self._skip_showdown()
            Confirm(self.app, "End this streak?", cost, "Start again", go_on).open()
        else:
            self._play(verb)

    def _play(self, move: str) -> None:
        self._best_before, self._saved_as = self._best(), ""
        super()._play(move)

    def _best(self) -> int:
        return int(max(self.table.tally["best"], self._best_in_hall))

    def _is_rare_win(self) -> bool:
        view = self.table.view
        # Early in a first run, every win is a best.
        new_best = view["streak"] > max(self._best_before, _SHORT_STREAK)
        return bool(view["outcome"] == "win" and (view["reason"] == "blackjack" or new_best))

    def _would_lose_a_place(self) -> bool:
        score = self.table.notes["run"], self.table.view["streak"]
        return self._hall.place_for(*score) is not None and not self._hall.holds(*score)

    def _cards_by_row(self) -> list[tuple[str, list[str | None]]]:
        return [(name, self.table.view[name]) for name in ("player", "dealer")]

    def _felt(self) -> Html:
        view, later = self.table.view, self.timeline.at_end
        streak_before = view["streak"] - (view["outcome"] == "win")
        to_come = self.timeline.cards_to_come(view["dealer"])
        ended = view["outcome"] == "loss" and view["streak"] > 0
        hud = html(
            '<dl class="hud">{}{}{}</dl>',
            stat("Best", later(self._best(), self._best_before)),
            stat(
                later("Streak ended", "Streak") if ended else "Streak",
                later(view["streak"], streak_before),
                "lead",
            ),
            stat(
                "Cards left", later(view["cards_left"], min(view["cards_left"] + len(to_come), 52))
            ),
        )
        if not view["player"]:
            return html('{}{}<p class="message">Deal to begin.</p>{}', hud, _INTRO, self._flash())
        badge = self._player_badge(view["player_total"], view["soft"], won=view["outcome"] == "win")
        player = dealt_row("player", badge, view["player"], self.timeline)
        return html("{}", [hud, self._dealer_row(), self._message_box(), player, self._flash()])

    def _flash(self) -> object:
        news = [text for text in (self._saved_as, self.timeline.shuffled and "Shuffled") if text]
        flash = '<p id="{}-{}" class="flash">{}</p>'
        kind = "saved" if self._saved_as else "shuffled"
        return html(flash, kind, self.timeline.round, " · ".join(news)) if news else None

    def _message(self) -> object:
        view = self.table.view
        if view["playing"]:
            return self.adviser.html() or html('<p class="motto">Dealer stands on any 17</p>')
        saved = self._hall.has_stored(self.table.notes["run"], view["streak"])
        save = action(
            "save",
            "Save score",
            enabled=not self.timeline.end,
            resting=self.app.paused,
            detail=only_if(saved, "Saved"),
            style="small",
            do="save",
        )
        headline = {"win": "You win", "push": "Push", "loss": "You lose"}[view["outcome"]]
        card = self.timeline.outcome(
            view["outcome"], headline, self._sentence(), only_if(view["streak"], save)
        )
        return [card, self.adviser.html()]

    def _sentence(self) -> str:
        view = self.table.view
        if view["reason"] == "blackjack":
            return _BLACKJACKS[view["outcome"]]
        return compared(view["player_total"], view["dealer_total"])

    def _summary(self) -> str:
        view = self.table.view
        if view["playing"]:
            return f"You have {total_text(view['player_total'], view['soft'])}."
        if not view["outcome"]:
            return "New run, with a fresh deck."
        ended = " ended at" if view["outcome"] == "loss" and view["streak"] else ""
        return f"{self._sentence()} Streak{ended} {view['streak']}."

    def _controls(self) -> Html:
        shown = self.app.settings.is_on("cards_played")
        view = self.table.view
        dealers = view["dealer"][1:] if self.timeline.end else []
        counts = [
            played - unseen for played, unseen in zip(view["ranks_played"], count_ranks(dealers))
        ]
        played = rank_table("Played since the shuffle", [max(count, 0) for count in counts], {})
        minor = [
            self._button("new", "New"),
            action("cards_played", "Cards played", enabled=True, do="cards_played", pressed=shown),
        ]
        main = [self._button("hit", "Hit", style="primary"), self._button("stand", "Stand")]
        return html("{}{}", only_if(shown, played), self._button_rows(minor, main))

    def _panel(self) -> Html:
        return hall_panel(self._hall, self.table.notes["run"])


SCREEN = TwentyOneScreen
