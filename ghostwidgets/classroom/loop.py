"""The thread on which everything in a room changes.

Other threads hand it jobs. It takes one game's lock at a time, and a thread that holds a game's
lock must use `soon`, never `call`, so neither can wait for the other for ever.
"""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from typing import Any, TypeVar

from ghostwidgets.core.errors import GhostError

Result = TypeVar("Result")

_PATIENCE_SECONDS = 30
_SECONDS_BETWEEN_TIMED_JOBS = 0.001


class RoomLoop:
    def __init__(self) -> None:
        # Tornado cannot use the loop that Windows would give it.
        self._loop = asyncio.SelectorEventLoop()
        self._timed_jobs = asyncio.Lock()
        self.failure = ""
        """Why the loop no longer runs, if nobody asked it to stop."""
        self.failure_listeners: list[Callable[[], object]] = []
        """Called on the room's thread, though its loop no longer runs."""
        self._awaited: set[Future[Any]] = set()
        self._is_closing = False
        self._has_halted, self._may_go_on = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="ghostwidgets-room", daemon=True)
        self._thread.start()

    @property
    def is_current(self) -> bool:
        return threading.get_ident() == self._thread.ident

    def soon(self, job: Callable[[], object]) -> None:
        """From any thread. After `close` it does nothing."""
        with suppress(RuntimeError):
            (self._loop.call_soon if self.is_current else self._loop.call_soon_threadsafe)(job)

    def later(self, seconds: float, job: Callable[[], object]) -> asyncio.Task[None]:
        """From the room's own thread. The result can be cancelled.

        Jobs that fall due together, as at fifty tables after a pause, run one at a time, and the
        phones are answered in between.
        """

        async def run() -> None:
            await asyncio.sleep(seconds)
            async with self._timed_jobs:
                await asyncio.sleep(_SECONDS_BETWEEN_TIMED_JOBS)
                job()

        return self._loop.create_task(run())

    def call(self, job: Callable[[], Result]) -> Result:
        """From any thread. It waits for the job, and raises what that raises."""
        if self.is_current or not self._thread.is_alive():
            return job()
        result: Future[Result] = Future()

        def run() -> None:
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(job())
                except BaseException as error:
                    result.set_exception(error)

        self._awaited.add(result)
        try:
            if self.failure:
                raise CancelledError
            self.soon(run)
            return result.result(_PATIENCE_SECONDS)
        except CancelledError:
            raise GhostError(
                f"The room has stopped ({self.failure}), and no phone can reach it. No work is "
                "lost: run the cell with gw.Classroom(…) again to go on with the same class."
            ) from None
        except TimeoutError:
            raise GhostError(
                "The room does not answer. It may be waiting for a game that this code is using, "
                "as happens inside a widget's observer."
            ) from None
        finally:
            result.cancel()
            self._awaited.discard(result)

    def call_even_if_failed(self, job: Callable[[], Result]) -> Result:
        """Like `call`. After a failure the job runs on this thread, since the room's is idle."""
        if not self.failure:
            return self.call(job)
        self._has_halted.wait(_PATIENCE_SECONDS)
        return job()

    def revive(self, first_job: Callable[[], object]) -> None:
        """From any thread. Runs the loop again after a failure, with all that it held."""
        if self.failure:
            self.soon(first_job)
            self.failure = ""
            self._may_go_on.set()

    def close(self) -> None:
        self._is_closing = True
        self._may_go_on.set()
        if not self.failure:
            self.soon(self._loop.stop)
        if not self.is_current:
            self._thread.join()

    def _run(self) -> None:
        # A runner cancels the tasks that are left, and ends the threads that they have used.
        runner = asyncio.Runner(loop_factory=lambda: self._loop)
        asyncio.set_event_loop(runner.get_loop())
        while True:
            cause = self._run_loop()
            if not self._is_closing:
                self._halt(cause)
            if self._is_closing:
                break
        try:
            runner.close()
        except Exception:
            if not self.failure:  # Otherwise it is the same fault again, which has been told.
                raise

    def _run_loop(self) -> str:
        """Returns why it ended."""
        try:
            self._loop.run_forever()
        except BaseException as error:
            return f"{type(error).__name__}: {error}".removesuffix(": ")
        return "its loop was stopped"

    def _halt(self, cause: str) -> None:
        """Tells everybody, and waits for `revive` or `close`."""
        self.failure = cause
        for result in list(self._awaited):
            result.cancel()
        for listener in self.failure_listeners:
            try:
                listener()
            except Exception:
                logging.getLogger(__name__).exception("The room could not tell of its failure.")
        self._has_halted.set()
        self._may_go_on.wait()
        self._may_go_on.clear()
        self._has_halted.clear()


class Throttled:
    """Runs a job on the room's thread soon after it is asked for, and then rests a while."""

    def __init__(self, loop: RoomLoop, job: Callable[[], object], rest: float) -> None:
        self._loop, self._job, self._rest = loop, job, rest
        self._wanted = self._resting = False

    def request(self) -> None:
        """From any thread."""
        if not self._wanted:
            self._wanted = True
            self._loop.soon(self._run)

    def _run(self) -> None:
        if self._wanted and not self._resting:
            self._wanted, self._resting = False, True
            self._loop.later(self._rest, self._wake)
            self._job()

    def _wake(self) -> None:
        self._resting = False
        self._run()
