"""Plays single games through `Game`, for jobs that call a user's function, and replays any game."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from ghostwidgets.analysis.execution.jobs import Batch, Forfeit, Job, Thinking, elsewhere
from ghostwidgets.analysis.execution.kept_reports import KeptReports
from ghostwidgets.analysis.execution.loops import FORFEIT, UNTIL, empty_arrays
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.execution.seeding import seeded_globals
from ghostwidgets.core.access import driver_of, history_of
from ghostwidgets.core.bots import Bot, author_name
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import BadValue, BotError, IllegalMove
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.history.reports import Report
from ghostwidgets.core.limits import MAX_STEPS
from ghostwidgets.core.luck import Purpose, luck
from ghostwidgets.core.moves import action_of

_LONGEST_MESSAGE = 4000


class Played(NamedTuple):
    """One game."""

    batch: Batch
    actions: list[int]


class Choice(NamedTuple):
    """A decision of a user's function."""

    move: str
    report: Report | None
    seconds: float


class Fault(NamedTuple):
    """Why a user's function gave no decision. `cause` is as in `Forfeit`."""

    cause: str
    error: BotError
    seconds: float | None = None
    """How long it had thought, if that is known."""


def play_here(job: Job, numbers: range, progress: Progress) -> Batch:
    """On this thread."""
    if not job.is_built_in:
        return gathered(job, numbers, [_play_game(job, each, progress) for each in numbers])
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


def _play_game(job: Job, number: int, progress: Progress) -> Played:
    referee = Referee(job, number, progress)
    with seeded_for(referee.game):
        played = referee.play_on()
    assert played, "Every bot is in this process."
    return played


def seeded_for(game: AnyGame, party: int = 0) -> AbstractContextManager[None]:
    """Seeds the global generators for a game, differently for each party that has a process."""
    return seeded_globals(luck(game.seed, 0, Purpose.BOT, 1 + party))


def timed_step(game: AnyGame, bot: Bot, seconds: Callable[[], float]) -> Choice | Fault:
    """Lets a function take the next step. `seconds` reads a stopwatch that has just started."""
    try:
        game.step(bot)
    except BotError as error:
        return Fault("exception" if error.traceback else "illegal move", error, seconds())
    step = history_of(game).here
    return Choice(str(step.move), step.report, seconds())


def replayed(
    job: Job, number: int, steps: int, actions: Sequence[Any], reports: Mapping[int, Report]
) -> AnyGame:
    """Calls no user's function. `actions` and `reports` have their part, by the step's number."""
    game, seating = job.new_game(number), job.seating(number)
    history = history_of(game)
    while (step := history.index) < steps:
        seat = history.to_play()
        bot = None if seat == CHANCE else job.bots[seating[seat]]
        if callable(bot):
            move = job.rules.move_for(actions[step], history.state)
            by = author_name(job.bot_names[seating[seat]])
            driver_of(game).advance(move, by, reports.get(step))
        else:
            game.step(bot)
    return game


class Referee:
    """Plays one game of a job, and writes down its result."""

    def __init__(self, job: Job, number: int, progress: Progress | None = None) -> None:
        self._job, self._number, self._progress = job, number, progress or Progress(quiet=True)
        self._seating = job.seating(number)
        self._names = [job.bot_names[entry] for entry in self._seating]
        self._seconds: defaultdict[str, list[float]] = defaultdict(list)
        self.game = job.new_game(number)
        self._history = history_of(self.game)

    def play_on(self) -> Played | None:
        """To the end, or with None up to a decision of a bot that is in another process."""
        history = self._history
        while (seat := history.to_play()) != NOBODY and history.index < MAX_STEPS:
            self._progress.check()
            if self._should_stop():
                played = self._written_down()
                played.batch.arrays.reasons[0] = UNTIL
                return played
            bot = None if seat == CHANCE else self._job.bots[self._seating[seat]]
            if bot is elsewhere:
                return None
            if not callable(bot):
                self.game.step(bot)
                continue
            answer = timed_step(self.game, bot, _stopwatch())
            if isinstance(answer, Fault):
                return self._forfeited(answer)
            self._seconds[self._names[seat]].append(answer.seconds)
        return self._written_down()

    def play_on_from(self, answer: Choice | Fault) -> Played | None:
        """Takes the answer of the bot that `play_on` stopped for. It trusts no move."""
        if isinstance(answer, Fault):
            return self._forfeited(answer)
        seat = self._history.to_play()
        name = self._names[seat]
        try:
            move = self._history.checked(answer.move)
        except IllegalMove as refusal:
            words = f"The bot {name} in seat {seat} chose {answer.move!r}, which is illegal"
            error = BotError(f"{words}: {refusal}")
            return self._forfeited(Fault("illegal move", error, answer.seconds))
        driver_of(self.game).advance(move, author_name(name), answer.report)
        self._seconds[name].append(answer.seconds)
        return self.play_on()

    def actions_since(self, step: int) -> list[int]:
        """The numbers of the actions that followed this step, one after another."""
        steps = self._history.line[step + 1 :]
        return [int(part) for each in steps for part in action_of(each.move)]

    def _should_stop(self) -> bool:
        try:
            return bool(self._job.until and self._job.until(self.game.state))
        except Exception as error:
            raise BadValue(f"In game {self._number}, until raised {error!r}.") from error

    def _forfeited(self, fault: Fault) -> Played:
        """A team loses together. Otherwise the best of the other bots wins, as the scores stand."""
        job, number, names = self._job, self._number, self._names
        seat, (cause, error, seconds) = self._history.to_play(), fault
        if not job.forfeits:
            raise BotError(f"Game {number}: {error.message}", error.traceback) from error.__cause__
        if seconds is not None:
            self._seconds[names[seat]].append(seconds)
        played = self._written_down()
        arrays = played.batch.arrays
        arrays.reasons[0] = FORFEIT
        if not job.rules.cooperative:
            others = [other for other in range(len(names)) if other != seat]
            rivals = [other for other in others if names[other] != names[seat]] or others
            best = max(arrays.scores[rival] for rival in rivals)
            winners = [rival for rival in rivals if arrays.scores[rival] == best]
            for winner in winners:
                arrays.sharers[winner] = len(winners)
        message, trace = error.message[:_LONGEST_MESSAGE], error.traceback[-_LONGEST_MESSAGE:]
        played.batch.forfeits.append(Forfeit(number, seat, names[seat], cause, message, trace))
        return played

    def _written_down(self) -> Played:
        job, number, history = self._job, self._number, self._history
        rules, arrays = job.rules, empty_arrays(1, job.settings)
        runner_for(rules).loop.write_down(arrays, 0, history.state, rules.setup, rules.players)
        if job.settings.rotate:
            for seat, entry in enumerate(self._seating):
                arrays.entries[seat] = entry
        arrays.steps[0] = history.index
        arrays.decisions[0] = sum(step.seat >= 0 for step in history.line)
        batch = Batch(range(number, number + 1), job.settings, arrays)
        batch.thinking = {
            name: Thinking(len(each), sum(each), max(each)) for name, each in self._seconds.items()
        }
        batch.reports = KeptReports.of_game(number, self.game.reports, job.report_bytes)
        return Played(batch, self.actions_since(0))


def _stopwatch() -> Callable[[], float]:
    began = time.perf_counter()
    return lambda: time.perf_counter() - began
