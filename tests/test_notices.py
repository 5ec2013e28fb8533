"""A banner that is dismissed goes, and returns only if its cause does."""

import re
from html import unescape

import pytest

from tools.headless import go, started


def banners(app):
    return [unescape(text) for text in re.findall("<p>(.*?)</p>", app.notices.html(app.store).text)]


def damage_a_save(app):
    app.edge.texts["table21:super-fun"] = "{"
    go(app, "#/super-fun")


def crash(app):
    app.handle("timer", app.later(0, lambda: 1 / 0))


def lose_a_download(app):
    app.handle("code", "failed")


@pytest.mark.parametrize("cause", [damage_a_save, crash, lose_a_download])
def test_a_dismissed_banner_returns_with_the_next_fault_of_its_kind(cause):
    app = started({})
    cause(app)
    (text,) = banners(app)
    app.handle("dismiss", text)
    assert banners(app) == []
    cause(app)
    assert banners(app) == [text]
