"""`gw.search_bot`: a bot that tries its best few moves in imagined games."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ghostwidgets.analysis.advice.instant import expert_for
from ghostwidgets.analysis.advice.playouts import Playouts
from ghostwidgets.analysis.advice.race import Leads, Race
from ghostwidgets.analysis.advice.request import Request, checked_playouts
from ghostwidgets.analysis.intervals import Z
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.bots import Turn
from ghostwidgets.core.engine import SearchEffort
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move
from ghostwidgets.core.rules import AnyRules

_LAPS = 6
_PATIENCE = Z / 4
"""After each lap, a rival that trails by more than so many standard errors is dropped."""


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
        imagined = turn.sample()
        rules = rules_of(imagined)
        effort = (expert_for(rules) or rules.engine).search
        effort = replace(effort, playouts=self.playouts or effort.playouts)
        return _best_move(imagined, effort, turn.rng.getrandbits(62))


def search_bot(playouts: int | None = None) -> SearchBot:
    """A bot for either game that plays the expert's best moves out many times, and takes the best.

        gw.simulate(gw.Monsters(), bots=[gw.search_bot(), "greedy", "greedy"], games=20)

    `playouts` is the most for a move: more is stronger and slower. The bot sees only its seat's
    view. Where the expert was not trained, it builds on the planner. Raises a GhostError if
    `playouts` is not a whole number from 1 to 1,000,000.
    """
    return SearchBot(None if playouts is None else checked_playouts(playouts))


def _best_move(imagined: AnyGame, effort: SearchEffort, luck: int) -> Move:
    """The first candidate stands unless it is beaten."""
    history = history_of(imagined)
    rules, state, seat = history.rules, history.state, history.to_play()
    guesses = _candidates(rules, state, effort)
    first_choice, *rivals = guesses
    if not rivals:
        return first_choice
    size = math.ceil(effort.playouts / _LAPS)
    # With no secrets the expert's guess is the exact average at the end of this turn. So playouts
    # need only add what changes after that, which leaves out the luck of this turn's dice.
    builds_on_guess = effort.own_bot == "expert" and not rules.has_secrets

    def play(moves: Sequence[Move], numbers: range) -> Sequence[Sequence[float]]:
        opponent = effort.opponents[numbers.start // size % len(effort.opponents)]
        bots = tuple(effort.own_bot if each == seat else opponent for each in range(rules.players))
        request = Request(imagined, bots)
        request.compile()

        def results(turns: int) -> Sequence[Sequence[float]]:
            return Playouts(request, state, seat, seat, luck, turns).play(moves, numbers)

        if not builds_on_guess:
            return results(effort.turns)
        return [
            [guesses[move] + end - start for end, start in zip(later, now, strict=True)]
            for move, later, now in zip(moves, results(effort.turns), results(1), strict=True)
        ]

    def within_reach(leads: Leads, playouts: int) -> list[Move]:
        return [rival for rival, lead in leads.items() if lead.ahead < _PATIENCE * lead.error]

    laps = [*range(size, effort.playouts, size), effort.playouts]
    leads = Race(play).run(first_choice, rivals, laps, within_reach)
    gains = {rival: -lead.ahead - effort.caution * Z * lead.error for rival, lead in leads.items()}
    return max(guesses, key=lambda move: gains.get(move, 0))


def _candidates(rules: AnyRules, state: Any, effort: SearchEffort) -> dict[Move, float]:
    """The moves to try, each with the expert's guess at its win chance if there is one."""
    if expert := expert_for(rules):
        ranking = expert.ranking(state, rules.setup)
    else:
        ranking = [(action, 0.0) for action in rules.engine.shortlist(state, rules.setup)]
    lowest = ranking[0][1] - effort.widest_gap
    return {
        rules.move_for(action, state): chance
        for action, chance in ranking[: effort.candidates]
        if chance >= lowest
    }
