"""Games that are played on from a position, as one seat knows it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ghostwidgets.analysis.advice.request import Request
from ghostwidgets.analysis.execution.jobs import SHARE, Batch, Job, known_to
from ghostwidgets.analysis.execution.loops import LoopSettings
from ghostwidgets.analysis.execution.refereeing import play_here
from ghostwidgets.analysis.execution.runner import GAMES_A_CALL
from ghostwidgets.analysis.execution.scheduling import play_all
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.moves import Move


class Playouts:
    """The request's bots play on from `state`, with what `knower` cannot see dealt again each time.

    A result is the share of the win that `seat` gets. After `turns`, if that is not 0, a playout
    is cut short and valued by the expert's network.
    """

    def __init__(
        self, request: Request, state: Any, knower: Seat, seat: int, luck: int, turns: int = 0
    ) -> None:
        self._request, self._seat = request, seat
        self._start, knowing = known_to(request.rules, state, knower)
        players = request.rules.players
        self._settings = LoopSettings(luck, players, knowing, turns=turns, judged=seat)
        self.met_luck: set[Move | None] = set()
        """The openings after which a playout had a chance step, or may have had a random choice."""

    def play(self, openings: Sequence[Move | None], numbers: range) -> list[Sequence[float]]:
        """The results after each opening. With None, the bots make the first move too."""
        request = self._request
        common = request.game_type, request.rules, self._start, self._settings, request.bots
        jobs = [Job(*common, len(numbers), opening, first=numbers.start) for opening in openings]
        if request.uses_all_cores:
            return play_all(jobs, request.progress, self._results)
        return [self._results(job, self._on_this_thread(job)) for job in jobs]

    def _on_this_thread(self, job: Job) -> Batch:
        batch, progress = Batch(job.numbers, job.settings), self._request.progress
        for first in range(0, job.games, GAMES_A_CALL):
            numbers = job.numbers[first : first + GAMES_A_CALL]
            batch.add(play_here(job, numbers, progress))
            progress.advance(len(numbers))
        return batch

    def _results(self, job: Job, batch: Batch) -> Sequence[float]:
        arrays = batch.arrays
        decisions = arrays.decisions[0] + job.games * (job.opening is not None)
        is_steady = self._request.bots_are("greedy", "planner", "expert")
        if not is_steady or decisions < sum(arrays.steps) or min(arrays.reasons) < 0:
            self.met_luck.add(job.opening)
        return arrays.values or [SHARE[sharers] for sharers in batch.sharers_of(self._seat)]
