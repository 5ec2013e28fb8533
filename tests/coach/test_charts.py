from game.coach import charts
from game.rules.twenty_one import simple_chart
from tools.charts import TARGET, source


def test_the_charts_are_current():
    assert TARGET.read_text("utf-8") == source(), "run python -m tools.charts"


def test_every_row_has_a_named_move_for_each_up_card():
    by_cards = [chart for _, chart in charts.SUPER_FUN_HARD + charts.SUPER_FUN_SOFT]
    plain = [charts.TWENTY_ONE_HARD, charts.TWENTY_ONE_SOFT]
    for chart in [*plain, *by_cards, charts.SUPER_FUN_PAIRS, charts.SUPER_FUN_DOUBLED]:
        for _, letters in chart:
            assert len(letters) == len(charts.UP_CARDS)
            assert set(letters) <= {*dict(charts.MOVES), "-"}


def test_twenty_ones_chart_is_the_simple_one_as_its_rules_page_says():
    for soft, chart in ((False, charts.TWENTY_ONE_HARD), (True, charts.TWENTY_ONE_SOFT)):
        for label, letters in chart:
            for total in map(int, label.split("–")):
                moves = [simple_chart(total, soft, up) for up in (*range(2, 11), 1)]
                assert [dict(charts.MOVES)[letter] for letter in letters] == moves
