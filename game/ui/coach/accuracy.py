"""The panel that shows how often the player chooses as the coach would."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.saves.coaching import BLOCK, Coaching
from game.share import counted
from game.ui.markup import Html, html
from game.ui.parts.charts import line_chart
from game.ui.parts.controls import link, panel

if TYPE_CHECKING:
    from game.saves.store import Store


def _how_decisions_count(game: str) -> str:
    if game == "sumul":
        return "The coach goes over each run when you finish it."
    return (
        "The coach checks each move that you make without a hint. "
        "Your first hint switches it on, or the settings can."
    )


def accuracy_panel(store: Store, game: str, with_link: bool = True) -> Html:
    record = Coaching(store, game).load()
    if not record["decisions"]:
        return panel("Accuracy", html("<p>{}</p>", _how_decisions_count(game)))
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
