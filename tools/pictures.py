"""Renew the app's icons, from assets/icon.svg, and the screenshot in the README."""

import argparse
import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tools import site
from tools.browser import launch
from tools.install import ROOT
from tools.player import serving, stack, tap, wait_until_playable

# Route, top of the deck, and the buttons tapped.
_SCENES = (
    ("#/", "", "hit hit hit hit hit"),
    ("#/twenty-one", "K 6 Q", "deal stand"),
    ("#/super-fun", "8 9 8 . 3", "deal split"),
    ("#/texas-jack", "2 K 8 T", "deal press board"),
)


def _icons(browser: Browser) -> None:
    page = browser.new_page()
    # Edge to edge, so that a system can cut the icon to its own shape.
    page.set_content(
        '<body style="margin:0;background:#12604c">' + (site.ASSETS / "icon.svg").read_text()
    )
    for size in (192, 512):
        page.set_viewport_size({"width": size, "height": size})
        page.screenshot(path=site.ASSETS / f"icon-{size}.png")


def _scene(browser: Browser, address: str, top: str, verbs: str) -> str:
    page = browser.new_page(
        viewport={"width": 360, "height": 640},
        device_scale_factor=2,
        has_touch=True,
        reduced_motion="reduce",
    )
    page.clock.set_fixed_time("2026-12-24T12:00:00")
    page.goto(address)
    wait_until_playable(page)
    stack(page, top)
    if page.locator("#chip-25").count():
        page.click("#chip-25")
    tap(page, *verbs.split())
    page.mouse.move(0, 0)
    page.wait_for_timeout(600)
    return f'<img src="data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}">'


def main() -> None:
    argparse.ArgumentParser(prog="build.py pictures", description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        _icons(browser)
        site.build(Path(folder))
        with serving(Path(folder)) as server:
            images = [_scene(browser, server.address + route, *play) for route, *play in _SCENES]
        page = browser.new_page(viewport={"width": 4 * 376 + 16, "height": 672})
        style = (
            "body { display: flex; gap: 16px; margin: 16px; background: #2b231d }"
            "img { width: 360px; border-radius: 18px }"
        )
        page.set_content(f"<style>{style}</style>{''.join(images)}")
        page.screenshot(path=ROOT / "docs/screenshot.jpg", quality=88)


if __name__ == "__main__":
    main()
