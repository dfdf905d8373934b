"""Games played by other processes: our own, a cluster's and a notebook's."""

import multiprocessing
import shutil
import time
from concurrent.futures import ProcessPoolExecutor

import psutil
import pytest
from distributed import Client, LocalCluster
from jupyter_client.manager import start_new_kernel

import ghostwidgets as gw
from tests.analysis.helpers import environment, folder_of, rows, run_script, short

pytestmark = pytest.mark.slow

SLOW_BOT = """
import os, time, pathlib
import ghostwidgets as gw
from ghostwidgets.analysis.execution import scheduling

scheduling.core_count = lambda: 2
scheduling._PROCESSES_PAY_AFTER = 0.3

def choose(turn):
    return turn.rng.choice(turn.moves)

def slow(turn):
    if not turn.memory:
        turn.memory["met"] = time.sleep(0.05)
        pathlib.Path(f"{os.getpid()}.pid").touch()
    return choose(turn)

game = gw.Monsters(players=2, stalemate_turns=5, seed=1)
spread, here = (gw.simulate(game, bots=[bot, "greedy"], games=30) for bot in (slow, choose))
assert all(spread.game(number).played == here.game(number).played for number in range(30))
assert spread.win_rate == here.win_rate and len(list(pathlib.Path().glob("*.pid"))) == 3
"""


def test_a_script_needs_no_main_guard(tmp_path):
    assert run_script(tmp_path, SLOW_BOT + "print('once')") == "once\n"


def test_a_process_pool_takes_lambdas():
    settings = {"bots": lambda turn: turn.moves[-1], "games": 6, "seed": 1}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        there = gw.simulate(gw.TreasureHunters(), executor=pool, **settings)
    assert rows(there) == rows(gw.simulate(gw.TreasureHunters(), **settings))


STUDENT = """
    import tools
    def bot(turn):
        turn.report({}, note=open("motto.txt").read())
        return turn.moves[tools.PICK]
"""


def assert_workers_need_no_folder(executor, folder):
    """The folder is gone before the first task leaves, so no worker can see it."""
    for name, pick in ("ada", 0), ("bob", -1):
        folder_of(folder / name, {"motto.txt": name}, bot=STUDENT, tools=f"PICK = {pick}")
    here, submit = gw.tournament(short(), folder, games=4), executor.submit

    def submit_without_folder(*arguments):
        shutil.rmtree(folder, ignore_errors=True)
        return submit(*arguments)

    executor.submit = submit_without_folder
    there = gw.tournament(short(), folder, games=4, executor=executor)
    assert not folder.exists() and not there.forfeits
    assert there.game_frame().equals(here.game_frame())
    assert there.game(3).reports == here.game(3).reports
    assert {report.note for report in there.game(3).reports.values()} == {"ada", "bob"}


def test_a_dask_cluster_gives_the_same_results(tmp_path):
    def stuck(turn):
        time.sleep(600)

    grid, settings = {"players": [2, 4]}, {"bots": "greedy", "games": 1200, "seed": 1}
    here = gw.sweep(gw.Monsters, grid, **settings)
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    )
    with cluster, Client(cluster) as client:
        executor = client.get_executor()
        assert gw.sweep(gw.Monsters, grid, executor=executor, **settings).equals(here)
        assert client.run_on_scheduler(lambda dask_scheduler: dask_scheduler.n_tasks) == 6
        marked = gw.simulate(
            gw.Monsters(),
            bots=stuck,
            games=1,
            time_limit=0.1,
            on_error="forfeit",
            executor=executor,
        )
        assert marked.forfeits[0].cause == "time limit"
        assert_workers_need_no_folder(executor, tmp_path / "class")
        with pytest.raises(gw.GhostError, match="get_executor"):
            gw.simulate(gw.Monsters(), executor=client)


class Notebook:
    def __init__(self, folder):
        self.manager, self.client = start_new_kernel(cwd=str(folder), env=environment())

    def run(self, code, interrupt_at=None):
        """The cell's reply and outputs. It is interrupted once it has printed `interrupt_at`."""
        outputs = []

        def listen(message):
            nonlocal interrupt_at
            outputs.append(message["content"])
            if interrupt_at and interrupt_at in message["content"].get("text", ""):
                interrupt_at = None
                self.manager.interrupt_kernel()

        reply = self.client.execute_interactive(code, output_hook=listen, timeout=300)
        return reply["content"], outputs


@pytest.fixture(scope="module")
def notebook(tmp_path_factory):
    notebook = Notebook(tmp_path_factory.mktemp("notebook"))
    notebook.run("import time, threading, ghostwidgets as gw")
    yield notebook
    notebook.client.stop_channels()
    notebook.manager.shutdown_kernel(now=True)


@pytest.mark.xdist_group("analysis-notebook")
class TestInANotebook:
    def test_a_cells_function_runs_on_several_processes(self, notebook):
        reply, _ = notebook.run(SLOW_BOT)
        assert reply["status"] == "ok", reply

    @pytest.mark.parametrize(
        "settings",
        ["games=10**7", "bots=lambda turn: time.sleep(600), time_limit=600"],
        ids=["compiled", "processes"],
    )
    def test_long_work_shows_a_bar_and_an_interrupt_leaves_nothing_running(
        self, notebook, settings
    ):
        reply, _ = notebook.run(f"gw.simulate(gw.Monsters(), {settings})", interrupt_at=" games/s")
        assert reply["ename"] == "KeyboardInterrupt"
        assert not psutil.Process(notebook.manager.provisioner.pid).children()
        reply, _ = notebook.run(
            "assert not [each for each in threading.enumerate() if 'ghostwidgets_' in each.name]\n"
            "assert gw.simulate(gw.Monsters(), games=50).games == 50"
        )
        assert reply["status"] == "ok", reply

    @pytest.mark.parametrize("ending", ["", ";", "; None"])
    def test_a_plot_shows_once(self, notebook, ending):
        _, outputs = notebook.run(f"gw.simulate(gw.Monsters(), games=50).plot('wins'){ending}")
        assert sum("image/png" in output.get("data", {}) for output in outputs) == 1
