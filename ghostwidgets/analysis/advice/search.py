"""`gw.search_bot`: a bot that tries its best few moves in imagined games."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from ghostwidgets.analysis.advice.playouts import checked_playouts
from ghostwidgets.analysis.execution.loops import Plan
from ghostwidgets.analysis.execution.runner import Runner, runner_for
from ghostwidgets.analysis.intervals import lead
from ghostwidgets.core.bots import Turn
from ghostwidgets.core.engine import SearchEffort
from ghostwidgets.core.game import timeline_of

# Few enough that an interrupt, which compiled code does not notice, is never kept waiting.
_PLAYOUTS_A_CALL = 512
_CAUTION = 0.6
"""The share of its 95% margin that a lead must clear. Noise would overrule a good planner."""
_STAGES, _PATIENCE = 6, 0.25
"""After each stage, a rival that trails by more than this share of its margin is dropped."""


@dataclass(frozen=True)
class SearchBot:
    playouts: int | None

    @property
    def __name__(self) -> str:
        return "search" if self.playouts is None else f"search({self.playouts})"

    def __repr__(self) -> str:
        return f"search_bot({'' if self.playouts is None else f'playouts={self.playouts}'})"

    def __call__(self, turn: Turn) -> str:
        if len(turn.moves) == 1:
            return turn.moves[0]
        imagined = timeline_of(turn.sample())
        rules, effort = imagined.rules, imagined.rules.engine.search
        effort = SearchEffort(effort.candidates, self.playouts or effort.playouts, effort.turns)
        action = best_action(runner_for(rules), imagined.state, effort, turn.rng.getrandbits(62))
        move: str = rules.move_for(action, imagined.state)
        return move


def search_bot(playouts: int | None = None) -> SearchBot:
    """A bot for either game that plays each promising move out many times and takes the best.

    `playouts` is the most for a move: more is stronger and slower. It sees only its seat's view.
    """
    return SearchBot(None if playouts is None else checked_playouts(playouts))


def best_action(runner: Runner, state: Any, effort: SearchEffort, seed: int) -> Any:
    """Every candidate meets the same deals and dice. The planner's stands unless it is beaten."""
    rules = runner.rules
    seat = rules.engine.to_play(state, runner.setup)
    candidates = rules.engine.shortlist(state, runner.setup)[: effort.candidates]
    if len(candidates) == 1:
        return candidates[0]
    runner.compile()
    plan = Plan(seed, rules.players, seat, turns=effort.turns, judged=seat)
    # Nobody knows how well the opponents play, so they are imagined as each sort by turns.
    styles = [rules.default_bot] if rules.cooperative else ["greedy", rules.default_bot]

    planned, rivals = candidates[0], candidates[1:]
    outcomes: dict[Any, list[float]] = {action: [] for action in candidates}
    leads = {}
    size = min(_PLAYOUTS_A_CALL, math.ceil(effort.playouts / _STAGES))
    for first, style in zip(range(0, effort.playouts, size), cycle(styles)):
        bots = [rules.default_bot if each == seat else style for each in range(rules.players)]
        numbers = range(first, min(first + size, effort.playouts))
        for action in (planned, *rivals):
            sheet = runner.play(plan, bots, numbers, start=state, opening=action, values=True)
            outcomes[action] += sheet.values
        leads = {rival: lead(outcomes[rival], outcomes[planned]) for rival in rivals}
        rivals = [rival for rival, (ahead, margin) in leads.items() if ahead > -_PATIENCE * margin]
        if not rivals:
            return planned
    gains = {rival: ahead - _CAUTION * margin for rival, (ahead, margin) in leads.items()}
    return max(candidates, key=lambda action: gains.get(action, 0))
