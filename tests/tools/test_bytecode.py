import json

import pytest

from tests import micropython
from tests.tools.runtime_facts import bytecode_format
from tools import bytecode, site
from tools.install import ROOT, SetupError

needs_compiler = pytest.mark.skipif(not bytecode.compiler(), reason="mpy-cross is not installed")


@pytest.fixture
def programs(monkeypatch, tmp_path):
    """Leave nothing on PATH but the shell scripts that a test writes."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(bytecode, "_OWN_COPY", tmp_path / "own")

    def write(name, script):
        (tmp_path / name).write_text("#!/bin/sh\n" + script)
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return write


def test_the_compiler_is_pinned_to_the_shipped_runtime():
    pins = json.loads((ROOT / "package.json").read_text())["dependencies"]
    assert pins["@micropython/micropython-webassembly-pyscript"].startswith(bytecode.VERSION)
    assert micropython.call_each(bytecode_format, [[]]) == [bytecode.FORMAT]


def test_a_compiler_on_the_path_is_used_only_if_it_writes_that_format(programs):
    programs("mpy-cross", "echo mpy-cross emitting mpy v6.1")
    assert bytecode.compiler() is None
    right = programs("mpy-cross", f"echo mpy-cross emitting mpy {bytecode.FORMAT}")
    assert bytecode.compiler() == right


def test_a_failed_install_says_so_and_leaves_the_source(programs, capsys):
    programs("micromamba", "exit 1")
    bytecode.install_compiler()
    assert "ships Python as source" in capsys.readouterr().out
    assert bytecode.compiled({"a.py": b"a = 1"}) == {"a.py": b"a = 1"}


@needs_compiler
def test_the_page_gets_no_python_as_source():
    files = site.assemble("micropython")
    indexes = [files[path].partition(b"\n")[0] for path in files if path.endswith(".bin")]
    names = [name for index in indexes for name, _ in json.loads(index)]
    assert {name.rpartition(".")[2] for name in names} == {"mpy", "html"}


@needs_compiler
def test_what_micropython_cannot_compile_stops_the_build_with_its_place():
    with pytest.raises(SetupError, match=r"(?s)game/new\.py.*line 2"):
        bytecode.compiled({"game/new.py": b"a = []\nb = [*a]\n"})
