"""Decides where games are played: here, on threads, on processes or on a user's executor."""

from __future__ import annotations

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from typing import Any, Generic, NamedTuple, TypeVar

from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.pickling import CannotSend, from_parcel, to_parcel
from ghostwidgets.analysis.execution.processes import core_count
from ghostwidgets.analysis.execution.progress import Watch
from ghostwidgets.analysis.execution.refereeing import play_here
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.execution.workers import Worker

Digest = TypeVar("Digest")

_CHUNK_SECONDS = 0.1
_PROCESSES_PAY_AFTER = 3.0
"""Seconds of work left. A process takes a fraction of one to start, or two if it loads numba."""
_EXECUTOR_TASKS = 128


class Chunk(NamedTuple):
    job: Job
    numbers: range


class _Work(Generic[Digest]):
    """Hands out the games in chunks that take about a tenth of a second, and collects them."""

    def __init__(
        self, jobs: Sequence[Job], watch: Watch, digest: Callable[[Job, Batch], Digest]
    ) -> None:
        self.watch = watch
        self.waiting = deque(Chunk(job, range(job.games)) for job in jobs)
        self.left = sum(job.games for job in jobs)
        self.size = 64 if jobs[0].is_built_in else 1
        self.digests: dict[Job, Digest] = {}
        self._digest = digest
        self._batches: dict[Job, Batch] = {}

    def take(self, size: int) -> Chunk:
        job, numbers = self.waiting.popleft()
        if len(numbers) > size:
            self.waiting.appendleft(Chunk(job, numbers[size:]))
        self.left -= len(numbers[:size])
        return Chunk(job, numbers[:size])

    def timed(self, play: Callable[[Chunk], Batch], chunk: Chunk) -> Batch:
        began = time.perf_counter()
        batch = play(chunk)
        rate = len(chunk.numbers) / max(time.perf_counter() - began, 1e-6)
        self.size = max(1, min(int(rate * _CHUNK_SECONDS), 4 * self.size))
        return batch

    def collect(self, job: Job, part: Batch) -> None:
        if job not in self._batches:
            self._batches[job] = Batch(range(job.games), job.plan)
        self._batches[job].add(part)
        if self._batches[job].filled == job.games:
            self.digests[job] = self._digest(job, self._batches.pop(job))
        self.watch.advance(len(part.numbers))


def prepare(jobs: Sequence[Job], watch: Watch) -> None:
    """Compiles what can be. Call it before `watch.counting`, since it has a bar of its own."""
    for job in jobs:
        if job.is_built_in:
            runner_for(job.rules).compile(watch)


def play_all(
    jobs: Sequence[Job],
    watch: Watch,
    digest: Callable[[Job, Batch], Digest],
    executor: Executor | None = None,
) -> list[Digest]:
    """Each job's digest. The jobs differ only in their games, not in what kind of bots play."""
    if not jobs:
        return []
    work = _Work(jobs, watch, digest)
    if executor is not None:
        _on_executor(work, executor)
    elif not jobs[0].is_built_in:
        _with_users_functions(work, jobs)
    elif runner_for(jobs[0].rules).is_compiled:
        _on_threads(work, lambda chunk: play_here(*chunk, watch))
    else:
        _here(work)
    return [work.digests[job] for job in jobs]


def _here(work: _Work[Any], *, until_processes_pay: bool = False) -> None:
    began, left_then = math.inf, 0
    while work.waiting:
        chunk = work.take(work.size)
        work.collect(chunk.job, work.timed(lambda each: play_here(*each, work.watch), chunk))
        spent = time.perf_counter() - began
        if spent < 0:  # The first game may import or compile, so it is not timed.
            began, left_then = time.perf_counter(), work.left
        elif until_processes_pay and spent > 0.2:
            seconds_left = spent / (left_then - work.left) * work.left
            if seconds_left > _PROCESSES_PAY_AFTER and work.left > 1:
                return


def _with_users_functions(work: _Work[Any], jobs: Sequence[Job]) -> None:
    if not jobs[0].is_guarded:
        _here(work, until_processes_pay=core_count() > 1)
    if not work.waiting:
        return
    try:
        _on_processes(work, {job: to_parcel(job) for job in jobs})
    except CannotSend:
        if jobs[0].is_guarded and jobs[0].time_limit is not None:
            raise
        _here(work)


def _on_processes(work: _Work[Any], parcels: dict[Job, bytes]) -> None:
    own = threading.local()
    with ExitStack() as workers:

        def play(chunk: Chunk) -> Batch:
            if not hasattr(own, "worker"):
                own.worker = workers.enter_context(closing(Worker(work.watch)))
            batch: Batch = own.worker.play(chunk.job, parcels[chunk.job], chunk.numbers)
            return batch

        _on_threads(work, play)


def _on_threads(work: _Work[Any], play: Callable[[Chunk], Batch]) -> None:
    lanes = core_count()
    running: dict[Future[Batch], Chunk] = {}
    with ThreadPoolExecutor(lanes, "ghostwidgets") as pool:
        try:
            while work.waiting or running:
                while work.waiting and len(running) < 2 * lanes:
                    chunk = work.take(min(work.size, max(1, math.ceil(work.left / lanes))))
                    running[pool.submit(work.timed, play, chunk)] = chunk
                for future in work.watch.wait_for_any(running):
                    work.collect(running[future].job, future.result())
                    del running[future]
        except CannotSend:  # The caller may yet play these elsewhere.
            work.waiting += running.values()
            raise
        except BaseException:
            work.watch.cancel()
            raise


class _Order:
    """A job for an executor. Only its parcel travels, if the executor has other processes."""

    def __init__(self, job: Job | None, parcel: bytes, watch: Watch | None = None) -> None:
        self._job, self._parcel, self._watch = job, parcel, watch

    def __reduce__(self) -> tuple[Any, ...]:
        return _Order, (None, self._parcel)

    def play(self, numbers: range) -> Batch:
        job, watch = self._job or from_parcel(self._parcel), Watch(quiet=True)
        if self._watch:
            watch.halt = self._watch.halt
        prepare([job], watch)
        if job.is_guarded and self._parcel:
            with closing(Worker(watch)) as worker:
                return worker.play(job, self._parcel, numbers)
        return play_here(job, numbers, watch)


def _play_order(order: _Order, first: int, stop: int) -> Batch:
    return order.play(range(first, stop))


def _on_executor(work: _Work[Any], executor: Executor) -> None:
    orders = {job: _order_for(job, executor, work.watch) for job, _ in work.waiting}
    smallest = 500 if work.waiting[0].job.is_built_in else 4
    size = max(smallest, math.ceil(work.left / _EXECUTOR_TASKS))
    running: dict[Future[Batch], Job] = {}
    try:
        while work.waiting:
            job, numbers = work.take(size)
            running[executor.submit(_play_order, orders[job], numbers.start, numbers.stop)] = job
        while running:
            for future in work.watch.wait_for_any(running):
                work.collect(running.pop(future), future.result())
    finally:
        for future in running:
            with suppress(Exception):  # A cluster that is gone must not hide the first error.
                future.cancel()


def _order_for(job: Job, executor: Executor, watch: Watch) -> _Order:
    try:
        return _Order(job, to_parcel(job), watch)
    except CannotSend:
        if job.time_limit is not None or not isinstance(executor, ThreadPoolExecutor):
            raise
        return _Order(job, b"", watch)
