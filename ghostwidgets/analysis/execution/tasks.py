"""What a user's executor is given to run."""

from __future__ import annotations

from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing
from typing import Any

from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.pickling import NotSerializable, deserialize, serialize
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.refereeing import play_here
from ghostwidgets.analysis.execution.workers import Worker


class PortableJob:
    """A job for an executor. Only its pickle travels, if the executor has other processes."""

    def __init__(self, pickled: bytes, job: Job | None = None, progress: Progress | None = None):
        self.pickled, self.job, self.progress = pickled, job, progress

    def __reduce__(self) -> tuple[Any, ...]:
        return PortableJob, (self.pickled,)


def task_for(job: Job, executor: Executor, progress: Progress) -> PortableJob:
    try:
        return PortableJob(serialize(job), job, progress)
    except NotSerializable:
        if job.time_limit is not None or not isinstance(executor, ThreadPoolExecutor):
            raise
        return PortableJob(b"", job, progress)


def play_task(task: PortableJob, first: int, stop: int) -> Batch:
    job, progress = task.job or deserialize(task.pickled), Progress(quiet=True)
    if task.progress:
        progress.halt = task.progress.halt
    if job.is_built_in:
        job.compile(progress)
    if job.is_guarded and task.pickled:
        with closing(Worker(progress)) as worker:
            return worker.play(job, task.pickled, range(first, stop))
    return play_here(job, range(first, stop), progress)
