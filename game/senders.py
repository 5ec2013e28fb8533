"""Find who sent a pasted result, from the plain text that stands before it."""

from __future__ import annotations

from game.digits import has_clock, is_digits

MAX_SENDER_LENGTH = 32
_LONGEST_HEADING = 120
# In lines, between a heading and its result.
_LONGEST_MESSAGE = 5

_DIGITS = "0123456789"
_QUOTES = '"“”«»'
_MARKS = " *_~`'|,-–—·•"
_DECORATION = _QUOTES + _MARKS + ">[]()"
_TIME_WORDS = ("am", "pm", "a.m.", "p.m.", "a.", "p.", "m.", "uhr", "at", "today", "yesterday")
# Words that end a mail header or an introduction, which a colon follows as it does a name.
_NOT_NAMES = ("subject", "date", "to", "re", "result", "results", "score", "mine")


def sender(before: str) -> str:
    """Return the name that a chat app put before a message, or "" if there is none.

    >>> sender("[26/12/2026, 09:14:02] Player One: ")
    'Player One'
    """
    lines = [line[:_LONGEST_HEADING] for line in before.rsplit("\n", _LONGEST_MESSAGE + 1)]
    if lines[-1].startswith('"') and lines[-1].endswith('": ') and _is_name(lines[-1][1:-3]):
        return lines[-1][1:-3]
    name = _name_before_colon(lines[-1])
    if not name and len(lines) > 1 and not _trim(lines[-1], _DECORATION):
        name = _name_above(lines[:-1])
    if name.endswith(" wrote"):
        name = _bare(name[:-6].rpartition(",")[2].partition("<")[0])
        name = " ".join(_without_stamp(name.split()))
    if not _is_name(name) and not is_quoted(before):
        name = _name_heading_message(lines[-_LONGEST_MESSAGE - 1 : -1])
    return name if _is_name(name) else ""


def is_quoted(before: str) -> bool:
    """Return whether a message stands behind the mark of a reply's quotation."""
    line = before.rpartition("\n")[2].strip()
    return line.startswith(">") or line.endswith(" >")


def _trim(text: str, marks: str) -> str:
    """As str.strip, which on MicroPython works by bytes and would cut a character in two."""
    kept = [at for at, character in enumerate(text) if character not in marks]
    return text[kept[0] : kept[-1] + 1] if kept else ""


def _bare(text: str) -> str:
    """Trim the marks around a name. Quotes stay if they mark a nickname within it."""
    name = _trim(text, _QUOTES + _MARKS)
    return _trim(text, _MARKS) if any(quote in name for quote in _QUOTES) else name


def _is_stamp(word: str) -> bool:
    """Return whether a word is part of a date or a time of day, or a status such as :palm_tree:."""
    core = _trim(word, _DECORATION).lower()
    if core in _TIME_WORDS or not core or (core.startswith(":") and core.endswith(":")):
        return True
    return (
        bool(core.strip(_DIGITS)) and core[0] in _DIGITS and not core.strip(_DIGITS + ":/.-apmtz")
    )


def _without_stamp(words: list[str]) -> list[str]:
    while words and _is_stamp(words[0]):
        words.pop(0)
    return words


def _is_name(name: str) -> bool:
    words = name.lower().split()
    is_talk = not words or words[-1] in _NOT_NAMES or "this" in words or "that" in words
    return len(name) <= MAX_SENDER_LENGTH and not is_talk


def _name_above(lines: list[str]) -> str:
    """Read a heading on the last of these lines: a name and a time, in any order or a line each."""
    line = lines[-1]
    name = _name_before_time(line) or _name_before_colon(line)
    if name or ":" not in line:
        return name
    stamp, closed, rest = line.partition("] ")
    if closed and stamp.startswith("["):
        name = _bare(rest)
    elif len(lines) > 1 and not _without_stamp(line.split()):
        name = _bare(lines[-2])
    # Talk can stand in either place, so here a name must look like one.
    words = name.split()
    is_talk = len(words) > 3 or ":" in name or any(word[0].islower() for word in words)
    return "" if is_talk else name


def _name_heading_message(lines: list[str]) -> str:
    """Read the last heading in these lines. With talk in between, only a time stamp proves one."""
    for line in reversed(lines):
        if (" — " in line or ", [" in line) and (name := _name_before_time(line)):
            return name
        name = _name_before_colon(line)
        if _is_name(name):
            return name if ":" in line.partition(name)[0] else ""
    return ""


def _after_stamp(line: str) -> str:
    """Return what follows an opening "[time]" or "date … - " in any language, or "" if none."""
    line = line.lstrip("> ")
    stamp, _, rest = line.partition("]")
    if stamp.startswith("[") and (":" in stamp or _is_stamp(stamp.split()[-1])):
        return rest
    stamp, dash, rest = line.partition(" - ")
    first = stamp.partition(" ")[0]
    may_be_a_date = is_digits(first[:1], 1) and ":" not in first
    is_dated = may_be_a_date and (_is_stamp(first) or has_clock(stamp))
    return rest if dash and is_dated and ": " not in stamp + " " else ""


def _name_before_colon(line: str) -> str:
    """Read "9:14 AM - Ann: beat this" and "<ann> "."""
    # French puts a space before a colon. So does a smiley, so it counts only after a stamp.
    words = _without_stamp((_after_stamp(line).replace(" : ", ": ") or line).split())
    if words and words[0].startswith("<") and words[0].endswith(">"):
        return words[0][1:-1]
    for count, word in enumerate(words, 1):
        if word.rstrip("*_").endswith(":") and not word.startswith(":"):
            name = " ".join(words[:count]).rstrip("*_")[:-1]
            return _name_before_time(name) or _bare(name)
    return ""


def _name_before_time(line: str) -> str:
    """Read a heading such as "Ann — Today at 9:14 AM" or "Ann, [25.12.2026 09:14]"."""
    name, _, rest = line.partition(", [")
    if ":" in rest.partition("]")[0]:
        return _bare(name.lstrip("> "))
    words = line.split()
    stamp = []
    while words and _is_stamp(words[-1]):
        stamp.append(words.pop())
    # What follows a dash is "today at" in another language.
    name = " ".join(words).partition(" — ")[0]
    is_heading = has_clock(" ".join(stamp)) and ": " not in name + " "
    return _bare(name.lstrip("> ")) if is_heading else ""
