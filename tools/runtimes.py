"""The files of PyScript and the two Pythons, as the site ships them."""

import hashlib
import json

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


def without_debug_check(loader: bytes) -> bytes:
    """Drop the assertion with which MicroPython's loader checks its cache at every inner call.

    It slows all of Python, and cannot fail while nothing writes to the table.
    """
    if loader.count(_DEBUG_CHECK) != 1 or b"wasmTable.set" in loader:
        raise SetupError("MicroPython's loader has changed. Look again at tools/runtimes.py.")
    return loader.replace(_DEBUG_CHECK, b"")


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
        # Caches take an address for its content, which the version alone no longer gives.
        version += "-" + hashlib.sha256(loader).hexdigest()[:12]
    return {f"runtime/{name}-{version}/{file}": content for file, content in files.items()}
