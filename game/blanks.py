"""The characters that show nothing. MicroPython knows only the ASCII ones."""

INVISIBLE = (
    (0x00AD, 0x00AD), (0x034F, 0x034F), (0x061C, 0x061C), (0x180E, 0x180E), (0x200B, 0x200F),
    (0x202A, 0x202E), (0x2060, 0x206F), (0x20E3, 0x20E3), (0xD800, 0xDFFF), (0xFE00, 0xFE0F),
    (0xFEFF, 0xFEFF), (0xE0000, 0xE01EF),
    (0x0332, 0x0338),  # the underline and strikethrough of apps that have no markup
)  # fmt: skip
SPACES = "\t\u00a0\u1680\u202f\u205f\u3000" + "".join([chr(code) for code in range(0x2000, 0x200B)])
LINE_BREAKS = "\r\x0b\x0c\u0085\u2028\u2029"
# Unicode counts the last five as letters or symbols.
_BLANKS = SPACES + LINE_BREAKS + "\u115f\u1160\u2800\u3164\uffa0"


def is_blank(text: str) -> bool:
    r"""
    >>> [is_blank(text) for text in ("", " \u202e\u3164", "\u200bé")]
    [True, True, False]
    """
    return all(
        each <= " "
        or each in _BLANKS
        or any(first <= ord(each) <= last for first, last in INVISIBLE)
        for each in text
    )
