"""Tells whoever follows a game what has changed."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Literal

Change = Literal["move", "redo", "travel", "notes"]
""""redo" is one step along a line that was there before, unless a person played it again. "notes"
leaves the position alone, as a comment or a name does."""

Listener = Callable[[Change], None]


class Listeners:
    """Each hears of every change, in order. Use it under the game's lock.

    A listener only takes note. What it does about the change goes to `afterwards`, so the order
    in which listeners were added makes no difference.
    """

    def __init__(self) -> None:
        self.revision = 0
        """Rises with every change."""
        self._listeners: list[Listener] = []
        self._untold: deque[tuple[Listener, Change]] = deque()
        self._reactions: deque[Callable[[], None]] = deque()
        self._is_telling = False

    def __len__(self) -> int:
        return len(self._listeners)

    def add(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def remove(self, listener: Listener) -> None:
        self._listeners.remove(listener)
        self._untold = deque(each for each in self._untold if each[0] != listener)

    def afterwards(self, reaction: Callable[[], None]) -> None:
        """Calls it once every listener has heard of every change: at once, if they have."""
        self._reactions.append(reaction)
        self._catch_up()

    def tell(self, change: Change) -> None:
        self.revision += 1
        if self._listeners:
            self._untold.extend((listener, change) for listener in self._listeners)
            self._catch_up()

    def _catch_up(self) -> None:
        if self._is_telling:
            return
        try:
            self._tell_untold()
        finally:
            if self._untold:  # An interrupt in one listener must not leave the others behind.
                self._catch_up()
        while self._reactions:
            self._reactions.popleft()()

    def _tell_untold(self) -> None:
        self._is_telling = True
        try:
            while self._untold:
                listener, change = self._untold.popleft()
                listener(change)
        finally:
            self._is_telling = False
