"""Whatever a player taps, in whatever order, the page and the saves stay sound."""

import pytest

from game.ui.dealer.table import DealerScreen
from game.ui.painter import Painter
from tools.simulated_browser import span_of
from tools.wander import Wanderer


def test_a_regions_content_runs_to_its_own_closing_tag():
    assert span_of('<div id="a"><div></div></div>', "a") == (12, 23)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_player_who_taps_at_random_meets_no_fault(seed):
    player = Wanderer(seed)
    player.wander(500)
    assert {"play", "hint", "chip", "setting", "link"} <= set(player.worked)


@pytest.mark.parametrize(
    ("owner", "method", "answer", "fault"),
    [
        (DealerScreen, "follow", False, "a reload would change the table"),
        (Painter, "draw_message", True, "the page is out of date"),
    ],
)
def test_that_player_finds_a_planted_fault(monkeypatch, owner, method, answer, fault):
    monkeypatch.setattr(owner, method, lambda *_: answer)
    with pytest.raises(AssertionError, match=fault):
        Wanderer(1).wander(2000)
