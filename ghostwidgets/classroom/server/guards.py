"""What keeps one phone from using up the room: limits on its rate and on its guesses."""

from __future__ import annotations

import asyncio
import time
from weakref import WeakValueDictionary

from ghostwidgets.classroom import limits


class Allowance:
    """A token bucket."""

    def __init__(self) -> None:
        self._left, self._counted_at = float(limits.MESSAGE_BURST), time.monotonic()

    def spend(self, cost: int = 1) -> bool:
        """Whether there was enough."""
        now = time.monotonic()
        earned = (now - self._counted_at) * limits.MESSAGES_A_SECOND
        self._left, self._counted_at = min(limits.MESSAGE_BURST, self._left + earned), now
        if self._left < cost:
            return False
        self._left -= cost
        return True


class CodeQueues:
    """Codes from one address are checked in turn, and each wrong one holds up those behind it.

    So many connections guess no faster than one, and a class that shares an address only waits.
    """

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def turn_of(self, address: str) -> asyncio.Lock:
        return self._queues.setdefault(address, asyncio.Lock())
