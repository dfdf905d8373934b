"""What keeps one phone from using up the room: limits on its rate and on its guesses."""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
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

    So many connections guess no faster than one. Behind a proxy all have one `peer`, and each
    `client` that the proxy names has one place in that queue. A client that lies about who it is
    therefore guesses no faster either.
    """

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[tuple[str, ...], asyncio.Lock] = WeakValueDictionary()
        self._waiting = Counter[tuple[str, str]]()

    def is_full(self, peer: str, client: str) -> bool:
        return self._waiting[peer, client] >= limits.MAX_WAITING_CODES

    @asynccontextmanager
    async def turn_of(self, peer: str, client: str) -> AsyncIterator[None]:
        own = self._queues.setdefault((peer, client), asyncio.Lock())
        shared = self._queues.setdefault((peer,), asyncio.Lock())
        self._waiting[peer, client] += 1
        try:
            async with own, shared:
                yield
        finally:
            self._waiting -= Counter([(peer, client)])
