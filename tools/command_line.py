"""The commands of build.py."""

import argparse
import contextlib
import subprocess
import sys
from pathlib import Path

from tools import install, server, site
from tools.install import ROOT, SetupError


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="build.py",
        description="Build, serve, test and measure Table 21.",
        epilog="After test or bench, any other arguments go to pytest or to the benchmark.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "command",
        nargs="?",
        default="build",
        choices=["build", "serve", "test", "bench", "pictures"],
        help="build (the default) writes the site; pictures renews the icons and screenshots",
    )
    parser.add_argument("--interpreter", choices=site.INTERPRETERS, default="micropython")
    parser.add_argument("--port", type=int, help="for serve: 8021, or a free one if that is taken")
    return parser


def _serve(folder: Path, port: int | None) -> None:
    with server.listen(folder, port) as listening:
        print(f"Table 21 is at {listening.address} (Ctrl+C stops it)", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            listening.serve_forever()


def _run_in_venv(commands: list[list[str]]) -> None:
    python = install.virtual_environment()
    install.chromium(python)
    for command in commands:
        print("$", *command, flush=True)
        if code := subprocess.run([python, "-m", *command], cwd=ROOT).returncode:
            sys.exit(code)


def main() -> None:
    parser = _parser()
    arguments, extra = parser.parse_known_args()
    if extra and arguments.command not in ("test", "bench"):
        parser.error("unrecognized arguments: " + " ".join(extra))
    try:
        install.node_modules()
        if arguments.command == "test":
            lint = [
                ["ruff", "check", "."],
                ["ruff", "format", "--check", "."],
                ["mypy", "--strict"],
            ]
            _run_in_venv([*lint, ["pytest", "-n", "2", *extra]])
        elif arguments.command in ("bench", "pictures"):
            _run_in_venv([[f"tools.{arguments.command}", *extra]])
        else:
            site.build(ROOT / "dist", arguments.interpreter)
            print("Built the site in", ROOT / "dist")
            if arguments.command == "serve":
                _serve(ROOT / "dist", arguments.port)
    except SetupError as error:
        sys.exit(str(error))
