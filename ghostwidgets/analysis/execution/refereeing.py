"""Plays single games through `Game`, for jobs that call a user's function, and replays any game."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ghostwidgets.analysis.execution.jobs import Batch, Forfeit, Job
from ghostwidgets.analysis.execution.loops import FORFEIT, UNTIL, blank_sheet, bot_in_seat
from ghostwidgets.analysis.execution.progress import Watch
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.core.bots import bot_name
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import BadValue, BotError
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.limits import MAX_STEPS
from ghostwidgets.core.moves import action_of

_LONGEST_REPORT = 4000


class Played(NamedTuple):
    batch: Batch
    choices: list[str]


class Clock:
    """Times the decisions of users' bots. A worker's clock also tells its supervisor."""

    began = 0.0

    def start(self, step: int) -> None:
        self.began = time.perf_counter()

    def stop(self) -> float:
        return time.perf_counter() - self.began

    def accept(self, move: str) -> None:
        pass


def play_game(job: Job, number: int, clock: Clock, watch: Watch) -> Played:
    game = job.new_game(number)
    timeline = timeline_of(game)
    choices: list[str] = []
    while (seat := timeline.to_play()) != NOBODY and timeline.index < MAX_STEPS:
        watch.check()
        if job.until and _should_stop(job, game, number):
            played = _written_down(job, number, game, choices)
            played.batch.sheet.reasons[0] = UNTIL
            return played
        bot = None if seat == CHANCE else job.bot_for(number, seat)
        if not callable(bot):
            game.step(bot)
            continue
        clock.start(timeline.index)
        try:
            game.step(bot)
        except BotError as error:
            clock.stop()
            cause = "exception" if error.traceback else "illegal move"
            return _forfeited(job, number, game, choices, cause, error)
        if clock.stop() > (job.time_limit or float("inf")):
            return stopped(job, number, timeline.index - 1, choices, None)
        choices.append(str(timeline.here.move))
        clock.accept(choices[-1])
    return _written_down(job, number, game, choices)


def _should_stop(job: Job, game: AnyGame, number: int) -> bool:
    try:
        return bool(job.until and job.until(game.state))
    except Exception as error:
        raise BadValue(f"In game {number}, until raised {error!r}.") from error


def replayed(job: Job, number: int, steps: int, choices: Iterable[str]) -> AnyGame:
    """Calls no user's function: their bots' moves are the `choices`."""
    game, recorded = job.new_game(number), iter(choices)
    timeline = timeline_of(game)
    while timeline.index < steps:
        seat = timeline.to_play()
        bot = None if seat == CHANCE else job.bot_for(number, seat)
        if callable(bot):
            game.play(next(recorded))
        else:
            game.step(bot)
    return game


def stopped(job: Job, number: int, step: int, choices: list[str], exit_code: int | None) -> Played:
    """The game in which a bot ran out of time at this step, or ended its process with a code."""
    game = replayed(job, number, step, choices)
    seat = timeline_of(game).to_play()
    who = f"The bot {bot_name(job.bot_for(number, seat))} in seat {seat}"
    if exit_code is None:
        cause, what = "time limit", f"went over the time limit of {job.time_limit:g} s"
    else:
        cause, what = "crash", f"ended its process, with exit code {exit_code}"
    return _forfeited(job, number, game, choices, cause, BotError(f"{who} {what}."))


def _forfeited(
    job: Job, number: int, game: AnyGame, choices: list[str], cause: str, error: BotError
) -> Played:
    """A team loses together. Otherwise the best of the other seats wins, as the scores stand."""
    if not job.forfeits:
        raise BotError(f"Game {number}: {error.message}", error.traceback) from error.__cause__
    seat = timeline_of(game).to_play()
    played = _written_down(job, number, game, choices)
    sheet = played.batch.sheet
    sheet.reasons[0] = FORFEIT
    others = {other: score for other, score in enumerate(sheet.scores) if other != seat}
    if not job.rules.cooperative:
        winners = [other for other, score in others.items() if score == max(others.values())]
        for winner in winners:
            sheet.sharers[winner] = len(winners)
    name = job.bot_names[bot_in_seat(job.plan, number, seat)]
    message, trace = error.message[:_LONGEST_REPORT], error.traceback[-_LONGEST_REPORT:]
    played.batch.forfeits.append(Forfeit(number, seat, name, cause, message, trace))
    return played


def _written_down(job: Job, number: int, game: AnyGame, choices: list[str]) -> Played:
    timeline, players = timeline_of(game), job.rules.players
    sheet = blank_sheet(1, players)
    runner_for(job.rules).loop.write_down(sheet, 0, timeline.state, job.rules.setup, players)
    sheet.steps[0] = timeline.index
    sheet.decisions[0] = sum(step.seat >= 0 for step in timeline.line)
    return Played(Batch(range(number, number + 1), job.plan, sheet), choices)


def gathered(job: Job, numbers: range, games: Sequence[Played]) -> Batch:
    batch = Batch(numbers, job.plan)
    for game in games:
        batch.add(game.batch)
    batch.keep_choices([game.choices for game in games])
    return batch


def play_here(job: Job, numbers: range, watch: Watch) -> Batch:
    """On this thread."""
    if not job.is_built_in:
        return gathered(job, numbers, [play_game(job, each, Clock(), watch) for each in numbers])
    bots = [str(bot) for bot in job.bots]
    opening = None if job.opening is None else action_of(job.opening)
    plan, is_cut = job.plan, job.plan.turns > 0
    sheet = runner_for(job.rules).play(
        plan, bots, numbers, start=job.start, opening=opening, values=is_cut, watch=watch
    )
    return Batch(numbers, plan, sheet)
