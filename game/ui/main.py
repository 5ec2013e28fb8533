"""The page's entry point."""

from pyscript import window
from pyscript.ffi import create_proxy

from game.ui.app import App

app = App(window.edge)
app.start(early_hit=window.edge.start(create_proxy(app.handle)))
