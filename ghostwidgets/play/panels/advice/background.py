"""Analysis in the background, which touches neither the screen nor the game's lock."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from ghostwidgets.analysis.advice.playouts import Playouts
from ghostwidgets.analysis.execution.progress import Cancelled, Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.play.controls import Background

_SHARE_WITHOUT_NUMBA = 0.1

MakePlayouts = Callable[[AnyGame, float | None], Playouts]
"""Takes a game of the work's own, and a multiple of the usual budget, or None for no playouts."""
Work = Callable[[MakePlayouts], Iterator[Any]]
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
    """It begins at once. Any thread may read `report`, which is only ever replaced whole."""

    def __init__(self, bot: str, work: Work, earlier: Any, background: Background) -> None:
        self._bot, self._work = bot, work
        self._progress = Progress(quiet=True, on_progress=lambda share: self._tell(progress=share))
        self.report = Report("thinking", earlier)
        self.has_ended = False
        self.wait = background(self._run)

    def cancel(self) -> None:
        """Does not wait for the thread."""
        self._progress.cancel()

    def _run(self) -> None:
        try:
            for answer in self._work(self._playouts):
                self._tell(answer=answer, progress=0)
            self._tell(status="done")
        except Cancelled:
            pass
        except Exception:
            self._tell(status="failed", fault=traceback.format_exc())
        finally:
            self.has_ended = True

    def _playouts(self, game: AnyGame, effort: float | None) -> Playouts:
        if effort is not None:
            runner = runner_for(rules_of(game))
            if not runner.is_compiled:
                self._tell(status="compiling")
                self._tell(slow=not runner.compile(self._progress), status="thinking")
            effort *= _SHARE_WITHOUT_NUMBA if self.report.slow else 1
        return Playouts(game, self._bot, None, None, self._progress, effort)

    def _tell(self, **news: Any) -> None:
        self.report = self.report._replace(**news)
