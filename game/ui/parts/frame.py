"""What surrounds every screen: the top bar, the table's layout, pages and dialogs."""

from __future__ import annotations

from game.games import GAMES, NAMES
from game.ui.markup import Html, Layout, html, only_if
from game.ui.parts.controls import capitalised, icon

_FOR_PLAY = html(
    '<p class="small-print">Points and chips are for play. Nothing is bought, sold or won.</p>'
)


def name_of(game: str) -> str:
    return NAMES[game]


def route_of(game: str) -> str:
    return "#/" if game == "sumul" else "#/" + game


def bar(game: str) -> Html:
    current = html(' aria-current="true"')
    tabs = [
        html('<a href="{}"{}>{}</a>', route_of(each), only_if(each == game, current), name)
        for each, name, _, _ in GAMES
    ]
    records = "history" if game == "sumul" else "records"
    return html(
        '<button class="switch" data-do="open" data-value="games" aria-haspopup="dialog">'
        '<svg class="logo" aria-hidden="true"><use href="#logo"/></svg>'
        '<span class="site-name">Table 21</span><span class="game-name">{name}</span>'
        '<span class="unseen">: all games</span>{down}</button>'
        '<nav class="tabs" aria-label="Games">{tabs}</nav>'
        '<nav class="tools" aria-label="{name}">'
        '<a class="icon-button" href="#/{game}/rules" aria-label="Rules" title="Rules">{rules}</a>'
        '<a class="icon-button" href="#/{game}/{records}" aria-label="{label}" title="{label}">'
        "{chart}</a>"
        '<button class="icon-button" data-do="open" data-value="settings" aria-label="Settings" '
        'title="Settings" aria-haspopup="dialog">{settings}</button></nav>',
        name=name_of(game),
        down=icon("down"),
        tabs=tabs,
        game=game,
        rules=icon("rules"),
        records=records,
        label=capitalised(records),
        chart=icon("records"),
        settings=icon("settings"),
    )


def table(name: str, title: str, felt: object, controls: object, aside: object) -> Html:
    """Lay out a game. The felt and controls fill a phone; the aside is beside or below them."""
    outline = html(
        '<div id="table-{}" class="layout"><h1 class="unseen">{}</h1><div class="table">'
        '<div id="felt" class="felt"><slot></div><div id="controls" class="controls"><slot></div>'
        '</div><div id="aside" class="aside"><slot></div></div>',
        name,
        title,
    )
    return Layout(outline, [("felt", felt), ("controls", controls), ("aside", [aside, _FOR_PLAY])])


def page(title: str, body: object, back_route: str, back_label: str) -> Html:
    return html(
        '<article class="page"><a class="back" href="{route}">{left}{name}</a><h1>{title}</h1>'
        "{body}{for_play}</article>",
        route=back_route,
        left=icon("left"),
        name=back_label,
        title=title,
        body=body,
        for_play=_FOR_PLAY,
    )


def columns(first: object, second: object) -> Html:
    """Lay out a page's panels side by side, or one group under the other in a narrow window."""
    return html('<div class="columns"><div>{}</div><div>{}</div></div>', first, second)


def dialog(title: str, body: Html) -> Html:
    return html(
        '<div class="sheet"><div class="sheet-head"><h2 id="dialog-title">{}</h2>'
        '<button id="close-dialog" class="icon-button" data-do="dialog_closed" aria-label="Close" '
        'aria-describedby="dialog-title">{}</button></div>{}</div>',
        title,
        icon("close"),
        body,
    )
