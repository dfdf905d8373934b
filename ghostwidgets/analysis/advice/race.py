"""Compares moves on shared luck, for hints, reviews, the search bot and puzzles."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from ghostwidgets.analysis.intervals import Lead, lead
from ghostwidgets.core.moves import Move

Play = Callable[[Sequence[Move], range], Sequence[Sequence[float]]]
"""For each move, its results in the playouts with these numbers. A number fixes the luck."""
Leads = Mapping[Move, Lead]
"""How far the favourite is ahead of each rival."""


class Race:
    """Moves from one position. A playout is played once, when it is first needed."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self.results: dict[Move, array[float]] = defaultdict(lambda: array("d"))

    def run(
        self,
        favourite: Move,
        rivals: Iterable[Move],
        laps: Iterable[int],
        staying_in: Callable[[Leads, int], Iterable[Move]] = lambda leads, playouts: leads,
    ) -> Leads:
        """Races the rivals against the favourite, and gives each one's lead from its last lap.

        A lap is the number of playouts that its moves have had by its end. After each,
        `staying_in` picks the rivals that go on, and the race is over if none does.
        """
        leads: dict[Move, Lead] = {}
        field = list(rivals)
        for playouts in laps:
            self._catch_up([favourite, *field], playouts)
            standard = self.results[favourite][:playouts]
            standing = {rival: lead(standard, self.results[rival]) for rival in field}
            leads |= standing
            if not (field := list(staying_in(standing, playouts))):
                break
        return leads

    def _catch_up(self, moves: Sequence[Move], playouts: int) -> None:
        behind = defaultdict(list)
        for move in moves:
            if missing := range(len(self.results[move]), playouts):
                behind[missing].append(move)
        for numbers, group in behind.items():
            for move, results in zip(group, self._play(group, numbers), strict=True):
                self.results[move].extend(results)
