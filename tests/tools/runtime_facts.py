"""Runs on MicroPython."""

import sys


def bytecode_format():
    flags = sys.implementation._mpy
    return f"v{flags & 0xFF}.{flags >> 8 & 3}"
