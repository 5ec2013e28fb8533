"""Calendar dates as YYYY-MM-DD text, which sorts in order and knows no time zone."""

from __future__ import annotations

from datetime import date

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def write(year: int, month: int, day: int) -> str:
    return f"{year:04d}-{month:02d}-{day:02d}"


def _read(text: str) -> date:
    year, month, day = (int(part) for part in text.split("-"))
    if year < 1:
        # MicroPython would take date(0, 0, n) as a count of days.
        raise ValueError("There is no year 0.")
    return date(year, month, day)


def exists(text: object) -> bool:
    """Return whether this is a real date, written exactly as YYYY-MM-DD."""
    if not isinstance(text, str) or len(text) != 10:
        return False
    try:
        return shifted(text, 0) == text
    except (ValueError, OverflowError):
        return False


def shifted(text: str, days: int) -> str:
    moved = date.fromordinal(_read(text).toordinal() + days)
    return write(moved.year, moved.month, moved.day)


def day_number(text: str) -> int:
    """Return a number that grows by one each day."""
    return _read(text).toordinal()


def days_in(month: str) -> int:
    """Return the length of a month written as YYYY-MM."""
    return max(day for day in (28, 29, 30, 31) if exists(f"{month}-{day}"))


def weekday(text: str) -> int:
    """Return 0 for a Monday, up to 6 for a Sunday."""
    return _read(text).weekday()


def spoken(text: str) -> str:
    """Write a date for people.

    >>> spoken("2026-12-25")
    '25 December 2026'
    """
    day = _read(text)
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def spoken_month(month: str) -> str:
    """Write a month, given as YYYY-MM, for people.

    >>> spoken_month("2026-12")
    'December 2026'
    """
    return spoken(month + "-01").partition(" ")[2]


def brief(text: str) -> str:
    day = _read(text)
    return f"{day.day} {MONTHS[day.month - 1][:3]} {day.year}"
