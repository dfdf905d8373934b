"""One lock round a game and its screens, for a match whose game can be replaced."""

from __future__ import annotations

import threading
from collections.abc import Callable


class _Held(threading.local):
    def __init__(self) -> None:
        self.locks: list[threading.RLock] = []
        self.until_the_end: list[threading.RLock] = []


class GameLock:
    """Entering it takes whichever lock is current."""

    def __init__(self, current: Callable[[], threading.RLock]) -> None:
        self._current = current
        self._held = _Held()

    def __enter__(self) -> None:
        while True:
            lock = self._current()
            lock.acquire()
            if lock is self._current():
                self._held.locks.append(lock)
                return
            lock.release()  # The game was replaced while this thread waited.

    def __exit__(self, *error: object) -> None:
        held = self._held
        held.locks.pop().release()
        while held.until_the_end and not held.locks:
            held.until_the_end.pop().release()

    def extend_to(self, lock: threading.RLock) -> None:
        """Also holds a lock that is about to be current, until the outermost exit."""
        lock.acquire()
        self._held.until_the_end.append(lock)
