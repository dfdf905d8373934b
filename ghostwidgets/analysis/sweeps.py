"""`gw.sweep`: a simulation for each combination of some options."""

from __future__ import annotations

import inspect
import itertools
import math
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any

from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.loops import bot_in_seat
from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.analysis.results import Results
from ghostwidgets.analysis.simulation import job_for, run
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, GhostError, shown
from ghostwidgets.core.game import AnyGame

if TYPE_CHECKING:
    import pandas as pd

_MAX_POINTS = 10_000
_COLUMNS = ("seat", "bot", "win_rate", "low", "high", "games", "turns", "forfeits")


def sweep(
    make_game: Callable[..., AnyGame],
    grid: Mapping[str, Iterable[Any]],
    *,
    executor: Executor | None = None,
    **settings: Any,
) -> pd.DataFrame:
    """`simulate(make_game(**point), **settings)` for each point of a dict of lists.

    The frame has a row for each point and seat, or each point and bot if they rotate: the point's
    options, then `seat`, `bot`, `win_rate`, `low`, `high`, `games`, the mean of `turns`, and
    `forfeits`. Its `plot()` with no arguments draws the win rate against the first option.
    """
    required("pandas", "A sweep")
    from ghostwidgets.analysis.charts.sweep_frame import SweepFrame

    if not callable(make_game):
        raise BadValue(
            "make_game must make a game from the grid's options, as gw.Monsters does, "
            f"and {shown(make_game)} cannot be called."
        )
    known = [*inspect.signature(job_for).parameters, "executor"][1:]
    checks.known_names(settings, "argument of sweep", known)
    points = _points(grid)
    jobs = [job_for(_game_at(make_game, point), **settings) for point in points]
    found = zip(points, run(jobs, _rows, executor), strict=True)
    return SweepFrame([point | row for point, rows in found for row in rows])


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
    results = Results(job, batch, job.plan.seed)
    turns, faults = results.turns, [0] * batch.players
    for forfeit in batch.forfeits:
        faults[bot_in_seat(job.plan, forfeit.game, forfeit.seat)] += 1
    entries = zip(results.bots, results.win_rate, results.interval, faults, strict=True)
    rows = [
        (None if job.plan.rotate else seat, bot, rate, *interval, job.games, turns, forfeits)
        for seat, (bot, rate, interval, forfeits) in enumerate(entries)
    ]
    return [dict(zip(_COLUMNS, row, strict=True)) for row in rows]
