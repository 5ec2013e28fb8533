"""The one place where markup is made. Whatever is not already Html is escaped."""

from __future__ import annotations

from typing import Any


class Html:
    def __init__(self, text: str) -> None:
        self.text = text


NOTHING = Html("")


def html(template: str, *values: object, **named: object) -> Html:
    """Fill in a template as str.format does. Lists are joined, and None is left out.

    True and False are written as ARIA spells them.

    >>> html("<p>{}</p>", ["<b>", html("<br>"), None]).text
    '<p>&lt;b&gt;<br></p>'
    """
    for name in named:
        named[name] = _markup(named[name])
    return Html(template.format(*[_markup(value) for value in values], **named))


def only_if(condition: object, value: object) -> object:
    return value if condition else None


def _markup(value: Any) -> str:
    # Hundreds of values make a screen, so the commonest kinds come first.
    kind = type(value)
    if kind is Html:
        return str(value.text)
    if kind is int:
        return str(value)
    if value is None:
        return ""
    if kind is list:
        return "".join([_markup(each) for each in value])
    if kind is bool:
        return "true" if value else "false"
    text = str(value).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;").replace("'", "&#39;")
