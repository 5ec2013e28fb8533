"""What one date's compete box holds, and how that is kept between visits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.saves import matches
from game.share import MAX_PASTE_LENGTH, read_entries, result_line

if TYPE_CHECKING:
    from game.share import Result
    from game.ui.app import App


class Paste:
    """The results in a text, each with its sender's name or ""."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.is_blank = len(text) <= MAX_PASTE_LENGTH and not text.strip()
        self.refusal = ""
        self.entries: list[tuple[str, Result]] = []
        self.skipped = 0
        try:
            entries, self.skipped = read_entries(text)
        except ValueError as refusal:
            self.refusal = "" if self.is_blank else str(refusal)
            return
        # Neither a quotation nor a second posting is another player.
        said = {result.fields() for _, quoted, result in entries if not quoted}
        seen = set()
        for name, quoted, result in entries:
            if not (quoted and result.fields() in said) and (name, result.fields()) not in seen:
                self.entries.append((name, result))
                if name or quoted:
                    seen.add((name, result.fields()))

    def entries_of(self, date: str) -> list[tuple[str, Result]]:
        return [entry for entry in self.entries if entry[1].date == date]

    def lines_of(self, date: str) -> list[str]:
        """Return that date's results without the talk around them."""
        return [
            (name + ": " if name else "") + result_line(result)
            for name, result in self.entries_of(date)
        ]


class Box:
    """It opens with the friends kept for its date, and the tab's last paste if that concerns it."""

    def __init__(self, app: App, date: str) -> None:
        self._app = app
        self.date = date
        # A whole chat holds the player's own result too, under a name that the page cannot know.
        kept, self.all_friends = matches.load(app.store, date)
        pasted_on, _, text = app.edge.keptInTab("paste").partition(" ")
        self.paste = self._read(text)
        if pasted_on != date and not self.paste.entries_of(date):
            self.paste = Paste("")
        shown = self.paste.lines_of(date)
        missing = [line for line in kept if line not in shown]
        if missing:
            self.paste = Paste("\n".join(missing + [self.paste.text]))
        self._keep()

    def take(self, text: str) -> None:
        self.paste = self._read(text)
        self.all_friends = self.all_friends and not self.paste.is_blank
        self._keep()

    def switch_whose(self) -> None:
        self.all_friends = not self.all_friends
        self._keep()

    def _read(self, text: str) -> Paste:
        """A long chat takes a while to read, and every visit to the table would read it again."""
        app = self._app
        if not (app.last_paste and app.last_paste.text == text):
            app.last_paste = Paste(text)
        return app.last_paste

    def _keep(self) -> None:
        # A paste that is refused costs the player none of the friends before it.
        if not self.paste.refusal:
            lines = self.paste.lines_of(self.date)
            matches.save(self._app.store, self.date, lines, self.all_friends)
