import pytest

from game.ui.dealer.bet_options import typed_cents


@pytest.mark.parametrize("text", ["", "ten", "-5", "2.50", "2,50", "1.000", "1e3", "9" * 10])
def test_a_limit_that_is_not_plainly_whole_dollars_is_refused_rather_than_guessed(text):
    """The limit holds for a week, so a decimal comma must not turn $2.50 into $250."""
    with pytest.raises(ValueError, match="whole number of dollars"):
        typed_cents(text)
