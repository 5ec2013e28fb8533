"""Play each game and coach in Firefox and WebKit, then offline. See docs/development.md."""

import argparse
import functools
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

from table21.server import SiteServer
from tools import site
from tools.player import QUEUE_SEEDS, seed_for, serving

_PATIENCE_SECONDS = 120
_INSTALL_IS_OVER = "return navigator.serviceWorker.getRegistration().then(it => !it?.installing)"


def _program(*names: str) -> str:
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        sys.exit(f"{names[0]} was not found on PATH. docs/development.md says how to get it.")
    return path


def _firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit() -> Any:
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def _find(driver: Any, selector: str, text: str = "") -> Any:
    script = (
        "return [...document.querySelectorAll(arguments[0])].find(e => "
        "e.textContent.includes(arguments[1]))"
    )
    return WebDriverWait(driver, _PATIENCE_SECONDS, 0.05).until(
        lambda _: driver.execute_script(script, selector, text), f"no {selector} with {text!r}"
    )


def _restart_offline(driver: Any, server: SiteServer) -> None:
    _find(driver, "html[data-offline=ready]")
    server.shutdown()
    server.server_close()
    # Firefox's driver reloads past the service worker, so the page does it.
    driver.execute_script("document.body.id = 'before'; location.reload()")
    _find(driver, "html[data-offline=ready] body:not(#before)")


def _recover_from_a_failed_install(driver: Any, server: SiteServer) -> None:
    """Only the service worker asks for the licences, so the page plays on and tries again."""
    licences = server.folder / "licences.txt"
    withheld = licences.rename(licences.with_suffix(".withheld"))
    driver.get(server.address)
    WebDriverWait(driver, _PATIENCE_SECONDS, 0.05).until(
        lambda _: (
            server.base + licences.name in server.requested
            and driver.execute_script(_INSTALL_IS_OVER)
        ),
        "the first install did not end",
    )
    withheld.rename(licences)
    _restart_offline(driver, server)


def _play(driver: Any, server: SiteServer) -> None:
    find = functools.partial(_find, driver)

    def tap(*verbs: str) -> None:
        for verb in verbs:
            find(f"html:not([data-shell]) #do-{verb}[aria-disabled=false]").click()

    def go(route: str, top: str = "") -> None:
        driver.execute_script("location.hash = arguments[0]", route)
        driver.execute_script(f"({QUEUE_SEEDS})(arguments[0])", [seed_for(top)])

    driver.get(server.address)
    tap("hit")
    find("#screen .card[role=img]")
    driver.refresh()
    find("html:not([data-shell]) #screen .card[role=img]")
    # A result that is pasted in the middle of another must go to the end.
    box, result = find("#friend"), "Sumul 2026-01-01 Stage 1 9 points 0 busts"
    box.send_keys(result)
    for keys in (
        (Keys.CONTROL, "a"),
        (Keys.CONTROL, "c"),
        Keys.HOME,
        Keys.RIGHT,
        (Keys.CONTROL, "v"),
    ):
        box.send_keys(*keys)
    find("#verdict", "another day's deck")
    if box.get_property("value") != f"{result}\n---\n{result}":
        sys.exit(f"A second paste gave {box.get_property('value')!r}.")
    go("#/sumul/practice/2026-01-01")
    find(".deck-name", "Practice")
    tap("hit", "hint")
    find(".values", "Stand")
    while find(".result, #do-hit[aria-disabled=false]").tag_name == "button":
        tap("hit")
    go("#/sumul/review/practice")
    find("[data-testid=review-totals]", "Par")
    find(".lessons button").click()
    find(".replay", "Your move")
    find("#step").send_keys(Keys.HOME, Keys.RIGHT)
    find(".replay", "Your move 2 of")

    for game, top, said in (
        ("twenty-one", "K 9 Q 9", "You win"),
        ("super-fun", "K 9 Q 9", "You win $2"),
        ("texas-jack", "2 K 8", "You lose $2"),
    ):
        go("#/" + game, top)
        find("#table-" + game)
        tap("deal", "hint")
        find(".values", "Stand")
        tap("stand")
        find(".outcome", said)

    _restart_offline(driver, server)
    go("#/super-fun", "K 9 Q 9")
    find("#table-super-fun")
    tap("deal", "hint")
    find(".values", "Stand")


def main() -> None:
    drivers: dict[str, Callable[[], Any]] = {"firefox": _firefox, "webkit": _webkit}
    parser = argparse.ArgumentParser(prog="build.py browsers")
    parser.add_argument("names", nargs="*", help="firefox or webkit; both by default")
    names = parser.parse_args().names or list(drivers)
    if unknown := set(names) - set(drivers):
        parser.error(f"no such browser: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as folder:
        site.build(Path(folder))
        for name in names:
            with drivers[name]() as driver:
                driver.set_window_size(1280, 900)
                for visit in (_play, _recover_from_a_failed_install):
                    with serving(Path(folder)) as server:
                        visit(driver, server)
                print(
                    f"{name} {driver.capabilities['browserVersion']}: four games and the "
                    "coach passed, online and off"
                )


if __name__ == "__main__":
    main()
