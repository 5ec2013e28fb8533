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


def test_news_of_several_saves_comes_one_banner_at_a_time_and_none_is_lost():
    app = started({})
    for game in ("twenty-one", "super-fun", "texas-jack"):
        app.edge.texts["table21:" + game] = "{"
        go(app, "#/" + game)
    for name, ending in (
        ("Texas Jack", "see 2 more."),
        ("Super Fun", "see 1 more."),
        ("Twenty-One", "not erased."),
    ):
        (text,) = banners(app)
        assert name in text
        assert text.endswith(ending)
        (value,) = re.findall('data-value="(.*?)"', app.notices.html(app.store).text)
        app.handle("dismiss", unescape(value))
    assert banners(app) == []
