"""Drive the site as a player would, for the browser tests, the benchmark and the pictures."""

import functools
import itertools
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from game.cards import shuffled
from table21.server import SiteServer

QUEUE_SEEDS = """seeds => {
  const queue = seeds.map((seed) => seed.match(/../g).map((byte) => parseInt(byte, 16)));
  const next = () => (queue.length > 1 ? queue.shift() : queue[0]);
  crypto.getRandomValues = (bytes) => (bytes.set(next()), bytes);
}"""
# Each card that is asked for makes a search 13 times longer. These would take seconds.
_SEARCH_FROM = {
    "2 3 2 A": 12830,
    "2 9 3 9": 25319,
    "2 K 3 4": 26369,
    "2 K 8 4": 20503,
    "2 K 8 A": 22405,
    "2 K 8 T": 56707,
    "3 7 5 T A A A 2 T": 31184,
    "8 6 8 . A": 23046,
    "8 9 8 . 3": 68113,
    "8 9 8 . 8": 14000,
    "8 9 8 K 2": 37219,
    "8 A 8 5": 128251,
    "9 K 9 A": 12529,
    "A 8 A 9 K 9": 5125232,
    "K . Q . 5 8": 14758,
    "K 8 Q 9": 18298,
    "K 9 Q 9": 47483,
    "K K Q Q": 44664,
    "T 2 9 2 3": 449453,
    "T 2 9 2 A": 500610,
    "T 6 9 K": 18937,
}
_LONGEST_SEARCH = 10_000


@contextmanager
def serving(folder: Path) -> Iterator[SiteServer]:
    """Serve a built site under a sub-path, as GitHub Pages does."""
    with SiteServer(folder, base="/some-repo/") as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@functools.cache
def seed_for(top: str) -> str:
    """Return the first seed whose deck starts with these ranks or cards; "." is any card."""
    wanted = [card.strip(".") for card in top.split()]
    seeds = (f"{number:032x}" for number in itertools.count(_SEARCH_FROM.get(top, 0)))
    seed = next(seed for seed in seeds if all(map(str.startswith, shuffled(seed), wanted)))
    if int(seed, 16) > _SEARCH_FROM.get(top, 0) + _LONGEST_SEARCH:
        warnings.warn(f'Slow search: add "{top}": {int(seed, 16)} to _SEARCH_FROM.', stacklevel=2)
    return seed


def stack(page: Page, *tops: str) -> None:
    """Make the page's next decks start with these cards. The last one repeats."""
    page.evaluate(QUEUE_SEEDS, [seed_for(top) for top in tops])


def wait_until_playable(page: Page) -> None:
    page.locator("html:not([data-shell])").wait_for(state="attached")


def wait_until_drawn(page: Page) -> None:
    """Wait for the part of a move that a slow device draws after its cards."""
    page.wait_for_function("() => !document.querySelector('[aria-busy]')", polling=20)


def tap(page: Page, *verbs: str) -> None:
    """Click table buttons in turn, each as soon as it is offered."""
    for verb in verbs:
        offered = f"#do-{verb}[aria-disabled=false]"
        page.wait_for_function(
            "selector => document.querySelector(selector)", arg=offered, polling=20
        )
        page.click(offered)
        wait_until_drawn(page)
