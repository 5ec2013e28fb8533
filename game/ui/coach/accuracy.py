"""The panel that shows how often the player chooses as the coach would."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.saves.coaching import BLOCK, Coaching
from game.saves.settings import Settings
from game.share import counted
from game.ui.markup import Html, html
from game.ui.parts.charts import line_chart
from game.ui.parts.controls import link, panel

if TYPE_CHECKING:
    from game.saves.store import Store


def _how_decisions_count(store: Store, game: str) -> Html:
    if game == "sumul":
        return html("<p>The coach goes over each run when you finish it.</p>")
    if Settings(store).is_on("dealer_coach"):
        return html("<p>Make a move without a hint, and the coach will check it.</p>")
    return html(
        "<p>Switch on Coach at the tables, and it checks each move that you make without a hint."
        '</p><div class="buttons"><button class="button" data-do="open" data-value="settings" '
        'aria-haspopup="dialog">Open the settings</button></div>'
    )


def accuracy_panel(store: Store, game: str, with_link: bool = True) -> Html:
    record = Coaching(store, game).load()
    if not record["decisions"]:
        return panel("Accuracy", _how_decisions_count(store, game))
    body = [
        html(
            '<p><b class="accuracy">{}%</b> of {} made without a hint matched the coach, '
            "or came very close.</p>",
            100 * record["right"] // record["decisions"],
            counted(record["decisions"], "decision"),
        )
    ]
    if len(record["blocks"]) > 1:
        shares = [100 * right / BLOCK for right in record["blocks"]]
        first = f"Each point is {BLOCK} decisions"
        body.append(line_chart("Accuracy", shares, lambda share: f"{share}%", first, "Latest"))
    if record["drills"] and with_link:
        label = f"Try {counted(len(record['drills']), 'mistake')} again"
        body.append(html('<div class="buttons">{}</div>', link(f"#/{game}/drills", label)))
    return panel("Accuracy", body)
