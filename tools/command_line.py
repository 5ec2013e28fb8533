"""The commands of build.py."""

import argparse
import subprocess
import sys
from collections.abc import Iterator

from table21.server import PORT_HELP, serve
from tools import bytecode, install, site
from tools.install import ROOT, SetupError

_TOOLS = ("bench", "pictures", "font", "browsers", "fuzz")
# The tests need none of them, and atheris does not install on every system.
_EXTRA_PACKAGES = {
    "font": "fonttools[woff]==4.69.1",
    "browsers": "selenium==4.38.0",
    "fuzz": "atheris==3.0.0",
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="build.py",
        description="Build, serve, test and measure Table 21.",
        epilog="Any other arguments go to pytest, or to the tool that is run.",
        allow_abbrev=False,
        add_help=False,
    )
    parser.add_argument("-h", "--help", action="store_true", help="show this help, or a tool's own")
    parser.add_argument(
        "command",
        nargs="?",
        default="build",
        choices=["build", "serve", "test", *_TOOLS],
        help="build (the default) writes dist/; docs/development.md describes the others",
    )
    parser.add_argument("--interpreter", choices=site.INTERPRETERS, default="micropython")
    parser.add_argument(
        "--address", default="", help="where the site will be hosted, for link previews"
    )
    parser.add_argument("--port", type=int, help=PORT_HELP)
    return parser


def _warnings(arguments: argparse.Namespace) -> Iterator[str]:
    """These are no errors, because scripts that pass such flags must keep working."""
    if arguments.port is not None and arguments.command != "serve":
        yield "--port is ignored, since only the serve command serves the site."
    if arguments.address and not arguments.address.startswith(("https://", "http://")):
        yield "--address lacks https://, so link previews will have no picture."


def _run_in_venv(commands: list[list[str]], package: str | None = None) -> None:
    python = install.virtual_environment()
    if package:
        install.extra_package(python, package)
    else:
        install.chromium(python)
    for command in commands:
        print("$", *command, flush=True)
        if code := subprocess.run([python, "-m", *command], cwd=ROOT).returncode:
            sys.exit(code)


def main() -> None:
    parser = _parser()
    arguments, extra = parser.parse_known_args()
    if arguments.help and arguments.command not in _TOOLS:
        parser.print_help()
        return
    if arguments.help:
        extra.append("--help")
    if extra and arguments.command not in ("test", *_TOOLS):
        parser.error("unrecognized arguments: " + " ".join(extra))
    for warning in _warnings(arguments):
        print("Warning:", warning, file=sys.stderr)
    try:
        install.node_modules()
        bytecode.install_compiler()
        if arguments.command == "test":
            lint = [
                ["ruff", "check", "."],
                ["ruff", "format", "--check", "."],
                ["mypy", "--strict"],
            ]
            _run_in_venv([*lint, ["pytest", "-n", "2", "--dist", "worksteal", *extra]])
        elif arguments.command in _TOOLS:
            _run_in_venv(
                [[f"tools.{arguments.command}", *extra]], _EXTRA_PACKAGES.get(arguments.command)
            )
        else:
            site.build(ROOT / "dist", arguments.interpreter, arguments.address)
            print("Built the site in", ROOT / "dist")
            if arguments.command == "serve":
                serve(ROOT / "dist", arguments.port)
    except SetupError as error:
        sys.exit(str(error))
