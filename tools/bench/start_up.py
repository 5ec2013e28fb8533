"""How soon the page is painted and takes moves on a slow phone, beside an empty PyScript page."""

import re
import statistics
import time
from collections import defaultdict

from playwright.sync_api import Page

from tools import site
from tools.bench import Report
from tools.bench.rig import Rig, rig, slow_down

# A repeat visit varies twofold from load to load. Pyodide's loads take a minute each.
_LOADS = 31
_LOADS_WITH_PYODIDE = 9
# Before a load the browser finishes its own work. During it, the driver leaves the page alone.
_SETTLING_MS = 1500
_FIRST_VISIT_MS = 3500
_REPEAT_VISIT_MS = 1500
_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
_BARE = '<!doctype html><meta name="viewport" content="width=device-width"><title>Bare</title><p>21'
_MARK = (
    '<script type="mpy">from pyscript import window\nwindow.performance.mark("playable")</script>'
)
_MEASURES = """async () => {
  const first = (type, name) => new Promise((found) => new PerformanceObserver((list) =>
    list.getEntriesByName(name).map(found)).observe({ type, buffered: true }));
  const painted = (await first("paint", "first-contentful-paint")).startTime;
  if (document.title === "Bare") return { painted };
  const playable = (await first("mark", "playable")).startTime;
  await new Promise((done) => setTimeout(done, 500));
  const shifts = new PerformanceObserver(() => {});
  shifts.observe({ type: "layout-shift", buffered: true });
  const files = performance.getEntries().filter((file) => file.responseEnd <= playable);
  const sum = (entries, field) => entries.reduce((total, entry) => total + entry[field], 0);
  const late = shifts.takeRecords().filter((shift) => shift.startTime > playable - 100);
  return { painted, playable, kB: sum(files, "transferSize") / 1000, shift: sum(late, "value") };
}"""


def _write_baselines(bench: Rig) -> None:
    """Write a bare page, and one that loads our own PyScript and MicroPython and nothing else."""
    ours = (bench.folder / "index.html").read_text("utf-8")
    runtime = re.findall(r"^<(?:link|mpy-config|py-config)\b.*runtime/.*", ours, re.M)
    pyscript = next(bench.folder.glob("runtime/pyscript-*/core.js")).relative_to(bench.folder)
    runtime.append(f'<script type="module" src="{pyscript.as_posix()}"></script>')
    (bench.folder / "bare.html").write_text(_BARE)
    (bench.folder / "empty.html").write_text(
        _BARE.replace("Bare", "Empty") + "".join(runtime) + _MARK
    )


def _load(page: Page, address: str, left_alone_ms: int) -> dict[str, float]:
    page.goto("about:blank")
    time.sleep(_SETTLING_MS / 1000)
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", _NETWORK)
    slow_down(page)
    page.goto(address, wait_until="commit")
    time.sleep(left_alone_ms / 1000)
    measures: dict[str, float] = page.evaluate(_MEASURES)
    return measures


def report(with_pyodide: bool = False) -> Report:
    with rig() as bench:
        _write_baselines(bench)
        pages = {"bare": "bare.html", "empty": "empty.html", "ours": ""}
        if with_pyodide:
            site.build(bench.folder / "pyodide", "pyodide")
            pages["pyodide"] = "pyodide/index.html"
        samples = defaultdict(list)
        for _ in range(_LOADS_WITH_PYODIDE if with_pyodide else _LOADS):
            for name, path in pages.items():
                page = bench.blank_page()
                address = bench.address + path
                for measure, figure in _load(page, address, _FIRST_VISIT_MS).items():
                    samples[name, measure].append(figure)
                if name in ("ours", "pyodide"):
                    page.locator("html[data-offline=ready]").wait_for()
                if name != "bare":
                    again = _load(page, address, _REPEAT_VISIT_MS)
                    samples[name, "again"].append(again["playable"])
                page.context.close()
    median = {key: statistics.median(figures) for key, figures in samples.items()}

    for title, measure, base, target in (
        ("Painted, first visit", "painted", "bare", 1.5),
        ("Takes moves, first visit", "playable", "empty", 1.25),
        ("Takes moves, repeat visit", "again", "empty", 1.6),
    ):
        ours, theirs = median["ours", measure], median[base, measure]
        line = (
            f"{title}: {ours:.0f} ms, {ours / theirs:.2f}× the {base} page's {theirs:.0f} (target "
            f"{target}×)"
        )
        beside = f"; on Pyodide {median['pyodide', measure]:.0f} ms" if with_pyodide else ""
        yield line + beside, ours <= target * theirs
    size = median["ours", "kB"]
    beside = f"; on Pyodide {median['pyodide', 'kB']:.0f}" if with_pyodide else ""
    yield (
        f"Downloaded by then: {size:.0f} kB, the empty page {median['empty', 'kB']:.0f} "
        f"(target 350){beside}",
        size <= 350,
    )
    shift = max(samples["ours", "shift"])
    yield f"Layout shift when Python takes over: {shift:.4f}", not shift
