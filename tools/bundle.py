"""Pack modules of game/ into one script that unpacks them, so that they cost one request."""

import ast
import io
import tokenize
from collections.abc import Iterable, Iterator

from tools.install import ROOT

# MicroPython lacks these two, and ignores annotations, so the names only have to exist.
STAND_INS = {
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\nAny = object\n",
}

_UNPACK = """\
def _unpack(folders, files):
    import os
    for folder in folders:
        try:
            os.mkdir(folder)
        except OSError:
            pass
    for path, text in files:
        with open(path, "wb") as file:
            file.write(text.encode())
    try:
        from importlib import invalidate_caches
    except ImportError:
        return
    invalidate_caches()
"""


def _imports(statements: Iterable[ast.AST]) -> Iterator[str]:
    for node in statements:
        if isinstance(node, ast.ImportFrom) and node.module:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def needed_by(*modules: str, lazily: bool = False) -> set[str]:
    """Return the files that importing these modules runs; `lazily` adds functions' imports."""
    found: set[str] = set()
    waiting = list(modules)
    while waiting:
        name = waiting.pop()
        stem = name.replace(".", "/")
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path.startswith("game/") and path not in found and (ROOT / path).exists():
                found.add(path)
                tree = ast.parse((ROOT / path).read_text("utf-8"))
                waiting += _imports(ast.walk(tree) if lazily else tree.body)
    return found


def _unneeded(parent: ast.AST) -> Iterator[ast.stmt]:
    for node in ast.iter_child_nodes(parent):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        if isinstance(node, ast.stmt) and (is_docstring or is_for_types):
            yield node
        else:
            yield from _unneeded(node)


def stripped(source: str) -> str:
    """Blank what only readers and type checkers need. Line numbers stay true for tracebacks."""
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            lines[token.start[0] - 1] = lines[token.start[0] - 1][: token.start[1]].rstrip()
    for node in _unneeded(ast.parse(source)):
        for number in range(node.lineno, (node.end_lineno or 0) + 1):
            lines[number - 1] = ""
        # An indented block may not be left empty.
        if node.col_offset:
            lines[node.lineno - 1] = " " * node.col_offset + "pass"
    return "\n".join(lines)


def script(paths: set[str], *, stand_ins: bool, then: str = "") -> str:
    """Return Python that writes these files and goes on to run `then`."""
    files = dict(STAND_INS) if stand_ins else {}
    for path in sorted(paths):
        text = (ROOT / path).read_text("utf-8")
        files[path] = stripped(text) if path.endswith(".py") else text
    folders = {path[:at] for path in files for at, mark in enumerate(path) if mark == "/"}
    return f"{_UNPACK}_unpack({sorted(folders)!r}, {list(files.items())!r})\n{then}\n"
