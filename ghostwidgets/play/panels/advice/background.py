"""Playouts in the background, which touch neither the screen nor the game's lock."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from ghostwidgets.analysis.advice.playouts import Playouts
from ghostwidgets.analysis.execution.progress import Cancelled, Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.play.controls import Background

_SHARE_WITHOUT_NUMBA = 0.1

Work = Callable[[Callable[[AnyGame, float], Playouts]], Iterator[Any]]
"""Yields better and better answers. Its argument makes the playouts from a game of the work's own,
with a multiple of the usual budget."""


class Report(NamedTuple):
    status: Literal["new", "compiling", "thinking", "done", "failed"] = "new"
    answer: Any = None
    progress: float = 0
    slow: bool = False
    """Whether numba is missing."""
    fault: str = ""

    @property
    def is_final(self) -> bool:
        return self.status in ("done", "failed")


class Analysis:
    """It begins at once. Any thread may read `report`, which is only ever replaced whole."""

    def __init__(
        self, rules: AnyRules, bot: str, work: Work, earlier: Any, background: Background
    ) -> None:
        self._runner, self._bot, self._work = runner_for(rules), bot, work
        self._watch = Progress(quiet=True, on_progress=lambda share: self._tell(progress=share))
        self.report = Report("thinking" if self._runner.is_compiled else "compiling", earlier)
        self.has_ended = False
        self.wait = background(self._run)

    def cancel(self) -> None:
        """Does not wait for the thread."""
        self._watch.cancel()

    def _run(self) -> None:
        try:
            self._tell(status="thinking", slow=not self._runner.compile(self._watch))
            for answer in self._work(self._playouts):
                self._tell(answer=answer, progress=0)
            self._tell(status="done")
        except Cancelled:
            pass
        except Exception:
            self._tell(status="failed", fault=traceback.format_exc())
        finally:
            self.has_ended = True

    def _playouts(self, game: AnyGame, effort: float) -> Playouts:
        share = _SHARE_WITHOUT_NUMBA if self.report.slow else 1
        return _Budgeted(game, self._bot, self._watch, effort * share)

    def _tell(self, **news: Any) -> None:
        self.report = self.report._replace(**news)


class _Budgeted(Playouts):
    def __init__(self, game: AnyGame, bot: str, watch: Progress, effort: float) -> None:
        super().__init__(game, bot, None, None, watch)
        self._effort = effort

    def count(self, usual: int) -> int:
        return max(1, round(usual * self._effort))
