"""`gw.simulate`: many games from one position."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from numbers import Real
from typing import Any, Literal, TypeVar

from ghostwidgets.analysis.execution.jobs import Batch, Job, known_to
from ghostwidgets.analysis.execution.loops import NEW_DEAL, LoopSettings
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.scheduling import play_all, prepare
from ghostwidgets.analysis.results import Results
from ghostwidgets.core import checks
from ghostwidgets.core.access import history_of, provenance_of
from ghostwidgets.core.bots import Bot, checked_bot
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.core.luck import folded
from ghostwidgets.core.own_rules import refuse_own_rules
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.words import counted

MAX_GAMES = 100_000_000
MAX_SEATS_PLAYED = 200_000_000
"""Games times seats. The results of so many take up to 2.1 GB."""


Summary = TypeVar("Summary")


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

        >>> results = gw.simulate(gw.Monsters(players=2), bots=["planner", "greedy"], rotate=True)
        >>> results.win_rate[0] > 0.5
        True

    Args:
        game: A `gw.TreasureHunters` or a `gw.Monsters`.
        bots: One bot, or a list with one for each seat. "planner" if left out.
        games: How many. Games times seats may be 200 million at most.
        seed: The results depend on this alone. It is the game's own if left out. The global
            generators of `random` and numpy are seeded for each game, and put back afterwards.
        rotate: Gives each bot every seat, and every order of play, equally often.
        until: Stops a game, with no winner, as soon as `until(state)` is true.
        time_limit: The seconds that a function may take for a decision.
        on_error: With "forfeit", a bot that fails loses that game and the batch goes on.
        executor: Any `concurrent.futures.Executor`, to play the games on.

    Returns:
        The results, with `win_rate`, `interval`, `to_frame()`, `events()`, `game(i)` and `plot()`.

    Raises:
        GhostError: For a wrong argument, or a subclass with its own `step` or `play`.
        BotError: If a bot fails and `on_error` is "raise".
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
    jobs: Sequence[Job], summarize: Callable[[Job, Batch], Summary], executor: Executor | None
) -> list[Summary]:
    progress = Progress()
    if executor is None:
        prepare(jobs, progress)
    elif not isinstance(executor, Executor):
        advice = " Pass client.get_executor()." if hasattr(executor, "get_executor") else ""
        raise BadValue(
            f"executor must be a concurrent.futures.Executor, not {shown(executor)}.{advice}"
        )
    games = sum(job.games for job in jobs)
    try:
        with progress.counting(games, "games"):
            return play_all(jobs, progress, summarize, executor)
    except MemoryError:
        raise BadValue(f"This computer has too little memory for {games:,} games.") from None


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
    history = history_of(game)
    rules = history.rules
    if until is not None and not callable(until):
        raise BadValue(f"until must be a function that takes a state, not {shown(until)}.")
    with history.lock:
        seat = history.to_play()
        start, knower = known_to(rules, history.state, seat if seat >= 0 else "all")
        if provenance_of(game).is_dealt and history.index == 0:
            knower = NEW_DEAL
    seed = game.seed if seed is None else checks.seed_number(seed)
    games = checks.whole_number(games, "games", 1, MAX_GAMES)
    check_size(games, rules.players)
    return Job(
        type(game),
        rules,
        start,
        LoopSettings(folded(seed), rules.players, knower, checks.switch(rotate, "rotate")),
        one_for_each_seat(rules, bots),
        games,
        until=until,
        time_limit=None if time_limit is None else _seconds(time_limit),
        forfeits=checks.one_of(on_error, "on_error", ("raise", "forfeit")) == "forfeit",
        names=game.names,
    )


def check_size(games: int, players: int) -> None:
    if games * players > MAX_SEATS_PLAYED:
        raise BadValue(
            f"{games:,} games would not fit in memory: with {players} seats the limit is "
            f"{MAX_SEATS_PLAYED // players:,} at a time. Play more in parts, with different seeds."
        )


def checked_game(game: object) -> AnyGame:
    """A game whose rules are those that the loop plays."""
    if isinstance(game, Game):
        refuse_own_rules(game)
        return game
    advice = ""
    if isinstance(game, type) and issubclass(game, Game):
        advice = f" Write {game.__name__}() to make one."
    elif isinstance(getattr(game, "game", None), Game):
        advice = " Pass the widget's .game."
    raise BadValue(f"A game is needed, not {shown(game)}.{advice}")


def one_for_each_seat(rules: AnyRules, bots: object) -> tuple[Bot, ...]:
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
