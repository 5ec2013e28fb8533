"""The page's entry point."""

import gc

from pyscript import window
from pyscript.ffi import create_proxy

from game.ui.app import App

# Left alone, MicroPython would sweep its whole heap for every tap.
if hasattr(gc, "threshold"):
    gc.threshold(1_000_000)

app = App(window.edge)
app.start(early_hit=window.edge.start(create_proxy(app.handle)))
