"""Evaluates a position by playouts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from statistics import linear_regression
from typing import Any

from ghostwidgets.analysis.advice.answers import RankedMove
from ghostwidgets.analysis.advice.evaluator import Estimate, Evaluator, Loss, Ranking
from ghostwidgets.analysis.advice.instant import instant_interval
from ghostwidgets.analysis.advice.playouts import Playouts
from ghostwidgets.analysis.advice.race import Leads, Race
from ghostwidgets.analysis.advice.request import Request
from ghostwidgets.analysis.advice.solving import only_deal
from ghostwidgets.analysis.execution.loops import game_seed
from ghostwidgets.analysis.intervals import Interval, Lead, lead, mean, wilson
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.moves import Move

_PLAYOUTS = 1000
"""For a win chance, and for each move in a hint's last lap. A lap before it shares as many."""
_LATER_LAPS = (8, 3)
"""How many moves each has. The first has them all."""
_FEWEST_PLAYOUTS = 8
_RETRIAL = 4
"""Times the playouts, for a second look at a loss."""
_SHORT_TURNS = 12
"""After these the network values a team's playout. That is quicker, and spares most of the luck."""
_NETWORKS_ERROR = 0.01
"""A smaller lead in short playouts may be the network's doing, however steady it is."""

# Each of these has luck of its own.
_MEASURING, _PICKING, _RETRYING = range(3)


class PlayoutEvaluator(Evaluator):
    def __init__(self, request: Request, state: Any, knower: Seat) -> None:
        rules = request.rules
        self._request, self._state, self._knower = request, state, knower
        self._mover = rules.engine.to_play(state, rules.setup)
        self._count = request.count(_PLAYOUTS)
        self._turns = _SHORT_TURNS if request.fits_network and rules.cooperative else 0
        self._chances: dict[int, Estimate] = {}
        self.condition = request.condition
        request.compile()

    def chance(self, seat: int) -> Estimate:
        seat = 0 if self._request.rules.cooperative else seat
        if seat not in self._chances:
            playouts = self._playouts(seat, _MEASURING)
            with self._request.progress.counting(self._count, "playouts"):
                [results] = playouts.play([None], range(self._count))
            interval = self._interval(mean(results), self._count, self._is_exact(playouts, None))
            self._chances[seat] = Estimate(mean(results), interval, self._count)
        return self._chances[seat]

    def chance_after(self, move: Move) -> float:
        self._race.run(move, [], [self._count])
        return mean(self._race.results[move])

    def ranking(self) -> Ranking:
        """The bot's own choice runs every lap, on the very games that give the win chance."""
        favourite, *rivals = self._request.shortlist(self._state)
        laps = self._laps(1 + len(rivals))

        def closest(leads: Leads, playouts: int) -> list[Move]:
            places = next((size for count, size in laps.items() if count > playouts), 1)
            return sorted(leads, key=lambda rival: leads[rival].ahead)[: places - 1]

        starts = [0, *laps]
        total = sum(size * (end - starts[lap]) for lap, (end, size) in enumerate(laps.items()))
        with self._request.progress.counting(total, "playouts"):
            self._race.run(favourite, rivals, laps if rivals else [self._count], closest)
        return self._ranked([favourite, *rivals])

    def loss(self, move: Move) -> Loss:
        """A rival is picked on one lot of luck and measured on another.

        The best of several noisy figures flatters itself, and would find a mistake in every move.
        """
        tried = self._request.shortlist(self._state)[: self._request.rules.engine.search.candidates]
        if not (rivals := [rival for rival in tried if rival != move]):
            return Loss(move)
        leads = self._new_race(_PICKING).run(move, rivals, [max(1, self._count // 3)])
        rival = min(leads, key=lambda rival: leads[rival].ahead)
        if leads[rival].ahead >= 0:
            return Loss(move)
        found = self._race.run(rival, [move], [self._count])[move]
        # Among so many decisions some look bad by chance, so a verdict needs a second trial.
        if found.ahead > found.margin / 2:
            found = self._new_race(_RETRYING).run(rival, [move], [_RETRIAL * self._count])[move]
        if found.ahead <= 0:
            return Loss(move)
        return Loss(rival, found.ahead, self._margin(found, rival, move))

    def _playouts(self, seat: int, purpose: int) -> Playouts:
        luck = game_seed(self._request.seed_at(self._state), purpose)
        return Playouts(self._request, self._state, self._knower, seat, luck, self._turns)

    def _new_race(self, purpose: int) -> Race:
        return Race(self._playouts(self._mover, purpose).play)

    @cached_property
    def _measured(self) -> Playouts:
        return self._playouts(self._mover, _MEASURING)

    @cached_property
    def _race(self) -> Race:
        return Race(self._measured.play)

    def _laps(self, moves: int) -> dict[int, int]:
        """The playouts of a move by the end of each lap, with how many moves run it."""
        laps, playouts = {}, 0
        for size in () if self._request.playouts else (moves, *_LATER_LAPS[:-1]):
            playouts += max(_FEWEST_PLAYOUTS, self._count // size)
            if size > _LATER_LAPS[-1] and playouts < self._count:
                laps[playouts] = min(size, moves)
        return laps | {self._count: min(moves, _LATER_LAPS[-1]) if laps else moves}

    def _ranked(self, moves: Sequence[Move]) -> Ranking:
        results = self._race.results
        best = max(moves, key=lambda move: (len(results[move]), mean(results[move])))
        rows, margins = [], {}
        for move in moves:
            own, is_exact = results[move], self._is_exact(self._measured, move)
            behind, chance = lead(results[best], own), _with_equal_luck(own, results[best])
            margins[move] = self._margin(behind, best, move)
            interval = self._interval(chance, len(own), is_exact)
            rows.append(RankedMove(move, chance, interval, behind.ahead <= margins[move], len(own)))
        if sum(row.tied for row in rows) == 1:
            rows = [replace(row, tied=False) for row in rows]
        rows.sort(key=lambda row: (-row.win_chance, -row.playouts))
        return Ranking(rows, margins[rows[1].move] if len(rows) > 1 else 0)

    @cached_property
    def _hides_nothing(self) -> bool:
        return only_deal(self._request.rules, self._state, self._knower) is not None

    def _is_exact(self, playouts: Playouts, opening: Move | None) -> bool:
        """Whether every playout was the same game."""
        return opening not in playouts.met_luck and self._hides_nothing

    def _interval(self, chance: float, playouts: int, is_exact: bool) -> Interval:
        if is_exact:
            return chance, chance
        low, high = wilson(chance, playouts)
        if not self._turns:
            return low, high
        # More short playouts take none of the network's own error away.
        lowest, highest = instant_interval(self._request.rules, self._state, chance)
        return min(low, lowest), max(high, highest)

    def _margin(self, found: Lead, *moves: Move) -> float:
        if all(self._is_exact(self._measured, move) for move in moves):
            return 0
        return max(found.margin, _NETWORKS_ERROR if self._turns else 0)


def _with_equal_luck(own: Sequence[float], best: Sequence[float]) -> float:
    """The win chance of a move that may have dropped out, and so met only the first laps' luck.

    The best move's later playouts show how good that luck was. It counts as far as they share it.
    """
    beside, chance = best[: len(own)], mean(own)
    if len(own) < len(best) and min(beside) < max(beside):
        chance += linear_regression(beside, own).slope * (mean(best) - mean(beside))
    return max(0, min(chance, mean(best)))
