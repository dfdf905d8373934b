"""What all the phones of a room share."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, Protocol

import orjson

from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.classroom.server.guards import Allowance, CodeQueues
from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.play.screen import Screen

_KEPT_ENCODINGS = 64


class Socket(Protocol):
    def send(self, message: dict[str, Any]) -> None: ...

    def end_lesson(self) -> None: ...


class Reception:
    """`public_origin` gives that of the room's address."""

    def __init__(
        self, coordinator: Coordinator, public_origin: Callable[[], str], offer: Offer
    ) -> None:
        self.offer = offer
        self.coordinator, self.public_origin = coordinator, public_origin
        self.code_queues = CodeQueues()
        self.allowances: dict[Pupil, Allowance] = {}
        """A pupil's outlasts the connection, or a new one would start a new burst."""
        self.sockets: set[Socket] = set()
        self.whole_screens = asyncio.Lock()
        """When all ask for theirs at once, they take turns, and taps are answered in between."""
        self.class_view: Callable[[str], Screen | None] = lambda secret: None
        """Makes the projector's screen, given its secret."""
        self._encodings: dict[int, tuple[object, bytes]] = {}
        self._unflushed: deque[Callable[[], None]] = deque()
        self._is_flush_due = False

    @property
    def has_phones(self) -> bool:
        return any(pupil.online for pupil in self.coordinator.roster.everybody)

    def change_offer(self, offer: Offer) -> None:
        """A page holds the words round its screen, so each has to load itself again."""
        if offer != self.offer:
            self.offer = offer
            for socket in list(self.sockets):
                socket.send({"status": "outdated"})

    def flush_soon(self, flush: Callable[[], None]) -> None:
        """From any thread. The room's is woken once for a whole class, which costs far less."""
        self._unflushed.append(flush)
        if not self._is_flush_due:
            self._is_flush_due = True
            self.coordinator.loop.soon(self._flush)

    def _flush(self) -> None:
        self._is_flush_due = False
        while self._unflushed:
            self._unflushed.popleft()()

    def encoded(self, message: dict[str, Any]) -> bytes:
        """Screens that share their work send the very same object. Keeping it keeps its id."""
        if id(message) not in self._encodings:
            if len(self._encodings) >= _KEPT_ENCODINGS:
                del self._encodings[next(iter(self._encodings))]
            # A first picture has 260 kB, over which the standard library takes ten times as long.
            data = orjson.dumps(message, default=list, option=orjson.OPT_NON_STR_KEYS)
            self._encodings[id(message)] = message, data
        return self._encodings[id(message)][1]
