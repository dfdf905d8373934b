"""The win chance of each move, worked out on a thread while the class looks at its votes."""

from __future__ import annotations

import threading
from collections.abc import Callable

from ghostwidgets.analysis.advice.hints import hint_from
from ghostwidgets.analysis.advice.instant import expert_for
from ghostwidgets.analysis.advice.playouts import Playouts
from ghostwidgets.analysis.execution.progress import Cancelled, Progress
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.game import AnyGame


class MoveAdvice:
    """`game` must be a copy of its own. `done` is called on the thread, unless it is cancelled."""

    def __init__(self, game: AnyGame, done: Callable[[], None]) -> None:
        rules = rules_of(game)
        self.bot = "expert" if expert_for(rules) else rules.default_bot
        self.chances: dict[str, float] = {}
        """By move, the best first. Empty until the work is done."""
        self.best: set[str] = set()
        self.failed = False
        self._game, self._done, self._progress = game, done, Progress(quiet=True)
        threading.Thread(target=self._run, name="ghostwidgets-hints", daemon=True).start()

    def cancel(self) -> None:
        self._progress.cancel()

    def _run(self) -> None:
        try:
            moves = hint_from(Playouts(self._game, self.bot, None, None, self._progress))
        except Cancelled:
            return
        except Exception:
            self.failed = True
            self._done()
            raise
        self.best = {str(each.move) for rank, each in enumerate(moves) if each.tied or not rank}
        self.chances = {str(each.move): float(each.win_chance) for each in moves}
        self._done()
