"""Stand-ins for the two modules that typed source imports and MicroPython lacks.

MicroPython ignores annotations, so the names only have to exist.
"""

STAND_INS = {
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\nAny = object\n",
}
