"""Takes a match's steps of chance and of bots, so that no game waits for a phone's timer."""

from __future__ import annotations

from asyncio import Task

from ghostwidgets.classroom.activities.activity import RoomParts
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.errors import GhostError
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.match import Change, Match


class ServerClock:
    """A die that a person should roll is rolled for them after `roll_seconds`."""

    def __init__(self, match: Match, room: RoomParts, roll_seconds: float) -> None:
        self._match, self._room, self._roll_seconds = match, room, roll_seconds
        self._timer: Task[None] | None = None
        self._planned: tuple[int, float | None] | None = None
        self._closed = False
        with match.lock:
            match.listeners.append(self._match_changed)
        room.loop.soon(self._plan)

    def close(self) -> None:
        self._closed = True
        if self._timer:
            self._timer.cancel()
        with self._match.lock:
            self._match.listeners.remove(self._match_changed)

    def _match_changed(self, change: Change) -> None:
        self._room.loop.soon(self._plan)
        self._room.changed()

    @property
    def _is_looking_back(self) -> bool:
        """The teacher has gone to an earlier step, where the game must stay."""
        match = self._match
        return match.arrival in ("travel", "redo") and match.history.here.followed is not None

    def _due(self) -> tuple[int, float | None]:
        """The position, and the seconds until its step comes by itself, if that does."""
        match = self._match
        if match.running:
            return match.revision, match.clock.delay
        waits_for_die = match.to_play == CHANCE and not (match.clock.pause or self._is_looking_back)
        return match.revision, self._roll_seconds if waits_for_die else None

    def _plan(self) -> None:
        if self._closed:
            return
        with self._match.changing():
            if not self._is_looking_back:
                self._match.follow()
            due = self._due()
        if due != self._planned:
            if self._timer:
                self._timer.cancel()
            self._planned = due
            self._timer = None if due[1] is None else self._room.loop.later(due[1], self._step)

    def _step(self) -> None:
        match, planned, self._planned = self._match, self._planned, None
        self._room.loop.soon(self._plan)
        with match.changing():
            if self._due() != planned:
                return
            try:
                if match.running:
                    match.tick()
                else:
                    match.roll()
            except GhostError:  # Its words could name a hidden card.
                match.set_clock(pause=phrase("This game cannot go on."))
