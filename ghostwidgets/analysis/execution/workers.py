"""A process that plays games with users' bots, and the supervisor that stops one that hangs.

The supervisor hears of every decision. So when it has to kill the process, or finds it dead, it
can replay the game up to there and knows whose fault it was.
"""

from __future__ import annotations

import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import IO, Any, cast

from ghostwidgets.analysis.execution import processes
from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.pickling import deserialize
from ghostwidgets.analysis.execution.processes import start_python
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.refereeing import (
    DecisionTimer,
    Played,
    crash,
    gathered,
    overtime,
    play_game,
    stopped,
)
from ghostwidgets.core.errors import BotError, GhostError

# The worker times a bot that does answer. This allows for news of the answer to travel.
_GRACE = 0.1
_POLL = 0.02


class Worker:
    """The supervisor's side. The process starts when it is needed, and again after a fault."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._process: subprocess.Popen[bytes] | None = None
        self._deadline: float | None = None
        self._overdue = False

    def play(self, job: Job, pickled: bytes, numbers: range) -> Batch:
        games: list[Played] = []
        while len(games) < len(numbers):
            self._progress.check()
            games += self._play_until_fault(job, pickled, numbers[len(games) :])
        return gathered(job, numbers, games)

    def _play_until_fault(self, job: Job, pickled: bytes, numbers: range) -> Iterator[Played]:
        process = self._process or self._start()
        with suppress(OSError):  # If it is dead, that shows below.
            _send(cast(IO[bytes], process.stdin), (pickled, numbers))
        for number in numbers:
            choices: dict[int, Any] = {}
            step, limit, doing = None, None, ""
            for kind, value in _messages(cast(IO[bytes], process.stdout)):
                self._deadline = None
                if kind == "played":
                    yield value
                    break
                if kind == "error":
                    raise value
                if kind == "chose":
                    choices.update(value)
                    step = None
                elif kind in ("thinking", "loading"):
                    doing, (step, limit) = kind, value
                    if limit is not None:
                        self._deadline = time.monotonic() + limit + _GRACE
            else:
                overdue, code = self._overdue, self.close()
                self._progress.check()
                if step is not None:
                    fault = overtime(limit, loading=doing == "loading") if overdue else crash(code)
                    yield stopped(job, number, step, choices, fault)
                elif not overdue:  # Otherwise it answered just in time, and the game is replayed.
                    raise BotError(f"The process that played game {number} ended with code {code}.")
                return

    def _start(self) -> subprocess.Popen[bytes]:
        self._deadline, self._overdue = None, False
        try:
            self._process = start_python(serve)
        except OSError as error:
            raise GhostError(f"Cannot start a process for the bots: {error}.") from error
        threading.Thread(target=self._guard, args=[self._process], daemon=True).start()
        return self._process

    def _guard(self, process: subprocess.Popen[bytes]) -> None:
        while process.poll() is None:
            deadline = self._deadline
            if self._progress.halt[0] or (deadline and time.monotonic() > deadline):
                self._overdue = True
                process.kill()
                return
            time.sleep(_POLL)

    def close(self) -> int:
        """Ends the process, and returns its exit code."""
        process, self._process = self._process, None
        if process is None:
            return 0
        with suppress(OSError), process:
            process.kill()
        return process.wait()


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _messages(pipe: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


# The rest runs in the worker process.


class _ReportingTimer(DecisionTimer):
    def __init__(self, pipe: IO[bytes], limit: float | None) -> None:
        self._pipe, self._limit = pipe, limit
        self._step: int | None = None

    def start(self, step: int) -> None:
        self._step = step
        _send(self._pipe, ("thinking", (step, self._limit)))
        super().start(step)

    def stop(self) -> float:
        seconds, self._step = super().stop(), None
        _send(self._pipe, ("resting", None))
        return seconds

    def accept(self, step: int, action: Any) -> None:
        _send(self._pipe, ("chose", {step: action}))

    @contextmanager
    def paused(self, limit: float | None) -> Iterator[None]:
        step = self._step
        if step is None:
            yield
            return
        _send(self._pipe, ("loading", (step, limit)))
        try:
            yield
        finally:
            self.start(step)


def serve() -> None:
    # The pipes move out of the way, so that a bot's print() and input() cannot touch them.
    requests, reports = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (sys.stdin, sys.stdout):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream.fileno())
    waiting: queue.SimpleQueue[tuple[bytes, range]] = queue.SimpleQueue()

    def listen() -> None:
        for request in _messages(requests):
            waiting.put(request)
        os._exit(0)  # The supervisor is gone, and a bot may be looping.

    threading.Thread(target=listen, daemon=True).start()
    unpack = lru_cache(maxsize=1)(deserialize)
    while True:
        pickled, numbers = waiting.get()
        try:
            job, clock = unpack(pickled), DecisionTimer()
            if job.is_guarded:
                clock = _ReportingTimer(reports, job.time_limit)
                processes.off_the_clock = clock.paused
            for number in numbers:
                _send(reports, ("played", play_game(job, number, clock, Progress(quiet=True))))
        except GhostError as error:
            _send(reports, ("error", error))
        except BaseException:  # A bot raised KeyboardInterrupt or the like.
            os._exit(1)
