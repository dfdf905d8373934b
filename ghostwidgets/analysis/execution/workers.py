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

from ghostwidgets.analysis.execution import runner
from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.pickling import from_parcel
from ghostwidgets.analysis.execution.processes import start_python
from ghostwidgets.analysis.execution.progress import Watch
from ghostwidgets.analysis.execution.refereeing import Clock, Played, gathered, play_game, stopped
from ghostwidgets.core.errors import BotError, GhostError

# The worker times a bot that does answer. This allows for news of the answer to travel.
_GRACE = 0.1
_POLL = 0.02


class Worker:
    """The supervisor's side. The process starts when it is needed, and again after a fault."""

    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._process: subprocess.Popen[bytes] | None = None
        self._deadline: float | None = None
        self._overdue = False

    def play(self, job: Job, parcel: bytes, numbers: range) -> Batch:
        games: list[Played] = []
        while len(games) < len(numbers):
            self._watch.check()
            games += self._play_until_fault(job, parcel, numbers[len(games) :])
        return gathered(job, numbers, games)

    def _play_until_fault(self, job: Job, parcel: bytes, numbers: range) -> Iterator[Played]:
        process = self._process or self._start()
        with suppress(OSError):  # If it is dead, that shows below.
            _send(cast(IO[bytes], process.stdin), (parcel, numbers))
        for number in numbers:
            choices: list[str] = []
            step = None
            for kind, value in _messages(cast(IO[bytes], process.stdout)):
                self._deadline = None
                if kind == "played":
                    yield value
                    break
                if kind == "error":
                    raise value
                if kind == "chose":
                    choices.append(value)
                    step = None
                elif kind == "thinking":
                    step = value
                    if job.time_limit is not None:
                        self._deadline = time.monotonic() + job.time_limit + _GRACE
            else:
                overdue, code = self._overdue, self.close()
                self._watch.check()
                if step is not None:
                    yield stopped(job, number, step, choices, None if overdue else code)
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
            if self._watch.halt[0] or (deadline and time.monotonic() > deadline):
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


class _ReportingClock(Clock):
    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe = pipe
        self._step: int | None = None

    def start(self, step: int) -> None:
        self._step = step
        _send(self._pipe, ("thinking", step))
        super().start(step)

    def stop(self) -> float:
        seconds, self._step = super().stop(), None
        _send(self._pipe, ("resting", None))
        return seconds

    def accept(self, move: str) -> None:
        _send(self._pipe, ("chose", move))

    @contextmanager
    def paused(self) -> Iterator[None]:
        step = self._step
        self.stop()
        try:
            yield
        finally:
            if step is not None:
                self.start(step)


def serve() -> None:
    # The pipes move out of the way, so that a bot's print() and input() cannot touch them.
    orders, reports = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (sys.stdin, sys.stdout):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream.fileno())
    waiting: queue.SimpleQueue[tuple[bytes, range]] = queue.SimpleQueue()

    def listen() -> None:
        for order in _messages(orders):
            waiting.put(order)
        os._exit(0)  # The supervisor is gone, and a bot may be looping.

    threading.Thread(target=listen, daemon=True).start()
    unpack = lru_cache(maxsize=1)(from_parcel)
    while True:
        parcel, numbers = waiting.get()
        try:
            job, clock = unpack(parcel), Clock()
            if job.is_guarded:
                clock = _ReportingClock(reports)
                runner.off_the_clock = clock.paused
            for number in numbers:
                _send(reports, ("played", play_game(job, number, clock, Watch(quiet=True))))
        except GhostError as error:
            _send(reports, ("error", error))
        except BaseException:  # A bot raised KeyboardInterrupt or the like.
            os._exit(1)
