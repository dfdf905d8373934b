"""What a batch keeps of its bots' reports."""

from __future__ import annotations

import math
import pickle
import zlib
from collections.abc import Mapping

from ghostwidgets.core.history.reports import Report

MAX_REPORTS_BYTES = 256 * 2**20
"""Of a whole batch or tournament, compressed."""


class KeptReports:
    """The reports of as many of a job's first games as fit, in whatever order the games come."""

    def __init__(self) -> None:
        self.first_dropped: float = math.inf
        """The number of the first game whose reports did not fit."""
        self._room: float = math.inf
        self._size = 0
        self._games: dict[int, bytes] = {}

    @classmethod
    def of_game(cls, number: int, reports: Mapping[int, Report], room: int) -> KeptReports:
        kept = cls()
        if reports:
            kept._room = room
            kept._keep({number: zlib.compress(pickle.dumps(reports))})
        return kept

    def add(self, other: KeptReports) -> None:
        self._room = min(self._room, other._room)
        self.first_dropped = min(self.first_dropped, other.first_dropped)
        self._keep(other._games)

    def _keep(self, games: Mapping[int, bytes]) -> None:
        for number, packed in games.items():
            if number < self.first_dropped:
                self._games[number] = packed
                self._size += len(packed)
        if self._size > self._room:
            numbers = sorted(self._games)
            while self._size > self._room:
                last = numbers.pop()
                self._size -= len(self._games.pop(last))
                self.first_dropped = min(self.first_dropped, last)

    def by_step(self, number: int) -> Mapping[int, Report]:
        packed = self._games.get(number) if number < self.first_dropped else None
        return pickle.loads(zlib.decompress(packed)) if packed else {}
