"""What a host can lend to its screens for background work. A screen starts no thread itself."""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class _Unpooled(Executor, ABC):
    def submit(
        self, job: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_running_or_notify_cancel()

        def run() -> None:
            try:
                future.set_result(job(*args, **kwargs))
            except BaseException as error:
                future.set_exception(error)
                raise

        self._start(run)
        return future

    @abstractmethod
    def _start(self, run: Callable[[], None]) -> None: ...


class AtOnce(_Unpooled):
    """Does each job before `submit` returns, for a host that has no threads."""

    def _start(self, run: Callable[[], None]) -> None:
        run()


class OnThreads(_Unpooled):
    """Gives each job a thread. Unlike a pool's, these never keep Python from exiting."""

    def _start(self, run: Callable[[], None]) -> None:
        threading.Thread(target=run, name="ghostwidgets-job", daemon=True).start()
