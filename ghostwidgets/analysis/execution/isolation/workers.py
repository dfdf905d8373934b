"""Plays games on one core, by carrying messages between a referee's process and the bots'.

No guarded bot runs where the game is refereed. So whatever one does to its process, it can only
lose its own games.
"""

from __future__ import annotations

import math
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from ghostwidgets.analysis.execution.isolation.child_process import ChildProcess
from ghostwidgets.analysis.execution.isolation.parties import DividedJob, Party
from ghostwidgets.analysis.execution.isolation.serving import (
    LOADING,
    THINKING,
    Waiting,
    serve_as_party,
    serve_as_referee,
)
from ghostwidgets.analysis.execution.isolation.stopwatch import Stopwatch
from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.processes import core_count
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.refereeing import Choice, Fault, Played, gathered
from ghostwidgets.core.errors import BotError, GhostError

LOADING_SECONDS = 60.0
_SILENT_SECONDS = 60.0
"""Before a decision begins, where only a bot's leftovers can make its process hang."""
_ATTEMPTS = 3
_KILLED = -9
"""The exit code of a process that was killed from outside, as when memory runs short."""
# A process times a bot that does answer. This allows for news of the answer to travel.
_GRACE = 0.1
_POLL = 0.02


def processes_for_each_core() -> int:
    """How many bots a worker keeps alive if rivals meet. Each takes 2 of macOS's 256 open files."""
    return max(4, min(8, 64 // core_count()))


@dataclass(eq=False)
class _Phase:
    """What a party's process is doing, if anything yet, and for how many seconds it may."""

    process: ChildProcess
    doing: str | None
    limit: float | None
    stopwatch: Stopwatch | None = None
    is_overdue: bool = False


class _PlayAgain(Exception):
    """A process ended, and perhaps through no bot's fault."""


@dataclass
class _Game:
    """One game to play, and how often each process has ended in it. None is the referee's key."""

    job: Job
    pickles: DividedJob
    number: int
    losses: Counter[tuple[int, ...] | None] = field(default_factory=Counter)

    def may_try_again(self, key: tuple[int, ...] | None) -> bool:
        self.losses[key] += 1
        return self.losses[key] < _ATTEMPTS

    def name_in(self, seat: int) -> str:
        return self.job.bot_names[self.job.seating(self.number)[seat]]

    def fault(self, seat: int, cause: str, words: str, seconds: float | None = None) -> Fault:
        error = BotError(f"The bot {self.name_in(seat)} in seat {seat} {words}.")
        return Fault(cause, error, seconds)

    def overtime(self, seat: int, seconds: float | None) -> Fault:
        words = f"went over the time limit of {self.job.time_limit:g} s"
        return self.fault(seat, "time limit", words, seconds)


class Worker:
    """Starts each process when it is first needed, and again after a fault. Close it."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._referee: ChildProcess | None = None
        self._parties: dict[tuple[int, ...], ChildProcess] = {}
        """By their keys. The first has been unused for longest."""
        self._room = 1
        self._phase: _Phase | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._guard, name="ghostwidgets-guard", daemon=True).start()

    def play(self, job: Job, pickles: DividedJob, numbers: range) -> Batch:
        if len(pickles.parties) > self._room:
            self._room = max(len(pickles.parties), processes_for_each_core())
        return gathered(job, numbers, [self._play(_Game(job, pickles, each)) for each in numbers])

    def close(self) -> None:
        for process in self._processes():
            process.close()
        self._closed.set()

    def _processes(self) -> list[ChildProcess]:
        return [each for each in (self._referee, *self._parties.copy().values()) if each]

    def _play(self, game: _Game) -> Played:
        while True:
            self._progress.check()
            with suppress(_PlayAgain):
                return self._relay(game)

    def _relay(self, game: _Game) -> Played:
        job, parties = game.job, game.pickles.parties
        party_of = {entry: index for index, it in enumerate(parties) for entry in it.entries}
        seating, actions = job.seating(game.number), list[int]()
        # For each party that has begun, how much of `actions` it has had.
        told: dict[int, int] = {}
        referee = self._referee = self._referee or ChildProcess(serve_as_referee)
        referee.begin(game.pickles.for_referee, game.number)
        while isinstance(message := next(referee.messages, None), Waiting):
            actions += message.actions
            party = parties[index := party_of[seating[message.seat]]]
            process = self._process_of(party)
            self._watch(process, job, None)
            if index not in told:
                process.begin(party.pickled, game.number, index)
            process.send(actions[told.get(index, 0) :])
            told[index] = len(actions)
            referee.send(self._answer(game, message.seat, party))
        if isinstance(message, Played):
            return message
        self._referee, code = None, referee.close()
        self._progress.check()
        if message:
            raise message
        if game.may_try_again(None):
            raise _PlayAgain
        error = GhostError if job.is_guarded else BotError
        raise error(f"The process that played game {game.number} kept ending, with code {code}.")

    def _process_of(self, party: Party) -> ChildProcess:
        """The party's process. The one asked before is paused, and the longest unused may end."""
        if (last := next(reversed(self._parties), party.key)) != party.key:
            self._parties[last].pause()
        if (process := self._parties.get(party.key)) is None:
            while len(self._parties) >= self._room:
                self._parties.pop(next(iter(self._parties))).close()
            process = ChildProcess(serve_as_party, party.file_bot)
        self._parties[party.key] = self._parties.pop(party.key, process)
        return process

    def _watch(self, process: ChildProcess, job: Job, doing: str | None) -> None:
        limit = None
        if doing:
            limit = LOADING_SECONDS if doing == LOADING else job.time_limit
        elif process.has_run_a_bot and job.time_limit:
            limit = _SILENT_SECONDS
        self._phase = _Phase(process, doing, limit)

    def _answer(self, game: _Game, seat: int, party: Party) -> Choice | Fault:
        """Waits for the decision that a party has been asked for."""
        process = self._parties[party.key]
        while isinstance(message := next(process.messages, None), str):
            process.has_run_a_bot = True
            self._watch(process, game.job, message)
        phase, self._phase = self._phase, None
        if isinstance(message, GhostError) and not process.has_run_a_bot:
            raise message
        if not isinstance(message, Choice | Fault):
            assert phase
            return self._blame(game, seat, party, phase)
        if isinstance(message, Choice):
            is_late = message.seconds > (game.job.time_limit or math.inf)
            return game.overtime(seat, message.seconds) if is_late else message
        if bot := party.file_bot:
            texts = message.error.message, message.error.traceback
            error = BotError(*(bot.with_original_paths(text, process.scratch) for text in texts))
            return message._replace(error=error)
        return message

    def _blame(self, game: _Game, seat: int, party: Party, phase: _Phase) -> Fault:
        """A party's process has ended. Unless that is plainly its bot's doing, it tries again."""
        code = self._parties.pop(party.key).close()
        self._progress.check()
        is_plain = phase.doing and (phase.is_overdue or code != _KILLED)
        if not is_plain and game.may_try_again(party.key):
            raise _PlayAgain
        if not phase.process.has_run_a_bot:
            raise GhostError(
                f"The process for {game.name_in(seat)} kept ending, with code {code}, "
                "before the bot had run."
            )
        if not phase.is_overdue:
            return game.fault(seat, "crash", f"ended its process, with exit code {code}")
        if phase.doing == THINKING:
            return game.overtime(seat, phase.limit)
        words = "was still loading after" if phase.doing else "froze its process for"
        return game.fault(seat, "time limit", f"{words} {phase.limit:g} s")

    def _guard(self) -> None:
        """Kills a process that is overdue, and every process once the work is cancelled."""
        while not self._closed.wait(_POLL):
            if self._progress.halt[0]:
                for process in self._processes():
                    process.kill()
            elif (phase := self._phase) and phase.limit is not None:
                process = phase.process
                phase.stopwatch = phase.stopwatch or Stopwatch(process.pid, process.scratch)
                if phase.stopwatch.is_surely_over(phase.limit + _GRACE):
                    phase.is_overdue = True
                    process.kill()
