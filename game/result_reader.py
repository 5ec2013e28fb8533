"""Find Sumul results in pasted text.

The parts of a result must follow one another with only separators between them, so a result
that was cut off can never borrow a number from the talk after it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import dates
from game.digits import is_digits
from game.pasted import plain
from game.rules.sumul import TARGETS
from game.senders import is_quoted, sender

if TYPE_CHECKING:
    Fields = tuple[str, int, bool, int, int]
    # A run of letters or of digits, and the separators that came before it.
    Token = tuple[str, str]

_NAME = b"sumul"
_MOST_TOKENS = 24
_MOST_DIGITS = 9
_FILLERS = ("and", "with", "at", "on", "for", "result", "score", "total")
_POINTS = ("points", "point", "pts", "pt")
_BUSTS = ("busts", "bust")
_MONTHS = tuple(name[:3].lower() for name in dates.MONTHS)


def find_results(text: str) -> tuple[list[tuple[str, bool, Fields]], list[str]]:
    """Return the good results (sender, whether quoted, fields), and a reason for each bad one."""
    # Bytes, because they slice in constant time and lower() keeps their length.
    data = _with_name_unwrapped(plain(text).encode())
    pieces = data.lower().split(_NAME)
    found, faults = [], []
    talk_start, start = 0, len(pieces[0])
    for piece in pieces[1:]:
        # Turkish changes the case of an i to letters of its own.
        tokens = _tokens(piece.decode().replace("İ", "i").replace("ı", "i"))
        if _starts_with_date(tokens, in_address=data[start - 1 : start] == b"/"):
            before = data[talk_start:start].decode()
            try:
                fields = _read_even_if_wrapped(tokens)
                _check_progress(*fields[1:4])
                talk = _after_result(before) if talk_start else before
                found.append((sender(talk), is_quoted(talk), fields))
            except ValueError as fault:
                faults.append(str(fault))
            talk_start = start + len(_NAME)
        start += len(_NAME) + len(piece)
    return found, faults


def _with_name_unwrapped(data: bytes) -> bytes:
    lowered = data.lower()
    for cut in range(1, len(_NAME)):
        for line_break in (b"\n", b"\n>", b"\n> "):
            broken = _NAME[:cut] + line_break + _NAME[cut:]
            if broken in lowered:
                kept, start = [], 0
                for piece in lowered.split(broken):
                    kept.append(data[start : start + len(piece)])
                    start += len(piece) + len(broken)
                data, lowered = _NAME.join(kept), lowered.replace(broken, _NAME)
    return data


def _after_result(text: str) -> str:
    """Drop the result that `text` starts with, keeping whatever follows it."""
    line, line_break, rest = text.partition("\n")
    if not line_break:
        count, _, rest = line.partition("bust")
        starts_a_name = count.endswith(" 1 ") and rest[1:2].isalpha()
        return rest[1:] if rest.startswith("s") and not starts_a_name else rest
    squares, in_address, after_scheme = rest.partition("://")
    if in_address and "\n" not in rest and ("🟩" in squares or "🟥" in squares):
        # A name that is typed at the end of the box touches the address.
        address, space, talk = after_scheme.partition(" ")
        return address.rpartition("/")[2] + space + talk if "/" in address else talk
    return line_break + rest


def _tokens(text: str) -> list[Token]:
    runs: list[list[str]] = [[]]
    kind = "gap"
    for character in text:
        new = "word" if "a" <= character <= "z" else "number" if "0" <= character <= "9" else "gap"
        if new != kind:
            if len(runs) > 2 * _MOST_TOKENS:
                break
            # Gaps and tokens alternate, so two tokens that touch get an empty gap.
            runs += [[]] if "gap" in (kind, new) else [[], []]
            kind = new
        runs[-1].append(character)
    tokens = [("".join(runs[at]), "".join(runs[at - 1])) for at in range(1, len(runs), 2)]
    return [token for token in tokens if token[0] not in _FILLERS]


def _is_number(word: str) -> bool:
    return is_digits(word, _MOST_DIGITS)


def _starts_with_date(tokens: list[Token], in_address: bool) -> bool:
    """Return whether a date in any form comes first. Without one, "Sumul" is only talk."""
    words = [word for word, _ in tokens]
    numbers = len([word for word in words[:3] if word.isdigit()])
    has_month = any(word[:3] in _MONTHS for word in words[:2])
    if not (numbers and (words[0].isdigit() or has_month)):
        return False
    if "stage" in words[:5]:
        return all(
            word.isdigit() or word[:3] in _MONTHS or word in ("st", "nd", "rd", "th")
            for word in words[: words.index("stage")]
        )
    # A date on a later line, with no result after it, is the next message's time stamp.
    if in_address or "\n" in tokens[0][1]:
        return False
    if numbers == 3:
        return not any(":" in gap or gap.endswith(" ") for _, gap in tokens[1:3])
    return numbers == 2 and has_month


def _read_even_if_wrapped(tokens: list[Token]) -> Fields:
    try:
        return _read(tokens)
    except ValueError as fault:
        # A narrow window may have broken a word or a number in two, or one on every line.
        breaks = [at for at in range(1, len(tokens)) if _may_go_on(tokens[at - 1], tokens[at])]
        for mended in [[at] for at in breaks] + [breaks]:
            try:
                return _read(_joined(tokens, mended))
            except ValueError:
                pass
        raise fault


def _may_go_on(first: Token, second: Token) -> bool:
    return second[1].rstrip("> ") == "\n" and first[0].isdigit() == second[0].isdigit()


def _joined(tokens: list[Token], breaks: list[int]) -> list[Token]:
    """Join the token at each of these places to the one before it."""
    joined = list(tokens)
    for at in reversed(breaks):
        word, gap = joined[at - 1]
        joined[at - 1] = word + joined.pop(at)[0], gap
    return joined


def _read(tokens: list[Token]) -> Fields:
    # Blanks at the end spare each step a check of the length.
    rest = tokens + [("", "")] * 8
    date = _take_date(rest)
    stage = _take_stage(rest)
    cleared = rest[0][0] == "cleared"
    if cleared:
        rest.pop(0)
    total = _take_count(rest, _POINTS, "total in points")
    busts = _take_count(rest, _BUSTS, "count of busts")
    return date, stage, cleared, total, busts


def _check_progress(stage: int, cleared: bool, total: int) -> None:
    if cleared and stage < len(TARGETS):
        raise ValueError(f"That result says cleared at stage {stage}, but only stage 5 ends a run.")
    least = sum(TARGETS[: stage if cleared else stage - 1])
    if total < least:
        raise ValueError(
            f"That result's total is too low: the targets it cleared come to {least} points, "
            f"and it has {total}."
        )


def _take_date(rest: list[Token]) -> str:
    parts = [rest.pop(0)[0] for _ in range(3)]
    if len(parts[0]) != 4 or not all(_is_number(part) for part in parts):
        raise ValueError("That result's date must be in figures, year first, as in 2026-12-25.")
    date = dates.write(int(parts[0]), int(parts[1]), int(parts[2]))
    if not dates.exists(date):
        raise ValueError(f"That result's date, {date}, does not exist.")
    return date


def _take_stage(rest: list[Token]) -> int:
    label, (number, gap) = rest.pop(0)[0], rest.pop(0)
    stages = _take_count_of_stages(rest)
    # Neither "Stage 187 points" nor "Stage /5" gives one.
    is_another_figure = rest[0][0] in _POINTS or (number == "5" and " /" in gap)
    if label != "stage" or not _is_number(number) or (stages is None and is_another_figure):
        raise ValueError("That result is missing its stage. Was it cut off?")
    stage, stages = int(number), len(TARGETS) if stages is None else stages
    if stages != len(TARGETS) or not 1 <= stage <= stages:
        raise ValueError(f"There is no stage {stage}/{stages}: a run has stages 1 to 5.")
    return stage


def _take_count_of_stages(rest: list[Token]) -> int | None:
    """Take the "/5" or "of 5" after a stage, which may be left out."""
    said_of = rest[0][0] == "of"
    if said_of:
        rest.pop(0)
    (word, gap), (label, _), (_, gap_after_label) = rest[:3]
    # Slashes may separate the parts, as in "Stage 2 / 52 points / 3 busts". Where they do not,
    # "Stage 1/5 · points" has lost its total, and "Stage 4/5187 points" a separator.
    is_total = label in _POINTS and ("/" in gap_after_label or not word.startswith("5"))
    if _is_number(word) and (said_of or "/" in gap) and not is_total and label not in _BUSTS:
        return int(rest.pop(0)[0])
    return None


def _take_count(rest: list[Token], labels: tuple[str, ...], what: str) -> int:
    (number, gap), label = rest.pop(0), rest.pop(0)[0]
    # A dash that follows another separator and touches the number is a minus sign.
    if gap[-2:] in (" -", " \u2212") and gap[:-2].strip():
        raise ValueError(f"That result's {what} is below zero.")
    # A name that is typed at the end of the box touches the last word.
    is_last_word = labels is _BUSTS and label.startswith("bust" if number == "1" else "busts")
    if not (label in labels or is_last_word) or not (number == "no" or _is_number(number)):
        raise ValueError(f"That result is missing its {what}. Was it cut off?")
    return 0 if number == "no" else int(number)
