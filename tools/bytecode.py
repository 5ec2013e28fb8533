"""Compile Python for the page's MicroPython, which then starts without compiling it."""

import shutil
import subprocess

from tools.install import ROOT, SetupError

# The MicroPython that package.json pins, and the format of bytecode that it loads.
VERSION = "1.28.0"
FORMAT = "v6.3"
_OWN_COPY = ROOT / ".mpy-cross"


def compiler() -> str | None:
    """Return the path of an mpy-cross that writes the right format."""
    for found in (shutil.which("mpy-cross", path=_OWN_COPY / "bin"), shutil.which("mpy-cross")):
        if found:
            said = subprocess.run([found, "--version"], capture_output=True, text=True).stdout
            if said.split()[-1:] == [FORMAT]:
                return found
    return None


def install_compiler() -> None:
    """Install conda-forge's compiler if micromamba is at hand. The site also works without."""
    if compiler():
        return
    if micromamba := shutil.which("micromamba"):
        print("Installing the bytecode compiler...", flush=True)
        shutil.rmtree(_OWN_COPY, ignore_errors=True)
        options = ["--quiet", "--yes", "--override-channels", "--channel", "conda-forge"]
        subprocess.run([micromamba, "create", *options, "-p", _OWN_COPY, f"micropython={VERSION}"])
    if not compiler():
        print(
            f"Without mpy-cross {VERSION} the site ships Python as source, and starts a little "
            "slower. Put it, or micromamba, on PATH.",
            flush=True,
        )


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return the files with each module as bytecode, or as they are if there is no compiler."""
    program = compiler()
    result = {}
    for path, content in files.items():
        if program and path.endswith(".py"):
            command = [program, "-s", path, "-o", "-", "-"]
            done = subprocess.run(command, input=content, capture_output=True)
            if done.returncode:
                raise SetupError(f"MicroPython cannot compile {path}:\n{done.stderr.decode()}")
            result[path.removesuffix(".py") + ".mpy"] = done.stdout
        else:
            result[path] = content
    return result
