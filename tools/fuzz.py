"""Fuzz the result reader, the save loader and the importer, each for a bounded time."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["game"]):
    from game import result_reader, share  # noqa: F401
    from game.saves import backup
    from game.saves.memory import MemoryStorage
    from game.saves.store import PREFIX, Store
    from tools.headless import RELEASED_BACKUP, survives

from tools.install import ROOT

_SAVES = {
    PREFIX + key: json.dumps(record)
    for key, record in json.loads(RELEASED_BACKUP)["records"].items()
}


def _must_be_ours(refusal: ValueError) -> None:
    """A subclass, such as UnicodeError, is an accident rather than a refusal with a cause."""
    assert type(refusal) is ValueError


def _reader(text: str) -> None:
    try:
        results, _ = share.read_results(text)
    except ValueError as refusal:
        _must_be_ours(refusal)
        return
    assert share.read_results(share.result_line(results[0])) == (results[:1], 0)


def _loader(text: str) -> None:
    key, _, value = text.partition("\n")
    if key in _SAVES:
        assert survives(_SAVES | {key: value}, key)


def _importer(text: str) -> None:
    try:
        records = backup.read(text)
    except ValueError as refusal:
        _must_be_ours(refusal)
        return
    store = Store(MemoryStorage())
    backup.Import(store, records).carry_out()
    assert not backup.Import(store, backup.read(text)).added
    assert not store.take_notices()


def _seeds(target: str) -> list[str]:
    if target == "reader":
        cases = json.loads((ROOT / "tests/reference/pastes.json").read_text("utf-8"))["pastes"]
        return [case["text"] for case in cases]
    if target == "loader":
        return [f"{key}\n{text}" for key, text in _SAVES.items()]
    head, *lines, tail = RELEASED_BACKUP.strip().split("\n")
    return [RELEASED_BACKUP] + [head + line.rstrip(",") + tail for line in lines]


_TARGETS = {"reader": _reader, "loader": _loader, "importer": _importer}


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py fuzz")
    parser.add_argument("--target", choices=_TARGETS, help="default: each in turn")
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    arguments = parser.parse_args()
    if not arguments.target:
        # libFuzzer ends its process, so each target needs one of its own.
        command = [sys.executable, "-m", "tools.fuzz", f"--seconds={arguments.seconds}"]
        sys.exit(max(subprocess.call([*command, f"--target={name}"]) for name in _TARGETS))
    corpus = Path(tempfile.mkdtemp(prefix="table21-fuzz-"))
    for number, seed in enumerate(_seeds(arguments.target)):
        (corpus / str(number)).write_text(seed, "utf-8")
    flags = [
        f"-max_total_time={max(arguments.seconds, 1)}",
        f"-artifact_prefix={corpus}/",
        "-verbosity=0",
        "-print_final_stats=1",
    ]
    run = _TARGETS[arguments.target]
    atheris.Setup(
        [sys.argv[0], str(corpus), *flags], lambda data: run(data.decode(errors="replace"))
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main()
