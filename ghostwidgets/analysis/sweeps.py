"""`gw.sweep`: a simulation for each combination of some options."""

from __future__ import annotations

import dataclasses
import inspect
import itertools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any, Literal

from ghostwidgets.analysis.execution.jobs import Batch, Job, distinct_names
from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.analysis.results import Results
from ghostwidgets.analysis.simulation import job_for, run
from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.errors import BadValue, GhostError, shown
from ghostwidgets.core.game import AnyGame

if TYPE_CHECKING:
    import pandas as pd

_MAX_POINTS = 10_000
_COLUMNS = ("seat", "bot", "win_rate", "low", "high", "games", "turns", "forfeits")


@checks.known_keywords("argument of sweep")
def sweep(
    make_game: Callable[..., AnyGame],
    grid: Mapping[str, Iterable[Any]],
    *,
    bots: Bot | Sequence[Bot] | None = None,
    games: int = 1000,
    seed: int | None = None,
    rotate: bool = False,
    until: Callable[[Any], object] | None = None,
    time_limit: float | None = None,
    on_error: Literal["raise", "forfeit"] = "raise",
    executor: Executor | None = None,
) -> pd.DataFrame:
    """Simulates a game for every combination of some options, or of some bots.

        >>> grid = {"hauntings_to_lose": [4, 5, 6], "bots": ["greedy", "planner"]}
        >>> frame = gw.sweep(gw.TreasureHunters, grid, games=500, seed=1)
        >>> figure = frame.plot()

    Args:
        make_game: Makes a game from keywords, as `gw.Monsters` does.
        grid: A list of values for each keyword. The key "bots" lists who plays: each value is one
            bot, or a list with one for each seat.
        bots, games, seed, rotate, until, time_limit, on_error, executor: As for `gw.simulate`,
            and the same at every point.

    Returns:
        A DataFrame with a row for each point and seat, or each point and bot if they rotate: the
        point's options, then `seat, bot, win_rate, low, high, games, turns, forfeits`. Its `plot()`
        with no arguments draws the win rate against the first option.

    Raises:
        GhostError: For a wrong argument, or a grid of more than 10,000 points.
        BotError: If a bot fails and `on_error` is "raise".
    """
    required("pandas", "A sweep")
    from ghostwidgets.analysis.charts.sweep_frame import SweepFrame

    if not callable(make_game):
        raise BadValue(
            "make_game must make a game from the grid's options, as gw.Monsters does, "
            f"and {shown(make_game)} cannot be called."
        )
    points = _points(grid)
    sweeps_bots = "bots" in grid and not _has_parameter(make_game, "bots")
    if sweeps_bots and bots is not None:
        raise BadValue("bots is both a key of the grid and an argument. Give it only once.")
    jobs = []
    for point in points:
        options = dict(point)
        players = options.pop("bots") if sweeps_bots else bots
        job = job_for(
            _game_at(make_game, options),
            bots=players,
            games=games,
            seed=seed,
            rotate=rotate,
            until=until,
            time_limit=time_limit,
            on_error=on_error,
        )
        jobs.append(job)
    if sweeps_bots:
        jobs = _named_alike(jobs)
        for point, job in zip(points, jobs, strict=True):
            names = job.bot_names
            point["bots"] = ", ".join(names if len(set(names)) > 1 else names[:1])
    found = zip(points, run(jobs, _rows, executor), strict=True)
    return SweepFrame([point | row for point, rows in found for row in rows])


def _has_parameter(function: Callable[..., object], name: str) -> bool:
    try:
        return name in inspect.signature(function).parameters
    except (TypeError, ValueError):  # Some built-in functions have no signature.
        return False


def _named_alike(jobs: Sequence[Job]) -> list[Job]:
    """Each bot has one name through the whole sweep, and no two share one."""
    names = iter(distinct_names([bot for job in jobs for bot in job.bots]))
    return [dataclasses.replace(job, labels=tuple(next(names) for _ in job.bots)) for job in jobs]


def _points(grid: object) -> list[dict[str, Any]]:
    axes = {}
    for name, values in checks.mapping(grid, "The grid").items():
        if not isinstance(name, str) or name in _COLUMNS:
            raise BadValue(f"A key of the grid is the name of an option, and not {shown(name)}.")
        if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
            raise BadValue(f"The grid needs a list of values for {name}, not {shown(values)}.")
        axes[name] = list(itertools.islice(values, _MAX_POINTS + 1))
        if not axes[name]:
            raise BadValue(f"The grid has no values for {name}.")
    if math.prod(map(len, axes.values())) > _MAX_POINTS:
        raise BadValue(f"The grid has more than {_MAX_POINTS:,} points.")
    return [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]


def _game_at(make_game: Callable[..., AnyGame], point: dict[str, Any]) -> AnyGame:
    try:
        return make_game(**point)
    except (GhostError, TypeError) as error:
        raise BadValue(f"make_game failed at {shown(point)}: {error}") from error


def _rows(job: Job, batch: Batch) -> list[dict[str, Any]]:
    results = Results(job, batch, job.settings.seed)
    turns, faults = results.turns, [0] * batch.players
    for forfeit in batch.forfeits:
        faults[job.seating(forfeit.game)[forfeit.seat]] += 1
    entries = zip(results.bots, results.win_rate, results.interval, faults, strict=True)
    rows = [
        (None if job.settings.rotate else seat, bot, rate, *interval, job.games, turns, forfeits)
        for seat, (bot, rate, interval, forfeits) in enumerate(entries)
    ]
    return [dict(zip(_COLUMNS, row, strict=True)) for row in rows]
