"""Playouts on fresh luck, which must agree with what the expert's network says of a position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ghostwidgets.analysis.execution.jobs import known_to
from ghostwidgets.analysis.execution.loops import LoopSettings, game_seed
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.intervals import lead, mean
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.teaching.puzzles.judging import CLEAR_LOSS, Problem

_ROUND = 20
_WHOLE_GAMES = range(200)
_ODDS_TOLERANCE = 0.1


class Effort(NamedTuple):
    """Playouts are made in rounds, until the matter is clear."""

    fewest: int
    """For each move, before it counts as worse. Few playouts often agree by luck."""
    most: int
    turns: int
    """After which a playout is valued by the network. That is far less noisy than a whole game."""


THOROUGH = Effort(fewest=60, most=160, turns=12)
QUICK = Effort(fewest=20, most=80, turns=4)
"""A second or a few as plain Python, for somebody who waits at the board."""


def playout_values(
    game: AnyGame, move: Move, numbers: range, progress: Progress, turns: int
) -> Sequence[float]:
    """How the mover stands after the move, in each of these playouts. The expert plays every seat.

    Playouts of one number meet the same dice and hidden cards. They come out the same with and
    without numba. With `turns=0` they are played to the end.
    """
    history = history_of(game)
    rules, seat = history.rules, history.to_play()
    start, knower = known_to(rules, history.state, seat)
    luck = game_seed(folded(game.seed), 0)
    arrays = runner_for(rules).play(
        LoopSettings(luck, rules.players, knower, turns=turns, judged=seat),
        ["expert"] * rules.players,
        numbers,
        start=start,
        opening=action_of(move),
        values=True,
        progress=progress,
    )
    return arrays.values


class Confirmation:
    """The playouts of one problem. Each is played once, when it is first needed."""

    def __init__(self, problem: Problem, effort: Effort, progress: Progress) -> None:
        self._problem, self._effort, self._progress = problem, effort, progress
        self._values: dict[Move, list[float]] = {}

    def confirm_loss(self, move: Move) -> bool:
        """Whether the move is shown to lose at least a third of what the network expects."""
        return self._loses_more_than(move, self._problem.loss(move) / 3)

    def confirm_puzzle(self) -> bool:
        """Whether each verdict that a learner can get is fair, and the odds that are told are true.

        Among hidden cards the network may misjudge any move, so there every wrong one is tried.
        """
        problem = self._problem
        doubtful = problem.wrong_moves if rules_of(problem.game).has_secrets else []
        return (
            all(map(self.confirm_loss, problem.likely_errors))
            and all(self._loses_more_than(move, 0) for move in doubtful)
            and all(map(self._may_pass, problem.answers[1:]))
            and self._odds_are_true()
        )

    def _loses_more_than(self, move: Move, least: float) -> bool:
        for count in range(_ROUND, self._effort.most + 1, _ROUND):
            loss, margin = self._loss(move, count)
            if loss + margin < least:
                return False
            if loss - margin > least and count >= self._effort.fewest:
                return True
        return False

    def _may_pass(self, move: Move) -> bool:
        loss, _ = self._loss(move, self._effort.most)
        return loss < CLEAR_LOSS

    def _odds_are_true(self) -> bool:
        """Whole games owe nothing to the network's figures, which can be far out near the end."""
        problem = self._problem
        moves = problem.best, problem.tempting
        games = [playout_values(problem.game, m, _WHOLE_GAMES, self._progress, 0) for m in moves]
        errors = (mean(won) - problem.chances[m] for m, won in zip(moves, games, strict=True))
        return lead(*games)[0] > 0 and max(map(abs, errors)) <= _ODDS_TOLERANCE

    def _loss(self, move: Move, count: int) -> tuple[float, float]:
        """Beside the best move, with its margin."""
        return lead(self._first(count, self._problem.best), self._first(count, move))

    def _first(self, count: int, move: Move) -> list[float]:
        values = self._values.setdefault(move, [])
        if missing := range(len(values), count):
            game, turns = self._problem.game, self._effort.turns
            values += playout_values(game, move, missing, self._progress, turns)
        return values[:count]
