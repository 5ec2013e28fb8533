"""Renew assets/figtree-basic.woff2: the letters and weights that the site's own text uses.

It is half the size of the whole font, which a browser fetches only for an accented name.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tools import site

_LETTERS = "20-7e,a0,b7,d7,2013,2014,2018,2019,201c,201d,2022,2026,2212"


def _fonttools(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "fontTools", *arguments], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        narrowed = Path(folder, "narrowed.woff2")
        _fonttools("varLib.instancer", "--quiet", site.WHOLE_FONT, "wght=400:700", "-o", narrowed)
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
