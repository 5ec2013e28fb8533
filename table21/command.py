"""Serve the site that was installed with this package."""

import argparse
from pathlib import Path

from table21.server import PORT_HELP, serve


def main() -> None:
    parser = argparse.ArgumentParser(prog="table21", description="Play Table 21 on this computer.")
    parser.add_argument("--port", type=int, help=PORT_HELP)
    parser.add_argument("--no-browser", action="store_true", help="print the address only")
    arguments = parser.parse_args()
    site = Path(__file__).parent / "site"
    if not site.is_dir():
        parser.exit(1, "This install has no built site. In a clone, run: python build.py serve\n")
    serve(site, arguments.port, open_browser=not arguments.no_browser)
