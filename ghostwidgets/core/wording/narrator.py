"""From the log that the rules write to events that read as sentences."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any, ClassVar

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import Log
from ghostwidgets.core.moves import Event

_EVENTS_KEPT = 8192


class Narrator:
    """An entry of a log is a method's name and its arguments. Each game writes the methods."""

    secret: ClassVar[Mapping[str, int]] = MappingProxyType({})
    """For each entry that only some seats see in full, how many. They are its first arguments,
    and its method takes `sees`. Events lose their secrets here, as positions do in `Rules.view`."""

    def __init__(self) -> None:
        self._event = lru_cache(_EVENTS_KEPT)(self._make_event)

    def events(self, log: Log, seat: Seat) -> list[Event]:
        """One step's log, as this seat saw it."""
        event, secret = self._event, self.secret
        if not secret:
            return list(map(event, log))
        return [
            event(entry, entry[0] in secret and seat in ("all", *entry[1 : 1 + secret[entry[0]]]))
            for entry in log
        ]

    def _make_event(self, entry: tuple[Any, ...], sees: bool = False) -> Event:
        name, *arguments = entry
        keywords = {"sees": sees} if name in self.secret else {}
        event: Event = getattr(self, name)(*arguments, **keywords)
        return event
