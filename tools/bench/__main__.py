"""Run the benchmark, and fail if any figure misses its target."""

import argparse
import sys
from collections.abc import Callable

from tools import exact_figures
from tools.bench import Report, coach, endurance, feel, simulations, splits, start_up

PARTS: dict[str, Callable[[], Report]] = {
    "simulations": simulations.report,
    "exact": lambda: iter(exact_figures.report()),
    "splits": splits.report,
    "coach": coach.report,
    "feel": feel.report,
    "endurance": endurance.report,
    "start-up": start_up.report,
    "pyodide": lambda: start_up.report(with_pyodide=True),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench")
    parser.add_argument(
        "parts", nargs="*", help=f"any of {', '.join(PARTS)}; all but the last by default"
    )
    names = parser.parse_args().parts or list(PARTS)[:-1]
    if unknown := set(names) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    missed = 0
    for name in names:
        print(f"\n{name}", flush=True)
        for line, met in PARTS[name]():
            print("  ok    " if met else "  MISSED", line, flush=True)
            missed += not met
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
