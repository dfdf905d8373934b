"""Plays single games through `Game`, for jobs that call a user's function, and replays any game."""

from __future__ import annotations

import math
import time
from collections.abc import Collection, Mapping, Sequence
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
from ghostwidgets.core.errors import BadValue, BotError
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
    """One decision of a user's function."""

    action: Any
    report: Report | None = None
    seconds: float = 0.0


class Fault(NamedTuple):
    """Why a bot was stopped. `words` follow its name in a sentence."""

    cause: str
    words: str
    seconds: float | None = None
    """How long it had thought, if that is known."""


def overtime(limit: float | None, seconds: float | None) -> Fault:
    return Fault("time limit", f"went over the time limit of {limit:g} s", seconds)


class DecisionTimer:
    """Times the decisions of users' bots. In a bot's own process, it also tells the worker."""

    def start(self, bot: Bot) -> None:
        self._began = time.perf_counter()

    def stop(self) -> float:
        return time.perf_counter() - self._began

    def accept(self, step: int, choice: Choice) -> None:
        pass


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
    with referee.seeded_globals():
        played = referee.play_on(DecisionTimer())
    assert played, "Every bot is in this process."
    return played


def replayed(job: Job, number: int, steps: int, choices: Mapping[int, Choice]) -> AnyGame:
    """A game up to this step. It calls no user's function, since `choices` has theirs by step."""
    referee = Referee(job, number, choices=choices)
    while history_of(referee.game).index < steps:
        referee.take_known_step()
    return referee.game


def stopped(
    job: Job, number: int, choices: Mapping[int, Choice], fault: Fault, entries: Collection[int]
) -> Played:
    """The game in which the bot with these entries was stopped, after these choices."""
    referee = Referee(job.with_functions_of(()), number, choices=choices)
    if played := referee.play_on(DecisionTimer()):
        return played  # It had made all its decisions.
    to_play = referee.entry_to_play()
    seat = job.seating(number).index(to_play if to_play in entries else min(entries))
    error = BotError(f"The bot {referee.names[seat]} in seat {seat} {fault.words}.")
    return referee.forfeited(seat, fault.cause, error, fault.seconds)


class Referee:
    """Plays one game of a job. `choices` holds the decisions of users' functions, by step."""

    def __init__(
        self,
        job: Job,
        number: int,
        progress: Progress | None = None,
        choices: Mapping[int, Choice] | None = None,
    ) -> None:
        self._job, self._number, self._progress = job, number, progress or Progress(quiet=True)
        self._seating = job.seating(number)
        self.names = [job.bot_names[entry] for entry in self._seating]
        self.game = job.new_game(number)
        self._history = history_of(self.game)
        self.choices = dict(choices or {})

    def seeded_globals(self, party: int = 0) -> AbstractContextManager[None]:
        """Seeds the global generators for this game, differently in each process that plays it."""
        return seeded_globals(luck(self.game.seed, 0, Purpose.BOT, 1 + party))

    def entry_to_play(self) -> int:
        return self._seating[self._history.to_play()]

    def play_on(self, timer: DecisionTimer) -> Played | None:
        """To the end, or with None up to a decision of a bot that is in another process."""
        history = self._history
        while history.to_play() != NOBODY and history.index < MAX_STEPS:
            self._progress.check()
            if self._should_stop():
                played = self._written_down()
                played.batch.arrays.reasons[0] = UNTIL
                return played
            bot = self._bot_to_play()
            if not callable(bot) or history.index in self.choices:
                self.take_known_step()
            elif bot is elsewhere:
                return None
            elif lost := self._ask(bot, timer):
                return lost
        return self._written_down()

    def take_known_step(self) -> None:
        """Takes a step of chance or of a built-in bot, or one from `choices`."""
        history, bot = self._history, self._bot_to_play()
        if callable(bot):
            choice, by = self.choices[history.index], author_name(self.names[history.to_play()])
            move = self._job.rules.move_for(choice.action, history.state)
            driver_of(self.game).advance(move, by, choice.report)
        else:
            self.game.step(bot)

    def _bot_to_play(self) -> Bot | None:
        seat = self._history.to_play()
        return None if seat == CHANCE else self._job.bots[self._seating[seat]]

    def _ask(self, bot: Bot, timer: DecisionTimer) -> Played | None:
        """Lets a function decide. If it fails, this returns the forfeited game."""
        job, history = self._job, self._history
        seat, step = history.to_play(), history.index
        timer.start(bot)
        try:
            self.game.step(bot)
        except BotError as error:
            cause = "exception" if error.traceback else "illegal move"
            return self.forfeited(seat, cause, error, timer.stop())
        if (seconds := timer.stop()) > (job.time_limit or math.inf):
            fault = overtime(job.time_limit, seconds)
            return stopped(job, self._number, self.choices, fault, [self._seating[seat]])
        self.choices[step] = Choice(action_of(history.here.move), history.here.report, seconds)
        timer.accept(step, self.choices[step])
        return None

    def _should_stop(self) -> bool:
        try:
            return bool(self._job.until and self._job.until(self.game.state))
        except Exception as error:
            raise BadValue(f"In game {self._number}, until raised {error!r}.") from error

    def forfeited(self, seat: int, cause: str, error: BotError, seconds: float | None) -> Played:
        """Ends the game by a seat's fault, after it has thought for these seconds.

        A team loses together. Otherwise the best of the other bots wins, as the scores stand.
        """
        job, number, names = self._job, self._number, self.names
        if not job.forfeits:
            raise BotError(f"Game {number}: {error.message}", error.traceback) from error.__cause__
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
        if seconds is not None:
            played.batch.add_thinking(names[seat], Thinking(1, seconds, seconds))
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
        for step, (_, _, seconds) in self.choices.items():
            seat = history.line[step + 1].seat
            batch.add_thinking(self.names[seat], Thinking(1, seconds, seconds))
        batch.reports = KeptReports.of_game(number, self.game.reports, job.report_bytes)
        actions = [int(part) for step in history.line[1:] for part in action_of(step.move)]
        return Played(batch, actions)
