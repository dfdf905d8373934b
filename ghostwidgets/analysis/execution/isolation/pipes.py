"""Carries pickled messages between a worker and its processes."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import IO, Any, NoReturn

import psutil

from ghostwidgets.core.errors import GhostError

WORKER_VARIABLE = "GHOSTWIDGETS_WORKER"
"""The id of the process that is served."""

Send = Callable[[object], None]


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def messages(pipe: IO[bytes]) -> Iterator[Any]:
    """Ends when the other side is gone, or sends what is no message."""
    with suppress(Exception):
        while True:
            yield pickle.load(pipe)


def serve(answer: Callable[[Iterator[Any], Send], None]) -> None:
    """Runs in the process. `answer` takes the requests, and a GhostError from it is sent last."""
    incoming, outgoing = _private_pipes()
    worker = psutil.Process(int(os.environ[WORKER_VARIABLE]))
    threading.Thread(target=_end_with, args=[worker], daemon=True).start()
    try:
        answer(messages(incoming), partial(send, outgoing))
        _end()
    except GhostError as error:
        send(outgoing, error)
    finally:
        os._exit(1)  # A normal exit would wait for a bot's threads.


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


def _end_with(worker: psutil.Process) -> None:
    """A bot may be looping when the worker is killed, and would never find its pipe closed."""
    with suppress(psutil.NoSuchProcess):
        while worker.is_running() and worker.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    _end()


def _end() -> NoReturn:
    """Ends this process and its children."""
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)
