"""Install what the project needs, on a machine that has only Python and npm."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NODE_MODULES = ROOT / "node_modules"
VENV = ROOT / ".venv"
# Compiling every module, used or not, is a third of the install's time.
_PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--no-compile")


class SetupError(Exception):
    """Something is missing or failed, and the message says what."""


def _run(purpose: str, *command: str | Path) -> None:
    print(f"{purpose}...", flush=True)
    if subprocess.run(command, cwd=ROOT).returncode:
        raise SetupError(f"{purpose} failed: `{' '.join(map(str, command))}` says why above.")


def _unless_current(folder: Path, pins: Path, install: Callable[[], None]) -> None:
    """Install into `folder`, unless it was last filled from these very pins."""
    stamp, digest = folder / ".installed-from", hashlib.sha256(pins.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        install()
        stamp.write_text(digest)


def node_modules() -> None:
    def install() -> None:
        npm = shutil.which("npm")
        if not npm:
            raise SetupError("npm was not found on PATH. Install Node.js, which includes it.")
        _run("Installing the pinned runtimes", npm, "ci", "--ignore-scripts", "--include=dev")

    _unless_current(NODE_MODULES, ROOT / "package-lock.json", install)


def virtual_environment() -> Path:
    """Return the Python of the project's own environment, with the test tools in it."""
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pins = ROOT / "requirements-dev.txt"

    def install() -> None:
        _run("Making a virtual environment", sys.executable, "-m", "venv", VENV)
        _run("Installing the test tools", python, *_PIP_INSTALL, "-r", pins)

    _unless_current(VENV, pins, install)
    return python


def extra_package(python: Path, pin: str) -> None:
    _run(f"Installing {pin}", python, *_PIP_INSTALL, pin)


def chromium_on_path() -> str | None:
    # The shell comes first: a whole browser spends over a second of CPU on each window's toolbar.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def chromium(python: Path) -> None:
    if chromium_on_path():
        return
    if Path("/etc/debian_version").exists() and os.geteuid() == 0 and not shutil.which("snap"):
        _run("Updating the package lists", "apt-get", "update", "-qq")
        packages = ("chromium-headless-shell", "fonts-liberation")
        # What it recommends is a desktop's worth of printing and daemons.
        flags = ("-qq", "-y", "--no-install-recommends")
        _run("Installing Chromium", "apt-get", "install", *flags, *packages)
    else:
        _run("Downloading Chromium", python, "-m", "playwright", "install", "chromium")
