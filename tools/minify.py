"""Shrink scripts and styles, and fit them to old browsers, with the esbuild that is pinned."""

import functools
import shutil
import subprocess

from tools.install import NODE_MODULES, SetupError

# The shell must still parse in a browser that it has to call too old.
_SCRIPT_TARGET = "--target=es2020"


@functools.cache
def _run_esbuild(name: str, text: str, *options: str) -> str:
    program = shutil.which("esbuild", path=NODE_MODULES / ".bin")
    if not program:
        raise SetupError("esbuild is missing. Delete node_modules/, and build again.")
    command = [program, "--charset=utf8", f"--sourcefile={name}", *options]
    done = subprocess.run(command, input=text.encode(), capture_output=True)
    if done.returncode:
        raise SetupError(f"esbuild cannot minify {name}:\n{done.stderr.decode()}")
    return done.stdout.decode().strip()


def script(name: str, text: str) -> str:
    """Top-level names are kept, since other scripts see them."""
    return _run_esbuild(name, text, "--minify", "--loader=js", _SCRIPT_TARGET)


def module(name: str, text: str) -> str:
    return _run_esbuild(name, text, "--minify", "--loader=js", "--format=esm", _SCRIPT_TARGET)


def for_old_safari(name: str, text: str) -> str:
    """Rewrite syntax that the oldest Safari able to run PyScript lacks. Names stay as they are."""
    return _run_esbuild(name, text, "--minify-whitespace", "--loader=js", "--target=safari15.4")


def styles(name: str, text: str) -> str:
    # A browser would skip a broken rule in silence.
    strict = "--log-override:css-syntax-error=error"
    return _run_esbuild(name, text, "--minify", "--loader=css", strict)
