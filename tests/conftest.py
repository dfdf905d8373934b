import os
import secrets
import time
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.journal import journal
from tests.browser.programs import DATA_FOLDER_VARIABLES

if (PYODIDE := Path(__file__).parents[1] / "node_modules/pyodide").is_dir():
    os.environ.setdefault("GHOSTWIDGETS_PYODIDE", str(PYODIDE))  # Then a page needs no download.


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """A room is saved there by default, and a test must neither see the user's nor add to them."""
    folder = tmp_path_factory.getbasetemp() / f"data-{secrets.token_hex(4)}"
    for variable in DATA_FOLDER_VARIABLES:
        monkeypatch.setenv(variable, str(folder))
    return folder


@pytest.fixture
def time_passes(monkeypatch):
    """A test can go from one device to another within a millisecond, which no journal can order."""
    lead = count(step=10**7)
    clock = SimpleNamespace(time_ns=lambda: time.time_ns() + next(lead))
    monkeypatch.setattr(journal, "time", clock)


@pytest.fixture(params=["TreasureHunters", "Monsters"])
def game_type(request):
    return getattr(gw, request.param)


@pytest.fixture
def game(game_type):
    return game_type(players=3, seed=7)
