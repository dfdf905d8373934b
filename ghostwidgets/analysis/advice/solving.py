"""Exact search, for positions with nothing left to luck, where playouts would repeat one game."""

from __future__ import annotations

from typing import Any

from ghostwidgets.analysis.advice.evaluator import DirectEvaluator, Estimate, MoveValue
from ghostwidgets.analysis.execution.jobs import known_to
from ghostwidgets.analysis.execution.loops import KNOWS_ALL
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.core.rules import AnyRules

_DEALS_COMPARED = 64
_MOST_POSITIONS = 500
"""So that giving up costs less than a tenth of a second."""
_MOST_DEPTH = 100


class ExactEvaluator(DirectEvaluator):
    """Takes what `solved` found, or no values for a game that has ended."""

    def __init__(self, rules: AnyRules, state: Any, values: list[MoveValue]) -> None:
        self._rules, self._state, self._values = rules, state, values
        self.condition = (
            "with perfect play on both sides" if values else "now that the game has ended"
        )

    @property
    def values(self) -> list[MoveValue]:
        return self._values

    def chance(self, seat: int) -> Estimate:
        engine, setup = self._rules.engine, self._rules.setup
        if not self._values:
            share = engine.win_share(self._state, setup, seat)
        elif seat == engine.to_play(self._state, setup):
            share = self._values[0].win_chance
        else:
            share = 1 - self._values[0].win_chance
        return Estimate(share, (share, share))


class _TooHard(Exception):
    pass


def only_deal(rules: AnyRules, state: Any, knower: Seat) -> Any:
    """The one state that fits what the knower sees, or None if there are several."""
    known, seat = known_to(rules, state, knower)
    if seat == KNOWS_ALL:
        return known
    first = rules.view(known, "all")
    for seed in range(_DEALS_COMPARED):
        rules.engine.redeal(known, rules.setup, seat, seed)
        if rules.view(known, "all") != first:
            return None
    return known


def solved(rules: AnyRules, state: Any, knower: Seat, also: Move | None) -> list[MoveValue] | None:
    """The mover's share of the win after each move if both sides play perfectly, the best first.

    None unless there are two opponents, no hidden card, no chance step, and few positions to try.
    """
    if rules.players != 2 or rules.cooperative:
        return None
    deal = only_deal(rules, state, knower)
    if deal is None:
        return None
    solver, mover = _Solver(rules), rules.engine.to_play(deal, rules.setup)
    moves = [rules.move_for(action, deal) for action in rules.engine.shortlist(deal, rules.setup)]
    if also and also not in moves:
        moves.append(also)
    try:
        values = [
            MoveValue(move, solver.share_after(deal, action_of(move), mover, 0)) for move in moves
        ]
    except _TooHard:
        return None
    return sorted(values, key=lambda value: -value.win_chance)


class _Solver:
    """Minimax. What one side does not win, the other does."""

    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules
        self._tried = 0
        self._known: dict[str, float] = {}
        """The share of the seat to play, by the state as text."""

    def share_after(self, before: Any, action: Any, seat: int, depth: int) -> float:
        engine, setup, state = self._rules.engine, self._rules.setup, self._rules.copy(before)
        engine.apply(state, setup, action, None)
        self._tried += 1
        mover = engine.to_play(state, setup)
        if mover == NOBODY:
            return engine.win_share(state, setup, seat)
        if mover == CHANCE or self._tried > _MOST_POSITIONS or depth > _MOST_DEPTH:
            raise _TooHard
        key = repr(state)
        if key not in self._known:
            best = 0.0
            for reply in engine.shortlist(state, setup):
                best = max(best, self.share_after(state, reply, mover, depth + 1))
                if best == 1:
                    break
            self._known[key] = best
        return self._known[key] if mover == seat else 1 - self._known[key]
