"""Playing cards, drawn as SVG from the shapes in assets/card-shapes.svg."""

from __future__ import annotations

from game.ui.markup import Html, html, only_if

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
# Ranks are strokes, because a browser lays SVG text out again whenever its card moves.
_RANK_STROKES = {
    "A": "M8.5 24.5l6-16 6 16M10.5 20h8",
    "2": "M9.5 12.8a5 4.5 0 1 1 8.6 3.3l-8.6 8.4H20",
    "3": "M10 8.5h9l-5 6a5.1 5.1 0 1 1-4.5 7.7",
    "4": "M17.5 24.5v-16l-9 12H21",
    "5": "M19 8.5h-7.8l-.8 7.2a5.2 5.2 0 1 1-.7 6.8",
    "6": "M16.3 8.5l-6.1 8.4a5.1 5.1 0 1 0 .1-.1",
    "7": "M9.3 8.5h10.5L13 24.5",
    "8": "M14.5 15.7a3.9 3.7 0 1 1 .1 0 5 4.5 0 1 1-.1 0",
    "9": "M12.7 24.5l6.1-8.4a5.1 5.1 0 1 0-.1.1",
    "T": "M6.3 10.3l2.7-1.8v16M19.2 8.3a4.4 8.2 0 1 0 .1 0",
    "J": "M18 8.5V20a4.3 4.5 0 0 1-8.3 1.6",
    "Q": "M14.5 8.3a7 8.2 0 1 0 .1 0M16 20l6 6",
    "K": "M10 8.5v16m9.5-16-9 9m3-3 6.5 10",
}
# What a court figure wears in its suit's colour, under and over the marker that draws the rest.
_ROBE = "M28 70v-5q0-8 14-10h16q14 2 14 10v5z"
_HEADWEAR = {
    "J": "M38 40q-3-11 11-11 14 0 13 9z",
    "Q": "M39.5 25a1.5 1.5 0 1 0 .1 0M50 21.5a1.5 1.5 0 1 0 .1 0M60.5 25a1.5 1.5 0 1 0 .1 0",
    "K": "M50 32a2 2 0 1 0 .1 0",
}
# A fan's classes, by its number of cards. The last stands for any more.
_FAN_SIZES = (
    "", "", "", " several", " several tight",
    " crowded", " crowded tight", " crowded tight", " long",
)  # fmt: skip
_CURRENT = Html(' aria-current="true"')
_faces: dict[str, Html] = {}


def rank_label(card: str) -> str:
    return "10" if card[0] == "T" else card[0]


def card_name(card: str | None) -> str:
    """Name a card, a bare rank, or (for None) a card that lies face down."""
    if card is None:
        return "face-down card"
    rank = _RANK_NAMES.get(card[0], card[0])
    return f"{rank} of {_SUIT_NAMES[card[1]]}" if card[1:] else rank


def card_names(cards: list[str | None]) -> str:
    return ", ".join([card_name(card) for card in cards])


def total_text(total: int, soft: bool) -> str:
    return f"soft {total}" if soft and total < 21 else str(total)


def _pips(suit: str, places: list[tuple[int, int]], size: int) -> str:
    """Draw pips as a line's markers: one element, where each <use> would be a tree to lay out."""
    points = " ".join([f"{x},{y}" for x, y in places])
    marks = f'fill="none" stroke-width="{size}" marker-mid="url(#suit-{suit})"'
    return f'<polyline points="0,0 {points} 0,0" {marks}/>' if places else ""


def _face(card: str) -> Html:
    rank, suit = card[0], card[1:]
    corner = f'<path class="rank" d="{_RANK_STROKES[rank]}"/>'
    if suit:
        corner += _pips(suit, [(14, 40)], 16)
    if rank in _HEADWEAR:
        lower = f'<path d="{_ROBE}" marker-start="url(#court-{rank})"/>'
        lower += f'<path d="{_HEADWEAR[rank]}"/>'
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


def row(
    name: str,
    badge: Html,
    cards: list[Html],
    *,
    added: int = 0,
    opening: str = "",
    style: str = "",
    beside: object = None,
    current: bool = False,
) -> Html:
    """Return a total and its fan, which makes room for `added` cards. `opening` is more CSS."""
    before = len(cards) - added
    return html(
        '<div id="row-{}" class="row {} {}" style="--cards:{};--before:{}{}"{}>'
        '{}<div id="fan-{}" class="fan{}">{}</div>{}</div>',
        name,
        style,
        # CSS starts an animation again only under another name.
        f"opening-{before % 2}" if added and before else "",
        max(len(cards), 1),
        before,
        opening,
        only_if(current, _CURRENT),
        badge,
        name,
        _FAN_SIZES[min(len(cards), len(_FAN_SIZES) - 1)],
        cards,
        beside,
    )


def total_badge(label: str, total: object, style: str = "") -> Html:
    return html('<p class="total {}"><small>{}</small> <b>{}</b></p>', style, label, total)


def hand_badge(
    total: int, soft: bool, label: str = "You", style: str = "", figure: object = None
) -> Html:
    """Return the player's total, marked if it is bust or soft. `figure` is shown in its place."""
    if total > 21:
        return total_badge("Bust", total, "bad")
    return total_badge("Soft" if soft and total < 21 else label, figure or total, style)
