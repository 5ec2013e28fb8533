import pytest

from game.ui.markup import html
from game.ui.painter import Painter
from game.ui.parts import frame


class Page:
    def __init__(self):
        self.drawn = []

    def draw(self, element_id, _markup):
        self.drawn.append(element_id)


class Table:
    said = "Your move."

    def __init__(self):
        self.view = {}

    def html(self):
        return frame.table("test", "Test", html('<p id="message">{}</p>', self.said), "", "")

    def message(self):
        return html("{}", self.said)

    def position(self):
        return self.view


@pytest.fixture
def drawn():
    page, table = Page(), Table()
    painter = Painter(page)
    painter.draw_screen(table)
    page.drawn.clear()
    return painter, table, page


def test_advice_is_drawn_once_and_goes_even_if_the_felt_is_then_as_it_was_before(drawn):
    painter, table, page = drawn
    for _ in range(2):
        table.said = "Hit is best."
        assert painter.draw_message(table)
        assert painter.draw_message(table)
        table.said = Table.said
        painter.draw_screen(table)
    assert page.drawn == ["message", "felt"] * 2


def test_the_message_is_never_drawn_ahead_of_the_cards_that_it_is_about(drawn):
    painter, table, page = drawn
    table.view = {}
    assert not painter.draw_message(table)
    assert page.drawn == []
