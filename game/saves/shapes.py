"""Check stored JSON against a shape, so that no damaged value reaches the games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable

    Shape = Callable[[Any], bool]


def whole(least: int = 0, most: int = 10**15) -> Shape:
    # Not isinstance, because True is an int.
    return lambda value: type(value) is int and least <= value <= most


def flag(value: Any) -> bool:
    return isinstance(value, bool)


def text(longest: int) -> Shape:
    return lambda value: isinstance(value, str) and len(value) <= longest


def one_of(*choices: str) -> Shape:
    return lambda value: isinstance(value, str) and value in choices


def list_of(item: Shape, longest: int) -> Shape:
    return lambda value: (
        isinstance(value, list) and len(value) <= longest and all(item(each) for each in value)
    )


def row(*items: Shape) -> Shape:
    return lambda value: (
        isinstance(value, list)
        and len(value) == len(items)
        and all(item(each) for item, each in zip(items, value))
    )


def mapping(key: Shape, item: Shape) -> Shape:
    return lambda value: (
        isinstance(value, dict) and all(key(name) and item(value[name]) for name in value)
    )


def fields(**shapes: Shape) -> Shape:
    """Return the shape of an object that has at least these fields."""
    return lambda value: (
        isinstance(value, dict)
        and all(name in value and shapes[name](value[name]) for name in shapes)
    )
