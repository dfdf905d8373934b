import pytest

import ghostwidgets as gw


@pytest.fixture(params=["TreasureHunters", "Monsters"])
def game_type(request):
    return getattr(gw, request.param)


@pytest.fixture
def game(game_type):
    return game_type(players=3, seed=7)
