"""Which moves of a position are right: the expert's network says, and playouts must agree."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ghostwidgets.analysis.advice.instant import move_values
from ghostwidgets.analysis.execution.jobs import known_to
from ghostwidgets.analysis.execution.loops import LoopSettings, game_seed
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.intervals import lead
from ghostwidgets.core.game import AnyGame, game_from, timeline_of
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Move, action_of

CLEAR_LOSS = 0.04
"""A move that gives away less win chance than this passes, unless the tempting one is as close."""
_ROUND = 20

Chances = Mapping[Move, float]
"""The mover's win chance after each legal move, the best first."""


class Effort(NamedTuple):
    playouts: int
    """The most for each move. They are played in rounds, until the matter is clear."""
    turns: int
    """After which a playout is valued by the network. That is far less noisy than a whole game."""


THOROUGH = Effort(playouts=160, turns=12)
QUICK = Effort(playouts=80, turns=4)
"""A second or a few as plain Python, for somebody who waits at the board."""


class Problem(NamedTuple):
    """A game without a history, at a decision. A puzzle's words are all made from this."""

    game: AnyGame
    chances: Chances
    tempting: Move

    @property
    def best(self) -> Move:
        return next(iter(self.chances))

    def loss(self, move: Move) -> float:
        return self.chances[self.best] - self.chances[move]

    @property
    def answers(self) -> list[Move]:
        """The moves that pass, the best first."""
        limit = min(CLEAR_LOSS, self.loss(self.tempting) / 2)
        return [move for move in self.chances if self.loss(move) < limit]


def chances_in(game: AnyGame) -> Chances:
    """They are rounded as they are stored, so that a stored puzzle is the one that was found."""
    timeline = timeline_of(game)
    return {move: round(chance, 3) for move, chance in move_values(timeline.rules, timeline.state)}


def as_the_mover_knows(game: AnyGame, seed: int) -> AnyGame:
    """The position alone. The cards that the mover cannot know are dealt again."""
    timeline = timeline_of(game)
    rules, seat = timeline.rules, timeline.to_play()
    state, _ = known_to(rules, timeline.state, seat)
    rules.engine.redeal(state, rules.setup, seat, folded(seed))
    position = game_from(type(game), rules, state, seed)
    position.names = game.names
    return position


def playout_values(
    game: AnyGame, move: Move, numbers: range, progress: Progress, turns: int
) -> Sequence[float]:
    """How the mover stands after the move, in each of these playouts. The expert plays every seat.

    Playouts of one number meet the same dice and hidden cards. They come out the same with and
    without numba. With `turns=0` they are played to the end.
    """
    timeline = timeline_of(game)
    rules, seat = timeline.rules, timeline.to_play()
    start, knower = known_to(rules, timeline.state, seat)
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


def is_confirmed(
    problem: Problem,
    wrong: Sequence[Move],
    effort: Effort,
    progress: Progress,
    also_worse: Sequence[Move] = (),
) -> bool:
    """Whether playouts show each `wrong` move to lose at least a third of what was expected.

    Those in `also_worse` need only be shown to lose something.
    """
    best: list[float] = []
    for move in (*wrong, *also_worse):
        least, own = problem.loss(move) / 3 if move in wrong else 0, list[float]()
        for first in range(0, effort.playouts, _ROUND):
            numbers = range(first, first + _ROUND)
            own += playout_values(problem.game, move, numbers, progress, effort.turns)
            if len(best) < len(own):
                best += playout_values(problem.game, problem.best, numbers, progress, effort.turns)
            ahead, margin = lead(best, own)
            if abs(ahead - least) > margin:
                break
        if ahead - margin <= least:
            return False
    return True
