"""The tests for a number in text that anyone may have written."""


def is_digits(text: str, longest: int) -> bool:
    """Return whether this is plain digits, and few enough. CPython's `isdigit` also passes ².

    >>> [is_digits(text, longest=3) for text in ("007", "1234", "", "-1", "²")]
    [True, False, False, False, False]
    """
    return 0 < len(text) <= longest and not text.strip("0123456789")


def has_clock(text: str) -> bool:
    """Return whether a colon stands between two digits, as in 9:14."""
    parts = text.split(":")
    return any(
        parts[at - 1][-1:].isdigit() and parts[at][:1].isdigit() for at in range(1, len(parts))
    )


def is_hex(text: str, length: int) -> bool:
    return 0 < len(text) == length and not text.strip("0123456789abcdefABCDEF")
