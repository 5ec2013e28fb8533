import pytest

from tests import portable
from tests.support import reference


@pytest.mark.parametrize("name", ["sumul", "twenty_one", "super_fun", "texas_jack"])
def test_every_step_of_every_reference_game(name, call_each):
    cases = reference(f"{name}_games")["games"]
    played = call_each(portable.replay, [[name, case] for case in cases])
    for case, steps in zip(cases, played, strict=True):
        assert steps == case["steps"], case["covers"]


def test_each_date_has_its_reference_deck(call_each):
    days = reference("sumul_days")["days"]
    dealt = call_each(portable.deck_of, [[f"sumul/{day['date']}"] for day in days])
    assert dealt == [day["deck"].split() for day in days]
