"""The banners that tell of saves, updates and faults."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.markup import Html, html
from game.ui.parts.controls import icon, link

if TYPE_CHECKING:
    from game.saves.store import Store
    from game.ui.screen import Screen

_BACKUP_ROUTE = "#/backup"
BACK_UP = link(_BACKUP_ROUTE, "Back up")
_BUTTON = '<button class="button" data-do="{}">{}</button>'
_RELOAD = html('<button class="button" data-reload>Reload</button>')
_NOT_SAVING = "This browser is not saving. You can play on."
_UPDATE = "A new version is ready."
_CRASHED = "Something went wrong. A reload returns to your last saved move."
_DOWNLOAD_FAULTS = {
    "failed": "Part of the game could not be downloaded. Check your connection.",
    "gone": "Part of the game could not be downloaded. A new version may have replaced it.",
    "late": "Part of the game is slow to download. You can wait, or retry.",
}


class Notices:
    def __init__(self) -> None:
        self.update_ready = False
        self.crashed = False
        self.download_fault = ""
        self._update_shown = False
        self._update_passed_over = False
        self._told: list[str] = []
        self._dismissed: list[str] = []

    def tell(self, text: str) -> None:
        if text not in self._told:
            self._told.append(text)

    def dismiss(self, text: str) -> None:
        if text in self._told:
            self._told.remove(text)
        elif text == _CRASHED:
            self.crashed = False
        elif text in _DOWNLOAD_FAULTS.values():
            self.download_fault = ""
        else:
            self._dismissed.append(text)

    def show_again(self, text: str) -> None:
        if text in self._dismissed:
            self._dismissed.remove(text)

    def offer_update_again(self) -> None:
        self._update_shown = self._update_passed_over = False

    def _offers_update(self, may_update: bool) -> bool:
        """Once it is passed over, wait to be told, or it would come and go with every hand."""
        if self._update_shown and not may_update:
            self._update_passed_over = True
        self._update_shown = self.update_ready and may_update and not self._update_passed_over
        return self._update_shown

    def html(
        self, store: Store, screen: Screen | None = None, reload_loses_a_run: bool = False
    ) -> Html:
        for text in store.take_notices():
            self.tell(text)
        if store.all_saved():
            self.show_again(_NOT_SAVING)
        # An update reloads the page, which loses whatever is not saved.
        may_reload = store.can_spare_page() and not reload_loses_a_run
        # Only a new release's page knows the name of the file that replaced this one.
        retry_updates = self.download_fault == "gone" and may_reload
        retry = html(_BUTTON, "update" if retry_updates else "retry_download", "Retry")
        may_update = (
            may_reload and not retry_updates and not (screen and screen.holds_back_updates())
        )
        at_backup = screen and screen.route == _BACKUP_ROUTE
        banners: list[tuple[bool, str, Html | None]] = [
            (self.crashed, _CRASHED, _RELOAD),
            (bool(self.download_fault), _DOWNLOAD_FAULTS.get(self.download_fault, ""), retry),
            (not store.all_saved(), _NOT_SAVING, None if at_backup else BACK_UP),
            (self._offers_update(may_update), _UPDATE, html(_BUTTON, "update", "Update")),
        ]
        offer = screen.offer() if screen else None
        if offer:
            banners.append((True, offer[0], offer[1]))
        shown = [each for each in banners if each[0] and each[1] not in self._dismissed]
        return html("{}{}", [_banner(text, button) for _, text, button in shown], self._last_told())

    def _last_told(self) -> Html | None:
        """Show one at a time, or many damaged saves would push the table off the screen."""
        if not self._told:
            return None
        earlier = len(self._told) - 1
        more = f" Dismiss this to see {earlier} more." if earlier else ""
        return _banner(self._told[-1], None, more)


def _banner(text: str, button: Html | None, more: str = "") -> Html:
    return html(
        '<div class="notice"><p>{text}{more}</p>{button}<button class="icon-button" '
        'data-do="dismiss" data-value="{text}" aria-label="Dismiss">{close}</button></div>',
        text=text,
        more=more,
        button=button,
        close=icon("close"),
    )
