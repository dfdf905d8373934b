"""What `gw.simulate` returns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from ghostwidgets.analysis.execution.jobs import SHARE, Batch, Forfeit, Job
from ghostwidgets.analysis.execution.loops import FORFEIT, UNFINISHED, UNTIL
from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.analysis.execution.refereeing import replayed
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.intervals import Interval, percent, span, wilson
from ghostwidgets.analysis.tables import ShownAsTable, Table
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.core.wording.words import counted

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

MAX_FRAME_ROWS = 50_000_000

_OTHER_REASONS = {FORFEIT: "forfeit", UNTIL: "until", UNFINISHED: "unfinished"}


class Entry(NamedTuple):
    """A row of the table of results. `seat` is a number, "each" or "team"."""

    seat: str
    bot: str
    win_rate: float
    interval: Interval


class Results(ShownAsTable):
    """What `gw.simulate` returns.

    `win_rate`, `interval` and `bots` have an entry for each seat, or for each bot if they rotate.

    Attributes:
        bots: The bots' names.
        games: How many games were played.
        seed: Give it again to get the same games.
        decisions: How many the bots made, in all the games.
        forfeits: With `on_error="forfeit"`, each game that a bot lost by a fault.
    """

    def __init__(self, job: Job, batch: Batch, seed: int) -> None:
        self._job, self._batch, self._arrays = job, batch, batch.arrays
        self.seed = seed
        self.games = job.games
        self.bots = job.bot_names
        self.decisions = batch.arrays.decisions[0]
        self.forfeits: tuple[Forfeit, ...] = tuple(
            sorted(batch.forfeits, key=lambda forfeit: forfeit.game)
        )

    @cached_property
    def win_rate(self) -> tuple[float, ...]:
        """The share of the games that each entry won. A tied win is split."""
        counts = range(1, len(self.bots) + 1)
        return tuple(
            sum(own.count(count) / count for count in counts) / self.games
            for own in map(self._batch.sharers_of, range(len(self.bots)))
        )

    @property
    def interval(self) -> tuple[Interval, ...]:
        """The 95% interval of each win rate, as (low, high)."""
        return tuple(wilson(rate, self.games) for rate in self.win_rate)

    @property
    def turns(self) -> float:
        """The mean length of a game."""
        return sum(self._arrays.turns) / self.games

    @property
    def reasons(self) -> dict[str, int]:
        """How many games ended in each way, the commonest first."""
        codes = self._arrays.reasons.tobytes()
        counts = Counter({name: codes.count(code % 256) for code, name in self._reasons().items()})
        return dict((+counts).most_common())

    def _reasons(self) -> dict[int, str]:
        return _OTHER_REASONS | dict(enumerate(self._job.rules.engine.reasons))

    def game(self, number: int) -> AnyGame:
        """Game `number` as it was played, at its last step. The first game is number 0.

        Raises:
            GhostError: If there is no such game.
        """
        number = self._checked_number(number)
        kept = self._batch.actions(range(number, number + 1))
        actions = list(runner_for(self._job.rules).actions_in(kept))
        reports = self._batch.reports.by_step(number)
        return replayed(self._job, number, self._arrays.steps[number], actions, reports)

    def _checked_number(self, number: object) -> int:
        return checks.whole_number(number, "The number of a game", 0, self.games - 1)

    def events(self, games: int | Iterable[int] | None = None) -> pd.DataFrame:
        """A row for each event: `game, turn, seat, kind, rule`, then the events' own fields.

        No card is hidden. `turn` counts from 0. `seat` is the event's own if it has one, and
        otherwise the seat that decided the step, which a chance step lacks.

            >>> events = gw.simulate(gw.TreasureHunters(), games=100, seed=1).events()
            >>> traps = events.query("kind == 'trapped'").groupby("room").size()

        Args:
            games: How many games, from the first; or a list of their numbers. All if left out.

        Raises:
            GhostError: If there is no such game, or the games have over ten million steps.
        """
        required("pandas", "A DataFrame")
        from ghostwidgets.analysis.events import MAX_STEPS, events_frame

        numbers: Sequence[int]
        if games is None:
            numbers = range(self.games)
        elif isinstance(games, Iterable) and not isinstance(games, str | bytes):
            numbers = list(dict.fromkeys(map(self._checked_number, islice(games, MAX_STEPS + 1))))
        else:
            numbers = range(min(checks.whole_number(games, "games", 1), self.games))
        return events_frame(self._job, self._batch, numbers)

    def to_frame(self) -> pd.DataFrame:
        """A row for each game and seat: `game, seat, bot, won, score, reason, turns`.

        With `on_error="forfeit"`, the column `error` says what a bot did wrong.

        Raises:
            GhostError: If that would be more than 50 million rows.
        """
        required("pandas", "A DataFrame")
        import numpy as np
        import pandas as pd

        players, arrays = self._batch.players, self._arrays
        if self.games * players > MAX_FRAME_ROWS:
            raise BadValue(
                f"A frame has at most {MAX_FRAME_ROWS:,} rows, and this one would have "
                f"{self.games * players:,}. Simulate fewer games, or read win_rate and reasons."
            )
        game = np.arange(self.games, dtype=np.int32).repeat(players)
        seat = np.tile(np.arange(players, dtype=np.int8), self.games)
        entry = np.asarray(arrays.entries) if self._job.settings.rotate else seat
        names = list(dict.fromkeys(self.bots))
        bot = np.array([names.index(name) for name in self.bots], np.int8)[entry]
        reasons, codes = sorted(self.reasons), np.zeros(256, np.int8)
        for code, name in self._reasons().items():
            codes[code] = reasons.index(name) if name in reasons else -1
        reason = codes[np.asarray(arrays.reasons)].repeat(players)
        columns = {
            "game": game,
            "seat": seat.astype(np.int32),
            "bot": pd.Categorical.from_codes(bot, pd.Index(names)),
            "won": np.array(SHARE)[np.asarray(arrays.sharers)],
            "score": np.array(arrays.scores),
            "reason": pd.Categorical.from_codes(reason, pd.Index(reasons)),
            "turns": np.asarray(arrays.turns).repeat(players),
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
        """Every chart that this game has, or just one `kind`, on your own axes if you like.

        Raises:
            GhostError: If the game has no such chart, or matplotlib is missing.
        """
        required("matplotlib.pyplot", "A plot")
        from ghostwidgets.analysis.charts.results import Charted, plot_results

        rules, endings = self._job.rules, (self.reasons, self._reasons())
        charted = Charted(
            self._title(), rules, self._arrays, entries_of(self), *endings, self.games
        )
        return plot_results(charted, kind, ax)

    def _title(self) -> str:
        rules = self._job.rules
        return f"{rules.title}, {counted(rules.players, 'player')}: {counted(self.games, 'game')}"

    def _table(self) -> Table:
        rows = [(who, bot, percent(rate), span(ends)) for who, bot, rate, ends in entries_of(self)]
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


# The rest of the package reaches inside the results through these, which keeps their surface small.


def job_of(results: Results) -> Job:
    return results._job


def batch_of(results: Results) -> Batch:
    return results._batch


def entries_of(results: Results) -> list[Entry]:
    """A team has one entry."""
    job, bots = job_of(results), results.bots
    if job.rules.cooperative:
        return [
            Entry("team", listed(dict.fromkeys(bots)), results.win_rate[0], results.interval[0])
        ]
    seats = ["each" if job.settings.rotate else str(seat) for seat in range(len(bots))]
    return list(map(Entry, seats, bots, results.win_rate, results.interval))
