"""An evaluator says what a position and its moves are worth. `choosing.py` picks one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ghostwidgets.analysis.advice.answers import RankedMove
from ghostwidgets.analysis.intervals import Interval
from ghostwidgets.core.moves import Move

_SMALLEST_MISTAKE = 0.02
"""Odds are told in whole games of 100, and a mistake must show there."""


class MoveValue(NamedTuple):
    move: Move
    win_chance: float


class Estimate(NamedTuple):
    chance: float
    interval: Interval
    playouts: int = 0


class Ranking(NamedTuple):
    moves: list[RankedMove]
    """The best first."""
    margin: float
    """Of the first one's lead."""


class Loss(NamedTuple):
    """How much more `best` would have won than the move that was played."""

    best: Move
    size: float = 0
    margin: float = 0

    @property
    def is_mistake(self) -> bool:
        return self.size > max(_SMALLEST_MISTAKE, self.margin)


class Evaluator(ABC):
    """Of one position, from what one viewer knows. To judge moves, that must be the mover."""

    condition: str
    """What its figures suppose, such as "if planner plays on"."""

    @abstractmethod
    def chance(self, seat: int) -> Estimate:
        """The seat's win chance."""

    @abstractmethod
    def chance_after(self, move: Move) -> float:
        """The mover's win chance with this move, before it has turned up any card."""

    @abstractmethod
    def ranking(self) -> Ranking:
        """Every legal move."""

    @abstractmethod
    def loss(self, move: Move) -> Loss:
        """What this move gives away."""


class DirectEvaluator(Evaluator):
    """One that has a value for each move, with no playouts."""

    @property
    @abstractmethod
    def values(self) -> Sequence[MoveValue]:
        """The best first."""

    def interval(self, chance: float) -> Interval:
        return chance, chance

    def margin(self, first: float, second: float) -> float:
        """How far the difference between two moves' win chances may be out."""
        return 0

    def chance_after(self, move: Move) -> float:
        return dict(self.values)[move]

    def ranking(self) -> Ranking:
        values, best = self.values, self.values[0].win_chance
        level = [move for move, chance in values if best - chance <= self.margin(best, chance)]
        moves = [
            RankedMove(move, chance, self.interval(chance), move in level and len(level) > 1, 0)
            for move, chance in values
        ]
        return Ranking(moves, self.margin(best, values[1].win_chance) if len(values) > 1 else 0)

    def loss(self, move: Move) -> Loss:
        (best, most), played = self.values[0], self.chance_after(move)
        return Loss(best, most - played, self.margin(most, played)) if played < most else Loss(move)
