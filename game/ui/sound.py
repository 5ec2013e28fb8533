"""Short sounds and haptics for what a move did. The edge only plays the notes."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App

AFTER_CARD_MS = 120
# A note is (hertz, start, length), in milliseconds. 0 hertz is the rustle of a card.
_NOTES = {
    "card": ((0, 0, 60),),
    "chip": ((2300, 0, 30), (2900, 35, 40)),
    "push": ((523, 0, 140),),
    "win": ((659, 0, 120), (880, 100, 240)),
    "loss": ((233, 0, 140), (175, 120, 260)),
    "fanfare": ((523, 0, 120), (659, 90, 120), (784, 180, 120), (1047, 270, 380)),
    "finale": (
        (523, 0, 120),
        (659, 90, 120),
        (784, 180, 120),
        (1047, 270, 200),
        (784, 450, 120),
        (1047, 540, 600),
        (1319, 540, 600),
    ),
}
_BUZZ_MS = {"win": 15, "loss": 45, "fanfare": 30, "finale": 90}


def play(app: App, cues: list[tuple[str, int]]) -> None:
    """Play each named sound at its time, as the animation setting scales that."""
    if not cues or not app.settings.is_on("sound"):
        return
    pace = app.edge.pace()
    # Without motion all cards land at once, and their rustles would add up to a bang.
    notes = {
        (hertz, at * pace + start, length)
        for name, at in cues
        for hertz, start, length in _NOTES[name]
    }
    last, at = cues[-1]
    buzz = [0, at * pace, _BUZZ_MS[last]] if last in _BUZZ_MS else []
    app.edge.sound(json.dumps({"notes": list(notes), "buzz": buzz}))
