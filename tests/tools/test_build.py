import fnmatch
import gzip
import hashlib
import re
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile

import pytest

from tools import bundle, install, minify, runtimes, site
from tools.install import ROOT


@pytest.fixture(scope="module")
def files():
    return site.assemble("micropython")


def test_a_build_repeats_exactly(files):
    assert site.assemble("micropython") == files


def test_a_listed_game_that_lacks_a_module_stops_the_build(monkeypatch):
    monkeypatch.setattr(site, "DEALER_GAMES", [*site.DEALER_GAMES, "new-game"])
    with pytest.raises(install.SetupError, match=r"new_game\.py, which does not exist"):
        site.assemble("pyodide")


def test_a_syntax_error_stops_the_build_and_names_its_file(monkeypatch, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/broken.py").write_text("x = 1\ndef f(:\n")
    monkeypatch.setattr(bundle, "ROOT", tmp_path)
    with pytest.raises(install.SetupError, match=r"game/broken\.py, line 2: invalid syntax"):
        bundle.needed_by("game.broken")


@pytest.mark.parametrize(
    ("shrink", "broken"),
    [
        (minify.script, "const a = ;"),
        (minify.module, "const a = 1, a = 2;"),
        (minify.styles, ".a { color red; }"),
    ],
)
def test_a_broken_script_or_style_stops_the_build_and_shows_its_line(shrink, broken):
    with pytest.raises(install.SetupError, match=f"(?s)the name.*{re.escape(broken)}"):
        shrink("the name", f"/* Fine. */\n{broken}\n")


def test_every_address_but_the_fixed_few_carries_a_hash_or_a_version(files):
    fixed = {path for path in files if not re.match(r"app/.*\.[0-9a-f]{12}\.|runtime/\w+-\d", path)}
    assert fixed == {
        "index.html",
        "service-worker.js",
        "manifest.webmanifest",
        "licences.txt",
        ".nojekyll",
    }


def test_the_first_move_and_the_sumul_coach_stay_within_their_download_budgets(files):
    def zipped(paths):
        return sum(len(gzip.compress(files[path], 6)) for path in paths)

    page = files["index.html"].decode()
    first = re.findall(r'<(?:link rel="\w*preload"|script).*?(?:href|src)="(.*?)"', page)
    first += [path for path in files if "figtree-basic" in path]
    first = {"index.html", *first}
    # A browser, and so the benchmark, counts 300 bytes of headers a file.
    assert zipped(first) + 300 * len(first) <= 350_000
    assert zipped(path for path in files if "coach-sumul" in path) <= 400_000


def test_micropython_ships_without_its_debug_check_and_not_at_the_stock_address(files):
    package = install.NODE_MODULES / runtimes.PACKAGES["micropython"]
    stock = (package / "micropython.mjs").read_bytes()
    (address,) = [path for path in files if path.endswith("/micropython.mjs")]
    assert (stock.count(b"wasmTable.get("), files[address].count(b"wasmTable.get(")) == (2, 1)
    assert hashlib.sha256(files[address]).hexdigest()[:12] in address

    for changed in (files[address], stock + b"wasmTable.set(1, other)"):
        with pytest.raises(install.SetupError, match="loader has changed"):
            runtimes.without_debug_check(changed)


def test_pyodides_changed_loader_has_a_name_of_its_own_and_is_guarded(files):
    (address,) = fnmatch.filter(files, "runtime/pyodide-*/pyodide-*.mjs")
    assert hashlib.sha256(files[address]).hexdigest()[:12] in address
    with pytest.raises(install.SetupError, match="loader has changed"):
        runtimes.reporting_a_failed_start(files[address])


def test_pyodides_script_is_rewritten_for_old_safari_under_the_name_that_its_loader_uses(files):
    (loader,) = fnmatch.filter(files, "runtime/pyodide-*/pyodide-*.mjs")
    (script,) = fnmatch.filter(files, "runtime/*pyodide.asm.mjs")
    assert hashlib.sha256(files[script]).hexdigest()[:12] in script
    assert script.rpartition("/")[2].encode() in files[loader]
    assert b"static{" in (install.NODE_MODULES / "pyodide/pyodide.asm.mjs").read_bytes()
    assert [each for each in fnmatch.filter(files, "*js") if b"static{" in files[each]] == []


def test_link_previews_get_a_whole_address():
    page = site.assemble("micropython", "https://example.org/21")["index.html"].decode()
    assert 'og:image" content="https://example.org/21/app/icon-512.' in page


def test_stripping_keeps_line_numbers_and_text_that_only_looks_like_a_comment():
    source = 'def f():\n    """Say."""\n    # why\n    return "#1"  # so\n'
    assert bundle.stripped(source) == 'def f():\n    pass\n\n    return "#1"\n'


def test_stripping_drops_the_annotations_of_functions_but_not_of_fields():
    source = 'class A:\n    a: int = 0\n    def f(é: str = "·", *b: int) -> int:\n        c = 1\n'
    kept = 'class A:\n    a: int = 0\n    def f(é = "·", *b):\n        c = 1\n'
    assert bundle.stripped(source) == kept


def test_stripping_keeps_a_body_that_is_only_dots():
    assert bundle.stripped("class A:\n    def f(self): ...\n") == "class A:\n    def f(self): ...\n"


def test_what_only_type_checkers_import_is_not_shipped():
    shipped = bundle.needed_by("game.ui.main", lazily=True)
    assert "game/ui/settings.py" in shipped
    assert "game/ui/edge.py" not in shipped


def test_a_missing_npm_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(install, "NODE_MODULES", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(install.SetupError, match="npm was not found"):
        install.node_modules()


def test_the_wheel_serves_the_site_from_anywhere_without_node(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    command = [
        sys.executable,
        "-c",
        "from table21.command import main; main()",
        "--no-browser",
        "--port",
    ]
    with subprocess.Popen(
        [*command, "0"], cwd=tmp_path, stdout=subprocess.PIPE, text=True
    ) as running:
        try:
            address, port = re.search(
                r"(http://127.0.0.1:(\d+)/)", running.stdout.readline()
            ).groups()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<title>Table 21</title>" in direct.open(address).read()
            with pytest.raises(urllib.error.HTTPError, match="404"):
                direct.open(address + "x" * 300)
            second = subprocess.run([*command, port], cwd=tmp_path, capture_output=True, text=True)
            assert f"Cannot listen on port {port}" in second.stderr
        finally:
            running.terminate()
