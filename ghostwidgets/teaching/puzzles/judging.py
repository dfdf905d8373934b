"""Which moves of a position are right, as the expert's network sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ghostwidgets.analysis.advice.instant import move_values
from ghostwidgets.analysis.execution.jobs import known_to
from ghostwidgets.core.access import game_from, history_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Move

CLEAR_LOSS = 0.04
"""A move that gives away less win chance than this passes, unless the tempting one is as close."""
_RUNNERS_UP = 2

Chances = Mapping[Move, float]
"""The mover's win chance after each legal move, the best first."""


class Problem(NamedTuple):
    """A game without a history, at a decision. A puzzle's words are all made from this."""

    game: AnyGame
    chances: Chances
    tempting: Move

    @classmethod
    def from_texts(cls, game: AnyGame, chances: Mapping[str, float], tempting: str) -> Problem:
        """As it is stored, with each move as its text."""
        moves = {str(move): move for move in game.legal_moves()}
        return cls(game, {moves[text]: it for text, it in chances.items()}, moves[tempting])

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

    @property
    def wrong_moves(self) -> list[Move]:
        """The best first."""
        return list(self.chances)[len(self.answers) :]

    @property
    def likely_errors(self) -> list[Move]:
        """The tempting move, and those that come nearest to passing."""
        return list(dict.fromkeys([self.tempting, *self.wrong_moves[:_RUNNERS_UP]]))


def chances_in(game: AnyGame) -> Chances:
    """They are rounded as they are stored, so that a stored puzzle is the one that was found."""
    history = history_of(game)
    return {move: round(chance, 3) for move, chance in move_values(history.rules, history.state)}


def as_the_mover_knows(game: AnyGame, seed: int) -> AnyGame:
    """The position alone. The cards that the mover cannot know are dealt again."""
    history = history_of(game)
    rules, seat = history.rules, history.to_play()
    state, _ = known_to(rules, history.state, seat)
    rules.engine.redeal(state, rules.setup, seat, folded(seed))
    position = game_from(type(game), rules, state, seed)
    position.names = game.names
    return position
