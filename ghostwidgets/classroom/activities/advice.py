"""The win chance of each move, worked out while the class looks at its votes."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Executor

from ghostwidgets.analysis.advice.answers import Hint
from ghostwidgets.analysis.advice.hints import hint_from
from ghostwidgets.analysis.advice.instant import expert_for
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.play.panels.advice.background import Analysis


class MoveAdvice:
    """`game` must be a copy of its own. Any thread may call `done`, once the work has ended."""

    def __init__(self, game: AnyGame, executor: Executor, done: Callable[[], None]) -> None:
        rules = rules_of(game)
        self.bot = "expert" if expert_for(rules) else rules.default_bot

        def work(analysis: Analysis) -> Iterator[Hint]:
            yield hint_from(analysis.request(game, self.bot))

        def tell(_: object) -> None:
            if self.failed:
                logging.getLogger(__name__).error(self._analysis.report.fault)
            done()

        self._analysis = Analysis(work, executor)
        self._analysis.future.add_done_callback(tell)

    def cancel(self) -> None:
        self._analysis.cancel()

    @property
    def failed(self) -> bool:
        return self._analysis.report.status == "failed"

    @property
    def chances(self) -> dict[str, float]:
        """By move, the best first. Empty until the work is done."""
        return {str(each.move): each.win_chance for each in self._analysis.report.answer or ()}

    @property
    def best(self) -> set[str]:
        ranked = enumerate(self._analysis.report.answer or ())
        return {str(each.move) for rank, each in ranked if each.tied or not rank}
