"""No student's file can harm another's, and no failure of ours is laid at a student's door."""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.execution import processes, refereeing
from ghostwidgets.analysis.execution.isolation import workers
from ghostwidgets.core import driver
from ghostwidgets.core.history.timeline import Timeline
from tests.analysis.helpers import FIRST_MOVE, any_move, environment, folder_of, rows, short

pytestmark = pytest.mark.slow

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's processes.")


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """It halves the processes to start, and shows that cores are counted as joblib does."""
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")
    assert processes.core_count() == 1


def assert_all_end(pids):
    def is_running(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 20
    while running := list(filter(is_running, pids)):
        assert time.monotonic() < deadline, running
        time.sleep(0.02)


def test_what_a_file_does_to_its_process_never_reaches_a_rival(tmp_path):
    careless = """
        import math, os, random, sys, threading, time, tools
        sys.setrecursionlimit(300)
        random.choice = math.sqrt = time.perf_counter = None
        open("cache.txt", "w").write("careless")
        os.chdir("..")
        threading.Thread(target=time.sleep, args=[600], name="left behind").start()
        def bot(turn):
            return turn.moves[tools.LAST]
    """
    honest = """
        import math, os, random, sys, threading, tools
        def bot(turn):
            assert sys.getrecursionlimit() == 1000 and math.sqrt(tools.FOUR) == 2
            assert os.path.exists("tools.py") and not os.path.exists("cache.txt")
            assert "left behind" not in [each.name for each in threading.enumerate()]
            return random.choice(turn.moves)
    """
    folder_of(tmp_path / "careless", bot=careless, tools="LAST = -1")
    folder_of(tmp_path / "honest", bot=honest, tools="FOUR = 4")
    result = gw.tournament(short(), tmp_path, games=4)
    assert result.forfeits == () and result.games == 4
    assert not list(tmp_path.rglob("cache.txt"))


def test_games_that_pass_between_processes_are_those_of_one_process():
    def counts(turn):
        turn.memory["turns"] = turn.memory.get("turns", 0) + 1
        return turn.moves[(turn.memory["turns"] + len(turn.events)) % len(turn.moves)]

    settings = {"bots": [counts, any_move, "greedy", counts], "games": 4, "rotate": True}
    game = gw.Monsters(players=4, stalemate_turns=10, seed=1)
    apart, together = gw.simulate(game, time_limit=60, **settings), gw.simulate(game, **settings)
    assert rows(apart) == rows(together) and apart.game(3).played == together.game(3).played


def test_a_bot_that_patches_the_rules_changes_nobodys_game_but_its_own():
    def patches(turn):
        driver.Driver.choice_of = None
        if turn.memory.setdefault("first", turn) is not turn:
            refereeing.Choice.__new__ = lambda kind, *_: tuple.__new__(
                kind, ("lay Dragon", None, 0)
            )
        return turn.moves[0]

    results = gw.simulate(short(), bots=[patches, "greedy"], games=1, on_error="forfeit")
    (forfeit,) = results.forfeits
    assert (forfeit.bot, forfeit.cause) == ("patches", "illegal move")
    assert "greedy" in results.game(0).played_by


def test_a_fault_names_the_students_own_file(tmp_path):
    folder_of(
        tmp_path / "ada", bot="import tools\nbot = tools.pick", tools="pick = lambda t: 1 / 0"
    )
    with pytest.raises(gw.BotError, match="1 / 0") as raised:
        gw.tournament(short(), [tmp_path, "greedy"], games=2, on_error="raise")
    assert f'File "{tmp_path.resolve() / "ada" / "tools.py"}", line 1' in raised.value.traceback


def test_a_class_needs_few_processes_at_once_and_few_in_all(monkeypatch):
    alive = []

    class Counted(workers.ChildProcess):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            alive.append(len(set(psutil.Process().children()) - before))

    before = set(psutil.Process().children())
    monkeypatch.setattr(workers, "ChildProcess", Counted)
    monkeypatch.setattr(workers, "core_count", lambda: 16)
    bots = {name: lambda turn: turn.moves[0] for name in "abcde"}
    gw.tournament(short(), bots, games=2, time_limit=60, on_error="raise")
    assert max(alive) == 5 and len(alive) <= 8  # For 20 seatings, with the referee.
    assert set(psutil.Process().children()) <= before


POOL = """
    import multiprocessing, os, pathlib, time
    def work(leaves):
        if leaves:
            os.setsid()
        pathlib.Path({folder!r}, str(os.getpid())).touch()
        time.sleep(600)
    def bot(turn):
        pathlib.Path({folder!r}, str(os.getpid())).touch()
        multiprocessing.Pool(2).map(work, [False, True], 1)
"""


@on_linux
def test_a_pool_that_overruns_is_ended_with_its_bot(tmp_path):
    folder = folder_of(tmp_path / "class", pool=POOL.format(folder=str(tmp_path)))
    with pytest.raises(gw.BotError, match="went over the time limit"):
        gw.tournament(short(), [folder, "greedy"], time_limit=0.5, on_error="raise")
    pids = [int(file.name) for file in tmp_path.glob("[0-9]*")]
    assert pids
    assert_all_end(pids)


@on_linux
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_tournament_that_is_stopped_leaves_no_process(tmp_path, ending):
    pool = POOL.format(folder=str(tmp_path)).replace("True]", f"{ending == signal.SIGINT}]")
    folder_of(tmp_path / "class", a=FIRST_MOVE, pool=pool)
    (temporary := tmp_path / "temporary").mkdir()
    script = (
        "import signal, ghostwidgets as gw\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "gw.tournament(gw.Monsters(2), 'class', time_limit=600, on_error='raise')"
    )
    command, variables = [sys.executable, "-c", script], environment(TMPDIR=str(temporary))
    with subprocess.Popen(command, cwd=tmp_path, env=variables, stderr=subprocess.PIPE) as run:
        while len(list(tmp_path.glob("[0-9]*"))) < 3:
            assert run.poll() is None, run.stderr.read()
            time.sleep(0.02)
        family = [each.pid for each in psutil.Process(run.pid).children(recursive=True)]
        run.send_signal(ending)
        assert run.wait(60) == -ending
    assert len(family) == 5  # The referee, a paused rival, and the bot with its pool.
    assert_all_end(family)
    assert ending == signal.SIGKILL or not list(temporary.iterdir())


@on_linux
def test_a_bots_leftover_thread_rests_while_its_rival_thinks(tmp_path):
    def first(turn):
        (tmp_path / "pid").write_text(str(os.getpid()))
        return turn.moves[0]

    def second(turn):
        while (tmp_path / "pid").exists():
            if psutil.Process(int((tmp_path / "pid").read_text())).status() == "stopped":
                (tmp_path / "seen").touch()
                break
        return turn.moves[0]

    gw.simulate(short(), bots=[first, second], games=1, time_limit=20)
    assert (tmp_path / "seen").exists()


@on_linux
def test_a_process_that_is_killed_from_outside_costs_nobody_a_game(tmp_path):
    """As when memory runs short: a bot between decisions, then during one, then the referee."""

    def victim(turn):
        (tmp_path / "pid").write_text(str(os.getpid()))
        if (tmp_path / "between").exists() and not (tmp_path / "during").exists():
            (tmp_path / "during").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return any_move(turn)

    def bystander(turn):
        if (tmp_path / "pid").exists() and not (tmp_path / "between").exists():
            (tmp_path / "between").touch()
            os.kill(int((tmp_path / "pid").read_text()), signal.SIGKILL)
        elif (tmp_path / "during").exists() and not (tmp_path / "referee").exists():
            (tmp_path / "referee").touch()
            os.kill(int((tmp_path / "referee.pid").read_text()), signal.SIGKILL)
        return any_move(turn)

    def never(state):
        (tmp_path / "referee.pid").write_text(str(os.getpid()))

    results = gw.simulate(
        short(), bots=[victim, bystander], games=3, until=never, on_error="forfeit"
    )
    assert (tmp_path / "referee").exists() and not results.forfeits
    assert results.game(0).played == gw.simulate(short(), bots=any_move, games=1).game(0).played


@pytest.mark.parametrize(
    ("damage", "words"), [(os._exit, "exit code 9"), (time.sleep, "froze its process for 0.3 s")]
)
def test_a_bot_that_always_breaks_its_process_between_decisions_forfeits(
    monkeypatch, damage, words
):
    def patches(turn):
        advance = Timeline.advance
        Timeline.advance = lambda *own: advance(*own) if own[2] else damage(9)
        return turn.moves[0]

    monkeypatch.setattr(workers, "_SILENT_SECONDS", 0.3)
    results = gw.simulate(
        short(), bots=["greedy", patches], games=1, time_limit=9, on_error="forfeit"
    )
    (forfeit,) = results.forfeits
    assert forfeit.bot == "patches" and words in forfeit.message and results.win_rate == (1, 0)


def test_our_own_failure_is_an_error_and_no_forfeit(tmp_path, monkeypatch):
    folder = folder_of(tmp_path, ada=FIRST_MOVE)
    for main in "serve_as_party", "serve_as_referee":
        monkeypatch.setattr(workers, main, os.getpid)  # It ends at once.
        with pytest.raises(gw.GhostError, match="kept ending, with code 0"):
            gw.tournament(short(), [folder, "greedy"])
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    with pytest.raises(gw.GhostError, match="Cannot start a process"):
        gw.tournament(short(), [folder, "greedy"])


@pytest.mark.skipif(not Path("/proc/self/schedstat").exists(), reason="Only Linux tells.")
def test_waiting_for_a_core_is_not_thinking():
    core = min(os.sched_getaffinity(0))

    def crowded(turn):
        if turn.memory.setdefault("first", turn) is turn:
            os.sched_setaffinity(0, [core])
            spin = ["sh", "-c", "while :; do :; done"]
            crowd = [subprocess.Popen(spin) for _ in range(7)]
            began, until = time.monotonic(), time.thread_time() + 0.1
            while time.thread_time() < until:
                pass
            turn.report({turn.moves[0]: time.monotonic() - began})
            for each in crowd:
                each.kill()
        return turn.moves[0]

    results = gw.simulate(short(), bots=[crowded, "greedy"], games=1, time_limit=0.35)
    (report,) = results.game(0).reports.values()
    assert max(report.moves.values()) > 0.5


@on_linux
def test_getting_the_machine_code_is_off_the_clock_in_a_bots_children_too():
    def looks_ahead(turn):
        if turn.memory:
            time.sleep(600)
        turn.memory["began"] = began = time.monotonic()
        child = multiprocessing.get_context("fork").Process(target=turn.sample().rollout)
        child.start()
        child.join()
        assert child.exitcode == 0
        turn.report({turn.moves[0]: time.monotonic() - began})
        return turn.moves[0]

    settings = {"games": 1, "time_limit": 0.4, "on_error": "forfeit"}
    results = gw.simulate(short(), bots=[looks_ahead, "greedy"], **settings)
    (report,) = results.game(0).reports.values()
    assert max(report.moves.values()) > 0.4
    assert results.forfeits[0].cause == "time limit"  # The clock runs again afterwards.
