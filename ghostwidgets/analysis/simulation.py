"""`gw.simulate`: many games from one position."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from numbers import Real
from typing import Any, Literal, TypeVar

from ghostwidgets.analysis.execution.jobs import Batch, Job, known_to
from ghostwidgets.analysis.execution.loops import NEW_DEAL, Plan
from ghostwidgets.analysis.execution.progress import Watch
from ghostwidgets.analysis.execution.scheduling import play_all, prepare
from ghostwidgets.analysis.results import Results
from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot, checked_bot
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game, contents_of
from ghostwidgets.core.luck import folded
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.words import counted

MAX_GAMES = 100_000_000

Digest = TypeVar("Digest")


def simulate(
    game: AnyGame,
    *,
    bots: Bot | Sequence[Bot] | None = None,
    games: int = 1000,
    seed: int | None = None,
    rotate: bool = False,
    until: Callable[[Any], object] | None = None,
    time_limit: float | None = None,
    on_error: Literal["raise", "forfeit"] = "raise",
    executor: Executor | None = None,
) -> Results:
    """Plays on from the game's position many times, and leaves the game as it is.

    Each game has new luck, and the cards that the seat to play cannot see are dealt again. A game
    still at its ordinary set-up is dealt anew.

    bots: one bot, or a list with one for each seat, which `rotate` moves round the table.
    seed: the results depend on this alone. It is the game's own if left out.
    until: stops a game, with no winner, as soon as `until(state)` is true.
    time_limit: the seconds that a function may take for a decision.
    on_error: with "forfeit", a bot that fails loses that game and the batch goes on.
    executor: any `concurrent.futures.Executor`, to play the games on.
    """
    job = job_for(
        game,
        bots=bots,
        games=games,
        seed=seed,
        rotate=rotate,
        until=until,
        time_limit=time_limit,
        on_error=on_error,
    )
    given = game.seed if seed is None else checks.seed_number(seed)
    return run([job], lambda job, batch: Results(job, batch, given), executor)[0]


def run(
    jobs: Sequence[Job], digest: Callable[[Job, Batch], Digest], executor: Executor | None
) -> list[Digest]:
    watch = Watch()
    if executor is None:
        prepare(jobs, watch)
    elif not isinstance(executor, Executor):
        advice = " Pass client.get_executor()." if hasattr(executor, "get_executor") else ""
        raise BadValue(
            f"executor must be a concurrent.futures.Executor, not {shown(executor)}.{advice}"
        )
    with watch.counting(sum(job.games for job in jobs), "games"):
        return play_all(jobs, watch, digest, executor)


def job_for(
    game: object,
    *,
    bots: object = None,
    games: object = 1000,
    seed: object = None,
    rotate: object = False,
    until: Callable[[Any], object] | None = None,
    time_limit: object = None,
    on_error: object = "raise",
) -> Job:
    game = checked_game(game)
    timeline, own_seed, dealt, _ = contents_of(game)
    rules = timeline.rules
    if until is not None and not callable(until):
        raise BadValue(f"until must be a function that takes a state, not {shown(until)}.")
    with timeline.lock:
        seat = timeline.to_play()
        start, knower = known_to(rules, timeline.state, seat if seat >= 0 else "all")
        if dealt and timeline.index == 0:
            knower = NEW_DEAL
    seed = own_seed if seed is None else checks.seed_number(seed)
    return Job(
        type(game),
        rules,
        start,
        Plan(folded(seed), rules.players, knower, checks.switch(rotate, "rotate")),
        _one_for_each_seat(rules, bots),
        checks.whole_number(games, "games", 1, MAX_GAMES),
        until=until,
        time_limit=None if time_limit is None else _seconds(time_limit),
        forfeits=checks.one_of(on_error, "on_error", ("raise", "forfeit")) == "forfeit",
    )


def checked_game(game: object) -> AnyGame:
    if isinstance(game, Game):
        return game
    advice = ""
    if isinstance(game, type) and issubclass(game, Game):
        advice = f" Write {game.__name__}() to make one."
    elif isinstance(getattr(game, "game", None), Game):
        advice = " Pass the widget's .game."
    raise BadValue(f"A game is needed, not {shown(game)}.{advice}")


def _one_for_each_seat(rules: AnyRules, bots: object) -> tuple[Bot, ...]:
    if not isinstance(bots, list | tuple):
        return (checked_bot(rules, bots),) * rules.players
    if len(bots) != rules.players:
        raise BadValue(
            f"bots has {counted(len(bots), 'entry', 'entries')}, and the game has "
            f"{counted(rules.players, 'seat')}. Give one bot, or one for each seat."
        )
    return tuple(checked_bot(rules, bot) for bot in bots)


def _seconds(value: object) -> float:
    if isinstance(value, Real) and not isinstance(value, bool):
        number: Any = value
        if 0 < number < 1e9 or number == math.inf:
            return float(number)
    raise BadValue(f"time_limit must be a number of seconds above 0, not {shown(value)}.")
