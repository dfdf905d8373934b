"""Decides where games are played, and hands them out in chunks.

| the bots                   | where                                                       |
| any, with an executor      | on that executor                                            |
| built in                   | on a thread for each core, or on this thread without numba  |
| users' functions           | on this thread, and then in processes if much is left to do |
| users' functions, guarded  | in processes of their own, with one at work on each core    |
"""

from __future__ import annotations

import math
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import lru_cache
from typing import NamedTuple, TypeVar

from ghostwidgets.analysis.execution.isolation.parties import divided
from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.pickling import NotSerializable
from ghostwidgets.analysis.execution.processes import core_count
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.refereeing import play_here
from ghostwidgets.analysis.execution.seeding import is_seeded
from ghostwidgets.analysis.execution.tasks import Task, play_task, portable

Summary = TypeVar("Summary")
_Player = Callable[[Job, range, Progress], Batch]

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
    """The games that wait. `size` of them take about a tenth of a second.

    Each lane takes its games from one stretch of the jobs, so that it needs few bots' processes.
    """

    def __init__(
        self, jobs: Sequence[Job], progress: Progress, collect: Callable[[Job, Batch], None]
    ) -> None:
        self.jobs, self.progress, self.collect = jobs, progress, collect
        self.size = 64 if jobs[0].is_built_in else 1
        self.left = sum(job.games for job in jobs)
        self._lanes: defaultdict[int, deque[_Chunk]] = defaultdict(deque)
        self._lanes[0] = deque(_Chunk(job, job.numbers) for job in jobs)

    def take(self, size: int, lane: int = 0) -> _Chunk:
        waiting = self._lanes[lane] = self._lanes[lane] or self._half_of_the_longest_lane()
        job, numbers = waiting.popleft()
        if len(numbers) > size:
            waiting.appendleft(_Chunk(job, numbers[size:]))
        self.left -= len(numbers[:size])
        return _Chunk(job, numbers[:size])

    def _half_of_the_longest_lane(self) -> deque[_Chunk]:
        longest = max(self._lanes.values(), key=_games_in)
        half, wanted = deque[_Chunk](), math.ceil(_games_in(longest) / 2)
        while wanted > 0:
            job, numbers = longest.pop()
            if len(numbers) > wanted:
                longest.append(_Chunk(job, numbers[:-wanted]))
            half.appendleft(_Chunk(job, numbers[-wanted:]))
            wanted -= len(numbers)
        return half

    def play_timed(self, play: _Player, chunk: _Chunk) -> Batch:
        began = time.perf_counter()
        batch = play(*chunk, self.progress)
        rate = len(chunk.numbers) / max(time.perf_counter() - began, 1e-6)
        self.size = max(1, min(int(rate * _CHUNK_SECONDS), 4 * self.size))
        return batch

    def hand_out(
        self,
        take: Callable[[int], list[_Chunk]],
        submit: Callable[[int, list[_Chunk]], Future[list[Batch]]],
        at_once: int,
    ) -> None:
        """Keeps so many slots busy until all is played. Both functions get a free slot's number.

        After an error, the unfinished chunks wait again.
        """
        running: dict[Future[list[Batch]], int] = {}
        unfinished: dict[int, list[_Chunk]] = {}
        free = list(reversed(range(at_once)))
        try:
            while self.left or running:
                while self.left and free:
                    slot = free.pop()
                    unfinished[slot] = take(slot)
                    running[submit(slot, unfinished[slot])] = slot
                for future in self.progress.wait_for_any(running):
                    batches, slot = future.result(), running.pop(future)
                    free.append(slot)
                    for chunk, batch in zip(unfinished.pop(slot), batches, strict=True):
                        self.collect(chunk.job, batch)
        finally:
            for future in running:
                with suppress(Exception):  # A cluster that is gone must not hide the first error.
                    future.cancel()
            for chunks in unfinished.values():
                self._lanes[0] += chunks
                self.left += _games_in(chunks)


def _games_in(chunks: Iterable[_Chunk]) -> int:
    return sum(len(chunk.numbers) for chunk in chunks)


def _play(queue: _Queue, executor: Executor | None) -> None:
    first = queue.jobs[0]
    if executor is not None and not (is_seeded() and isinstance(executor, ThreadPoolExecutor)):
        _on_executor(queue, executor)
    elif first.is_built_in:
        if first.compile(queue.progress) and _can_start_a_thread():
            _on_threads(queue, [play_here] * core_count(), in_lanes=False)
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


def _on_threads(queue: _Queue, players: Sequence[_Player], *, in_lanes: bool) -> None:
    """A thread for each player. Without lanes, a second chunk waits for each, so none idles."""
    cores = len(players)

    def take(slot: int) -> list[_Chunk]:
        return [queue.take(min(queue.size, math.ceil(queue.left / cores)), slot if in_lanes else 0)]

    def play(slot: int, chunks: list[_Chunk]) -> list[Batch]:
        return [queue.play_timed(players[slot % cores], chunk) for chunk in chunks]

    with ThreadPoolExecutor(cores, "ghostwidgets") as pool:
        try:
            queue.hand_out(
                take,
                lambda slot, chunks: pool.submit(play, slot, chunks),
                at_once=cores if in_lanes else 2 * cores,
            )
        except BaseException as error:
            if not isinstance(error, NotSerializable):  # Those games may yet be played here.
                queue.progress.cancel()  # Leaving the pool waits for its threads.
            raise


def _in_processes(queue: _Queue) -> None:
    """Each core has a worker, whose thread supervises the processes."""
    if not queue.left:
        return
    from ghostwidgets.analysis.execution.isolation.workers import Worker  # A page has no psutil.

    def player(worker: Worker) -> _Player:
        pickles = lru_cache(maxsize=1)(divided)
        return lambda job, numbers, progress: worker.play(job, pickles(job), numbers)

    with ExitStack() as stack:
        count = min(core_count(), queue.left)
        workers = [stack.enter_context(closing(Worker(queue.progress))) for _ in range(count)]
        _on_threads(queue, [*map(player, workers)], in_lanes=True)


def _on_executor(queue: _Queue, executor: Executor) -> None:
    jobs = {job: portable(job, executor) for job in queue.jobs}
    size = max(500 if queue.jobs[0].is_built_in else 4, math.ceil(queue.left / _EXECUTOR_TASKS))

    def take(slot: int) -> list[_Chunk]:
        chunks = [queue.take(size)]
        room = size - len(chunks[0].numbers)
        while room and queue.left and chunks[0].job.is_guarded:  # They share the bots' processes.
            chunks.append(queue.take(room))
            room -= len(chunks[-1].numbers)
        return chunks

    def submit(slot: int, chunks: list[_Chunk]) -> Future[list[Batch]]:
        task = Task([(jobs[job], numbers) for job, numbers in chunks], queue.progress)
        return executor.submit(play_task, task)

    queue.hand_out(take, submit, at_once=len(jobs) + _EXECUTOR_TASKS)
