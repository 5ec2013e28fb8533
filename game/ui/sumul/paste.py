"""What one date's compete box holds, and how that is kept between visits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.digits import has_clock
from game.saves import matches
from game.share import MAX_PASTE_LENGTH, TOO_LONG, read_entries, signed_line

if TYPE_CHECKING:
    from game.saves.store import Record
    from game.share import Result
    from game.ui.app import App

    # The sender's name or "", whether it is a quotation, and the result.
    Entry = tuple[str, bool, Result]

# The edge puts this between two pastes.
_DIVIDER = "\n---\n"
_NOTHING_ADDED = "Nothing was added. "
_REPEAT = "That is already here. If it is another friend's, type their name and a colon before it."


def _paste_by_paste(text: str) -> tuple[list[Entry], str]:
    """Read each paste alone, so that none lends a name to the next.

    Return the entries, and why the last paste has none, if it has none.
    """
    entries: list[Entry] = []
    for piece in text.split(_DIVIDER):
        try:
            found, _ = read_entries(piece)
        except ValueError as fault:
            refusal = str(fault)
        else:
            # Any other name was typed by the player, to tell a result from its like.
            is_chat = len(found) > 1 or has_clock(piece.lower().partition("sumul")[0])
            entries, refusal = _joined(entries, found, is_chat), ""
    return entries, refusal


def _joined(earlier: list[Entry], pasted: list[Entry], is_chat: bool) -> list[Entry]:
    """A repeat adds no one, and a chat names a result that was pasted from it alone before."""
    entries = list(earlier)
    unclaimed: dict[Result, list[int]] = {}
    for at, (_, _, result) in enumerate(earlier):
        unclaimed.setdefault(result, []).append(at)
    known = set(earlier)
    for entry in pasted:
        name, quoted, result = entry
        places = unclaimed.get(result, [])
        if name:
            may_name = is_chat and not quoted and entry not in known
            places = [at for at in places if not earlier[at][0]] if may_name else []
        known.add(entry)
        if not places:
            entries.append(entry)
            continue
        unclaimed[result].remove(places[0])
        if name:
            entries[places[0]] = entry
    return entries


class Paste:
    """The results in a text, each with its sender's name or ""."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.is_blank = len(text) <= MAX_PASTE_LENGTH and not text.strip()
        self.refusal = ""
        self.entries: list[tuple[str, Result]] = []
        self.skipped = 0
        # Of the last of several pastes, when an earlier one holds a result.
        self.last_refusal = ""
        try:
            entries, self.skipped = read_entries(text)
        except ValueError as refusal:
            self.refusal = "" if self.is_blank else str(refusal)
            return
        if _DIVIDER in text:
            one_by_one, self.last_refusal = _paste_by_paste(text)
            entries = one_by_one or entries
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
        return [signed_line(name, result) for name, result in self.entries_of(date)]


class Box:
    """The friends kept for its date stand. The tab's last paste is shown if it agrees with them."""

    # A whole chat holds the player's own result too, under a name that the page cannot know.
    all_friends: bool
    # Why the last paste added no one to what the box held, or "".
    turned_away: str

    def __init__(self, app: App, date: str) -> None:
        self._app = app
        self.date = date
        self._show_kept()
        pasted_on, _, text = app.edge.keptInTab("paste").partition(" ")
        last = self._read(text)
        lines = last.lines_of(date)[: matches.MOST_LINES]
        if lines and date not in app.edge.keptInTab("paste-saved"):
            self.add(text)
        elif (lines or pasted_on == date) and (not self._kept or self._kept["lines"] == lines):
            self.paste = last
            self._keep()

    def follow(self) -> bool:
        """Catch up with another tab, and return whether the text has changed."""
        changed = matches.load(self._app.store, self.date) != self._kept
        if changed:
            self._show_kept()
        return changed

    def take(self, text: str) -> None:
        """Take what the box now holds. `paste.text` is what it should hold from here on."""
        before, start = self.paste, self.paste.text.rstrip() + _DIVIDER
        is_added = not before.is_blank and text.startswith(start)
        if is_added and len(text) > MAX_PASTE_LENGTH:
            # Refusing all of it would leave only Clear as a way on, which drops the friends.
            text = self._after_kept_friends(text[len(start) :])
        self.turned_away = TOO_LONG if is_added and len(text) > MAX_PASTE_LENGTH else ""
        if not self.turned_away:
            self.paste = self._read(text)
            self.all_friends = self.all_friends and not self.paste.is_blank
            if is_added and before.entries and self.paste.entries == before.entries:
                self._turn_away_last(before)
        self._keep()

    def add(self, text: str) -> None:
        """Take a text that was pasted without the kept friends in sight."""
        self.take(self._after_kept_friends(text))

    def switch_whose(self) -> None:
        self.all_friends = not self.all_friends
        self._keep()

    def _turn_away_last(self, before: Paste) -> None:
        refusal = self.paste.last_refusal
        self.turned_away = _NOTHING_ADDED + (refusal or _REPEAT)
        # Left in the box, it would join the next name that is typed. A repeat stays, to be named.
        if refusal:
            self.paste = before

    def _kept_lines(self) -> list[str]:
        return self._kept["lines"] if self._kept else []

    def _after_kept_friends(self, text: str) -> str:
        new = self._read(text).lines_of(self.date)
        missing = [line for line in self._kept_lines() if line not in new]
        return "\n".join(missing) + _DIVIDER + text if missing else text

    def _show_kept(self) -> None:
        self._kept: Record | None = matches.load(self._app.store, self.date)
        self.paste = Paste("\n".join(self._kept_lines()))
        self.turned_away = ""
        self.all_friends = bool(self._kept and self._kept["all_friends"])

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
            self._kept = matches.load(self._app.store, self.date)
            self._note_saved()

    def _note_saved(self) -> None:
        """From now on the saved match stands, even if another tab clears it."""
        edge = self._app.edge
        saved_for = edge.keptInTab("paste-saved")
        if self._app.store.all_saved() and self.date not in saved_for:
            edge.keepInTab("paste-saved", f"{saved_for} {self.date}")
