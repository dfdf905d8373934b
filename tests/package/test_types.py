"""What users' tools see: a type checker, help(), the source, and pickles."""

import doctest
import importlib
import importlib.metadata
import inspect
import pickle
import pydoc
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import ghostwidgets as gw

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]

# A line that mypy must flag ends in the error's code. It must accept all the others.
USERS_FILE = """
import ghostwidgets as gw
from ghostwidgets.types import MonstersMove, MonstersTurn, MonstersView, TreasureTurn, Turn


def big_lays(turn: MonstersTurn) -> MonstersMove:
    return max(turn.moves, key=lambda move: len(move.cards))


def big_lays_as_text(turn: Turn[MonstersView, MonstersMove]) -> str:
    return max(turn.moves, key=lambda move: len(move.cards))


def either_game(turn: gw.types.Turn) -> str:
    return str(turn.moves[0])


def careless(turn: TreasureTurn) -> str:
    print(turn.view.hunter)  # attr-defined
    print(turn.sample().state.hanted)  # attr-defined
    return turn.moves[0]


game = gw.Monsters(players=3, names=["Pupil 1", None, None])
game.names = ["Pupil 1", "Pupil 2", None]
game.step(big_lays)
game.step(either_game)
game.step(careless)  # arg-type
top: str | None = game.copy(history=False).state.top
results: gw.types.Results = gw.simulate(game, bots=[big_lays, "planner", "greedy"], games=10)
version: str = gw.__version__
answer: str = gw.puzzles(gw.Monsters)[:2][0].answers[0]
gw.Monsters(playres=3)  # call-arg
gw.TreasureHunters(advanced="yes")  # arg-type
print(game.state.stak)  # attr-defined
print(gw.types.Tunr)  # attr-defined

board = gw.HouseBoard(gw.TreasureHunters(), hints=True)
print(board.game.state.haunted)
print(board.game.state.hanted)  # attr-defined
gw.HouseBoard(hint=True)  # call-arg
gw.HouseBoard(gw.Monsters())  # arg-type
"""


def test_a_type_checker_flags_users_mistakes_and_nothing_else(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "user.py").write_text(USERS_FILE)
    # From the root, to share the cache of the project's own check.
    command = [sys.executable, "-m", "mypy", "--strict", str(tmp_path / "user.py")]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    flagged = re.findall(r"user\.py:(\d+): error: .*\[([\w-]+)\]$", run.stdout, re.MULTILINE)
    lines = enumerate(USERS_FILE.splitlines(), 1)
    expected = [(str(number), line.split("  # ")[1]) for number, line in lines if "  # " in line]
    assert flagged == expected, run.stdout + run.stderr


def test_an_unknown_keyword_still_gets_advice():
    with pytest.raises(gw.GhostError, match=r"Unknown option: 'playres'. Did you mean 'players'"):
        gw.Monsters(playres=3)


@pytest.mark.filterwarnings("ignore:Widget.* is deprecated")  # help() reads every attribute.
@pytest.mark.parametrize("name", gw.__all__)
def test_help_and_source(name):
    value = getattr(gw, name)
    assert inspect.getdoc(value).splitlines()[0] in pydoc.render_doc(
        value, renderer=pydoc.plaintext
    )
    source = inspect.getsource(value)
    assert inspect.ismodule(value) or re.search(rf"^(class|def) {name}\b", source, re.MULTILINE)


@pytest.mark.parametrize("game_type", [gw.TreasureHunters, gw.Monsters])
def test_every_method_of_a_game_is_documented(game_type):
    public = [name for name in dir(game_type) if not name.startswith("_")]
    assert [name for name in public if not inspect.getdoc(getattr(game_type, name))] == []


@pytest.mark.parametrize(
    "module",
    [
        *("core.bots", "core.errors", "core.game", "core.history.travel", "core.moves"),
        *("loading", "monsters.game", "treasure.game", "types"),
    ],
)
def test_the_docstrings_examples_are_true(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    module = importlib.import_module(f"ghostwidgets.{module}")
    failed, tried = doctest.testmod(module, extraglobs={"gw": gw})
    assert tried and not failed


def test_every_type_is_there_and_documented():
    pages = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("api.md", "events.md"))
    assert all(getattr(gw.types, name) for name in gw.types.__all__)
    assert [name for name in gw.types.__all__ if f"`{name}`" not in pages] == []


def test_an_annotated_bot_loads_no_heavy_library():
    script = "import sys, ghostwidgets.types; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_the_version_is_the_installed_one():
    assert gw.__version__ == importlib.metadata.version("ghostwidgets")


class OwnGame(gw.Monsters):
    pass


def test_a_pickle_names_no_inner_module():
    games = [gw.TreasureHunters(), gw.Monsters()]
    kept = [*games, *(game.options for game in games), games[0].why_not("stay"), gw.Monsters]
    assert b"ghostwidgets." not in pickle.dumps(kept)
    assert type(pickle.loads(pickle.dumps(OwnGame()))) is OwnGame


def test_options_pickle_and_cannot_be_changed():
    options = gw.TreasureHunters(players=2).options
    assert pickle.loads(pickle.dumps(options)) == options
    assert gw.TreasureHunters(**options | {"players": 3}).players == 3
    with pytest.raises(TypeError):
        options["players"] = 3


@pytest.mark.parametrize("listed", [np.array, pd.Series, pd.Index])
def test_arrays_stand_for_lists(listed):
    game = gw.TreasureHunters.from_position(
        {"haunted": listed(["A"]), "jewels": listed(["B", "C"])},
        players=np.int64(2),
        names=listed(["Pupil 1", "Pupil 2"]),
        ghost_rolls=listed(np.arange(1, 4)),
        battle_die=listed(["ghost", "blank"]),
    )
    assert repr(game.options["ghost_rolls"]) == "(1, 2, 3)"
    assert repr(game.options["battle_die"] + game.names) == repr(
        ("ghost", "blank", "Pupil 1", "Pupil 2")
    )
    assert (game.state.haunted, list(game.state.jewels)) == (("A",), ["B", "C"])
    with pytest.raises(gw.GhostError, match="ghost_rolls"):
        gw.TreasureHunters(ghost_rolls=listed([1.5]))
