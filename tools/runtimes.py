"""The files of PyScript and the two Pythons, as the site ships them."""

import hashlib
import json
import re

from tools import minify
from tools.install import NODE_MODULES, SetupError

PACKAGES = {
    "micropython": "@micropython/micropython-webassembly-pyscript",
    "pyodide": "pyodide",
    "pyscript": "@pyscript/core",
}
# The first file of each is its entry point.
_FILES = {
    "micropython": ["micropython.mjs", "micropython.wasm"],
    "pyodide": ["pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "python_stdlib.zip"],
    # PyScript loads its error plugin even to switch it off.
    "pyscript": ["dist/core.js", "dist/core-*.js", "dist/error-*.js"],
}
_DEBUG_CHECK = (
    b'assert(wasmTable.get(funcPtr)==func,"JavaScript-side Wasm function table mirror is out of '
    b'date!"),'
)
_PYODIDE_SCRIPT = "pyodide.asm.mjs"
_FAILED_START = re.compile(rb'("wasm instantiation failed!"\),)console\.warn\(')


def without_debug_check(loader: bytes) -> bytes:
    """Drop the assertion with which MicroPython's loader checks its cache at every inner call.

    It slows all of Python, and cannot fail while nothing writes to the table.
    """
    if loader.count(_DEBUG_CHECK) != 1 or b"wasmTable.set" in loader:
        raise SetupError("MicroPython's loader has changed. Look again at tools/runtimes.py.")
    return loader.replace(_DEBUG_CHECK, b"")


def reporting_a_failed_start(loader: bytes) -> bytes:
    """Make Pyodide's loader report WebAssembly that cannot start, as when memory is short.

    It would only warn, and leave its caller waiting for ever.
    """
    loader, changes = _FAILED_START.subn(rb"\1reportError(", loader)
    if changes != 1:
        raise SetupError("Pyodide's loader has changed. Look again at tools/runtimes.py.")
    return loader


def _mark_of(changed: bytes) -> str:
    """Caches take an address for its content, which a changed file's version does not give."""
    return "-" + hashlib.sha256(changed).hexdigest()[:12]


def _changed_pyodide(files: dict[str, bytes]) -> dict[str, bytes]:
    """Mark the two changed files alone. Marking the folder would make players fetch 6 MB again."""
    # Its classes have static blocks, which Safari cannot parse before 16.4.
    script = minify.for_old_safari(_PYODIDE_SCRIPT, files.pop(_PYODIDE_SCRIPT).decode()).encode()
    # Pyodide knows its own frames in a traceback by this ending.
    name = f"rewritten{_mark_of(script)}.{_PYODIDE_SCRIPT}"
    loader = reporting_a_failed_start(files.pop("pyodide.mjs"))
    loader = loader.replace(_PYODIDE_SCRIPT.encode(), name.encode())
    return {f"pyodide{_mark_of(loader)}.mjs": loader, name: script} | files


def files_of(name: str) -> dict[str, bytes]:
    """Return a runtime's files by address, in one folder, since they find one another by name."""
    package = NODE_MODULES / PACKAGES[name]
    version = json.loads((package / "package.json").read_text("utf-8"))["version"]
    files = {
        file.name: file.read_bytes()
        for pattern in _FILES[name]
        for file in sorted(package.glob(pattern))
    }
    if name == "micropython":
        files["micropython.mjs"] = loader = without_debug_check(files["micropython.mjs"])
        version += _mark_of(loader)
    if name == "pyodide":
        files = _changed_pyodide(files)
    return {f"runtime/{name}-{version}/{file}": content for file, content in files.items()}
