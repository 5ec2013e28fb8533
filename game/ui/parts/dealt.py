"""A dealer game's cards, each moving as the timeline says."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.markup import Html, html
from game.ui.parts.cards import one_card, row

if TYPE_CHECKING:
    from game.ui.parts.timeline import Timeline
    from game.ui.screen import Lead

_STEP_MS = 240


def dealt_row(
    name: str,
    badge: Html,
    cards: list[str | None],
    timeline: Timeline,
    *,
    tagged_from: int = 52,
    style: str = "",
    beside: object = None,
    current: bool = False,
    told_at: int = 0,
) -> Html:
    """`told_at` is when a badge, or what lies beside the cards, appears if its class is `late`."""
    drawn, added = [], 0
    for place, card in enumerate(cards):
        added += timeline.motion(card)[0].startswith("dealt")
        drawn.append(_card(card, place, timeline, "yours" if place >= tagged_from else ""))
    draws = [timeline.motion(card)[1] for card in timeline.cards_to_come(cards)]
    opening = _step_by_step(draws, len(cards) - len(draws)) if draws else ""
    return row(
        name,
        badge,
        drawn,
        added=added,
        opening=opening + (f";--at:{told_at}" if told_at else ""),
        style=style,
        beside=beside,
        current=current,
    )


def _step_by_step(draws: list[int], shown: int) -> str:
    """Open a fan as each card arrives, or its width would tell how many are coming."""
    start, length = draws[0] - _STEP_MS // 2, draws[-1] - draws[0] + _STEP_MS
    stops = [
        f"{(count + done) / len(draws):.3f} {100 * (at - draws[0] + done * _STEP_MS) // length}%"
        for count, at in enumerate(draws)
        for done in (0, 1)
    ]
    steps = ",".join(stops)
    return f";--opens:{start};--for:{length};--steps:linear({steps});--last-shown:{shown - 1}"


def scouted_card(card: str, motion: str = "", at: int = 0) -> Html:
    """Return the deck's top card, to lie beside the dealer's."""
    return html('<div class="scouted">{}</div>', one_card("scouted", card, 0, motion, at, "next"))


def scouted_card_until(card: str, at: int) -> Html:
    """Return the same card, to stay in sight until the showdown has dealt it or ended."""
    leaving = '<div class="scouted leaving" style="--at:{}" aria-hidden="true">{}</div>'
    return html(leaving, at, one_card("scouted", card, tag="next"))


def leading_card(rows: list[tuple[str, list[str | None]]], timeline: Timeline) -> Lead | None:
    """Return the card that moves first, if it is in one of these (row's name, cards)."""
    first = timeline.first_card
    for name, cards in rows:
        if first and first in cards:
            place = cards.index(first)
            markup = _card(first, place, timeline)
            if not place and timeline.motion(first)[0] != "turned":
                # A new hand takes a new fan, as wide as it will end up, or the card would jump.
                fan = '<div id="fan-{}" class="fan" style="--cards:{}">{}</div>'
                markup = html(fan, name, len(cards), markup)
            return "#fan-" + name, markup
    return None


def _card(card: str | None, place: int, timeline: Timeline, tag: str = "") -> Html:
    motion, at = timeline.motion(card)
    element_id = f"card-{timeline.round}-{card or 'down'}"
    # Bare ranks and backs, unlike whole cards, can come twice.
    element_id += "" if card and card[1:] else f"-{place}"
    return one_card(element_id, card, place, motion, at, tag)
