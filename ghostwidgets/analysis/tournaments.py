"""`gw.tournament`: pairs of bots meet in every seating, on the same deals."""

from __future__ import annotations

import dataclasses
import math
import os
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Executor
from itertools import product
from typing import Literal

from ghostwidgets.analysis.competition.entrants import Entrants
from ghostwidgets.analysis.competition.standings import Seating, Tournament
from ghostwidgets.analysis.execution.isolation.workers import processes_for_each_core
from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.kept_reports import MAX_REPORTS_BYTES
from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.analysis.results import Results, batch_of
from ghostwidgets.analysis.simulation import check_size, checked_game, job_for, run
from ghostwidgets.core import checks
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.core.wording.words import counted

Bots = Mapping[str, Bot] | Sequence[Bot | os.PathLike[str]] | str | os.PathLike[str]

MAX_SEATINGS = 200_000
"""Of all the pairs together. Each is a batch of its own."""

_SECONDS_FOR_FILES = 5.0
_TRIAL_GAMES = 4


def tournament(
    game: AnyGame,
    bots: Bots,
    *,
    against: Bots | Bot | None = None,
    games: int = 200,
    seed: int | None = None,
    time_limit: float | None = None,
    on_error: Literal["raise", "forfeit"] = "forfeit",
    executor: Executor | None = None,
) -> Tournament:
    """Rates some bots by letting every pair of them meet on the same deals.

    Two bots share out the seats as evenly as they can, and play each deal in every such seating.
    In a team game each bot plays the whole team, and beats those that lose a deal that it wins.

        >>> result = gw.tournament(gw.Monsters(players=2), ["random", "greedy", "planner"], seed=1)
        >>> result.bots
        ('planner', 'greedy', 'random')

    Args:
        game: Its options, and the position to play on from, as for `gw.simulate`.
        bots: A dict of names and bots, a list of bots, or a folder or zip with a .py file or a
            folder for each student. Each file's function `bot` runs in a process of its own.
            A list may hold folders and zips too.
        against: Bots, given in the same way. Each of `bots` then meets only these, so the cost
            grows in step with the class.
        games: For each pair, or for each bot in a team game. It is rounded up to whole deals.
        seed: The results depend on this alone. It is the game's own if left out.
        time_limit: The seconds for a decision. If left out, 5 with files and no limit without.
            Loading a file does not count, and may take a minute.
        on_error: With "forfeit", a bot that fails loses that game. One that cannot play at all
            loses every game without being asked again. "raise" stops at the first fault.
        executor: Any `concurrent.futures.Executor`, to play the games on.

    Returns:
        The ratings, with `to_frame()`, `cross_table()`, `thinking_frame()`, `plot()` and the games.

    Raises:
        GhostError: For a wrong argument, a tournament that is too large, or a failure that is no
            bot's fault.
        BotError: If a bot fails and `on_error` is "raise".
    """
    required("numpy", "A tournament")
    from ghostwidgets.analysis.competition.scores import Scores

    game = checked_game(game)
    rules = rules_of(game)
    entrants = Entrants(rules, bots, against)
    if time_limit is None and entrants.has_files:
        time_limit = _SECONDS_FOR_FILES
    model = job_for(game, games=games, seed=seed, time_limit=time_limit, on_error=on_error)
    names, pairs = list(entrants.bots), entrants.pairs()
    patterns = [(0,) * rules.players] if rules.cooperative else _even_splits(rules.players)
    groups: Sequence[Seating] = [(name,) for name in names] if rules.cooperative else pairs
    deals = math.ceil(model.games / len(patterns))
    if (count := len(groups) * len(patterns)) > MAX_SEATINGS:
        raise BadValue(
            f"{len(names)} bots have {count:,} seatings at a table of {rules.players}, and the "
            f"limit is {MAX_SEATINGS:,}. Take fewer bots or a smaller table, or use against=."
        )
    check_size(count * deals, rules.players)
    given_seed = game.seed if seed is None else checks.seed_number(seed)
    model = dataclasses.replace(model, report_bytes=MAX_REPORTS_BYTES // (count + len(names)))

    def summarize(job: Job, batch: Batch) -> Results:
        return Results(job.with_functions_of(()), batch, given_seed)  # It holds no student's files.

    def play(seatings: Sequence[Seating], games: int) -> dict[Seating, Results]:
        order = _in_playing_order(seatings, names)
        jobs = [_job(model, entrants.bots, seating, games) for seating in order]
        results = dict(zip(order, run(jobs, summarize, executor), strict=True))
        return {seating: results[seating] for seating in seatings}

    functions = [name for name in names if callable(entrants.bots[name]) and model.forfeits]
    withdrawn = _failed_trials(functions, rules.players, play)
    seatings = [
        tuple(group[side] for side in pattern)
        for group in groups
        if withdrawn.keys().isdisjoint(group)
        for pattern in patterns
    ]
    played = play(seatings, deals)
    table = Scores(names, pairs, withdrawn, played, deals, len(patterns), rules.cooperative)
    each = "bot" if rules.cooperative else "pair"
    title = f"{rules.title}, {counted(rules.players, 'player')}: "
    title += f"{counted(deals * len(patterns), 'game')} for each {each}"
    batches = [*played.values(), *withdrawn.values()]
    return Tournament(
        title,
        table.standings(),
        table.shares(),
        table.broken,
        batches,
        _notes(withdrawn, batches),
        entrants.against,
        entrants.problems,
    )


def _notes(withdrawn: Collection[str], batches: Sequence[Results]) -> list[str]:
    notes = []
    if withdrawn:
        notes.append(f"{listed(withdrawn)} failed every trial game, and so forfeited the rest.")
    if (deals := min(batch_of(each).reports.first_dropped for each in batches)) < math.inf:
        notes.append(f"From deal {deals} on, the bots' reports did not all fit, and some are gone.")
    return notes


def _in_playing_order(seatings: Sequence[Seating], names: Sequence[str]) -> list[Seating]:
    """A few bots at a time meet each of the others in turn, so that few processes are started."""
    numbers = {name: number for number, name in enumerate(names)}
    staying = processes_for_each_core() - 2  # The others are the visitor, and the one before.

    def place(seating: Seating) -> tuple[int, int, int]:
        first, last = min(map(numbers.__getitem__, seating)), max(map(numbers.__getitem__, seating))
        return first // staying, last, first

    return sorted(seatings, key=place)


def _even_splits(players: int) -> list[tuple[int, ...]]:
    """Every way for sides 0 and 1 to take half of the seats each, as nearly as they can."""
    return [sides for sides in product((0, 1), repeat=players) if abs(2 * sum(sides) - players) < 2]


def _job(model: Job, bots: Mapping[str, Bot], seating: Seating, games: int) -> Job:
    seated = tuple(bots[name] for name in seating)
    return dataclasses.replace(model, bots=seated, labels=seating, games=games)


def _failed_trials(
    names: Sequence[str],
    players: int,
    play: Callable[[Sequence[Seating], int], dict[Seating, Results]],
) -> dict[str, Results]:
    """The bots that cannot play even against themselves. Nobody should wait for them again."""
    trials: dict[str, Results] = {}
    for games in 1, _TRIAL_GAMES:
        played = play([(name,) * players for name in names], games)
        trials = {seating[0]: each for seating, each in played.items() if _is_hopeless(each)}
        names = list(trials)
    return trials


def _is_hopeless(trial: Results) -> bool:
    """Whether it never made a move, or else hung or ended its process in every game."""
    stops = [each for each in trial.forfeits if each.cause in ("time limit", "crash")]
    return len(stops) == trial.games or (bool(trial.forfeits) and trial.decisions == 0)
