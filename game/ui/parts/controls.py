"""Buttons, icons and figures."""

from __future__ import annotations

from game.ui.markup import Html, html, only_if

# Each verb's shortcuts. The first is the letter shown on its button; the rest are the keypad's.
KEYS = {
    "hit": "h +",
    "stand": "s enter",
    "deal": "d enter",
    "rebuy": "d enter",
    "new": "n",
    "double": "x *",
    "split": "p /",
    "surrender": "u -",
    "insure": "i -",
    "pass": "n pagedown 3",
    "board": "b +",
    "hand": "h *",
    "press": "p -",
    "scout": "o /",
    "repeat": "r 0 Numpad0",
    "clear": "c",
    "side": "b",
    "hint": "t",
    "copy": "c",
    "save": "v",
    "next": "n enter",
    "cards_played": "c",
    "removing": "m",
}
_SPARKS = html("{}", [html('<i style="--turn:{}"></i>', turn) for turn in range(14)])
_last_made: dict[str, tuple[object, Html]] = {}


def capitalised(word: str) -> str:
    return word[0].upper() + word[1:]


def icon(name: str) -> Html:
    return html(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#i-{}"/></svg>', name
    )


def action(
    verb: str,
    label: str,
    *,
    enabled: bool,
    resting: bool = False,
    detail: object = None,
    style: str = "",
    do: str = "play",
    pressed: bool | None = None,
) -> Html:
    """Return a table button. One that is off is aria-disabled, so it keeps its slot and focus."""
    # Most buttons are the same from move to move, and making one takes a while.
    state = (label, enabled, resting, detail, style, do, pressed)
    if verb not in _last_made or _last_made[verb][0] != state:
        _last_made[verb] = state, _action(verb, *state)
    return _last_made[verb][1]


def _action(
    verb: str,
    label: str,
    enabled: bool,
    resting: bool,
    detail: object,
    style: str,
    do: str,
    pressed: bool | None,
) -> Html:
    return html(
        '<button id="do-{verb}" class="action {style}{resting}" data-do="{do}" data-value="{verb}" '
        'data-keys="{keys}" aria-disabled="{off}"{pressed}><span>{label}</span>{detail}'
        '<kbd aria-hidden="true" data-key="{key}"></kbd></button>',
        verb=verb,
        style=style,
        resting=only_if(enabled and resting, " resting"),
        do=do,
        keys=KEYS[verb],
        off=not enabled or resting,
        pressed=None if pressed is None else html(' aria-pressed="{}"', pressed),
        label=label,
        detail=html(" <small>{}</small>", detail) if detail else None,
        key=KEYS[verb][0].upper(),
    )


def keyless_action(do: str, label: str, resting: bool, style: str = "") -> Html:
    """Return a table button that has no shortcut, and is off only while it rests."""
    button = '<button class="action resting {}" data-do="{}" aria-disabled="{}">{}</button>'
    return html(button, style, do, resting, label)


def link(route: str, label: str, style: str = "button") -> Html:
    return html('<a class="{}" href="{}">{}</a>', style, route, label)


def links_panel(title: str, links: list[tuple[str, str]]) -> Html:
    """Return a panel of links, each given as (route, label)."""
    rows = [link(route, label, "") for route, label in links]
    return panel(title, html('<nav class="links" aria-label="{}">{}</nav>', title, rows))


def text_to_copy(element_id: str, text: str) -> Html:
    """Return what stands in for the clipboard when the browser refuses it."""
    return html(
        '<label for="{id}">This browser did not allow that. Copy it from here:</label>'
        '<textarea id="{id}" rows="3" readonly>{text}</textarea>',
        id=element_id,
        text=text,
    )


def stat(label: object, figure: object, style: str = "") -> Html:
    return html('<div class="stat {}"><dt>{}</dt><dd>{}</dd></div>', style, label, figure)


def counter(number: int) -> Html:
    """Return a figure whose digits roll to its new value. Its text is right at once."""
    # Units first, so that each wheel keeps its place as the figure grows.
    wheels = [html('<i style="--digit:{}"></i>', digit) for digit in reversed(list(str(number)))]
    # From 100 it is another element, or 99 would roll to 119 by way of 199.
    return html(
        '<span class="unseen">{}</span>'
        '<span id="count-{}" class="count" aria-hidden="true">{}</span>',
        number,
        max(len(wheels), 2),
        wheels,
    )


def sparks(occasion: int, at: int = 0) -> Html:
    """Return a burst that plays once for each occasion, `at` milliseconds after it is drawn."""
    return html(
        '<span id="sparks-{}" class="sparks" style="--at:{}">{}</span>', occasion, at, _SPARKS
    )


def panel(title: str, body: object) -> Html:
    return html('<section class="panel"><h2>{}</h2>{}</section>', title, body)


def intro(*lines: str, row: str = "welcome") -> Html:
    """Return what an empty table shows in the place of a row: some cards, and how to play."""
    backs = [html('<span class="card face-down"></span>')] * 3
    return html(
        '<div id="row-{}" class="row welcome"><div class="backs">{}</div>'
        '<ol class="intro">{}</ol></div>',
        row,
        backs,
        [html("<li>{}</li>", line) for line in lines],
    )
