import subprocess
import sys

import pytest

from tools import command_line
from tools.install import ROOT


@pytest.fixture
def run(monkeypatch):
    """Run build.py with nothing installed or written, and return the commands that it starts."""
    started = []
    monkeypatch.setattr(command_line.install, "node_modules", lambda: None)
    monkeypatch.setattr(command_line.bytecode, "install_compiler", lambda: None)
    monkeypatch.setattr(command_line.site, "build", lambda *_: started.append(["build"]))
    monkeypatch.setattr(command_line, "_run_in_venv", lambda commands, *_: started.extend(commands))

    def run_with(*arguments):
        monkeypatch.setattr(sys, "argv", ["build.py", *arguments])
        command_line.main()
        return started

    return run_with


def test_help_goes_to_the_tool_that_is_named(run):
    assert run("bench", "--help") == [["tools.bench", "--help"]]


@pytest.mark.parametrize("arguments", [["-h"], ["serve", "--help"], ["test", "--help"]])
def test_any_other_help_is_the_commands_own_and_starts_nothing(run, capsys, arguments):
    assert run(*arguments) == []
    assert "usage: build.py" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flag", "warning"),
    [("--port=9000", "--port is ignored"), ("--address=example.org/21", "lacks https://")],
)
def test_a_flag_that_cannot_work_is_warned_of_and_the_site_still_built(run, capsys, flag, warning):
    assert run(flag) == [["build"]]
    assert warning in capsys.readouterr().err


def test_a_whole_address_draws_no_warning(run, capsys):
    assert run("--address=https://example.org/21") == [["build"]]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("tool", ["font", "pictures", "charts", "texas_book", "sumul.generate"])
def test_a_tool_that_rewrites_files_refuses_an_argument_that_it_does_not_know(tool):
    command = [sys.executable, "-m", "tools." + tool, "--dry-run"]
    refusal = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (refusal.returncode, "unrecognized arguments" in refusal.stderr) == (2, True)
