import shutil
import sys
import threading
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Annotated

import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.execution import compiling
from ghostwidgets.analysis.execution.native import compiled
from ghostwidgets.analysis.execution.native.packing import packed
from ghostwidgets.core.engine import AtMost
from ghostwidgets.monsters.engine import ENGINE
from ghostwidgets.monsters.rules import turn
from tests.analysis.helpers import ROOT, rows, run_python, run_script

pytestmark = pytest.mark.slow

PLAY_TOY = """
    import toy
    from ghostwidgets.analysis.execution.loops import NEW_DEAL, LoopSettings
    from ghostwidgets.analysis.execution.runner import Runner

    runner = Runner(toy.Rules())
    assert runner.compile()
    score = runner.play(LoopSettings(0, 1, NEW_DEAL), ["random"], range(1)).scores[0]
    print(score, sum(runner._compiled().play_games.stats.cache_hits.values()))
"""


@pytest.mark.parametrize("name", ["TreasureHunters", "Monsters"])
def test_both_paths_play_the_same_games_with_bounds_checked(name):
    report = run_python("-m", "tests.analysis.parity", name, NUMBA_BOUNDSCHECK="1")
    assert int(report.split()[0]) > 5000


@pytest.fixture
def toy(tmp_path):
    return Path(shutil.copy(ROOT / "tests/analysis/toy.py", tmp_path))


def test_the_cache_serves_another_process_until_a_rule_changes(tmp_path, toy):
    def play():
        return run_script(tmp_path, PLAY_TOY, NUMBA_CACHE_DIR=str(tmp_path / "cache")).split()

    def cached():
        return {path: path.stat().st_mtime_ns for path in tmp_path.glob("cache/*/*.nbc")}

    assert play() == ["7", "1"]
    before = cached()
    assert play() == ["7", "1"] and cached() == before
    toy.write_text(toy.read_text().replace("7 *", "18 *"))
    assert play() == ["18", "1"]
    assert len(cached()) == 1 and cached().keys() != before.keys()


def test_the_cache_knows_of_an_enum_that_the_rules_import(monkeypatch):
    before = compiled._fingerprint(ENGINE)
    renumbered = IntEnum("Phase", [phase.name for phase in turn.Phase], start=5)
    monkeypatch.setattr(turn, "Phase", renumbered)
    assert compiled._fingerprint(ENGINE) != before


@pytest.fixture
def compilations(monkeypatch):
    """Those of a process that has loaded nothing yet."""
    monkeypatch.setattr(compiling, "_compilations", {})
    return compiling._compilations


@pytest.mark.slow
def test_the_expert_is_compiled_only_where_it_plays(compilations):
    gw.simulate(gw.Monsters(players=3), bots=["random", "greedy", "planner"], games=2)
    gw.simulate(gw.Monsters(effects=False), bots="expert", games=2)  # It plays as the planner.
    assert list(compilations) == [("monsters", False)]
    gw.simulate(gw.Monsters(players=2), bots=["random", "expert"], games=2)
    assert list(compilations) == [("monsters", False), ("monsters", True)]


@pytest.mark.slow
def test_the_code_with_the_expert_serves_the_other_bots_alike(game, compilations):
    without = rows(gw.simulate(game, bots=["random", "greedy", "planner"], games=50))
    compilations.clear()
    gw.simulate(game, bots="expert", games=1)
    assert rows(gw.simulate(game, bots=["random", "greedy", "planner"], games=50)) == without
    assert len(compilations) == 1


def raising(error):
    def start(thread):
        raise error

    return start


@pytest.mark.filterwarnings("ignore:Without numba")
def test_without_numba_no_thread_is_started(compilations, monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setattr(threading.Thread, "start", raising(AssertionError("a thread")))
    assert gw.simulate(gw.Monsters(), bots="random", games=2).games == 2


def test_where_no_thread_can_start_a_batch_still_runs_compiled(compilations, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "start", raising(RuntimeError("can't start new thread")))
        alone = gw.simulate(gw.Monsters(seed=1), games=5)
    assert compilations["monsters", False].loop.result()
    assert rows(alone) == rows(gw.simulate(gw.Monsters(seed=1), games=5))


@pytest.mark.parametrize("error", [MemoryError, KeyboardInterrupt])
def test_a_compile_that_failed_to_start_is_begun_again(compilations, monkeypatch, error):
    with monkeypatch.context() as patch, pytest.raises(error):
        patch.setattr(threading.Thread, "start", raising(error))
        gw.simulate(gw.Monsters(), games=1)
    assert gw.simulate(gw.Monsters(), games=1).games == 1


def test_compiling_needs_no_folder_to_write_in(tmp_path, toy):
    # Files in the places of folders stop even root.
    package = shutil.copytree(
        ROOT / "ghostwidgets", tmp_path / "ghostwidgets", ignore=lambda *_: ["__pycache__"]
    )
    (package / "analysis/execution/__pycache__").touch()
    nowhere = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(toy))
    assert run_script(tmp_path, PLAY_TOY, **nowhere).split() == ["7", "0"]


@dataclass
class Grid:
    cells: Annotated[list[list[int]], AtMost(2, 3)]


def test_a_list_beyond_its_limit_is_never_packed():
    assert packed(Grid([[1, 2]]))["cells"].tolist() == [[1, 2, 0], [0, 0, 0]]
    for cells in ([[1]] * 3, [[1] * 4]):
        with pytest.raises(IndexError):
            packed(Grid(cells))


QUESTIONS = """
    import sys, warnings
    sys.modules.update(dict.fromkeys({absent}))
    import ghostwidgets as gw

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for game in gw.TreasureHunters(house=gw.House.small(), seed=3), gw.Monsters(seed=3):
            results = gw.simulate(game, games=6, seed=2)
            while game.to_play is None or len(game.legal_moves()) < 2:
                game.step()
            print(results, results.game(5).played, gw.hint(game, playouts=2), sep="\\n")
            print(gw.win_chance(game, playouts=4), game.step(gw.search_bot(2)))
            print(list(gw.review(game, playouts=1)))
    print("---", *(warning.message for warning in caught), sep="\\n")
    for call in results.to_frame, results.plot, lambda: gw.sweep(gw.Monsters, {{}}, games=1):
        try:
            call() if {absent} else None
        except gw.GhostError as error:
            print(error)
"""


def test_without_the_extra_the_answers_are_the_same_and_one_warning_says_what_to_install(tmp_path):
    extra = ["numba", "numpy", "pandas", "matplotlib", "tqdm"]
    answers, quiet = run_script(tmp_path, QUESTIONS.format(absent=[])).split("---\n")
    slow_answers, advice = run_script(tmp_path, QUESTIONS.format(absent=extra)).split("---\n")
    assert slow_answers == answers and not quiet
    lines = advice.splitlines()
    assert len(lines) == 4 and "numba" in lines[0]
    assert all('pip install "ghostwidgets[analysis]"' in line for line in lines)
