"""Assemble the static site. Every file but the page and its two companions has a hashed name."""

import base64
import hashlib
import html
import json
import re
import shutil
import tomllib
from pathlib import Path
from string import Template

from game.games import DEALER_GAMES, screen_module, solver_module
from game.ui.parts.frame import bar
from game.ui.sumul.board import empty_board
from tools import bundle, bytecode, minify
from tools.install import NODE_MODULES, ROOT
from tools.runtimes import PACKAGES, files_of

INTERPRETERS = ("micropython", "pyodide")
ASSETS = ROOT / "assets"
_SCRIPT_TYPES = {"micropython": "mpy", "pyodide": "py"}
_FIRST_STYLES = ("base", "frame", "table", "cards", "sumul", "dialogs", "narrow")
_MORE_STYLES = ("forms", "menus", "dealer", "pages", "coach", "narrow-more", "print")
_LAST_STYLES = ("motion", "forced-colours", "old-browsers")
_EDGE = (
    "bridge", "device", "glide", "toss", "speech", "page", "lead", "input", "keys", "sound",
    "files", "offline", "coach", "restyle", "start",
)  # fmt: skip
_LICENSED = ("@pyscript/core", "morphdom", "@fontsource-variable/figtree")
WHOLE_FONT = NODE_MODULES / "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2"
BASIC_FONT = ASSETS / "figtree-basic.woff2"


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


class _Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: str | bytes) -> str:
        """Add a file under a name that carries its hash, and return its address."""
        data = content.encode() if isinstance(content, str) else content
        stem, _, suffix = name.rpartition(".")
        address = f"app/{stem}.{_short_hash(data)}.{suffix}"
        self.files[address] = data
        return address

    def copy(self, file: Path) -> str:
        return self.add(file.name, file.read_bytes())

    def add_runtime(self, name: str) -> list[str]:
        files = files_of(name)
        self.files |= files
        return list(files)


def _asset(path: str) -> str:
    return (ASSETS / path).read_text("utf-8").strip()


def _joined(pattern: str, names: tuple[str, ...]) -> str:
    return "\n".join(_asset(pattern.format(name)) for name in names)


def _styles(names: tuple[str, ...]) -> str:
    return minify.styles("assets/styles/*.css", _joined("styles/{}.css", names))


def _edge(site: _Site, pyscript: str, interpreter: str) -> str:
    """Add the edge, which starts PyScript by importing it, so that Python never finds it absent."""
    morphdom = (NODE_MODULES / "morphdom/dist/morphdom-umd.min.js").read_text("utf-8")
    parts = [
        f'import {{ hooks }} from "../{pyscript}"',
        "const CARD_SHAPES = " + json.dumps(_asset("card-shapes.svg")),
        "const PACK_LOADER = " + json.dumps(bundle.LOADERS[interpreter]),
        _joined("edge/{}.js", _EDGE),
    ]
    code = ";\n".join(parts)
    # The Pyodide build is for debugging.
    if interpreter != "pyodide":
        code = minify.module("assets/edge/*.js", code)
    return site.add("edge.js", f"{morphdom};\n{code}")


def _config(entry_point: str) -> str:
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    return html.escape(json.dumps(config | {"interpreter": "./" + entry_point}), quote=False)


def _preload(address: str) -> str:
    if address.endswith("js"):
        return f'<link rel="modulepreload" href="{address}">'
    return f'<link rel="preload" href="{address}" as="fetch" crossorigin>'


def _page_code(site: _Site, interpreter: str) -> tuple[str, str]:
    """Add the code that today's Sumul needs, and the rest, which the page fetches later."""
    core = bundle.needed_by("game.ui.main")
    pages = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("game/ui/pages/*.html")}
    screens = [screen_module(game) for game in DEALER_GAMES]
    more = bundle.needed_by("game.ui.main", *screens, lazily=True) - core | pages

    def add(name: str, files: dict[str, bytes]) -> str:
        if interpreter == "micropython":
            files = bytecode.compiled(files)
        return site.add(name, bundle.pack(files))

    return (
        add("core.bin", bundle.sources(core) | bundle.stand_ins(interpreter)),
        add("more.bin", bundle.sources(more)),
    )


def _coach(site: _Site, runtimes: dict[str, list[str]]) -> dict[str, object]:
    """Add the code of the coach's two workers, and return what the page needs to start them."""

    def worker(name: str, interpreter: str, solvers: list[str]) -> dict[str, object]:
        modules = ["game.coach.worker", *solvers]
        start = (
            f"import {', '.join(modules)}\nfrom pyscript import sync\nsync.answer = "
            "game.coach.worker.answer"
        )
        on_pyodide = interpreter == "pyodide"
        code = bundle.script(bundle.needed_by(*modules), interpreter, start)
        files = [site.add(f"coach-{name}.py", code), *runtimes[interpreter]]
        return {
            "worker": "PyWorker" if on_pyodide else "MPWorker",
            "keep": on_pyodide,
            "files": files,
            "bytes": sum(len(site.files[address]) for address in files),
        }

    return {
        "pyscript": runtimes["pyscript"][0],
        "sumul": worker("sumul", "micropython", [solver_module("sumul")]),
        "dealer": worker("dealer", "pyodide", [solver_module(game) for game in DEALER_GAMES]),
    }


def _licences() -> bytes:
    """Return the list of what the site ships, then each licence text that the packages carry."""
    texts = [(ASSETS / "licences.txt").read_text("utf-8")]
    for package in _LICENSED:
        text = (NODE_MODULES / package / "LICENSE").read_text("utf-8")
        texts.append(f"======== {package} ========\n\n{text}")
    return "\n\n".join(texts).encode()


def _manifest(site: _Site) -> bytes:
    manifest = json.loads((ASSETS / "manifest.webmanifest").read_text("utf-8"))
    for icon in manifest["icons"]:
        icon["src"] = site.copy(ASSETS / icon["src"])
    return json.dumps(manifest).encode()


def _service_worker(site: _Site, version: str, on_demand: list[str]) -> bytes:
    files = {path: _integrity(data) for path, data in site.files.items()}
    later = {path: files.pop(path) for path in on_demand}
    constants = {"VERSION": version, "FILES": files, "ON_DEMAND": later}
    head = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    return head.encode() + (ASSETS / "service-worker.js").read_bytes()


def assemble(interpreter: str, address: str = "") -> dict[str, bytes]:
    """Return the site's files by path. Link previews need `address`, where it will be hosted."""
    site = _Site()
    runtimes = {name: site.add_runtime(name) for name in PACKAGES}
    core_code, more_code = _page_code(site, interpreter)
    styles = _styles(_FIRST_STYLES)
    for font in (WHOLE_FONT, BASIC_FONT):
        styles = styles.replace(font.name, site.copy(font))
    shell = minify.script("assets/shell.js", _asset("shell.js"))
    first_needed = [*runtimes["pyscript"], *runtimes[interpreter], core_code]
    home = address.rstrip("/") + "/" if address else ""
    values = {
        "shell": shell,
        "shell_hash": _integrity(shell.encode()),
        "edge": _edge(site, runtimes["pyscript"][0], interpreter),
        "styles": styles,
        "last_styles": _styles(_LAST_STYLES),
        "font": site.copy(BASIC_FONT),
        "icons": _asset("icons.svg"),
        "preloads": "\n".join(map(_preload, first_needed)),
        "icon": site.copy(ASSETS / "icon.svg"),
        "touch_icon": site.copy(ASSETS / "icon-192.png"),
        "preview": html.escape(home + site.copy(ASSETS / "icon-512.png")),
        "script_type": _SCRIPT_TYPES[interpreter],
        "micropython_config": _config(runtimes["micropython"][0]),
        "pyodide_config": _config(runtimes["pyodide"][0]),
        "core": core_code,
        "more": more_code + " " + site.add("more.css", _styles(_MORE_STYLES)),
        "coach": html.escape(json.dumps(_coach(site, runtimes))),
        "bar": bar("sumul").text,
        "empty_board": empty_board().text,
    }
    site.files["manifest.webmanifest"] = _manifest(site)
    site.files["licences.txt"] = _licences()

    page = Template(re.sub(r"<!--.*?-->\n", "", (ROOT / "index.html").read_text("utf-8")))
    on_demand = [] if interpreter == "pyodide" else runtimes["pyodide"]
    unversioned = page.substitute(values, version="").encode()
    version = _short_hash(unversioned + _service_worker(site, "", on_demand))
    site.files["index.html"] = page.substitute(values, version=version).encode()
    site.files["service-worker.js"] = _service_worker(site, version, on_demand)
    # Tells GitHub Pages to serve the files as they are.
    return site.files | {".nojekyll": b""}


def build(folder: Path, interpreter: str = "micropython", address: str = "") -> None:
    files = assemble(interpreter, address)
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
