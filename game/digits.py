"""The tests for a number in text that anyone may have written."""


def is_digits(text: str, longest: int) -> bool:
    """Return whether this is plain digits, and few enough. CPython's `isdigit` also passes ².

    >>> [is_digits(text, longest=3) for text in ("007", "1234", "", "-1", "²")]
    [True, False, False, False, False]
    """
    return 0 < len(text) <= longest and not text.strip("0123456789")


def is_hex(text: str, length: int) -> bool:
    return 0 < len(text) == length and not text.strip("0123456789abcdefABCDEF")
