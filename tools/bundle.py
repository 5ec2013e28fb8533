"""Pack modules of game/ into one file, so that they cost one request."""

import ast
import functools
import io
import json
import tokenize
from collections.abc import Iterable, Iterator

from tools.install import ROOT, SetupError

# MicroPython lacks these two, and ignores annotations, so the names only have to exist.
STAND_INS = {
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\nAny = object\n",
}

# Each defines `add_pack`. MicroPython reads the files where they lie, because writing them out and
# searching for them takes as long as compiling them. Without a higher threshold it would sweep its
# whole heap for every tap.
_UNPACK = """\
import io, json
def unpacked(pack):
    stream = io.BytesIO(pack)
    return {path: stream.read(size) for path, size in json.loads(stream.readline())}
"""
LOADERS = {
    "micropython": _UNPACK
    + """\
import gc, sys, vfs, pyscript
gc.threshold(1_000_000)
class Bundle:
    files = {}
    def mount(self, *_):
        pass
    def stat(self, path):
        name = path[1:]
        if name in self.files:
            return (0x8000,) + (0,) * 9
        if name + "/__init__.mpy" in self.files or name + "/__init__.py" in self.files:
            return (0x4000,) + (0,) * 9
        raise OSError(2)
    def open(self, path, mode):
        self.stat(path)
        return io.BytesIO(self.files[path[1:]])
vfs.mount(Bundle(), "/bundle")
sys.path[:] = ["/bundle", ".frozen"]
def add_pack(pack):
    Bundle.files.update(unpacked(pack))
""",
    "pyodide": _UNPACK
    + """\
import importlib, pathlib
def add_pack(pack):
    for path, content in unpacked(pack).items():
        pathlib.Path(path).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(path).write_bytes(content)
    importlib.invalidate_caches()
""",
}


def _imports(statements: Iterable[ast.AST]) -> Iterator[str]:
    for node in statements:
        if isinstance(node, ast.ImportFrom) and node.module:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def needed_by(*modules: str, lazily: bool = False) -> set[str]:
    """Return the files that importing these modules runs; `lazily` adds functions' imports."""
    for name in modules:
        if not (file := ROOT / (name.replace(".", "/") + ".py")).exists():
            raise SetupError(f"The site needs {file.relative_to(ROOT)}, which does not exist.")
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
                tree = ast.parse(_shipped(path))
                waiting += _imports(ast.walk(tree) if lazily else tree.body)
    return found


def _unneeded(parent: ast.AST) -> Iterator[ast.stmt]:
    for node in ast.iter_child_nodes(parent):
        value = node.value if isinstance(node, ast.Expr) else None
        is_docstring = isinstance(value, ast.Constant) and isinstance(value.value, str)
        is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        if isinstance(node, ast.stmt) and (is_docstring or is_for_types):
            yield node
        else:
            yield from _unneeded(node)


def _annotations(tree: ast.AST) -> Iterator[tuple[ast.expr, bytes]]:
    """Yield signatures' annotations, each with the mark before it. A NamedTuple needs its own."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.returns:
            yield node.returns, b"->"
        elif isinstance(node, ast.arg) and node.annotation:
            yield node.annotation, b":"


@functools.cache
def stripped(source: str) -> str:
    """Blank what only readers and type checkers need. Line numbers stay true for tracebacks."""
    tree, lines = ast.parse(source), source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            lines[token.start[0] - 1] = lines[token.start[0] - 1][: token.start[1]].rstrip()
    for hint, mark in sorted(_annotations(tree), key=lambda found: -found[0].col_offset):
        line = lines[hint.lineno - 1].encode()
        before = line[: hint.col_offset].rstrip()
        if hint.lineno == hint.end_lineno and before.endswith(mark):
            before = before.removesuffix(mark).rstrip()
            lines[hint.lineno - 1] = (before + line[hint.end_col_offset :]).decode()
    for node in _unneeded(tree):
        for number in range(node.lineno, (node.end_lineno or 0) + 1):
            lines[number - 1] = ""
        # An indented block may not be left empty.
        if node.col_offset:
            lines[node.lineno - 1] = " " * node.col_offset + "pass"
    return "\n".join(lines)


def _shipped(path: str) -> str:
    text = (ROOT / path).read_text("utf-8")
    try:
        return stripped(text) if path.endswith(".py") else text
    except SyntaxError as error:
        raise SetupError(f"{path}, line {error.lineno}: {error.msg}") from error


def sources(paths: set[str]) -> dict[str, bytes]:
    return {path: _shipped(path).encode() for path in sorted(paths)}


def stand_ins(interpreter: str) -> dict[str, bytes]:
    """Return what the first pack needs in place of the modules that the interpreter lacks."""
    lacking = STAND_INS if interpreter == "micropython" else {}
    return {path: text.encode() for path, text in lacking.items()}


def pack(files: dict[str, bytes]) -> bytes:
    """Return one line of JSON, with each file's path and size, and then their contents."""
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    return index.encode() + b"\n" + b"".join(files.values())


def script(paths: set[str], interpreter: str, then: str) -> str:
    """Return Python that makes these files importable and goes on to run `then`."""
    files = sources(paths) | stand_ins(interpreter)
    return f"{LOADERS[interpreter]}add_pack({pack(files)!r})\n{then}\n"
