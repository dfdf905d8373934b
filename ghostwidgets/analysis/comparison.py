"""`gw.compare`: by how much two batches differ, and how sure that is."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ghostwidgets.analysis.execution.jobs import SHARE
from ghostwidgets.analysis.intervals import Interval, percent, points, student
from ghostwidgets.analysis.results import Results, batch_of, entries_of, job_of
from ghostwidgets.analysis.tables import ShownAsTable, Table, frame_of
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.wording.words import counted

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class _Row:
    bot_a: str
    bot_b: str
    win_rate_a: float
    win_rate_b: float
    difference: float
    interval: Interval


class Comparison(ShownAsTable):
    """What `gw.compare` returns.

    Attributes:
        difference: For each entry of `win_rate`, that of `b` less that of `a`.
        interval: The 95% interval of each difference, as (low, high).
        paired: Whether the batches have one seed, and so were compared game by game.
    """

    def __init__(self, a: Results, b: Results) -> None:
        self._a, self._b = a, b
        self.paired = job_of(a).settings.seed == job_of(b).settings.seed
        self._rows = [self._row(entry) for entry in range(min(len(a.bots), len(b.bots)))]
        self.difference = tuple(row.difference for row in self._rows)
        self.interval = tuple(row.interval for row in self._rows)

    def _row(self, entry: int) -> _Row:
        """Each batch has one imagined upset, which keeps a few games from looking certain."""
        a, b = self._a, self._b
        first, second = batch_of(a).sharers_of(entry), batch_of(b).sharers_of(entry)
        rate_a, rate_b = a.win_rate[entry], b.win_rate[entry]
        variance = (_products(first, first, rate_a, rate_a) + 1) / a.games**2
        variance += (_products(second, second, rate_b, rate_b) + 1) / b.games**2
        if self.paired:
            variance -= 2 * _products(first, second, rate_a, rate_b) / (a.games * b.games)
        degrees = max(1, min(a.games, b.games) - 1)
        difference, margin = rate_b - rate_a, student(degrees) * math.sqrt(variance)
        interval = max(-1.0, difference - margin), min(1.0, difference + margin)
        return _Row(a.bots[entry], b.bots[entry], rate_a, rate_b, difference, interval)

    def to_frame(self) -> pd.DataFrame:
        """A row for each entry: `bot_a, bot_b, win_rate_a, win_rate_b, difference, low, high`."""
        return frame_of(self._rows, _Row)

    def _table(self) -> Table:
        sides = zip(entries_of(self._a), entries_of(self._b), self._rows, strict=False)
        rows = [
            (
                a.seat if a.seat == b.seat else f"{a.seat}, {b.seat}",
                f"{a.bot} {percent(a.win_rate)}",
                f"{b.bot} {percent(b.win_rate)}",
                points(row.difference),
                " to ".join(map(points, row.interval)),
                "too close to call" if row.interval[0] <= 0 <= row.interval[1] else "",
            )
            for a, b, row in sides
        ]
        shared = counted(min(self._a.games, self._b.games), "game")
        note = f"Paired on {shared} with the same luck." if self.paired else _UNPAIRED
        headings = ("seat", "a", "b", "b less a", "95% interval", "")
        return Table("The difference in win rate, in points", headings, rows, [note])


_UNPAIRED = "The seeds differ, so the games are not paired. One seed for both is often sharper."


def _products(first: bytes, second: bytes, mean_first: float, mean_second: float) -> float:
    """The sum, over the games that both have, of the product of their distances from the means."""
    return math.fsum(
        games * (SHARE[one] - mean_first) * (SHARE[other] - mean_second)
        for (one, other), games in Counter(zip(first, second, strict=False)).items()
    )


def compare(a: Results, b: Results) -> Comparison:
    """How much higher each win rate is in `b` than in `a`, with a 95% interval.

    Batches with the same seed meet the same deals and dice. They are compared game by game, so
    the luck that they share cancels.

        >>> a = gw.simulate(gw.TreasureHunters(), seed=1)
        >>> b = gw.simulate(gw.TreasureHunters(hauntings_to_lose=5), seed=1)
        >>> low, high = gw.compare(a, b).interval[0]

    Args:
        a: What `gw.simulate` returned.
        b: The same for the same game, with any options and bots. Only teams may differ in size.

    Raises:
        GhostError: If one is not a result of `gw.simulate`, or their entries do not match.
    """
    for results in a, b:
        if not isinstance(results, Results):
            raise BadValue(f"compare takes two results of gw.simulate, not {shown(results)}.")
    first, second = job_of(a).rules, job_of(b).rules
    if first.name != second.name:
        raise BadValue(f"{first.title} cannot be compared with {second.title}.")
    if first.players != second.players and not first.cooperative:
        raise BadValue(
            f"One table has {first.players} seats and the other {second.players}, so their win "
            "rates do not match seat for seat."
        )
    return Comparison(a, b)
