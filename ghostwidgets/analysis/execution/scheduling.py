"""Decides where games are played, and hands them out in chunks.

| the bots                   | where                                                       |
| any, with an executor      | on that executor                                            |
| built in                   | on a thread for each core, or on this thread without numba  |
| users' functions           | on this thread, and then in processes if much is left to do |
| users' functions, guarded  | in a process for each core                                  |
"""

from __future__ import annotations

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from typing import NamedTuple, TypeVar

from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.pickling import NotSerializable, serialize
from ghostwidgets.analysis.execution.processes import core_count
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.refereeing import play_here
from ghostwidgets.analysis.execution.seeding import is_seeded
from ghostwidgets.analysis.execution.tasks import play_task, task_for
from ghostwidgets.analysis.execution.workers import Worker

Summary = TypeVar("Summary")

_CHUNK_SECONDS = 0.1
_PROCESSES_PAY_AFTER = 3.0
"""Seconds of work left. A process takes a fraction of one to start, or two if it loads numba."""
_EXECUTOR_TASKS = 128


def prepare(jobs: Sequence[Job], progress: Progress) -> None:
    """Compiles what can be. Call it before `progress.counting`, since it has a line of its own."""
    for job in jobs:
        if job.is_built_in:
            job.compile(progress)


def play_all(
    jobs: Sequence[Job],
    progress: Progress,
    summarize: Callable[[Job, Batch], Summary],
    executor: Executor | None = None,
) -> list[Summary]:
    """A summary of each job. A batch is dropped once it is summarized, which spares memory."""
    batches: dict[Job, Batch] = {}
    summaries: dict[Job, Summary] = {}

    def collect(job: Job, part: Batch) -> None:
        if job not in batches:
            batches[job] = Batch(job.numbers, job.settings)
        batches[job].add(part)
        if batches[job].filled == job.games:
            summaries[job] = summarize(job, batches.pop(job))
        progress.advance(len(part.numbers))

    for built_in in True, False:
        if alike := [job for job in jobs if job.is_built_in == built_in]:
            _play(_Queue(alike, progress, collect), executor)
    return [summaries[job] for job in jobs]


class _Chunk(NamedTuple):
    job: Job
    numbers: range


class _Queue:
    """The games that wait. `size` of them take about a tenth of a second."""

    def __init__(
        self, jobs: Sequence[Job], progress: Progress, collect: Callable[[Job, Batch], None]
    ) -> None:
        self.jobs, self.progress, self.collect = jobs, progress, collect
        self.size = 64 if jobs[0].is_built_in else 1
        self.left = sum(job.games for job in jobs)
        self._waiting = deque(_Chunk(job, job.numbers) for job in jobs)

    def take(self, size: int) -> _Chunk:
        job, numbers = self._waiting.popleft()
        if len(numbers) > size:
            self._waiting.appendleft(_Chunk(job, numbers[size:]))
        self.left -= len(numbers[:size])
        return _Chunk(job, numbers[:size])

    def play_timed(self, play: Callable[[Job, range, Progress], Batch], chunk: _Chunk) -> Batch:
        began = time.perf_counter()
        batch = play(*chunk, self.progress)
        rate = len(chunk.numbers) / max(time.perf_counter() - began, 1e-6)
        self.size = max(1, min(int(rate * _CHUNK_SECONDS), 4 * self.size))
        return batch

    def hand_out(
        self, submit: Callable[[_Chunk], Future[Batch]], size: Callable[[], int], at_once: float
    ) -> None:
        """Until all are played. After an error, the unfinished chunks wait again."""
        running: dict[Future[Batch], _Chunk] = {}
        try:
            while self.left or running:
                while self.left and len(running) < at_once:
                    chunk = self.take(size())
                    running[submit(chunk)] = chunk
                for future in self.progress.wait_for_any(running):
                    self.collect(running[future].job, future.result())
                    del running[future]
        finally:
            for future, chunk in running.items():
                with suppress(Exception):  # A cluster that is gone must not hide the first error.
                    future.cancel()
                self._waiting.append(chunk)
                self.left += len(chunk.numbers)


def _play(queue: _Queue, executor: Executor | None) -> None:
    first = queue.jobs[0]
    if executor is not None and not (is_seeded() and isinstance(executor, ThreadPoolExecutor)):
        _on_executor(queue, executor)
    elif first.is_built_in:
        if first.compile(queue.progress) and _can_start_a_thread():
            _on_threads(queue, play_here)
    else:
        is_guarded = any(job.is_guarded for job in queue.jobs)
        if not is_guarded:
            _on_this_thread(queue, _PROCESSES_PAY_AFTER if core_count() > 1 else math.inf)
        try:
            _in_processes(queue)
        except NotSerializable:
            if is_guarded and first.time_limit is not None:
                raise
    _on_this_thread(queue)  # Whatever could not be played elsewhere.


def _can_start_a_thread() -> bool:
    try:
        threading.Thread().start()
    except RuntimeError:
        return False
    return True


def _on_this_thread(queue: _Queue, most_seconds: float = math.inf) -> None:
    """Stops early if the rest would take longer than `most_seconds`."""
    began, left_then = math.inf, 0
    while queue.left:
        chunk = queue.take(queue.size)
        queue.collect(chunk.job, queue.play_timed(play_here, chunk))
        spent = time.perf_counter() - began
        if spent < 0:  # The first game may import or compile, so it is not timed.
            began, left_then = time.perf_counter(), queue.left
        elif spent > 0.2 and queue.left > 1:
            seconds_a_game = spent / (left_then - queue.left)
            if seconds_a_game * queue.left > most_seconds:
                return


def _on_threads(queue: _Queue, play: Callable[[Job, range, Progress], Batch]) -> None:
    cores = core_count()
    with ThreadPoolExecutor(cores, "ghostwidgets") as pool:
        try:
            queue.hand_out(
                lambda chunk: pool.submit(queue.play_timed, play, chunk),
                size=lambda: min(queue.size, math.ceil(queue.left / cores)),
                at_once=2 * cores,
            )
        except BaseException as error:
            if not isinstance(error, NotSerializable):  # Those games may yet be played here.
                queue.progress.cancel()  # Leaving the pool waits for its threads.
            raise


def _in_processes(queue: _Queue) -> None:
    """Each thread supervises one process."""
    if not queue.left:
        return
    pickles, thread = {job: serialize(job) for job in queue.jobs}, threading.local()
    with ExitStack() as workers:

        def play(job: Job, numbers: range, progress: Progress) -> Batch:
            if not hasattr(thread, "worker"):
                thread.worker = workers.enter_context(closing(Worker(progress)))
            worker: Worker = thread.worker
            return worker.play(job, pickles[job], numbers)

        _on_threads(queue, play)


def _on_executor(queue: _Queue, executor: Executor) -> None:
    tasks = {job: task_for(job, executor, queue.progress) for job in queue.jobs}
    size = max(500 if queue.jobs[0].is_built_in else 4, math.ceil(queue.left / _EXECUTOR_TASKS))

    def submit(chunk: _Chunk) -> Future[Batch]:
        return executor.submit(play_task, tasks[chunk.job], chunk.numbers.start, chunk.numbers.stop)

    queue.hand_out(submit, size=lambda: size, at_once=math.inf)
