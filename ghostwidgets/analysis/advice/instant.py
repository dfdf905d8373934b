"""What the expert's network says at once: no playouts, no numba and no compile.

Each function hands the network only what the seat may know. They need `expert_for(rules)`.
"""

from __future__ import annotations

import math
from functools import cached_property
from typing import Any

from ghostwidgets.analysis.advice.evaluator import DirectEvaluator, Estimate, MoveValue
from ghostwidgets.analysis.execution.jobs import known_to
from ghostwidgets.analysis.intervals import Interval, mean
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import NOBODY, Expert
from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.names import Naming

_DEALS = 8
"""To average over, for the public: the network must be shown the seat's hand."""


class NetworkEvaluator(DirectEvaluator):
    """`knower` is the seat that is asked about, or "public"."""

    condition = "if expert plays on"

    def __init__(self, rules: AnyRules, state: Any, knower: Seat) -> None:
        self._rules, self._state, self._knower = rules, state, knower

    @cached_property
    def values(self) -> list[MoveValue]:
        return move_values(self._rules, self._state)

    def chance(self, seat: int) -> Estimate:
        rules = self._rules
        mover = rules.engine.to_play(self._state, rules.setup)
        if mover >= 0 and (rules.cooperative or mover == self._knower):
            chance = self.values[0].win_chance
        else:
            chance = instant_chance(rules, self._state, self._knower, seat)
        return Estimate(chance, self.interval(chance))

    def interval(self, chance: float) -> Interval:
        return instant_interval(self._rules, self._state, chance)

    def margin(self, first: float, second: float) -> float:
        return lead_margin(self._rules, self._state, first, second)


def expert_for(rules: AnyRules) -> Expert[Any, Any, Any] | None:
    """None if the house, the deck or a rule lies outside what the expert was trained on."""
    expert = rules.engine.expert
    return expert if expert and expert.is_trained_for(rules.setup) else None


def _expert(rules: AnyRules) -> Expert[Any, Any, Any]:
    assert rules.engine.expert
    return rules.engine.expert


def move_values(rules: AnyRules, state: Any) -> list[MoveValue]:
    """Every legal decision: the expert's own choice, then the others by falling win chance.

    The expert settles close moves by other things, and none is shown as better than its choice.
    """
    known, _ = known_to(rules, state, rules.engine.to_play(state, rules.setup))
    choice, *others = _expert(rules).ranking(known, rules.setup)
    others.sort(key=lambda pair: -pair[1])
    return [
        MoveValue(rules.move_for(action, known), min(chance, choice[1], 1.0))
        for action, chance in (choice, *others)
    ]


def instant_chance(rules: AnyRules, state: Any, knower: Seat, seat: int) -> float:
    """The seat's win chance in an unfinished game. `knower` is that seat or "public"."""
    known, _ = known_to(rules, state, knower)
    if knower != "public" or not rules.has_secrets:
        return min(1.0, _expert(rules).chance(known, rules.setup, seat))
    chances = []
    for seed in range(_DEALS):
        rules.engine.redeal(known, rules.setup, NOBODY, seed)
        chances.append(_expert(rules).chance(known, rules.setup, seat))
    return mean(chances)


def instant_interval(rules: AnyRules, state: Any, chance: float) -> Interval:
    """It can reach 0 or 1, since a game is often decided before the network can tell."""
    if chance in (0, 1):  # Only an ending is.
        return chance, chance
    angle = math.asin(math.sqrt(chance))
    reach = _expert(rules).margins(state, rules.setup, chance).chance
    low, high = max(0, angle - reach), min(math.pi / 2, angle + reach)
    return math.sin(low) ** 2, math.sin(high) ** 2


def lead_margin(rules: AnyRules, state: Any, first: float, second: float) -> float:
    """How far the difference between these two moves' win chances may be out."""
    near_even = _expert(rules).margins(state, rules.setup, (first + second) / 2).lead
    return scaled_margin(near_even, first, second)


def scaled_margin(near_even: float, first: float, second: float) -> float:
    """The margin of a lead between these chances, from that between two chances near 50%."""
    return near_even * 2 * math.sqrt((first * (1 - first) + second * (1 - second)) / 2)


def reasons(rules: AnyRules, state: Any, moves: list[Move], naming: Naming) -> list[str]:
    """What each of these legal decisions does, in words. This works for any house and deck."""
    if rules.engine.expert is None:
        return [""] * len(moves)
    mover = rules.engine.to_play(state, rules.setup)
    known, view = known_to(rules, state, mover)[0], rules.view(state, mover)
    explain = rules.engine.expert.explain
    return [explain(known, rules.setup, action_of(move), view, naming) for move in moves]
