"""What `gw.simulate` returns."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from ghostwidgets.analysis.execution.jobs import Batch, Forfeit, Job
from ghostwidgets.analysis.execution.loops import FORFEIT, UNFINISHED, UNTIL
from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.analysis.execution.refereeing import replayed
from ghostwidgets.analysis.intervals import Interval, percent, span, wilson
from ghostwidgets.analysis.tables import ShownAsTable, Table
from ghostwidgets.core import checks
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.words import counted, listed

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_OTHER_REASONS = {FORFEIT: "forfeit", UNTIL: "until", UNFINISHED: "unfinished"}


class Results(ShownAsTable):
    """`win_rate`, `interval` and `bots` have an entry for each seat, or for each bot if rotated."""

    def __init__(self, job: Job, batch: Batch, seed: int) -> None:
        self._job, self._batch, self._sheet = job, batch, batch.sheet
        self.seed = seed
        self.games = job.games
        self.bots = job.bot_names
        self.decisions = batch.sheet.decisions[0]
        """Made by all the bots in all the games."""
        self.forfeits: tuple[Forfeit, ...] = tuple(
            sorted(batch.forfeits, key=lambda forfeit: forfeit.game)
        )

    @cached_property
    def win_rate(self) -> tuple[float, ...]:
        """A tied win is split."""
        players, sharers = self._batch.players, self._sheet.sharers.tobytes()
        rates = []
        for entry in range(players):
            if self._job.plan.rotate:
                starts = [turn * players + (entry + turn) % players for turn in range(players)]
                own = b"".join(sharers[start :: players * players] for start in starts)
            else:
                own = sharers[entry::players]
            wins = sum(own.count(count) / count for count in range(1, players + 1))
            rates.append(wins / self.games)
        return tuple(rates)

    @property
    def interval(self) -> tuple[Interval, ...]:
        """The 95% interval of each win rate, as (low, high)."""
        return tuple(wilson(rate, self.games) for rate in self.win_rate)

    @property
    def turns(self) -> float:
        """The mean length of a game."""
        return sum(self._sheet.turns) / self.games

    @property
    def reasons(self) -> dict[str, int]:
        """How many games ended in each way, the commonest first."""
        codes = self._sheet.reasons.tobytes()
        counts = Counter({name: codes.count(code % 256) for code, name in self._reasons().items()})
        return dict((+counts).most_common())

    def _reasons(self) -> dict[int, str]:
        return _OTHER_REASONS | dict(enumerate(self._job.rules.engine.reasons))

    def game(self, number: int) -> AnyGame:
        """Game `number` as it was played, at its last step."""
        number = checks.whole_number(number, "The number of a game", 0, self.games - 1)
        return replayed(self._job, number, self._sheet.steps[number], self._batch.choices(number))

    def to_frame(self) -> pd.DataFrame:
        """A row for each game and seat. With on_error="forfeit", `error` says what a bot did."""
        required("pandas", "A DataFrame")
        import numpy as np
        import pandas as pd

        players, sheet = self._batch.players, self._sheet
        game = np.arange(self.games, dtype=np.int32).repeat(players)
        seat = np.tile(np.arange(players, dtype=np.int8), self.games)
        entry = (seat - game) % players if self._job.plan.rotate else seat
        names = list(dict.fromkeys(self.bots))
        bot = np.array([names.index(name) for name in self.bots], np.int8)[entry]
        reasons, codes = sorted(self.reasons), np.zeros(256, np.int8)
        for code, name in self._reasons().items():
            codes[code] = reasons.index(name) if name in reasons else -1
        reason = codes[np.asarray(sheet.reasons)].repeat(players)
        shares = np.array([0, *(1 / count for count in range(1, players + 1))])
        columns = {
            "game": game,
            "seat": seat.astype(np.int32),
            "bot": pd.Categorical.from_codes(bot, pd.Index(names)),
            "won": shares[np.asarray(sheet.sharers)],
            "score": np.array(sheet.scores),
            "reason": pd.Categorical.from_codes(reason, pd.Index(reasons)),
            "turns": np.asarray(sheet.turns).repeat(players),
        }
        if self._job.forfeits:
            errors = np.full(len(game), "", object)
            for forfeit in self.forfeits:
                errors[forfeit.game * players + forfeit.seat] = forfeit.message
            columns["error"] = errors
        return pd.DataFrame(columns, copy=False)

    def plot(
        self,
        kind: Literal["wins", "length", "endings", "hauntings"] | None = None,
        ax: Axes | None = None,
    ) -> Figure:
        """Every chart that this game has, or just one `kind`, on your own axes if you like."""
        required("matplotlib.pyplot", "A plot")
        from ghostwidgets.analysis.charts.plots import plot_results

        return plot_results(self, kind, ax)

    def _entries(self) -> list[tuple[str, str, float, Interval]]:
        """Who, their bot, win rate and interval. A team has one entry."""
        if self._job.rules.cooperative:
            return [("team", listed(dict.fromkeys(self.bots)), self.win_rate[0], self.interval[0])]
        places = ["each" if self._job.plan.rotate else str(seat) for seat in range(len(self.bots))]
        return list(zip(places, self.bots, self.win_rate, self.interval, strict=True))

    def _title(self) -> str:
        rules = self._job.rules
        return f"{rules.title}, {counted(rules.players, 'player')}: {counted(self.games, 'game')}"

    def _table(self) -> Table:
        rows = [(who, bot, percent(rate), span(ends)) for who, bot, rate, ends in self._entries()]
        endings = (f"{name} {percent(count / self.games)}" for name, count in self.reasons.items())
        notes = [f"Endings: {', '.join(endings)}.", f"Mean length: {self.turns:.1f} turns."]
        faults: dict[tuple[str, str], list[Forfeit]] = {}
        for forfeit in self.forfeits:
            faults.setdefault((forfeit.bot, forfeit.cause), []).append(forfeit)
        notes += [
            f"{bot} forfeited {counted(len(same), 'game')} ({cause}). "
            f"Game {same[0].game}: {same[0].message[:200]}"
            for (bot, cause), same in faults.items()
        ]
        return Table(self._title(), ("seat", "bot", "win rate", "95% interval"), rows, notes)
