"""One of a worker's processes, with its scratch folder and whatever it starts."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, cast

import psutil

from ghostwidgets.analysis.execution.isolation.file_bots import FileBot
from ghostwidgets.analysis.execution.isolation.pipes import WORKER_VARIABLE, messages, send
from ghostwidgets.analysis.execution.isolation.serving import NewGame
from ghostwidgets.analysis.execution.processes import SCRATCH_VARIABLE, start_python
from ghostwidgets.core.errors import GhostError

# A bot plays on each core. If its libraries took every core too, the bots would crowd each other.
_ONE_CORE = dict.fromkeys(
    (
        "LOKY_MAX_CPU_COUNT",
        "MKL_NUM_THREADS",
        "OMP_NUM_THREADS",
        "OPENBLAS_NUM_THREADS",
        "VECLIB_MAXIMUM_THREADS",
    ),
    "1",
)


class ChildProcess:
    """One thread talks to it, and any thread may `kill` it."""

    def __init__(self, main: Callable[[], None], file_bot: FileBot | None = None) -> None:
        self.has_run_a_bot = False
        """Until it has, nothing that goes wrong in it is a bot's fault."""
        self._job: bytes | None = None
        self._is_paused = False
        self._reaping = threading.Lock()
        try:
            with ExitStack() as cleanup:
                folder = TemporaryDirectory(prefix="ghostwidgets-", ignore_cleanup_errors=True)
                self.scratch = Path(cleanup.enter_context(folder)).resolve()
                if file_bot:
                    file_bot.unpack(self.scratch)
                own = {SCRATCH_VARIABLE: str(self.scratch), WORKER_VARIABLE: str(os.getpid())}
                self._process = start_python(main, _ONE_CORE | own)
                self._cleanup = cleanup.pop_all()
        except OSError as error:
            raise GhostError(f"Cannot start a process for the bots: {error}.") from error
        self.pid = self._process.pid
        self.messages = messages(cast(IO[bytes], self._process.stdout))

    def begin(self, job: bytes, number: int, party: int = 0) -> None:
        self.send(NewGame(None if job is self._job else job, number, party))
        self._job = job

    def send(self, request: object) -> None:
        """If the process is dead, that shows as the end of its `messages`."""
        self._set_paused(False)
        with suppress(OSError):
            send(cast(IO[bytes], self._process.stdin), request)

    def pause(self) -> None:
        """Until the next `send`, so that threads and children that it left take nobody's time."""
        self._set_paused(True)

    def _set_paused(self, is_paused: bool) -> None:
        if is_paused == self._is_paused:
            return
        self._is_paused = is_paused
        if sys.platform == "win32":
            for member in self._first_family:
                with suppress(psutil.Error):
                    (member.suspend if is_paused else member.resume)()
        else:
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGSTOP if is_paused else signal.SIGCONT)

    @cached_property
    def _first_family(self) -> list[psutil.Process]:
        """Windows has no group to signal, and a search at every decision would be slow."""
        return self._family()

    def _family(self) -> list[psutil.Process]:
        try:
            head = psutil.Process(self.pid)
            return [head, *head.children(recursive=True)]
        except (OSError, psutil.Error):
            return []

    def kill(self) -> None:
        """Ends it and its children, even those that were orphaned or left its group."""
        with self._reaping:
            if self._process.returncode is not None:  # The number may be another's by now.
                return
            family = self._family()
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self.pid, signal.SIGKILL)
            for member in family:
                with suppress(OSError, psutil.Error):
                    member.kill()

    def close(self) -> int:
        """Ends it, removes its files, and returns its exit code."""
        self.kill()
        with self._cleanup, self._reaping:
            with suppress(OSError), self._process:
                self._process.kill()
            return self._process.wait()
