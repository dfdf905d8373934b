"""How long work shows itself, and how it is stopped."""

from __future__ import annotations

import sys
import time
from array import array
from collections.abc import Callable, Collection
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, Self, TypeVar

from ghostwidgets.analysis.execution.optional import available
from ghostwidgets.core.errors import GhostError

Result = TypeVar("Result")

_SHOW_AFTER = 1.0
_POLL = 0.1


class Cancelled(GhostError):
    """The work was stopped by `Watch.cancel`."""


class Watch:
    """Goes with one piece of work. Any thread may `cancel` it, and it then raises Cancelled.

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
            self._bar = progress_bar(total=self._total, initial=self._done, unit=f" {self._unit}")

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


def progress_bar(**settings: Any) -> Any:
    """A bar that vanishes when it is closed, or None without tqdm.

    It is text even in a notebook, where a widget would leave a dead output in the saved file.
    """
    tqdm = available("tqdm")
    stream = sys.stdout if "ipykernel" in sys.modules else sys.stderr  # Jupyter paints stderr red.
    if tqdm is None or stream is None:
        return None
    return tqdm.tqdm(file=stream, leave=False, miniters=0, mininterval=0.2, ncols=80, **settings)
