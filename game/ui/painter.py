"""Put markup on the page, redrawing as little as will do. A short cut returns whether it drew."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.markup import Layout, changes

if TYPE_CHECKING:
    from game.ui.edge import Edge
    from game.ui.markup import Html
    from game.ui.screen import Screen


class Painter:
    def __init__(self, edge: Edge) -> None:
        self._edge = edge
        self._drawn: dict[str, Html] = {}
        self._position: object = None

    def draw(self, element_id: str, content: Html) -> None:
        for region, text in changes(element_id, self._drawn.get(element_id), content):
            self._edge.draw(region, text)
        self._drawn[element_id] = content

    def draw_screen(self, screen: Screen) -> None:
        self.draw("screen", screen.html())
        self._drawn.pop("message", None)
        self._position = screen.position()

    def draw_lead(self, screen: Screen) -> bool:
        """Draw a move's lead alone if the device is slow. The edge then asks for the rest."""
        drawn = self._drawn.get("screen")
        moved = screen.position() is not self._position
        if not (moved and isinstance(drawn, Layout) and self._edge.isSlow()):
            return False
        lead = screen.lead()
        if not (lead and self._edge.drawLead(lead[0], lead[1].text)):
            return False
        drawn.forget("felt")
        return True

    def draw_message(self, screen: Screen) -> bool:
        """Draw a table's message alone, unless its position has changed."""
        drawn = self._drawn.get("screen")
        message = screen.message() if screen.position() is self._position else None
        if not (message and isinstance(drawn, Layout)):
            return False
        self.draw("message", message)
        drawn.forget("felt")
        return True
