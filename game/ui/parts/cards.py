"""Playing cards, drawn as SVG from the shapes in assets/card-shapes.svg."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.markup import Html, html, only_if

if TYPE_CHECKING:
    from game.ui.parts.timeline import Timeline

_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}

# Pips as (x, y) on a 100 by 140 card. Those below the middle are drawn upside down.
_CORNERS = ((37, 32), (63, 32), (37, 108), (63, 108))
_SIX = _CORNERS + ((37, 70), (63, 70))
_EIGHT = _CORNERS + ((37, 57), (63, 57), (37, 83), (63, 83))
_PIPS = {
    "A": ((50, 70),),
    "2": ((50, 36), (50, 104)),
    "3": ((50, 32), (50, 70), (50, 108)),
    "4": _CORNERS,
    "5": _CORNERS + ((50, 70),),
    "6": _SIX,
    "7": _SIX + ((50, 51),),
    "8": _SIX + ((50, 51), (50, 89)),
    "9": _EIGHT + ((50, 70),),
    "T": _EIGHT + ((50, 44), (50, 96)),
}
_faces: dict[str, Html] = {}


def rank_label(card: str) -> str:
    return "10" if card[0] == "T" else card[0]


def card_name(card: str | None) -> str:
    """Name a card, a bare rank, or (for None) a card that lies face down."""
    if card is None:
        return "face-down card"
    rank = _RANK_NAMES.get(card[0], card[0])
    return f"{rank} of {_SUIT_NAMES[card[1]]}" if card[1:] else rank


def total_text(total: int, soft: bool) -> str:
    return f"soft {total}" if soft and total < 21 else str(total)


def _pips(suit: str, places: list[tuple[int, int]], size: int) -> str:
    """Draw pips as a line's markers: one element, where each <use> would be a tree to lay out."""
    points = " ".join([f"{x},{y}" for x, y in places])
    marks = f'fill="none" stroke-width="{size}" marker-mid="url(#suit-{suit})"'
    return f'<polyline points="0,0 {points} 0,0" {marks}/>' if places else ""


def _face(card: str) -> Html:
    rank, suit = card[0], card[1:]
    narrow = ' textLength="24" lengthAdjust="spacingAndGlyphs"' if rank == "T" else ""
    corner = f'<text x="14.5" y="26"{narrow}>{rank_label(card)}</text>'
    if suit:
        corner += _pips(suit, [(14, 40)], 16)
    if rank in "JQK":
        lower = f'<use href="#court-{rank}"/>'
        upper = '<rect class="court" x="28" y="19" width="44" height="102" rx="3"/>' + lower
    else:
        size = 46 if rank == "A" else 16 if rank in "9T" else 20
        upper = _pips(suit, [(x, y) for x, y in _PIPS[rank] if y <= 70], size)
        lower = _pips(suit, [(100 - x, 140 - y) for x, y in _PIPS[rank] if y > 70], size)
    art = f'{upper}{corner}<g transform="rotate(180 50 70)">{lower}{corner}</g>'
    return Html(f'<svg class="suit-{suit}" viewBox="0 0 100 140" aria-hidden="true">{art}</svg>')


def face(card: str) -> Html:
    if card not in _faces:
        _faces[card] = _face(card)
    return _faces[card]


def one_card(
    element_id: str, card: str | None, place: int = 0, motion: str = "", at: int = 0, tag: str = ""
) -> Html:
    return html(
        '<span id="{}" class="card {}{}" style="--place:{};--at:{}" role="img" aria-label="{}">'
        "{}{}</span>",
        element_id,
        motion,
        only_if(card is None, " face-down"),
        place,
        at,
        card_name(card) + (", " + tag if tag else ""),
        face(card) if card else None,
        html('<i class="tag">{}</i>', tag) if tag else None,
    )


def fan(cards: list[Html], opens_from: int = 0, opens_for: int = 200) -> Html:
    return html(
        '<div class="fan" style="--cards:{};--at:{};--for:{}">{}</div>',
        max(len(cards), 1),
        opens_from,
        opens_for,
        cards,
    )


def dealt_fan(cards: list[str | None], timeline: Timeline, tagged_from: int = 52) -> Html:
    """Return a dealer game's row of cards, each moving as the timeline says."""
    drawn = []
    for place, card in enumerate(cards):
        motion, at = timeline.motion(card)
        element_id = f"card-{timeline.round}-{card or 'down'}"
        # Bare ranks, unlike whole cards, can come twice.
        element_id += "" if card is None or card[1:] else f"-{place}"
        drawn.append(
            one_card(element_id, card, place, motion, at, "yours" if place >= tagged_from else "")
        )
    to_come = timeline.cards_to_come(cards)
    if not to_come:
        return fan(drawn)
    # The fan opens as each card arrives, or its width would tell how many are coming.
    start = timeline.motion(cards[-len(to_come) - 1])[1]
    return fan(drawn, start, timeline.motion(to_come[-1])[1] - start)


def total_badge(label: str, total: object, style: str = "") -> Html:
    return html('<p class="total {}"><small>{}</small> <b>{}</b></p>', style, label, total)


def hand_badge(total: int, soft: bool, label: str = "You", style: str = "") -> Html:
    """Return the player's total, marked if it is bust or soft."""
    if total > 21:
        return total_badge("Bust", total, "bad")
    return total_badge("Soft" if soft and total < 21 else label, total, style)
