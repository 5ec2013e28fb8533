"""Renew assets/figtree-basic.woff2: the letters and weights that the site's own text uses.

It is half the size of the whole font, which a browser fetches only for an accented name.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from tools import site

_LETTERS = "20-7e,a0,b7,d7,2013,2014,2018,2019,201c,201d,2022,2026,2212"


def _fonttools(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "fontTools", *arguments], check=True)


def main() -> None:
    argparse.ArgumentParser(prog="build.py font", description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        narrowed = Path(folder, "narrowed.woff2")
        # A time stamp would give the same font a new address, which every player would download.
        flags = ("--quiet", "--no-recalc-timestamp")
        _fonttools("varLib.instancer", *flags, site.WHOLE_FONT, "wght=400:700", "-o", narrowed)
        _fonttools(
            "subset",
            narrowed,
            f"--unicodes={_LETTERS}",
            "--layout-features=kern,tnum",
            "--flavor=woff2",
            f"--output-file={site.BASIC_FONT}",
        )


if __name__ == "__main__":
    main()
