"""Plays games on one core, by passing each game between the processes of its bots.

A worker hears of every decision. So when it has to kill a process, or finds it dead, it can
replay the game up to there and knows whose fault it was.
"""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ghostwidgets.analysis.execution.isolation.bot_process import BotProcess
from ghostwidgets.analysis.execution.isolation.parties import Party
from ghostwidgets.analysis.execution.isolation.stopwatch import Stopwatch
from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.processes import core_count
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.refereeing import (
    Choice,
    Fault,
    Played,
    gathered,
    overtime,
    stopped,
)
from ghostwidgets.core.errors import BotError, GhostError

LOADING_SECONDS = 60.0
_SILENT_SECONDS = 60.0
"""Between decisions, where only a bot's leftovers can make a process hang."""
_ATTEMPTS = 3
_KILLED = -9
"""The exit code of a process that was killed from outside, as when memory runs short."""
# A process times a bot that does answer. This allows for news of the answer to travel.
_GRACE = 0.1
_POLL = 0.02


def processes_for_each_core() -> int:
    """How many a worker keeps alive when rivals meet. Each takes two of macOS's 256 open files."""
    return max(4, min(8, 64 // core_count()))


@dataclass(eq=False)
class _Phase:
    """What a process is doing, and for how many seconds it may."""

    process: BotProcess
    kind: str
    limit: float | None
    stopwatch: Stopwatch | None = None
    is_overdue: bool = False


class _Lost(Exception):
    """A party's process ended before it had answered."""

    def __init__(self, party: Party, phase: _Phase, exit_code: int) -> None:
        self.party, self.phase, self.exit_code = party, phase, exit_code

    @property
    def is_surely_its_fault(self) -> bool:
        return self.phase.kind != "between" and (self.phase.is_overdue or self.exit_code != _KILLED)

    def fault(self) -> Fault:
        phase = self.phase
        if not phase.is_overdue:
            return Fault("crash", f"ended its process, with exit code {self.exit_code}")
        if phase.kind == "thinking":
            return overtime(phase.limit, phase.limit)
        words = "was still loading after" if phase.kind == "loading" else "froze its process for"
        return Fault("time limit", f"{words} {phase.limit:g} s")


class Worker:
    """Starts a process when a party first needs one, and again after a fault. Close it."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._processes: dict[tuple[int, ...], BotProcess] = {}
        """By their party's key. The last is the one that was asked last."""
        self._room = 1
        self._phase: _Phase | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._guard, name="ghostwidgets-guard", daemon=True).start()

    def play(self, job: Job, parties: Sequence[Party], numbers: range) -> Batch:
        if len(parties) > self._room:
            self._room = max(len(parties), processes_for_each_core())
        return gathered(job, numbers, [self._play_game(job, parties, each) for each in numbers])

    def close(self) -> None:
        while self._processes:
            self._processes.popitem()[1].close()
        self._closed.set()

    def _play_game(self, job: Job, parties: Sequence[Party], number: int) -> Played:
        """Plays the game again if a process is lost, unless that is plainly its bot's doing."""
        losses: Counter[tuple[int, ...]] = Counter()
        while True:
            choices: dict[int, Choice] = {}
            try:
                return self._relay(job, parties, number, choices)
            except _Lost as error:
                lost = error
            self._progress.check()
            losses[lost.party.key] += 1
            if lost.is_surely_its_fault or losses[lost.party.key] == _ATTEMPTS:
                break
        if lost.phase.process.has_run_a_bot:
            return stopped(job, number, choices, lost.fault(), lost.party.entries)
        problem = f"The process for game {number} ended with code {lost.exit_code}"
        if job.is_guarded:
            raise GhostError(f"{problem} before any bot had run, {_ATTEMPTS} times in a row.")
        raise BotError(f"{problem}, {_ATTEMPTS} times in a row.")

    def _relay(
        self, job: Job, parties: Sequence[Party], number: int, choices: dict[int, Choice]
    ) -> Played:
        """Lets each party play on in turn, and fills in `choices`."""
        known: dict[int, int] = {}  # For each party that has begun, how many choices it knows.
        index = 0
        while True:
            self._progress.check()
            party = parties[index]
            process = self._process_for(party, job)
            news = dict([*choices.items()][known.get(index, 0) :])
            request = party.pickled, None if index in known else number, index, news
            kind, value = self._exchange(job, party, process, request, choices)
            if kind == "played":
                played: Played = value
                forfeits = played.batch.forfeits
                forfeits[:] = [replace(each, **_retold(each, party, process)) for each in forfeits]
                return played
            known[index] = len(choices)
            index = next(index for index, each in enumerate(parties) if value in each.entries)

    def _exchange(
        self,
        job: Job,
        party: Party,
        process: BotProcess,
        request: tuple[Any, ...],
        choices: dict[int, Choice],
    ) -> tuple[str, Any]:
        """Asks a process, and listens to it up to its answer."""

        def begin(kind: str) -> _Phase:
            limit = {"thinking": job.time_limit, "loading": LOADING_SECONDS}.get(kind)
            if kind == "between" and process.has_run_a_bot and job.time_limit and not job.until:
                limit = _SILENT_SECONDS
            self._phase = _Phase(process, kind, limit)
            return self._phase

        phase = begin("between")
        process.ask(*request)
        for kind, value in process.messages:
            if kind in ("played", "waiting"):
                self._phase = None
                return kind, value
            if kind == "error":
                if job.forfeits and process.has_run_a_bot:
                    break  # A bot may have broken its process. A new one will show.
                if isinstance(value, BotError):
                    raise BotError(**_retold(value, party, process))
                raise value
            if kind == "chose":
                choices.update([value])
            process.has_run_a_bot = True
            phase = begin("between" if kind == "chose" else kind)
        self._phase = None
        raise _Lost(party, phase, self._processes.pop(party.key).close())

    def _process_for(self, party: Party, job: Job) -> BotProcess:
        """Pauses the process that was asked last, and ends those unused for longest."""
        processes = self._processes
        last = next(reversed(processes), party.key)
        if last != party.key:
            processes[last].pause()
        if party.key in processes:
            processes[party.key] = processes.pop(party.key)
        else:
            while len(processes) >= self._room:
                processes.pop(next(iter(processes))).close()
            processes[party.key] = BotProcess(party, is_guarded=job.is_guarded)
        return processes[party.key]

    def _guard(self) -> None:
        """Kills a process that is overdue, and every process once the work is cancelled."""
        while not self._closed.wait(_POLL):
            if self._progress.halt[0]:
                for process in self._processes.copy().values():
                    process.kill()
            elif (phase := self._phase) and phase.limit is not None:
                process = phase.process
                phase.stopwatch = phase.stopwatch or Stopwatch(process.pid, process.scratch)
                if phase.stopwatch.is_surely_over(phase.limit + _GRACE):
                    phase.is_overdue = True
                    process.kill()


def _retold(fault: Any, party: Party, process: BotProcess) -> dict[str, Any]:
    """The `message` and `traceback` of a Forfeit or a BotError, naming the user's own files."""
    bot = party.file_bot
    retell = partial(bot.with_original_paths, scratch=process.scratch) if bot else str
    return {"message": retell(fault.message), "traceback": retell(fault.traceback)}
