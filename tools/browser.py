"""Start the Chromium that tests, the benchmark and the pictures all use."""

from playwright.sync_api import Browser, Playwright

from tools.install import chromium_on_path

# The last two keep Chromium from calling home while it is measured.
_FLAGS = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


def launch(playwright: Playwright) -> Browser:
    """Launch the Chromium on PATH, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=chromium_on_path(), args=_FLAGS)
