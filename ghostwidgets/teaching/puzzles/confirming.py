"""Playouts on fresh luck, which must agree with what the expert's network says of a position."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.analysis.advice.playouts import Playouts
from ghostwidgets.analysis.advice.race import Leads, Race
from ghostwidgets.analysis.advice.request import Request
from ghostwidgets.analysis.execution.loops import game_seed
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.intervals import Lead, Z, mean
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Move
from ghostwidgets.teaching.puzzles.judging import CLEAR_LOSS, Problem

_LAP = 20
_WHOLE_GAMES = 200
_ODDS_TOLERANCE = 0.1


class Effort(NamedTuple):
    """Playouts are made in laps, until the matter is clear."""

    fewest: int
    """For each move, before it counts as worse. Few playouts often agree by luck."""
    most: int
    turns: int
    """After which a playout is valued by the network. That is far less noisy than a whole game."""


THOROUGH = Effort(fewest=60, most=160, turns=12)
QUICK = Effort(fewest=20, most=80, turns=4)
"""A second or a few as plain Python, for somebody who waits at the board."""


def expert_playouts(game: AnyGame, turns: int, progress: Progress) -> Playouts:
    """For the mover, with the expert in every seat. With `turns=0` they are played to the end."""
    request = Request(game, ("expert",) * game.players, progress.uncounted())
    state, seat = request.position()
    return Playouts(request, state, seat, seat, game_seed(folded(game.seed), 0), turns)


class Confirmation:
    """The playouts of one problem.

    Hand-ins refer to a seed's puzzles, so no change here may alter which problems are confirmed.
    """

    def __init__(self, problem: Problem, effort: Effort, progress: Progress) -> None:
        self._problem, self._effort, self._progress = problem, effort, progress
        self._race = Race(expert_playouts(problem.game, effort.turns, progress).play)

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
        def is_shown(loss: Lead) -> bool:
            return loss.ahead - Z * loss.error > least and loss.playouts >= self._effort.fewest

        def in_doubt(leads: Leads, playouts: int) -> list[Move]:
            loss = leads[move]
            return [] if is_shown(loss) or loss.ahead + Z * loss.error < least else [move]

        laps = range(_LAP, self._effort.most + 1, _LAP)
        return is_shown(self._race.run(self._problem.best, [move], laps, in_doubt)[move])

    def _may_pass(self, move: Move) -> bool:
        leads = self._race.run(self._problem.best, [move], [self._effort.most])
        return leads[move].ahead < CLEAR_LOSS

    def _odds_are_true(self) -> bool:
        """Whole games owe nothing to the network's figures, which can be far out near the end."""
        problem = self._problem
        race = Race(expert_playouts(problem.game, 0, self._progress).play)
        [loss] = race.run(problem.best, [problem.tempting], [_WHOLE_GAMES]).values()
        errors = (mean(won) - problem.chances[move] for move, won in race.results.items())
        return loss.ahead > 0 and max(map(abs, errors)) <= _ODDS_TOLERANCE
