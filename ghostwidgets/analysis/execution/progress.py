"""How long work shows itself, and how it is stopped."""

from __future__ import annotations

import sys
import time
from array import array
from collections.abc import Callable, Collection
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, Self, TextIO, TypeVar

from ghostwidgets.analysis.execution.optional import available
from ghostwidgets.core.errors import GhostError

Result = TypeVar("Result")

_SHOW_AFTER = 1.0
_POLL = 0.1
_FIRST_LOG_LINE = 10.0
"""Seconds. Each later line of a log waits twice as long as the one before."""


class Cancelled(GhostError):
    """The work was stopped by `Progress.cancel`."""


class Progress:
    """Counts one piece of work. Any thread may `cancel` it, and it then raises Cancelled.

    Unless `quiet`, work that lasts over a second shows a bar. `on_progress` is told the share done.
    """

    def __init__(
        self, *, quiet: bool = False, on_progress: Callable[[float], None] | None = None
    ) -> None:
        self.quiet = quiet
        self.halt = array("b", [0])
        """Compiled code reads this at every step."""
        self._on_progress = on_progress
        self._total = self._done = 0
        self._unit = ""
        self._began = time.monotonic()
        self._bar: Any = None

    def cancel(self) -> None:
        self.halt[0] = 1

    def check(self) -> None:
        if self.halt[0]:
            raise Cancelled("The analysis was cancelled.")

    def uncounted(self) -> Progress:
        """For a part of the work, which is cancelled with it but has counts of its own."""
        part = Progress(quiet=True)
        part.halt = self.halt
        return part

    def counting(self, total: int, unit: str) -> Self:
        """For a `with` block, in which `advance` counts up to the total."""
        self._total, self._done, self._unit, self._began = total, 0, unit, time.monotonic()
        return self

    def advance(self, count: int) -> None:
        self.check()
        self._done += count
        if self._on_progress and count:
            self._on_progress(min(1, self._done / max(1, self._total)))
        if self._bar is not None:
            self._bar.update(count)
        elif not self.quiet and time.monotonic() - self._began > _SHOW_AFTER:
            self._bar = progress_bar(self._total, self._done, self._unit)

    def wait_for_any(self, futures: Collection[Future[Result]]) -> set[Future[Result]]:
        """Waits in short spells, since on Windows an interrupt cannot break a wait."""
        while not (done := wait(futures, _POLL, FIRST_COMPLETED).done):
            self.advance(0)
        return done

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        if kind is not None:
            self.cancel()  # Stops the threads that are still playing.
        if self._bar is not None:
            self._bar.close()
            self._bar = None


def progress_bar(total: int, done: int, unit: str) -> Any:
    """Something to `update` and `close`: a bar on a screen, or a few lines in a log."""
    stream = _stream()
    if _is_screen(stream) and (tqdm := available("tqdm")):
        # It is text even in a notebook, where a widget would leave a dead output in the saved file.
        looks = {"leave": False, "miniters": 0, "mininterval": 0.25, "ncols": 80}
        return tqdm.tqdm(total=total, initial=done, unit=f" {unit}", file=stream, **looks)
    return _LogLines(total, done, unit)


class _LogLines:
    def __init__(self, total: int, done: int, unit: str) -> None:
        self._total, self._done, self._unit = total, done, unit
        self._pause = _FIRST_LOG_LINE
        self._due = time.monotonic() + self._pause

    def update(self, count: int) -> None:
        self._done += count
        if time.monotonic() >= self._due:
            _write(f"{self._done:,} of {self._total:,} {self._unit}\n")
            self._pause *= 2
            self._due = time.monotonic() + self._pause

    def close(self) -> None:
        pass


class StatusLine:
    """Says what is being waited for. A screen counts the seconds, and a log gets one line."""

    def __init__(self, text: str) -> None:
        self._text, self._shown = text, ""
        self._began = time.monotonic()

    def show(self) -> None:
        if _is_screen(_stream()):
            line = f"\r{self._text}: {time.monotonic() - self._began:.0f} s"
        else:
            line = f"{self._text}.\n"
        if line != self._shown:
            _write(line)
            self._shown = line

    def close(self) -> None:
        if self._shown.startswith("\r"):
            _write(f"\r{' ' * len(self._shown)}\r")


def _in_notebook() -> bool:
    return type(sys.stdout).__module__.startswith("ipykernel")


def _stream() -> TextIO | None:
    return sys.stdout if _in_notebook() else sys.stderr  # Jupyter paints stderr red.


def _is_screen(stream: TextIO | None) -> bool:
    """Whether a line can be written over."""
    return _in_notebook() or (stream is not None and stream.isatty())


def _write(text: str) -> None:
    if stream := _stream():
        stream.write(text)
        stream.flush()
