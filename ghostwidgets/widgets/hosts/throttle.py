"""Leaves out frames that come too fast to see, since Jupyter drops a flood of messages."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

_BURST = 100
_SHORTEST_FRAME = 0.05


class Throttle:
    """Allows a frame every 50 ms. A cell, but no other thread, may also send a short burst."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._sent_at = -float("inf")
        self._spare = float(_BURST)

    def allows_frame(self) -> bool:
        if self._clock() - self._sent_at >= _SHORTEST_FRAME:
            return True
        return self._spare >= 1 and threading.current_thread() is threading.main_thread()

    def count_frame(self) -> None:
        now = self._clock()
        earned = (now - self._sent_at) / _SHORTEST_FRAME
        self._spare = max(0, min(_BURST, self._spare + earned) - 1)
        self._sent_at = now
