"""Sumul's board, as markup. The build paints the empty one into the page with this same code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import DECK, total
from game.rules.sumul import (
    HANDS_PER_STAGE,
    TARGETS,
    TWENTY_ONE_POINTS,
    Sumul,
    cards_left_of,
    is_in_reach,
    next_card_counts,
    next_card_odds,
    short_after_standing,
    standing_fails,
)
from game.share import counted
from game.ui.markup import Html, html, only_if
from game.ui.parts import frame
from game.ui.parts.cards import card_name, hand_badge, one_card, row, total_text
from game.ui.parts.controls import action, counter, icon, intro, links_panel, panel, sparks, stat
from game.ui.parts.ranks import rank_table
from game.ui.sound import AFTER_CARD_MS

if TYPE_CHECKING:
    from game.rules.actions import Event, View
    from game.ui.screen import Lead

_INTRO = intro(
    "Hit to draw. Stand to score your total.",
    "Exactly 21 scores 42. Over 21 scores nothing.",
    "Reach each stage's target within four hands.",
    row="hand",
)
_PAGES = [
    ("#/sumul/history", "History and past decks"),
    ("#/sumul/drills", "Drills"),
    ("#/sumul/rules", "Full rules"),
    ("#/sumul/strategy", "Strategy"),
]
_MORE = links_panel("More Sumul", [("#/sumul/practice/new", "Practise on a random deck")] + _PAGES)
_MORE_ON_OTHER_DECKS = links_panel("More Sumul", [("#/", "Today's deck")] + _PAGES)
_CLEAR = html('<button class="button quiet clear" data-do="clear">Clear</button>')
ONE_TRY = html('<p>One try a day. <a href="#/sumul/practice/new">Practise first</a></p>')


def empty_board() -> Html:
    game = Sumul(list(DECK))
    view = game.view()
    below = [deck_table(view, False), buttons(game, view, False, None)]
    return frame.table(
        "sumul", "Sumul", felt(view, [], "Daily deck", ONE_TRY), below, aside(compete_box(None))
    )


def felt(
    view: View,
    events: list[Event],
    deck_name: str,
    note: object = None,
    tall: bool = False,
    flown: int = 0,
    holder: str = "You",
) -> Html:
    """`note` takes the place of the usual sentence, and `tall` keeps room there for a hint.

    `flown` counts the cards drawn on this screen. They keep their motion, so that a quick tap
    does not cut a flight short, and any before them lie still.
    """
    return html(
        '<dl class="hud">{stage}<div class="stat lead"><dt>Total</dt>'
        '<dd data-testid="total-score">{total}</dd></div>{busts}</dl>'
        '<ol class="track" aria-label="Stages">{track}</ol>'
        '<ol class="hands" aria-label="Hands of this stage">{hands}</ol>'
        "{cards}"
        '<div id="message" class="message{tall}">{message}</div><p id="deck-{deck_id}" '
        'class="deck-name">{deck_name}</p>',
        stage=stat("Stage", html("{}<small>/{}</small>", view["stage"], len(TARGETS))),
        total=counter(view["total_score"]),
        busts=stat("Busts", view["busts"]),
        track=[_stage(view, number) for number in range(1, len(TARGETS) + 1)],
        hands=[_hand_slot(view, index) for index in range(HANDS_PER_STAGE)],
        cards=_hand_row(view, events, flown, holder) or _INTRO,
        tall=only_if(tall, " tall"),
        message=note or sentence(view),
        deck_name=deck_name,
        # A new element, unlike longer text in the old one, does not shift when Python takes over.
        deck_id=len(deck_name),
    )


def _stage(view: View, number: int) -> Html:
    target = TARGETS[number - 1]
    if number > view["stage"]:
        return html('<li style="--filled:0"><span class="unseen">Target </span>{}</li>', target)
    if number < view["stage"] or view["cleared"]:
        said = html('<span class="unseen">Cleared </span>')
        return html(
            '<li class="done" style="--filled:100">{}{}{}</li>', icon("check"), said, target
        )
    return html(
        '<li class="now{}" style="--filled:{}" aria-current="step">{}<b>{}</b> of {}</li>',
        only_if(view["over"], " missed"),
        100 * view["stage_score"] // target,
        icon("close") if view["over"] else None,
        view["stage_score"],
        target,
    )


def _hand_slot(view: View, index: int) -> Html:
    scored = view["stages"][-1]
    if index < len(scored):
        style = {0: "bust", TWENTY_ONE_POINTS: "top"}.get(scored[index], "scored")
        return html(
            '<li class="{}">{}</li>', style, f"+{scored[index]}" if scored[index] else "Bust"
        )
    if index == len(scored) and not view["over"]:
        return html('<li class="now" aria-current="step">Hand {}</li>', index + 1)
    return html("<li>Hand {}</li>", index + 1)


def lead(view: View, events: list[Event]) -> Lead | None:
    hand = view["hand"] or view["last_hand"]
    if events and events[0]["kind"] != "card":
        return "#row-hand .total", _badge(view)
    if events and len(hand) > 1:
        return "#fan-hand", _card(view, hand, len(hand) - 1, "dealt")
    whole_row = _hand_row(view, events, 1)
    return ("#row-hand", whole_row) if whole_row else None


def _card(view: View, hand: list[str], place: int, motion: str) -> Html:
    place_in_deck = len(DECK) - view["cards_left"] - len(hand) + place
    return one_card(f"card-{place_in_deck}", hand[place], place, motion)


def _badge(view: View, holder: str = "You") -> Html:
    if view["hand"]:
        return hand_badge(view["hand_total"], view["soft"], holder)
    made = total(view["last_hand"])
    stage_cleared = view["cleared"] or not view["stages"][-1]
    label = f"+{TWENTY_ONE_POINTS}" if made == 21 else "Scored"
    return hand_badge(made, False, label, "good" if made == 21 or stage_cleared else "scored")


def _hand_row(view: View, events: list[Event], flown: int, holder: str = "You") -> Html | None:
    hand = view["hand"] or view["last_hand"]
    if not hand:
        return None
    kinds = [event["kind"] for event in events]
    at_rest = len(hand) - flown if events else len(hand)
    cards = [
        _card(view, hand, place, "" if place < at_rest else "dealt") for place in range(len(hand))
    ]
    badge = _badge(view, holder)
    made_21 = "scored" in kinds and total(hand) == 21
    celebrate = "stage_cleared" in kinds or (made_21 and not view["over"])
    at = AFTER_CARD_MS if "card" in kinds else 0
    beside = sparks(view["cards_left"], at) if celebrate else None
    return row("hand", badge, cards, added=kinds.count("card"), style="solo", beside=beside)


def sentence(view: View) -> str:
    """Say what the last hand did, or what this one needs."""
    need = view["target"] - view["stage_score"]
    if view["hand"] or not view["last_hand"]:
        if view["hand"] and not view["cards_left"]:
            return "The deck is empty, so this hand is your last."
        if view["hands_left"] > 1:
            return f"{need} to go, with {view['hands_left']} hands."
        if not is_in_reach(view):
            return f"Last hand. {need} is out of reach, but points still count."
        if short_after_standing(view) <= 0:
            return "Last hand: you have enough to stand."
        if need > 20:
            return "Last hand: only 21 will do."
        return f"Last hand: it must total {need} or more."

    made = total(view["last_hand"])
    scored = f"Standing scores {made}."
    if made >= 21:
        scored = "Exactly 21 scores 42!" if made == 21 else f"{made} is over 21 and scores nothing."
    if view["cleared"]:
        return scored + " All five stages cleared!"
    if not view["stages"][-1]:
        return f"{scored} Stage {view['stage'] - 1} cleared!"
    if view["over"]:
        return f"{scored} The run ends {counted(need, 'point')} short."
    return f"{scored} You need {need} more."


def spoken(view: View, events: list[Event], with_odds: bool = False) -> str:
    """Say what a move did, for a screen reader."""
    said = [card_name(event["card"]) + " drawn." for event in events if event["kind"] == "card"]
    if view["hand"]:
        said.append(f"You have {total_text(view['hand_total'], view['soft'])}.")
        is_lost = view["hands_left"] == 1 and not is_in_reach(view)
        if len(view["hand"]) == 1 or is_lost or not view["cards_left"]:
            said.append(sentence(view))
        if standing_fails(view):
            said.append("Standing ends the run.")
        busting = with_odds and next_card_counts(view)[0]
        if busting:
            said.append(f"Bust: {busting} in {view['cards_left']}.")
    else:
        said += [sentence(view), f"Total {view['total_score']}."]
    if view["ending"] == "deck":
        said.append("The deck ran out.")
    return " ".join(said + (["The run is over."] if view["over"] else []))


def deck_table(view: View, with_odds: bool) -> Html:
    left = view["cards_left"]
    caption = [html("<span><b>{}</b> {} left</span>", left, "card" if left == 1 else "cards")]
    marks = {}
    if with_odds and view["hand"] and left:
        for ranks, mark, label in zip(next_card_odds(view), ("bust", "makes-21"), ("Bust", "21")):
            marks.update(dict.fromkeys(ranks, mark))
            ways = cards_left_of(view, ranks)
            caption.append(
                html(' <span class="{}">{}: <b>{}/{}</b></span>', mark, label, ways, left)
            )
    return rank_table(caption, view["ranks_left"], marks)


def buttons(game: Sumul, view: View, resting: bool, extra: Html | None) -> Html:
    legal, is_dry = game.legal_actions(), not view["cards_left"]
    no_card = only_if(is_dry, "No card left")
    warning = only_if(is_dry or standing_fails(view), "Ends the run")
    return html(
        '<div class="actions">{}{}{}</div>',
        action(
            "hit", "Hit", enabled="hit" in legal, resting=resting, detail=no_card, style="primary"
        ),
        action("stand", "Stand", enabled="stand" in legal, resting=resting, detail=warning),
        extra,
    )


def compete_box(verdict: Html | None) -> Html:
    return panel(
        "Settle a match",
        html(
            '<label for="friend">Friend\'s result</label>'
            '<textarea id="friend" rows="3" data-do="paste" data-keep="yes" spellcheck="false" '
            'autocomplete="off" placeholder="Paste one result, or a whole group chat"></textarea>'
            '<div id="verdict" data-testid="verdict">{}</div>{}',
            verdict,
            only_if(verdict, _CLEAR),
        ),
    )


def aside(first: Html, is_daily: bool = True) -> list[Html]:
    return [first, _MORE if is_daily else _MORE_ON_OTHER_DECKS]
