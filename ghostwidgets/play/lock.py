"""One lock round a game and its screens, for a match whose game can be replaced."""

from __future__ import annotations

import threading
from collections.abc import Callable

from ghostwidgets.core.timeline import Timeline


class _Held(threading.local):
    def __init__(self) -> None:
        self.timelines: list[Timeline] = []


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
        self._held.timelines.pop().lock.release()
