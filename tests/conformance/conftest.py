import pytest

import ghostwidgets as gw
from tests.conformance.games import VARIANTS


@pytest.fixture(params=VARIANTS)
def variant(request):
    """Makes a game from a seed, under each set of options in turn."""
    return VARIANTS[request.param]


@pytest.fixture(params=["TreasureHunters", "Monsters"])
def game_type(request):
    return getattr(gw, request.param)


@pytest.fixture
def game(game_type):
    return game_type(players=3, seed=7)
