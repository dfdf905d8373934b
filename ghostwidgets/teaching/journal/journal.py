"""A list of facts, which only ever grows."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple


class Fact(NamedTuple):
    """Something that happened. Its `id` is unique across devices, and its `values` are JSON."""

    id: str
    time: int
    """In milliseconds, and later than that of every fact that its writer knew of."""
    kind: str
    values: Mapping[str, Any]


class Journal:
    """`facts` are by id, in the order of their coming. `listeners` hear of each new one."""

    def __init__(self) -> None:
        self.facts: dict[str, Fact] = {}
        self.listeners: list[Callable[[Fact], None]] = []
        self._latest = 0

    def add(self, kind: str, /, **values: Any) -> Fact:
        # A device's clock may be behind the one on which the work began.
        now = max(time.time_ns() // 10**6, self._latest + 1)
        fact = Fact(secrets.token_hex(8), now, kind, values)
        self.merge([fact])
        return fact

    def merge(self, facts: Iterable[Fact]) -> None:
        """Adds those that are new, so two copies of a journal merge into their union."""
        for fact in facts:
            if fact.id not in self.facts:
                self.facts[fact.id] = fact
                self._latest = max(self._latest, fact.time)
                for listener in self.listeners:
                    listener(fact)
