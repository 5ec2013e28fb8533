"""The verdict on a pasted result, or the ranking of several."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.saves.history import History
from game.share import MAX_PASTE_LENGTH, compare, counted, ranking, read_entries
from game.ui.markup import Html, html, only_if

if TYPE_CHECKING:
    from game.saves.store import Store
    from game.share import Result

_MOST_ROWS = 50


class Paste:
    """What the compete box holds. It is read once, however often the page is redrawn."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._blank = len(text) <= MAX_PASTE_LENGTH and not text.strip()
        self._refusal = ""
        # A whole chat holds the player's own result too, under a name that the page cannot know.
        self.may_hold_mine = True
        self._entries: list[tuple[str, Result]] = []
        self._skipped = 0
        try:
            entries, self._skipped = read_entries(text)
        except ValueError as refusal:
            self._refusal = str(refusal)
            return
        # Neither a quotation nor a second posting is another player.
        said = {result.fields() for _, quoted, result in entries if not quoted}
        seen = set()
        for name, quoted, result in entries:
            if not (quoted and result.fields() in said) and (name, result.fields()) not in seen:
                self._entries.append((name, result))
                if name or quoted:
                    seen.add((name, result.fields()))

    def has_a_result_of(self, date: str) -> bool:
        return any(result.date == date for _, result in self._entries)

    def verdict(self, date: str, mine: Result | None, store: Store) -> Html | None:
        """`mine` is the player's result on that date's deck, once they have one."""
        if self._blank:
            return None
        rivals = [entry for entry in self._entries if entry[1].date == date]
        others = [result for _, result in self._entries if result.date != date]
        parts = []
        if not mine:
            then = ". The match is then settled here" if rivals else " to match it with a friend's"
            parts.append(html("<p>Finish your own run first{}.</p>", then))
        elif rivals:
            parts.append(self._match_with(mine, rivals))
        if self._refusal:
            parts.append(html('<p class="refusal">{}</p>', self._refusal))
        if others:
            parts.append(_other_days(others, bool(rivals), History(store)))
        if self._skipped:
            parts.append(
                html("<p>Skipped {} that could not be read.</p>", counted(self._skipped, "result"))
            )
        return html("{}", parts)

    def _match_with(self, mine: Result, rivals: list[tuple[str, Result]]) -> Html:
        same = [at for at, (_, result) in enumerate(rivals) if result == mine]
        if not same or len(rivals) == 1:
            return _match("You", mine, rivals)
        signed = [at for at in same if rivals[at][0].lower() in ("you", "me")]
        own = (signed + same)[0]
        name, rest = rivals[own][0], rivals[:own] + rivals[own + 1 :]
        if signed:
            return _match("You", mine, rest)
        if self.may_hold_mine:
            match = _match(f"You ({name})" if name else "You", mine, rest)
            note, button = "A result that is the same as yours is counted as you.", "That isn't me"
        else:
            match = _match("You", mine, rivals)
            note, button = "Every result is counted as a friend's.", "That is me"
        return html(
            '{}<p>{}</p><div class="buttons">'
            '<button id="whose" class="button" data-do="whose">{}</button></div>',
            match,
            note,
            button,
        )


def _match(me: str, mine: Result, rivals: list[tuple[str, Result]]) -> Html:
    names = [me] + [
        name or ("Your friend" if len(rivals) == 1 else f"Friend {number}")
        for number, (name, _) in enumerate(rivals, 1)
    ]
    results = [mine] + [result for _, result in rivals]
    ranked = ranking(results)
    if len(rivals) == 1:
        headline, reason = _duel(mine, results[1])
    else:
        place = next(place for place, index in ranked if index == 0)
        joint = "joint " if [each for each, _ in ranked].count(place) > 1 else ""
        headline = f"You are {joint}{_ordinal(place)} of {len(results)}"
        reason = "The higher total ranks first, then the fewer busts."
    rows = [
        html(
            '<tr{}><td>{}</td><th scope="row"><bdi>{}</bdi></th><td>{}</td><td>{}</td></tr>',
            only_if(index == 0, html(' class="mine"')),
            place,
            names[index],
            results[index].total,
            results[index].busts,
        )
        for position, (place, index) in enumerate(ranked)
        if position < _MOST_ROWS or index == 0
    ]
    return html(
        '<h3>{}</h3> <p>{}</p> <table class="list ranked"><thead><tr><th>#</th><th>Player</th>'
        "<th>Points</th><th>Busts</th></tr></thead><tbody>{}</tbody></table>{}",
        headline,
        reason,
        rows,
        only_if(len(ranked) > _MOST_ROWS, html("<p>Only the first {} are listed.</p>", _MOST_ROWS)),
    )


def _duel(mine: Result, theirs: Result) -> tuple[str, str]:
    outcome = compare(mine, theirs)
    if outcome == 0:
        return "A draw", f"You both have {mine.total} points and {counted(mine.busts, 'bust')}."
    headline = "You win" if outcome > 0 else "You lose"
    if mine.total == theirs.total:
        busts = f"you had {mine.busts} to their {theirs.busts}"
        return headline, f"Level on {mine.total} points, so fewer busts decides: {busts}."
    if outcome > 0:
        return headline, f"Your {mine.total} points beat their {theirs.total}."
    return headline, f"Their {theirs.total} points beat your {mine.total}."


def _other_days(others: list[Result], some_compared: bool, history: History) -> Html:
    date = others[0].date
    if some_compared or len(others) > 1:
        text = f"Left out {counted(len(others), 'result')} from another day's deck."
    else:
        text = (
            f"That result is from another day's deck, {dates.spoken(date)}, so it is not compared."
        )
    mine = html(' <a href="#/sumul/day/{}">Open your {} result</a>', date, dates.brief(date))
    return html("<p>{}{}</p>", text, only_if(history.result(date), mine))


def _ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
