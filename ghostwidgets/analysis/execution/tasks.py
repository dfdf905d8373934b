"""What a user's executor is given to run."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any

from ghostwidgets.analysis.execution.isolation.parties import DividedJob, divided
from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.pickling import NotSerializable, deserialize
from ghostwidgets.analysis.execution.processes import core_count
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.refereeing import play_here

_free_cores: dict[int, threading.Semaphore] = {}
"""By process, since a forked one must not inherit what its parent's threads hold."""


class PortableJob:
    """A job for an executor. Only its pickles travel, if the executor has other processes."""

    def __init__(self, pickles: DividedJob, job: Job | None = None) -> None:
        self.pickles, self._job = pickles, job

    def __reduce__(self) -> tuple[Any, ...]:
        return PortableJob, (self.pickles,)

    @property
    def job(self) -> Job:
        """Far from home, a guarded job lacks its functions, so none is even imported there."""
        return self._job or deserialize(self.pickles.for_referee)


def portable(job: Job, executor: Executor) -> PortableJob:
    try:
        return PortableJob(divided(job), job)
    except NotSerializable:
        if job.time_limit is not None or not isinstance(executor, ThreadPoolExecutor):
            raise
        return PortableJob(DividedJob(b"", ()), job)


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
    if not any(it.pickles.parties for it, _ in task.parts):
        return [_play_unguarded(it.job, numbers, progress) for it, numbers in task.parts]
    from ghostwidgets.analysis.execution.isolation.workers import Worker  # A page has no psutil.

    with _a_free_core(progress), closing(Worker(progress)) as worker:
        return [
            worker.play(it.job, it.pickles, numbers)
            if it.pickles.parties
            else _play_unguarded(it.job, numbers, progress)
            for it, numbers in task.parts
        ]


def _play_unguarded(job: Job, numbers: range, progress: Progress) -> Batch:
    if job.is_built_in:
        job.compile(progress)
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
