"""One lock round a game and its screens, for a match whose game can be replaced."""

from __future__ import annotations

import threading
from collections.abc import Callable

from ghostwidgets.core.history.timeline import Timeline


class _Held(threading.local):
    def __init__(self) -> None:
        self.timelines: list[Timeline] = []
        self.until_the_end: list[Timeline] = []


class GameLock:
    """Entering it takes the lock of whichever game is current."""

    def __init__(self, current: Callable[[], Timeline]) -> None:
        self._current = current
        self._held = _Held()

    def __enter__(self) -> None:
        while True:
            timeline = self._current()
            timeline.lock.acquire()
            if timeline is self._current():
                self._held.timelines.append(timeline)
                return
            timeline.lock.release()  # The game was replaced while this thread waited.

    def __exit__(self, *error: object) -> None:
        held = self._held
        held.timelines.pop().lock.release()
        while held.until_the_end and not held.timelines:
            held.until_the_end.pop().lock.release()

    def extend_to(self, timeline: Timeline) -> None:
        """Also holds the lock of a game that is about to be current, until the outermost exit."""
        timeline.lock.acquire()
        self._held.until_the_end.append(timeline)
