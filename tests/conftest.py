import pytest
from hypothesis import settings

from tests import micropython

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(params=["cpython", "micropython"])
def call_each(request):
    """Call a function on each argument list, once on each of the two Pythons."""
    if request.param == "micropython":
        return micropython.call_each
    return lambda function, argument_lists: [function(*each) for each in argument_lists]
