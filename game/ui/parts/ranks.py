"""The table of how many cards there are of each rank."""

from __future__ import annotations

from game.cards import RANKS
from game.ui.markup import Html, html
from game.ui.parts.cards import rank_label

_MARKS = {"bust": "would bust", "makes-21": "makes 21"}


def rank_table(caption: object, counts: list[int], marks: dict[str, str]) -> Html:
    """`marks` gives a rank "bust" or "makes-21"."""
    heads, cells = [], []
    for rank, count in zip(RANKS, counts):
        mark = marks.get(rank, "") if count else "none"
        said = html('<span class="unseen">, {}</span>', _MARKS[mark]) if mark in _MARKS else None
        heads.append(html('<th scope="col" class="{}">{}</th>', mark, rank_label(rank)))
        cells.append(html('<td class="{}">{}{}</td>', mark, count, said))
    return html(
        '<table class="ranks"><caption><span>{}</span></caption>'
        "<tbody><tr>{}</tr><tr>{}</tr></tbody></table>",
        caption,
        heads,
        cells,
    )
