"""Plays single games through `Game`, for jobs that call a user's function, and replays any game."""

from __future__ import annotations

import math
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ghostwidgets.analysis.execution.jobs import Batch, Forfeit, Job
from ghostwidgets.analysis.execution.loops import FORFEIT, UNTIL, empty_arrays
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.execution.seeding import seeded_globals
from ghostwidgets.core.access import driver_of, history_of
from ghostwidgets.core.bots import author_name
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import BadValue, BotError
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.limits import MAX_STEPS
from ghostwidgets.core.luck import Purpose, luck
from ghostwidgets.core.moves import action_of

_LONGEST_REPORT = 4000


class Played(NamedTuple):
    """One game."""

    batch: Batch
    actions: list[int]


class Fault(NamedTuple):
    """Why a bot was stopped. `words` follow its name in a sentence."""

    cause: str
    words: str


def overtime(limit: float | None, *, loading: bool = False) -> Fault:
    words = "was still loading after" if loading else "went over the time limit of"
    return Fault("time limit", f"{words} {limit:g} s")


def crash(exit_code: int) -> Fault:
    return Fault("crash", f"ended its process, with exit code {exit_code}")


class DecisionTimer:
    """Times the decisions of users' bots. A worker's clock also tells its supervisor."""

    began = 0.0

    def start(self, step: int) -> None:
        self.began = time.perf_counter()

    def stop(self) -> float:
        return time.perf_counter() - self.began

    def accept(self, step: int, action: Any) -> None:
        pass


def play_here(job: Job, numbers: range, progress: Progress) -> Batch:
    """On this thread."""
    if not job.is_built_in:
        return gathered(
            job, numbers, [play_game(job, each, DecisionTimer(), progress) for each in numbers]
        )
    arrays = runner_for(job.rules).play(
        job.settings,
        [str(bot) for bot in job.bots],
        numbers,
        start=job.start,
        opening=None if job.opening is None else action_of(job.opening),
        values=job.settings.turns > 0,
        progress=progress,
    )
    return Batch(numbers, job.settings, arrays)


def gathered(job: Job, numbers: range, games: Sequence[Played]) -> Batch:
    batch = Batch(numbers, job.settings)
    for game in games:
        batch.add(game.batch)
    batch.keep_actions([game.actions for game in games])
    return batch


def play_game(job: Job, number: int, clock: DecisionTimer, progress: Progress) -> Played:
    game = job.new_game(number)
    with seeded_globals(luck(game.seed, 0, Purpose.BOT, 1)):
        return _refereed(job, number, game, clock, progress)


def _refereed(
    job: Job, number: int, game: AnyGame, clock: DecisionTimer, progress: Progress
) -> Played:
    history, seating = history_of(game), job.seating(number)
    choices: dict[int, Any] = {}
    while (seat := history.to_play()) != NOBODY and history.index < MAX_STEPS:
        progress.check()
        if job.until and _should_stop(job, game, number):
            played = _written_down(job, number, game)
            played.batch.arrays.reasons[0] = UNTIL
            return played
        bot, step = None if seat == CHANCE else job.bots[seating[seat]], history.index
        if not callable(bot):
            game.step(bot)
            continue
        clock.start(step)
        try:
            game.step(bot)
        except BotError as error:
            clock.stop()
            cause = "exception" if error.traceback else "illegal move"
            return _forfeited(job, number, game, cause, error)
        if clock.stop() > (job.time_limit or math.inf):
            return stopped(job, number, step, choices, overtime(job.time_limit))
        choices[step] = action_of(history.here.move)
        clock.accept(step, choices[step])
    return _written_down(job, number, game)


def _should_stop(job: Job, game: AnyGame, number: int) -> bool:
    try:
        return bool(job.until and job.until(game.state))
    except Exception as error:
        raise BadValue(f"In game {number}, until raised {error!r}.") from error


def replayed(job: Job, number: int, steps: int, choices: Mapping[int, Any]) -> AnyGame:
    """Calls no user's function. `choices` has their bots' actions, by the number of the step."""
    game, seating = job.new_game(number), job.seating(number)
    history = history_of(game)
    while history.index < steps:
        seat = history.to_play()
        bot = None if seat == CHANCE else job.bots[seating[seat]]
        if callable(bot):
            move = job.rules.move_for(choices[history.index], history.state)
            driver_of(game).advance(move, author_name(job.bot_names[seating[seat]]))
        else:
            game.step(bot)
    return game


def stopped(job: Job, number: int, step: int, choices: Mapping[int, Any], fault: Fault) -> Played:
    """The game in which a bot was stopped at this step."""
    game = replayed(job, number, step, choices)
    seat = history_of(game).to_play()
    name = job.bot_names[job.seating(number)[seat]]
    error = BotError(f"The bot {name} in seat {seat} {fault.words}.")
    return _forfeited(job, number, game, fault.cause, error)


def _forfeited(job: Job, number: int, game: AnyGame, cause: str, error: BotError) -> Played:
    """A team loses together. Otherwise the best of the other bots wins, as the scores stand."""
    if not job.forfeits:
        raise BotError(f"Game {number}: {error.message}", error.traceback) from error.__cause__
    seat = history_of(game).to_play()
    names = [job.bot_names[entry] for entry in job.seating(number)]
    played = _written_down(job, number, game)
    arrays = played.batch.arrays
    arrays.reasons[0] = FORFEIT
    if not job.rules.cooperative:
        others = [other for other in range(len(names)) if other != seat]
        rivals = [other for other in others if names[other] != names[seat]] or others
        best = max(arrays.scores[rival] for rival in rivals)
        winners = [rival for rival in rivals if arrays.scores[rival] == best]
        for winner in winners:
            arrays.sharers[winner] = len(winners)
    message, trace = error.message[:_LONGEST_REPORT], error.traceback[-_LONGEST_REPORT:]
    played.batch.forfeits.append(Forfeit(number, seat, names[seat], cause, message, trace))
    return played


def _written_down(job: Job, number: int, game: AnyGame) -> Played:
    history, players = history_of(game), job.rules.players
    arrays = empty_arrays(1, job.settings)
    runner_for(job.rules).loop.write_down(arrays, 0, history.state, job.rules.setup, players)
    if job.settings.rotate:
        for seat, entry in enumerate(job.seating(number)):
            arrays.entries[seat] = entry
    arrays.steps[0] = history.index
    arrays.decisions[0] = sum(step.seat >= 0 for step in history.line)
    actions = [int(part) for step in history.line[1:] for part in action_of(step.move)]
    return Played(Batch(range(number, number + 1), job.settings, arrays), actions)
