"""Undo what chat apps and mail do to text.

Everything here splits or iterates: on MicroPython `re` overflows the stack on long text,
and indexing a string takes time in proportion to its length.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.blanks import INVISIBLE, LINE_BREAKS, SPACES
from game.digits import is_hex

if TYPE_CHECKING:
    from collections.abc import Callable

_DIGITS = "0123456789"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
# Word processors turn a typed 4/5 into one character.
_FRACTIONS = {"⅕": "1/5", "⅖": "2/5", "⅗": "3/5", "⅘": "4/5", "\u2044": "/", "\u2215": "/"}
_ENTITIES = {
    "amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'", "sol": "/",
    "lrm": "", "rlm": "", "shy": "", "zwj": "", "zwnj": "",
}  # fmt: skip
_INLINE_TAGS = (
    "a", "b", "code", "em", "font", "i", "mark", "s", "span", "strong", "tt", "u", "wbr",
)  # fmt: skip
_BLOCK_TAGS = ("blockquote", "br", "div", "h1", "h2", "h3", "li", "p", "pre", "quote", "td", "tr")


def plain(text: str) -> str:
    """Return text without transport encodings, markup, invisible or look-alike characters."""
    text = text.replace("\r\n", "\n").replace("\0", "")
    # Twice, because a link inside a link is encoded twice.
    text = _decode_bytes(_decode_bytes(text, "%"), "%")
    if any(sign in text for sign in ("=C2=", " =B7 ", "=\n", "=20")):
        text = _decode_bytes(text.replace("=\n", ""), "=")
    text = _decode_backslashes(text)
    text = _replace_spans(_replace_spans(text, "&", ";", _entity), "&", ";", _entity)
    text = _drop_tags(_drop_tags(_drop_link_targets(text), "<", ">"), "[", "]")
    return "".join([each if " " <= each <= "~" else _fold(each) for each in text])


def _fold(character: str) -> str:
    code = ord(character)
    if character in SPACES:
        return " "
    if character in LINE_BREAKS:
        return "\n"
    for first, last in INVISIBLE:
        if first <= code <= last:
            return ""
    if 0xFF01 <= code <= 0xFF5E:  # full-width forms
        return chr(code - 0xFEE0)
    if 0x1D400 <= code <= 0x1D6A3:  # the "bold" and "italic" of apps that have no markup
        return _LETTERS[(code - 0x1D400) % 52]
    if 0x1D7CE <= code <= 0x1D7FF:
        return _DIGITS[(code - 0x1D7CE) % 10]
    return _FRACTIONS.get(character, character)


def _decode_bytes(text: str, mark: str) -> str:
    """Decode UTF-8 bytes written as %C2%B7 or =C2=B7."""
    pieces = text.split(mark)
    decoded = pieces[:1]
    pending = bytearray()
    for piece in pieces[1:] + [""]:
        is_byte = is_hex(piece[:2], 2)
        if is_byte:
            pending.append(int(piece[:2], 16))
        rest = piece[2:] if is_byte else mark + piece
        if rest:
            try:
                decoded.append(bytes(pending).decode())
            except UnicodeError:
                decoded.append("".join([chr(byte) for byte in pending]))
            pending = bytearray()
            decoded.append(rest)
    # The last piece was added only to flush the pending bytes.
    return "".join(decoded[:-1])


def _decode_backslashes(text: str) -> str:
    """Decode the escapes of a JSON chat export. Markdown's lose just their backslash."""
    pieces = text.split("\\")
    decoded = pieces[:1]
    for piece in pieces[1:]:
        if piece[:1] == "u" and is_hex(piece[1:5], 4):
            decoded.append(_character(int(piece[1:5], 16)) + piece[5:])
        elif piece[:1] in ("n", "r", "t"):
            decoded.append((" " if piece[:1] == "t" else "\n") + piece[1:])
        else:
            decoded.append(piece)
    return "".join(decoded)


def _character(code: int) -> str:
    return chr(code) if 0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF else " "


def _replace_spans(
    text: str, opening: str, closing: str, replacement: Callable[[str], str | None]
) -> str:
    """Replace each span, with its two marks, unless `replacement` returns None for its inside."""
    pieces = text.split(opening)
    kept = pieces[:1]
    for piece in pieces[1:]:
        # Not partition, whose tuples would take MicroPython a minute on a long run of marks.
        end = piece.find(closing)
        new = None if end < 0 else replacement(piece[:end])
        kept.append(opening + piece if new is None else new + piece[end + 1 :])
    return "".join(kept)


def _entity(name: str) -> str | None:
    if not 2 <= len(name) <= 9:
        return None
    if name[:2] in ("#x", "#X") and is_hex(name[2:], len(name) - 2):
        return _character(int(name[2:], 16))
    if name[:1] == "#" and not name[1:].strip(_DIGITS):
        return _character(int(name[1:]))
    return None if name.strip(_LETTERS) else _ENTITIES.get(name, " ")


def _may_hold_a_result(markup: str) -> bool:
    """A link that shares a result has it in its address, and an XML export in an attribute."""
    return "stage" in markup.lower()


def _is_link_target(text: str) -> bool:
    """A phone may take a result's date for a number to call, and make a link of it."""
    is_address = text.startswith("tel:") or ("://" in text and len(text.split()) == 1)
    return is_address and not _may_hold_a_result(text)


def _drop_link_targets(text: str) -> str:
    """Read Markdown's [words](target), mail's words<target> and Slack's <target|words>."""

    def words_of(link: str) -> str | None:
        parts = link.split("|", 1)
        return "".join(parts[1:]) if _is_link_target(parts[0]) else None

    text = _replace_spans(text, "<", ">", words_of)
    return _replace_spans(text, "](", ")", lambda link: "]" if _is_link_target(link) else None)


def _drop_tags(text: str, opening: str, closing: str) -> str:
    """Drop the tags of HTML or of a forum: the usual ones, and any that the text closes.

    Other bracketed text stays, since it may be a sender's name.
    """
    ends = text.lower().split(opening + "/")[1:]
    paired = {piece[: piece.find(closing)] for piece in ends if closing in piece}

    def in_place_of(tag: str) -> str | None:
        name = tag.strip("/").replace("\n", " ").partition(" ")[0].partition("=")[0].lower()
        if name in _INLINE_TAGS:
            return ""
        is_tag = name in _BLOCK_TAGS or (name in paired and not _may_hold_a_result(tag))
        return "\n" if is_tag else None

    return _replace_spans(text, opening, closing, in_place_of)
