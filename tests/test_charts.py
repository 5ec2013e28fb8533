import re

from hypothesis import given
from hypothesis import strategies as st

from game.ui.parts.charts import bar_chart, scale_for

FIGURES = st.integers(0, 10**9) | st.floats(0, 400)


@given(FIGURES, FIGURES, st.sampled_from([1, 100]))
def test_a_scale_spans_its_figures_in_a_few_whole_steps(one, other, unit):
    scale = scale_for(min(one, other), max(one, other), unit)
    assert 0 <= scale[-1] <= min(one, other) <= max(one, other) <= scale[0]
    assert 2 <= len(set(scale)) == len(scale) <= 5
    assert all(figure % unit == 0 for figure in scale)


def test_a_scale_of_percentages_never_passes_100():
    assert max(scale_for(least, 100)[0] for least in range(101)) == 100


def test_bars_run_from_the_latest_at_the_right_and_a_zero_leaves_a_stub():
    bars = re.findall(r"M([\d.]+),100V([\d.]+)", bar_chart("Streaks", [4, 0, 1], "", "").text)
    assert [(float(x), float(top)) for x, top in bars] == [(100, 75), (90, 98), (80, 0)]
