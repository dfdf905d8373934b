"""What a user's executor is given to run."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any

from ghostwidgets.analysis.execution.isolation.parties import Party, parties_of
from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.pickling import NotSerializable, deserialize, serialize
from ghostwidgets.analysis.execution.processes import core_count
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.refereeing import play_here
from ghostwidgets.analysis.execution.runner import runner_for

_free_cores: dict[int, threading.Semaphore] = {}
"""By process, since a forked one must not inherit what its parent's threads hold."""


class PortableJob:
    """A job for an executor. Only its pickles travel, if the executor has other processes."""

    def __init__(self, pickled: bytes, parties: Sequence[Party] = (), job: Job | None = None):
        self.pickled, self.parties, self.job = pickled, parties, job

    def __reduce__(self) -> tuple[Any, ...]:
        return PortableJob, (self.pickled, self.parties)


def portable(job: Job, executor: Executor) -> PortableJob:
    try:
        if job.is_guarded:  # The executor's own process must not even import a bot.
            return PortableJob(serialize(job.with_functions_of(())), parties_of(job), job)
        return PortableJob(serialize(job), job=job)
    except NotSerializable:
        if job.time_limit is not None or not isinstance(executor, ThreadPoolExecutor):
            raise
        return PortableJob(b"", job=job)


class Task:
    """Some games of some jobs. `progress` can stop them only within this process."""

    def __init__(
        self, parts: Sequence[tuple[PortableJob, range]], progress: Progress | None = None
    ) -> None:
        self.parts, self.progress = parts, progress

    def __reduce__(self) -> tuple[Any, ...]:
        return Task, (self.parts,)


def play_task(task: Task) -> list[Batch]:
    progress = Progress(quiet=True)
    if task.progress:
        progress.halt = task.progress.halt
    parts = [(it.job or deserialize(it.pickled), it.parties, numbers) for it, numbers in task.parts]
    if not any(parties for _, parties, _ in parts):
        return [_play_unguarded(job, numbers, progress) for job, _, numbers in parts]
    from ghostwidgets.analysis.execution.isolation.workers import Worker  # A page has no psutil.

    with _a_free_core(progress), closing(Worker(progress)) as worker:
        return [
            worker.play(job, parties, numbers) if parties else play_here(job, numbers, progress)
            for job, parties, numbers in parts
        ]


def _play_unguarded(job: Job, numbers: range, progress: Progress) -> Batch:
    if job.is_built_in:
        runner_for(job.rules).compile(progress)
    return play_here(job, numbers, progress)


@contextmanager
def _a_free_core(progress: Progress) -> Iterator[None]:
    """An executor may have more threads than there are cores, and timed bots must not crowd."""
    cores = _free_cores.setdefault(os.getpid(), threading.Semaphore(core_count()))
    while not cores.acquire(timeout=0.1):
        progress.check()
    try:
        yield
    finally:
        cores.release()
