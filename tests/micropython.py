"""Call a function of this project on the real MicroPython, under Node."""

import functools
import json
import subprocess
import tempfile
from pathlib import Path

from tools import runtimes
from tools.bundle import STAND_INS

ROOT = Path(__file__).parent.parent
_RUNTIME = tempfile.TemporaryDirectory()


@functools.cache
def _loader():
    """Write out the runtime as the site ships it, and return the address of its loader."""
    for address, content in runtimes.files_of("micropython").items():
        Path(_RUNTIME.name, Path(address).name).write_bytes(content)
    return Path(_RUNTIME.name, "micropython.mjs").as_uri()


def call_each(function, argument_lists):
    """Return [function(*arguments), ...]. Its module must import nothing that MicroPython lacks."""
    module = function.__module__
    paths = [*ROOT.glob("game/**/*.py"), ROOT / (module.replace(".", "/") + ".py")]
    files = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    code = [f"import json\nfrom {module} import {function.__name__} as function"]
    for number, arguments in enumerate(argument_lists):
        files[f"arguments/{number}"] = json.dumps(arguments, ensure_ascii=False)
        code.append(f"print(json.dumps(function(*json.load(open('arguments/{number}')))))")
    done = subprocess.run(
        ["node", str(ROOT / "tests/micropython.mjs")],
        input=json.dumps({"loader": _loader(), "files": files | STAND_INS, "code": code}),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.split("\n") if line]
