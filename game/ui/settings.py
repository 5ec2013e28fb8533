"""The settings dialog."""

from __future__ import annotations

from game.saves.settings import CHOICES
from game.ui.coach.link import coach_of
from game.ui.markup import Html, html, only_if
from game.ui.parts.controls import capitalised
from game.ui.parts.forms import choice
from game.ui.screen import Dialog

_SWITCHES = (
    ("sound", "Sound and vibration", "Switch off to mute."),
    ("sumul_odds", "Sumul odds", "Show the chances of a bust and of 21, and mark those ranks."),
    (
        "dealer_coach",
        "Coach at the tables",
        "Checks each move in the dealer games. A 6\u00a0MB download, kept for offline use.",
    ),
    ("mistake_notes", "Note my mistakes", "The coach says what a wrong move cost."),
    ("ask_to_save", "Ask before losing a streak", "Offer to save it, or to play on."),
    ("four_colours", "Four-colour deck", "Blue diamonds and green clubs."),
    ("letter_keys", "Letter shortcuts", "Enter and the numeric keypad work either way."),
)


class SettingsDialog(Dialog):
    title = "Settings"
    # On the dialog, a screen reader would run through every setting in one breath.
    # On the first setting, an arrow key that was meant to scroll would change it.
    first_focus = "close-dialog"

    def on_setting(self, change: str) -> None:
        name, _, value = change.partition("=")
        self.app.change_setting(name, value)
        if value == "on" and name in ("dealer_coach", "mistake_notes"):
            self.app.change_setting("dealer_coach", "on")
            coach_of(self.app).worker("dealer").start()
        elif name == "dealer_coach":
            # The notes come from the coach, so they cannot stay on without it.
            self.app.change_setting("mistake_notes", "off")

    def html(self) -> Html:
        return html(
            '{}{}{}<div class="buttons"><a class="button" href="#/backup">Back up or move '
            "your saves</a>"
            '</div><p class="small-print">Your games are saved in this browser only. '
            "There is no account and no tracking. "
            '<a href="licences.txt" target="_blank">Licences</a></p>',
            self._choice("theme", "Theme"),
            self._choice("speed", "Animation"),
            [self._switch(*each) for each in _SWITCHES],
        )

    def _choice(self, name: str, label: str) -> Html:
        options = [(value, capitalised(value)) for value in CHOICES[name]]
        control = choice("setting", name, label, options, self.app.settings.get(name))
        return html('<div class="setting"><b>{}</b>{}</div>', label, control)

    def _switch(self, name: str, label: str, about: str) -> Html:
        worker = coach_of(self.app).worker("dealer")
        if name == "dealer_coach" and worker.state in ("loading", "failed"):
            note = worker.status()
        else:
            note = html("<small>{}</small>", about)
        # A label names the first control in it, and the note may hold a progress bar.
        return html(
            '<label class="setting"><input type="checkbox" role="switch" name="{}" '
            'data-do="setting"{}><span><b>{}</b> {}</span></label>',
            name,
            only_if(self.app.settings.is_on(name), " checked"),
            label,
            note,
        )
