"""What `gw.tournament` returns."""

from __future__ import annotations

import dataclasses
import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from ghostwidgets.analysis.execution.jobs import Thinking
from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.analysis.intervals import percent
from ghostwidgets.analysis.results import Results, batch_of
from ghostwidgets.analysis.tables import ShownAsTable, Table
from ghostwidgets.core import checks
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.wording.words import counted

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Seating = tuple[str, ...]
"""The name of the bot in each seat."""

_MOST_PROBLEMS_SHOWN = 100


class Standing(NamedTuple):
    bot: str
    rating: float
    low: float
    high: float
    win_rate: float
    forfeits: int


class Tournament(ShownAsTable):
    """The ratings of some bots, and the games behind them.

    Attributes:
        bots: Their names, the best first.
        games: How many games were played. `game(i)` and `game_frame()` show them.
        forfeits: Each game that a bot lost by a fault, with `game`, `seat`, `bot`, `cause`,
            `message` and `traceback`.
        problems: A line for each file or folder that was passed over.
        seed: Give it again to get the same tournament.
    """

    def __init__(
        self,
        title: str,
        standings: Sequence[Standing],
        shares: Mapping[tuple[str, str], float],
        broken: Collection[str],
        batches: Sequence[Results],
        notes: Sequence[str],
        against: Collection[str],
        problems: Sequence[str],
    ) -> None:
        self._title, self._shares, self._batches, self._notes = title, shares, batches, notes
        self._broken = broken
        self._standings = sorted(standings, key=lambda row: (-row.rating, row.forfeits))
        *self._firsts, self.games = accumulate((batch.games for batch in batches), initial=0)
        self.bots = tuple(row.bot for row in self._standings)
        self._columns = [bot for bot in self.bots if bot in against] or list(self.bots)
        self.problems = tuple(problems)
        self.seed = batches[0].seed
        self.forfeits = tuple(
            dataclasses.replace(forfeit, game=first + forfeit.game)
            for first, batch in zip(self._firsts, batches, strict=True)
            for forfeit in batch.forfeits
        )

    def to_frame(self) -> pd.DataFrame:
        """A row for each bot, the best first: `bot, rating, low, high, win_rate, forfeits`."""
        required("pandas", "A DataFrame")
        import pandas as pd

        return pd.DataFrame(self._standings)

    def cross_table(self) -> pd.DataFrame:
        """The share of the wins that the bot of each row took from the bot of each column."""
        required("pandas", "A DataFrame")
        import pandas as pd

        index, columns = pd.Index(self.bots, name="bot"), pd.Index(self._columns, name="against")
        return pd.DataFrame(self._cross(), index, columns)

    def _cross(self) -> list[list[float]]:
        return [[self._shares.get((a, b), math.nan) for b in self._columns] for a in self.bots]

    def thinking_frame(self) -> pd.DataFrame:
        """A row for each function or file, in seconds: `bot, decisions, mean, longest, total`.

        Built-in bots are not timed. Unlike the rest of the result, this differs from run to run.
        """
        required("pandas", "A DataFrame")
        import pandas as pd

        thinking = self._thinking()
        rows = [
            (bot, own.decisions, own.total / own.decisions, own.longest, own.total)
            for bot in self.bots
            if (own := thinking.get(bot))
        ]
        return pd.DataFrame(rows, columns=["bot", "decisions", "mean", "longest", "total"])

    def _thinking(self) -> dict[str, Thinking]:
        sums: defaultdict[str, Thinking] = defaultdict(Thinking)
        for results in self._batches:
            for bot, thinking in batch_of(results).thinking.items():
                sums[bot] = sums[bot].plus(thinking)
        return dict(sums)

    def game_frame(self) -> pd.DataFrame:
        """A row for each game and seat: `game, deal, seat, bot, won, score, reason, turns`."""
        required("pandas", "A DataFrame")
        import pandas as pd

        frames = []
        for first, batch in zip(self._firsts, self._batches, strict=True):
            frame = batch.to_frame().rename(columns={"game": "deal"})
            frame.insert(0, "game", frame.deal + first)
            frames.append(frame.drop(columns="error", errors="ignore"))
        return pd.concat(frames, ignore_index=True).astype(
            {"bot": "category", "reason": "category"}
        )

    def game(self, number: int) -> AnyGame:
        """Game `number` as it was played, at its last step, with its bots' `reports`.

        Raises:
            GhostError: If there is no such game.
        """
        number = checks.whole_number(number, "The number of a game", 0, self.games - 1)
        index = bisect_right(self._firsts, number) - 1
        return self._batches[index].game(number - self._firsts[index])

    def plot(self) -> Figure:
        """The ratings with their intervals, beside the cross table."""
        required("matplotlib.pyplot", "A plot")
        from ghostwidgets.analysis.charts.tournaments import plot_tournament

        ratings = [
            None if row.bot in self._broken else (row.rating, row.low, row.high)
            for row in self._standings
        ]
        columns = [self.bots.index(bot) for bot in self._columns]
        return plot_tournament(self._title, self.bots, ratings, self._cross(), columns)

    def _table(self) -> Table:
        rows: list[tuple[str, ...]] = [
            (bot, f"{rating:.0f}", f"{low:.0f} to {high:.0f}", percent(rate), f"{forfeits:,}")
            for bot, rating, low, high, rate, forfeits in self._standings
        ]
        counts = Counter(forfeit.bot for forfeit in self.forfeits)
        firsts = {forfeit.bot: forfeit for forfeit in reversed(self.forfeits)}
        faults = [
            f"{bot} failed in {counted(counts[bot], 'game')}. "
            f"Game {firsts[bot].game}: {firsts[bot].message[:200]}"
            for bot in self.bots
            if bot in firsts
        ]
        headings = ["bot", "rating", "95% interval", "win rate", "forfeits"]
        if thinking := self._thinking():
            headings.append("ms a decision (longest)")
            rows = [(*row, _milliseconds(thinking.get(row[0]))) for row in rows]
        problems = [f"Passed over {line}" for line in self.problems[:_MOST_PROBLEMS_SHOWN]]
        if (more := len(self.problems) - len(problems)) > 0:
            problems.append(f"The result's problems name {more:,} more.")
        return Table(self._title, headings, rows, [*problems, *self._notes, *faults])


def _milliseconds(thinking: Thinking | None) -> str:
    if thinking is None:
        return ""
    return f"{1000 * thinking.total / thinking.decisions:,.1f} ({1000 * thinking.longest:,.0f})"
