"""The one place where markup is made. Whatever is not already Html is escaped."""

from __future__ import annotations

from typing import Any

_templates: dict[str, tuple[str, list[tuple[Any, str]]]] = {}


class Html:
    def __init__(self, text: str) -> None:
        self.text = text


class Layout(Html):
    """Markup with regions, so that a move redraws only those that it changes.

    `outline` has a <slot> where each region's content goes. `regions` are (element id, content).
    """

    def __init__(self, outline: Html, regions: list[tuple[str, object]]) -> None:
        self.outline = outline.text
        self.regions = [(element_id, _markup(content)) for element_id, content in regions]
        texts = [text for _, text in self.regions] + [""]
        pieces = self.outline.split("<slot>")
        super().__init__("".join([piece + text for piece, text in zip(pieces, texts)]))

    def forget(self, element_id: str) -> None:
        """Note that a region of the page is no longer as it was drawn from this."""
        self.regions = [region for region in self.regions if region[0] != element_id]


def changes(element_id: str, old: Html | None, new: Html) -> list[tuple[str, str]]:
    """Return what to draw, as (id, markup), to turn an element's old content into the new.

    >>> outline = html('<p id="a"><slot></p><p id="b"><slot></p>')
    >>> old, new = (Layout(outline, [("a", 1), ("b", text)]) for text in ("x", "<slot>"))
    >>> changes("page", old, new)
    [('b', '&lt;slot&gt;')]
    >>> changes("page", None, old)
    [('page', '<p id="a">1</p><p id="b">x</p>')]
    """
    if isinstance(old, Layout) and isinstance(new, Layout) and old.outline == new.outline:
        return [region for region in new.regions if region not in old.regions]
    return [] if old and old.text == new.text else [(element_id, new.text)]


def html(template: str, *values: object, **named: object) -> Html:
    """Fill in a template's {}, {0} or {name} fields. Lists are joined, and None is left out.

    True and False are written as ARIA spells them.

    >>> html("<p>{}</p>", ["<b>", html("<br>"), None]).text
    '<p>&lt;b&gt;<br></p>'
    """
    # Not str.format: MicroPython would make two strings a field, and look each up among its names.
    start, fields = _templates.get(template) or _parse(template)
    pieces = [start]
    for field, text in fields:
        pieces += _markup(named[field] if field in named else values[field]), text
    return Html("".join(pieces))


def _parse(template: str) -> tuple[str, list[tuple[Any, str]]]:
    """Return the text before the first field, and each field with the text after it."""
    start, *rest = template.split("{")
    fields, unnamed = [], 0
    for piece in rest:
        name, text = piece.split("}")
        fields.append((int(name) if name.isdigit() else name or unnamed, text))
        unnamed += not name
    _templates[template] = start, fields
    return start, fields


def only_if(condition: object, value: object) -> object:
    return value if condition else None


def _markup(value: Any) -> str:
    # Hundreds of values make a screen, so the commonest kinds come first. Even str() of a
    # string copies it.
    kind = type(value)
    if kind is Html:
        markup: str = value.text
        return markup
    if kind is int:
        return str(value)
    if value is None:
        return ""
    if kind is list:
        return "".join(list(map(_markup, value)))
    if kind is bool:
        return "true" if value else "false"
    text: str = value if kind is str else str(value)
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;").replace("'", "&#39;")
