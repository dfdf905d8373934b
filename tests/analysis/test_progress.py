"""What long work says while it runs, and what is left of a compile that was interrupted."""

import io
import os
import shutil
import sys
from types import SimpleNamespace

import pytest

from ghostwidgets.analysis.execution import progress
from tests.analysis.helpers import ROOT, run_script

pytestmark = pytest.mark.slow


class Terminal(io.StringIO):
    def isatty(self):
        return True


def written_in_an_hour(stream, monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(progress, "time", clock)
    monkeypatch.setattr(sys, "stderr", stream)
    with progress.Progress().counting(3600, "games") as work:
        for _ in range(3600):
            clock.now += 1
            work.advance(1)
    return stream.getvalue()


def test_a_log_gets_a_few_lines_and_a_terminal_a_bar(monkeypatch):
    log = written_in_an_hour(io.StringIO(), monkeypatch)
    assert "\r" not in log and 3 < len(log.splitlines()) < 10 and "of 3,600 games" in log
    assert "\r" in written_in_an_hour(Terminal(), monkeypatch)


TOY = """
    import os, signal, sys, threading, time
    import toy
    from ghostwidgets.analysis.execution.runner import Runner

    sys.stderr = sys.stdout
    runner = Runner(toy.Rules())
"""

SLOW_LOAD = """
    from ghostwidgets.analysis.execution.native.compiled import CompiledLoop

    load = CompiledLoop.compile_for
    CompiledLoop.compile_for = lambda *arguments: (time.sleep(2.2), load(*arguments))
    assert runner.compile()
"""

INTERRUPTED = """
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    def compiles():
        signal.alarm(200)  # A worker that waits for ever must not outlive the test.
        return runner.compile()

    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    try:
        threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
        runner.compile()
    except KeyboardInterrupt:
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
            print("worker:", pool.submit(compiles).result())
    assert runner.compile()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_finishes_an_interrupted_compile_and_a_warm_cache_loads_in_silence(tmp_path):
    shutil.copy(ROOT / "tests/analysis/toy.py", tmp_path)
    cache = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    cold = run_script(tmp_path, TOY + INTERRUPTED, **cache)
    assert "worker: True" in cold and "Compiling toy, the first time only.\n" in cold
    assert run_script(tmp_path, TOY + SLOW_LOAD, **cache) == ""
