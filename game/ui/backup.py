"""The page that exports and imports a backup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.saves import backup
from game.saves.store import PREFIX
from game.share import counted
from game.ui.markup import Html, html, only_if
from game.ui.parts.controls import link, text_to_copy
from game.ui.reading import page_text
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.saves.store import Record
    from game.ui.app import App
    from game.ui.edge import Edge

_REFUSALS = {
    "": "That file could not be opened.",
    "too-large": "That is over 5 MB, so it is not a Table 21 backup.",
    "cut-off": backup.CUT_OFF,
    "several": "That holds more than one backup. Give just the one that you want.",
}
_SAVED = (
    "Your games are saved in this browser and nowhere else. "
    "A backup keeps them safe, and moves them to another device."
)
_UNSAVED = "Your latest moves will be lost when this page closes, unless you export them."
_COACH_DOWNLOAD = html(
    "<p>Its settings switch on the coach, which is a 6&nbsp;MB download at the next dealer game. "
    "You can switch it off in the settings.</p>"
)
_LIMIT_LOCKED = "<p>Its maximum bet cannot be changed until {}, your time.</p>"
_SET_ASIDE = (
    "<p>This browser holds {} that could not be read. A backup leaves such saves out. "
    "Their download cannot be imported, but keeps them for mending by hand.</p>"
    '<div class="buttons"><button class="button" data-do="download_set_aside">'
    "Download unreadable saves</button></div>"
)
_IMPORT = html(
    '<div class="buttons"><button class="button primary" data-do="import">Import</button></div>'
)


class BackupScreen(Screen):
    title = "Backup"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if app.last_table:
            self.game = app.last_table.game
        self._template = page_text("backup")
        self._exported: Html | None = None
        self._records: dict[str, Record] = {}
        self._imported: Html | None = None
        self._is_done = False
        if app.edge.persist():
            # This page says all that the warning does.
            app.change_setting("safari_told", "on")

    def html(self) -> Html:
        route, name = self._last_table()
        way_on = html(
            '<div class="buttons{}">{}</div>',
            only_if(self.app.paused, " resting"),
            link(route, "Go to " + name, "button primary"),
        )
        imported = [self._imported, only_if(self._is_done, way_on)]
        unreadable = len(self.app.store.unreadable_keys())
        set_aside = only_if(unreadable, html(_SET_ASIDE, counted(unreadable, "save")))
        body = html(
            self._template,
            lede=_SAVED if self.app.store.all_saved() else _UNSAVED,
            exported=self._exported,
            set_aside=set_aside,
            imported=imported,
        )
        return self._page(self.title, body)

    def on_download(self, _: str) -> None:
        if self._has_nothing_to_export():
            return
        name = f"table21-backup-{self.app.edge.today()}.json"
        self.app.edge.download(name, self._text())
        self._answer_export(f"Look in your downloads for {name}.")

    def on_download_set_aside(self, _: str) -> None:
        name = f"table21-unreadable-{self.app.edge.today()}.json"
        keys = [PREFIX + key for key in self.app.store.unreadable_keys()]
        self.app.edge.downloadStored(name, "\n".join(keys))
        self._answer_export(f"Look in your downloads for {name}.")

    def on_copy(self, _: str) -> None:
        if not self._has_nothing_to_export():
            self.app.edge.copy(self._text())

    def on_copied(self, worked: str) -> None:
        if worked:
            self._answer_export("Copied. Paste it into a note or a mail to yourself.")
            return
        self._exported = text_to_copy("backup-text", self._text())
        self.app.later(0, lambda: self.app.edge.focus("backup-text"))

    def on_backup_read(self, pieces: str) -> None:
        """`pieces` is how many parts the edge holds the text in, or why it has none."""
        self._is_done = False
        try:
            if pieces in _REFUSALS:
                raise ValueError(_REFUSALS[pieces])
            text = "".join([self.app.edge.backupPiece(at) for at in range(int(pieces))])
            self._records = backup.read(text)
            if not any(backup.is_a_save(*each) for each in self._records.items()):
                raise ValueError("That backup holds no saves. Was it made in another browser?")
            self._imported = _preview(self._plan(), self.app.edge)
        except ValueError as refusal:
            self._imported = html('<p class="refusal">{}</p>', str(refusal))
        self.app.later(0, self._reveal_import)

    def on_backup_cleared(self, _: str) -> None:
        self._imported, self._is_done = None, False

    def on_import(self, _: str) -> None:
        # Planned afresh, in case another tab has played since the preview.
        merge = self._plan()
        self.app.later(0, self._reveal_import)
        try:
            merge.carry_out()
        except ValueError as refusal:
            # Choosing the same file again would raise no event.
            self._imported = html('<p class="refusal">{}</p>{}', str(refusal), _IMPORT)
            return
        self._imported = html("<h3>Imported</h3>{}{}", _list(merge.added), _kept(merge))
        self._is_done = True
        # The way on appears where Import was.
        self.app.pause()
        self.app.on_storage("")

    def _answer_export(self, text: str, style: str = "") -> None:
        self._exported = html('<p class="{}">{}</p>', style, text)
        self.app.edge.announce(text)

    def _has_nothing_to_export(self) -> bool:
        """Say so if it has, or an empty file would pass for a safe copy."""
        if backup.has_saves(self.app.store):
            return False
        self._answer_export("There are no saves in this browser to back up.", "refusal")
        return True

    def _reveal_import(self) -> None:
        self.app.edge.reveal("imported")

    def _plan(self) -> backup.Import:
        return backup.Import(self.app.store, self._records, self.app.edge.today())

    def _text(self) -> str:
        return self.app.edge.mailSafe(backup.export(self.app.store, self.app.edge.today()))


def _list(items: list[str]) -> Html:
    return html("<ul>{}</ul>", [html("<li>{}</li>", item) for item in items])


def _kept(merge: backup.Import) -> object:
    return only_if(
        merge.kept, html("<p>These differ, and this device keeps its own:</p>{}", _list(merge.kept))
    )


def _preview(merge: backup.Import, edge: Edge) -> Html:
    kept = _kept(merge)
    if not merge.added:
        same = html("<p>That backup has nothing that this device lacks.</p>")
        return html("<h3>Nothing to add</h3>{}", kept or same)
    pushed_out = html(
        '<p class="refusal">Its streaks will push {} of yours out of the Hall of Fame.</p>',
        merge.streaks_pushed_out,
    )
    locked_until = merge.limit_locked_until(int(edge.now()))
    return html(
        "<h3>Ready to import</h3><p>This will add:</p>{}{}{}{}{}{}",
        _list(merge.added),
        html(_LIMIT_LOCKED, edge.localTime(str(locked_until))) if locked_until else None,
        only_if(merge.switches_coach_on, _COACH_DOWNLOAD),
        only_if(merge.streaks_pushed_out, pushed_out),
        kept,
        _IMPORT,
    )
