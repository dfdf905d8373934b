"""Analysis in the background, which touches neither the screen nor the game's lock."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from ghostwidgets.analysis.advice.request import Request
from ghostwidgets.analysis.execution.progress import Cancelled, Progress
from ghostwidgets.core.game import AnyGame

_SHARE_WITHOUT_NUMBA = 0.1

Work = Callable[["Analysis"], Iterator[Any]]
"""Yields better and better answers."""


class Report(NamedTuple):
    status: Literal["new", "compiling", "thinking", "done", "failed"] = "new"
    answer: Any = None
    progress: float = 0
    slow: bool = False
    """Whether playouts were needed, and numba is missing."""
    fault: str = ""

    @property
    def is_final(self) -> bool:
        return self.status in ("done", "failed")


class Analysis:
    """Work that is handed to the host's executor at once, and starts no thread of its own.

    Any thread may read `report`, which is only ever replaced whole. It begins with `earlier`.
    """

    def __init__(self, work: Work, executor: Executor, earlier: Any = None) -> None:
        self._executor = executor
        self.progress = Progress(quiet=True, on_progress=lambda share: self._tell(progress=share))
        self.report = Report("thinking", earlier)
        self.future = executor.submit(self._run, work)

    def cancel(self) -> None:
        """Does not wait for the work to end."""
        self.progress.cancel()

    def request(self, game: AnyGame, bot: str, effort: float | None = None) -> Request:
        """For the work, on a game of its own. If playouts are needed, this waits for a compile."""
        request = Request(game, (bot,) * game.players, self.progress, effort=effort)
        if request.is_instant:
            return request
        self._tell(status="compiling")
        self._tell(slow=not request.compile(self._executor), status="thinking")
        if self.report.slow:
            return replace(request, effort=_SHARE_WITHOUT_NUMBA * (effort or 1))
        return request

    def _run(self, work: Work) -> None:
        try:
            for answer in work(self):
                self._tell(answer=answer, progress=0)
            self._tell(status="done")
        except Cancelled:
            pass
        except Exception:
            self._tell(status="failed", fault=traceback.format_exc())

    def _tell(self, **news: Any) -> None:
        self.report = self.report._replace(**news)
