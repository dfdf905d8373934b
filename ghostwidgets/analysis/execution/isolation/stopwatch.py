"""Measures the time that a bot is charged for."""

from __future__ import annotations

from pathlib import Path
from time import perf_counter  # By name, in case a bot patches the module.
from typing import NamedTuple

import psutil

from ghostwidgets.analysis.execution.processes import PAUSES_FILE

_SHORTEST_PAUSE = 0.01
"""Seconds. After a quicker decision, the file of pauses is not worth reading."""


class Stopwatch:
    """Times a process from now: the wall clock, less its waits for a core and for our compile.

    Only Linux tells how long a process has waited for a core.
    """

    def __init__(self, pid: int, scratch: Path) -> None:
        self._pid, self._scratch = pid, scratch
        self._before = _usage(pid)
        self._began = perf_counter()

    def seconds(self) -> float:
        now = perf_counter()
        seconds = now - self._began
        if self._before and (usage := _usage(self._pid)):
            seconds -= usage.waited - self._before.waited
        if seconds > _SHORTEST_PAUSE:
            seconds -= _paused(self._scratch / PAUSES_FILE, self._began, now)
        return max(0.0, seconds)

    def is_surely_over(self, limit: float) -> bool:
        """Whether another process has been charged more than this."""
        if perf_counter() - self._began <= limit:
            return False
        # A wait for a core is counted only once it has ended, and it may be waiting now.
        if self._before and _status(self._pid) == psutil.STATUS_RUNNING:
            usage = _usage(self._pid)
            if usage and usage.ran - self._before.ran <= limit:
                return False
        return self.seconds() > limit


class _Usage(NamedTuple):
    """The seconds that a process's main thread has spent on a core, and in the queue for one."""

    ran: float
    waited: float


def _usage(pid: int) -> _Usage | None:
    try:
        with open(f"/proc/{pid}/schedstat", "rb", buffering=0) as file:  # noqa: PTH123 (quicker)
            ran, waited, _ = map(int, file.read(100).split())
    except (OSError, ValueError):
        return None
    return _Usage(ran / 1e9, waited / 1e9) if ran else None


def _status(pid: int) -> str:
    try:
        return psutil.Process(pid).status()
    except (OSError, psutil.Error):
        return psutil.STATUS_DEAD


def _paused(file: Path, began: float, now: float) -> float:
    """How much of this time lay in some block of `off_the_clock`."""
    try:
        lines = file.read_text().split("\n")[:-1]
    except OSError:
        return 0.0
    ends = {(float(start), int(pid)): end for pid, start, end in map(str.split, lines)}
    total, reached = 0.0, began
    for (start, pid), end in sorted(ends.items()):
        if end == "open" and _status(pid) in (psutil.STATUS_DEAD, psutil.STATUS_ZOMBIE):
            continue
        stop = now if end == "open" else min(float(end), now)
        total += max(0.0, stop - max(start, reached))
        reached = max(reached, stop)
    return total
