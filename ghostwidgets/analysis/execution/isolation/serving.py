"""What runs in a bot's process: it plays on in its own copy of a game, up to a rival's decision.

It answers a `Request` with messages, each a kind and a value. The last is one of the first three.

| "played"   | the `Played` game                                           |
| "waiting"  | the entry of the bot, in another process, that decides next |
| "error"    | a GhostError                                                |
| "loading"  | a student's file starts to load                             |
| "thinking" | a decision begins                                           |
| "chose"    | its step and its `Choice`                                   |
"""

from __future__ import annotations

import os
import pickle
import queue
import signal
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from ghostwidgets.analysis.execution.isolation.file_bots import FileBot
from ghostwidgets.analysis.execution.isolation.stopwatch import Stopwatch
from ghostwidgets.analysis.execution.pickling import deserialize
from ghostwidgets.analysis.execution.processes import SCRATCH_VARIABLE
from ghostwidgets.analysis.execution.refereeing import Choice, DecisionTimer, Referee
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.errors import GhostError


class Request(NamedTuple):
    job: bytes | None
    """Pickled, unless it is the same as before."""
    number: int | None
    """Of a game to begin, or None to play on."""
    party: int
    """This process's number in the game."""
    choices: Mapping[int, Choice]
    """What the other processes have decided meanwhile, by step."""


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def messages(pipe: IO[bytes]) -> Iterator[Any]:
    """Ends when the other side is gone, even in the middle of a message."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


def serve() -> None:
    incoming, answers = _private_pipes()
    requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[incoming, requests], daemon=True).start()
    try:
        _answer(requests, answers)
    except GhostError as error:
        send(answers, ("error", error))
    finally:
        os._exit(1)  # A normal exit would wait for a bot's threads.


def _answer(requests: queue.SimpleQueue[Request], answers: IO[bytes]) -> None:
    reporting, seeding = _ReportingTimer(answers), ExitStack()
    while True:
        request = requests.get()
        if request.job is not None:
            job = deserialize(request.job)
        if request.number is not None:
            referee = Referee(job, request.number)
            seeding.close()
            seeding.enter_context(referee.seeded_globals(request.party))
        referee.choices.update(request.choices)
        played = referee.play_on(reporting if job.is_guarded else DecisionTimer())
        send(answers, ("played", played) if played else ("waiting", referee.entry_to_play()))


def _private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Moves the pipes out of the way, so that a bot's print() and input() cannot touch them."""
    own, nowhere = (os.dup(0), os.dup(1)), os.open(os.devnull, os.O_RDWR)

    def shut(*descriptors: int) -> None:
        for descriptor in descriptors:
            os.dup2(nowhere, descriptor)

    shut(0, 1)
    if sys.platform != "win32":  # While a bot's child held the pipes, the bot would seem alive.
        os.register_at_fork(after_in_child=lambda: shut(*own))
    return os.fdopen(own[0], "rb"), os.fdopen(own[1], "wb")


def _listen(pipe: IO[bytes], requests: queue.SimpleQueue[Request]) -> None:
    for request in messages(pipe):
        requests.put(request)
    # The supervisor is gone, and the bot or its children may be looping.
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


class _ReportingTimer(DecisionTimer):
    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe, self._scratch = pipe, Path(os.environ[SCRATCH_VARIABLE])
        self._has_loaded = False

    def start(self, bot: Bot) -> None:
        if isinstance(bot, FileBot) and not self._has_loaded:
            self._has_loaded = True
            send(self._pipe, ("loading", None))
            bot.load()
        send(self._pipe, ("thinking", None))
        self._stopwatch = Stopwatch(os.getpid(), self._scratch)

    def stop(self) -> float:
        return self._stopwatch.seconds()

    def accept(self, step: int, choice: Choice) -> None:
        send(self._pipe, ("chose", (step, choice)))
