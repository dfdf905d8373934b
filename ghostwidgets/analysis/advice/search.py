"""`gw.search_bot`: a bot that tries its best few moves in imagined games."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any

from ghostwidgets.analysis.advice.instant import expert_for
from ghostwidgets.analysis.advice.playouts import checked_playouts
from ghostwidgets.analysis.execution.loops import LoopSettings
from ghostwidgets.analysis.execution.runner import Runner, runner_for
from ghostwidgets.analysis.intervals import lead
from ghostwidgets.core.access import history_of
from ghostwidgets.core.bots import Turn
from ghostwidgets.core.engine import SearchEffort

# Few enough that an interrupt, which compiled code does not notice, is never kept waiting.
_PLAYOUTS_A_CALL = 512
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
            return str(turn.moves[0])
        imagined = history_of(turn.sample())
        rules = imagined.rules
        effort = (expert_for(rules) or rules.engine).search
        effort = replace(effort, playouts=self.playouts or effort.playouts)
        action = best_action(runner_for(rules), imagined.state, effort, turn.rng.getrandbits(62))
        move: str = rules.move_for(action, imagined.state)
        return move


def search_bot(playouts: int | None = None) -> SearchBot:
    """A bot for either game that plays the expert's best moves out many times, and takes the best.

        gw.simulate(gw.Monsters(), bots=[gw.search_bot(), "greedy", "greedy"], games=20)

    `playouts` is the most for a move: more is stronger and slower. The bot sees only its seat's
    view. Where the expert was not trained, it builds on the planner. Raises a GhostError if
    `playouts` is not a whole number from 1 to 1,000,000.
    """
    return SearchBot(None if playouts is None else checked_playouts(playouts))


def best_action(runner: Runner, state: Any, effort: SearchEffort, seed: int) -> Any:
    """Every candidate meets the same deals and dice. The first stands unless it is beaten."""
    rules = runner.rules
    seat = rules.engine.to_play(state, runner.setup)
    guesses = _candidates(runner, state, effort)
    first_choice, *rivals = guesses
    if not rivals:
        return first_choice
    runner.compile()
    settings = LoopSettings(seed, rules.players, seat, turns=effort.turns, judged=seat)
    # With no secrets the expert's guess is the exact average at the end of this turn. So playouts
    # need only add what changes after that, which leaves out the luck of this turn's dice.
    builds_on_guess = effort.own_bot == "expert" and not rules.has_secrets

    def play(action: Any, bots: list[str], numbers: range) -> list[float]:
        def values(turns: int) -> Any:
            cut = settings._replace(turns=turns)
            return runner.play(cut, bots, numbers, start=state, opening=action, values=True).values

        if not builds_on_guess:
            return list(values(effort.turns))
        pairs = zip(values(effort.turns), values(1), strict=True)
        return [guesses[action] + later - now for later, now in pairs]

    outcomes: dict[Any, list[float]] = {action: [] for action in guesses}
    leads = {}
    size = min(_PLAYOUTS_A_CALL, math.ceil(effort.playouts / _STAGES))
    for first, opponent in zip(range(0, effort.playouts, size), cycle(effort.opponents)):
        bots = [effort.own_bot if each == seat else opponent for each in range(rules.players)]
        for action in (first_choice, *rivals):
            outcomes[action] += play(action, bots, range(first, min(first + size, effort.playouts)))
        leads = {rival: lead(outcomes[rival], outcomes[first_choice]) for rival in rivals}
        rivals = [rival for rival, (ahead, margin) in leads.items() if ahead > -_PATIENCE * margin]
        if not rivals:
            return first_choice
    gains = {rival: ahead - effort.caution * margin for rival, (ahead, margin) in leads.items()}
    return max(guesses, key=lambda action: gains.get(action, 0))


def _candidates(runner: Runner, state: Any, effort: SearchEffort) -> dict[Any, float]:
    """The actions to try, each with the expert's guess at its win chance if there is one."""
    expert = expert_for(runner.rules)
    if expert is None:
        actions = runner.rules.engine.shortlist(state, runner.setup)
        return dict.fromkeys(actions[: effort.candidates], 0.0)
    ranking = expert.ranking(state, runner.setup)[: effort.candidates]
    lowest = ranking[0][1] - effort.widest_gap
    return {action: chance for action, chance in ranking if chance >= lowest}
