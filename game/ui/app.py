"""The page's one controller: an event comes in, a screen handles it, and the page is redrawn."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

from game.saves.runs import delete_old_runs
from game.saves.settings import CHOICES, Settings
from game.saves.store import Store
from game.ui import routes
from game.ui.markup import html
from game.ui.more_code import AwaitedDialog, MoreCode
from game.ui.notices import Notices
from game.ui.painter import Painter
from game.ui.parts import frame

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.saves.runs import Run
    from game.ui.coach.link import Coach
    from game.ui.edge import Edge
    from game.ui.screen import Dialog, Screen
    from game.ui.sumul.paste import Paste

PAUSE_MS = 350
_SETTLING_MS = 500
_IMPORT_GAP_MS = 60
# At a table these events change the message alone.
_COACHING = ("hint", "coach")


class App:
    def __init__(self, edge: Edge) -> None:
        self.edge = edge
        self.store = Store(edge)
        self.settings = Settings(self.store)
        self.notices = Notices()
        self.more_code = MoreCode(edge)
        self.screen: Screen | None = None
        self.last_table: Screen | None = None
        self.dialog: Dialog | None = None
        self.coach: Coach | None = None
        self.daily_run: Run | None = None
        self.last_paste: Paste | None = None
        # By date, for the runs that were finished in this visit.
        self.feats: dict[str, list[str]] = {}
        self._pauses = 0
        self._timers: dict[str, tuple[Callable[[], None], str]] = {}
        self._timers_set = 0
        self._awaits_screen = False
        self._dialog_to_retry: Dialog | None = None
        self._painter = Painter(edge)
        self._playable = False

    def start(self, early_hit: bool) -> None:
        self.handle("route", "")
        if early_hit:
            self.handle("early_hit", "")
        self.handle("started", "")

    def handle(self, name: str, value: str) -> None:
        try:
            if name == "tick" and not self._tick():
                return
            if name == "timer" and value not in self._timers:
                return
            # Whoever has asked for practice must not start the day's one try.
            if name == "play" and self._awaits_screen:
                return
            drawn_as = self._timers[value][1] if name == "timer" else name
            for target in (self.dialog, self.screen, self.coach, self):
                handler = getattr(target, "on_" + name, None)
                if handler:
                    handler(value)
                    break
            self._draw(drawn_as)
        except Exception as error:
            _log(error)
            # Only the first, or an error on every tick would bar the way to a backup.
            if self.dialog and not self.notices.crashed:
                self._uncover_banner("Something went wrong.")
            self.notices.crashed = True
            self._painter.draw("notices", self.notices.html(self.store))

    # What screens use.

    @property
    def paused(self) -> bool:
        return self._pauses > 0

    def pause(self) -> None:
        """Rest the buttons, so that a double tap cannot spill into the next decision."""

        def resume() -> None:
            self._pauses -= 1

        self._pauses += 1
        self.later(PAUSE_MS, resume)

    def later(self, ms: int, callback: Callable[[], None], drawn_as: str = "timer") -> str:
        """Call back after a wait, and redraw as for that event. Return a name for `cancel`."""
        self._timers_set += 1
        name = str(self._timers_set)
        self._timers[name] = callback, drawn_as
        self.edge.after(ms, name)
        return name

    def cancel(self, timer: str) -> None:
        self._timers.pop(timer, None)

    def hurry(self, timer: str) -> None:
        """Call back now, if that is still to come."""
        if timer in self._timers:
            self.on_timer(timer)

    def open_dialog(self, dialog: Dialog | None) -> None:
        self.dialog = dialog
        if dialog:
            self._draw_dialog()
        self.edge.showDialog(dialog is not None, dialog.first_focus if dialog else "")

    def open_once_loaded(self, open_it: Callable[[], None]) -> None:
        """Open a dialog whose code is in the second pack."""
        if self.more_code.is_here:
            open_it()
            return
        AwaitedDialog(self).stand_in(open_it)
        if self.notices.download_fault == "late":
            self._retry_download()

    def overtaken_run(self) -> Run | None:
        """Return the daily run that was in play at midnight, while it may still be finished."""
        run = self.daily_run
        in_play = run and run.moves and not run.result()
        return run if run and in_play and run.date != self.edge.today() else None

    def change_setting(self, name: str, value: str) -> None:
        self.settings.set(name, value)
        self._apply_settings()

    # Events that no screen takes.

    def on_started(self, _: str) -> None:
        delete_old_runs(self.store, self.edge.today())

    def on_route(self, _: str) -> None:
        self.more_code.forget_taps()
        self._dialog_to_retry = None
        if self.more_code.is_here or routes.is_daily(self.edge.route()):
            self._open_route()
        elif self.screen:
            self._await_screen(True)
            self.more_code.for_tap(self._open_route)
        else:
            self.more_code.when_here(self._open_first_route)

    def on_code(self, news: str) -> None:
        self._await_screen(False)
        self.notices.download_fault = "" if news == "ok" else news
        self.more_code.hear(news)
        self._dialog_to_retry = self.dialog if isinstance(self.dialog, AwaitedDialog) else None
        if self._dialog_to_retry:
            self._uncover_banner("That did not load.")

    def on_retry_download(self, _: str) -> None:
        self._retry_download()
        if not routes.is_daily(self.edge.route()):
            self.on_route("")
        elif self._dialog_to_retry:
            self.open_dialog(self._dialog_to_retry)

    def on_online(self, _: str) -> None:
        self.more_code.fetch()

    def on_cached(self, _: str) -> None:
        """Import the other games a little at a time, so that switching to one is quick.

        Then let the coach catch up.
        """
        modules = list(routes.OTHER_GAMES)

        def import_next() -> None:
            __import__(modules.pop(0))
            self.later(_IMPORT_GAP_MS, import_next if modules else catch_up)

        def catch_up() -> None:
            from game.ui.coach.reviewing import count_missed_run

            count_missed_run(self)

        self.later(_SETTLING_MS, lambda: self.more_code.when_here(import_next))

    def on_timer(self, name: str) -> None:
        callback, _ = self._timers.pop(name)
        callback()

    def on_storage(self, _: str) -> None:
        self.settings.reload()
        self._apply_settings()
        if self.screen:
            self.screen.follow()

    def on_open(self, name: str) -> None:
        self.open_once_loaded(lambda: self.open_dialog(routes.dialog_named(self, name)))

    def on_dialog_closed(self, _: str) -> None:
        self.open_dialog(None)

    def on_dismiss(self, text: str) -> None:
        self.notices.dismiss(text)

    def on_update_ready(self, _: str) -> None:
        self.notices.update_ready = True

    def on_update(self, _: str) -> None:
        self.edge.update()

    def _tick(self) -> bool:
        """Do what is due each second, and return whether to redraw."""
        saved_at_last = self.store.try_again()
        return bool(self.screen and self.screen.tick()) or saved_at_last

    def _apply_settings(self) -> None:
        self.edge.applySettings(json.dumps({name: self.settings.get(name) for name in CHOICES}))

    def _uncover_banner(self, news: str) -> None:
        self.open_dialog(None)
        # Orca misses a banner that comes as a dialog goes.
        self.edge.announce(news)

    def _retry_download(self) -> None:
        self.notices.download_fault = ""
        self.more_code.retry()

    def _await_screen(self, waits: bool) -> None:
        if waits != self._awaits_screen:
            self._awaits_screen = waits
            self.edge.showWaiting(waits)

    def _open_first_route(self) -> None:
        if not self.screen:
            self._open_route()

    def _open_route(self) -> None:
        self._await_screen(False)
        self.open_dialog(None)
        self.notices.offer_update_again()
        first = self.screen is None
        self.screen = screen = routes.screen_for(self, self.edge.route())
        if screen.is_table:
            self.last_table = screen
        if not first:
            # Or the browser would restyle the old screen to move the focus, then patch all of it.
            # Nor does text typed on one screen linger on the next.
            self._painter.draw("screen", html(""))
        self._painter.draw("bar", frame.bar(screen.game))
        self.edge.enter(screen.game, screen.title + " · Table 21")
        if not first:
            self.edge.focus("screen")
            self.edge.announce(screen.introduction())

    def _draw(self, event: str) -> None:
        screen, painter = self.screen, self._painter
        if screen and event == "play" and not self.dialog and painter.draw_lead(screen):
            return
        if screen and not (event in _COACHING and painter.draw_message(screen)):
            painter.draw_screen(screen)
        self._draw_dialog()
        # A reload would hide a run of another date.
        painter.draw("notices", self.notices.html(self.store, screen, bool(self.overtaken_run())))
        if screen and not self._playable:
            self._playable = True
            self.edge.playable()

    def _draw_dialog(self) -> None:
        if self.dialog:
            self._painter.draw("dialog", frame.dialog(self.dialog.title, self.dialog.html()))


def _log(error: Exception) -> None:
    """Put a traceback in the console, on either Python."""
    print_exception = getattr(sys, "print_exception", None)
    if print_exception:
        print_exception(error, sys.stderr)
    else:
        sys.excepthook(type(error), error, error.__traceback__)
