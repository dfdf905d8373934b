import pytest

from tests.conformance.games import VARIANTS


@pytest.fixture(params=VARIANTS)
def variant(request):
    """Makes a game from a seed, under each set of options in turn."""
    return VARIANTS[request.param]
