"""Keeps what the projector shows of a room, and carries the teacher's clicks to its thread."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import segno

from ghostwidgets.classroom.activities.activity import Activity, Lobby
from ghostwidgets.classroom.activities.slide import Slide
from ghostwidgets.classroom.activities.vote import Vote
from ghostwidgets.classroom.keeping.shelf import SavedRoom
from ghostwidgets.classroom.loop import Throttled
from ghostwidgets.classroom.running import RunningRoom
from ghostwidgets.core.errors import GhostError
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.rights import Right
from ghostwidgets.play.viewer import Notice

_SECONDS_BETWEEN_UPDATES = 0.2
_HEARTBEAT_SECONDS = 5
_MOST_EARLIER = 10
_IN_A_VOTE = Right.MOVE | Right.TRAVEL | Right.BOT_MOVES | Right.CLOCK | Right.TRACEBACKS


class Projector:
    """Panels are shown on any thread, so they read copies: `room`, `overview` and `plan`."""

    def __init__(self, running: RunningRoom) -> None:
        coordinator = running.coordinator
        self.running, self.coordinator, self.server = running, coordinator, running.server
        self.room: dict[str, Any] = {}
        self.overview: tuple[Activity, dict[str, Any] | None] = coordinator.activity, None
        self.plan: dict[str, Any] | None = None
        self.desks: list[Controls] = []
        self.views: list[Controls] = []
        self.enlarged_during: Activity | None = None
        self._loop = coordinator.loop
        self._updates = Throttled(self._loop, self.update, _SECONDS_BETWEEN_UPDATES)
        coordinator.listeners.append(self._updates.request)
        self._heartbeat()

    def _heartbeat(self) -> None:
        """A table at which nothing happens has to show as slow."""
        self.update()
        self._loop.later(_HEARTBEAT_SECONDS, self._heartbeat)

    def update(self) -> None:
        activity = self.coordinator.activity
        room = self._room()
        if room["pupils"] == self.room.get("pupils"):  # The same object is quicker to compare.
            room["pupils"] = self.room["pupils"]
        self.room, self.overview = room, (activity, activity.overview())
        self.plan = self.running.plan.overview()
        for controls in self.desks:
            rights = _IN_A_VOTE if isinstance(activity, Vote) else Right.TRACEBACKS
            controls.update(granted=rights, language=self.server.reception.offer.usual)
        for controls in self.views:
            controls.update()

    @property
    def has_view(self) -> bool:
        """Whether the class has a window of its own, so that the desk is the teacher's alone."""
        return bool(self.views)

    @property
    def is_joining(self) -> bool:
        """Whether nothing is on but the lobby, or the slide that a plan opens with."""
        activity, plan = self.overview[0], self.plan
        is_title = isinstance(activity, Slide) and not activity.position
        return isinstance(activity, Lobby) or bool(is_title and plan and not plan["place"])

    @property
    def is_large(self) -> bool:
        """Whether the QR code and the pupils fill the screen."""
        return self.is_joining or self.overview[0] is self.enlarged_during

    def command(self, controls: Controls, job: Callable[[], object]) -> None:
        """From a panel, which holds a game's lock and so cannot wait for the room's thread."""

        def run() -> None:
            try:
                job()
            except GhostError as error:
                controls.update(notice=Notice(str(error)))
            self.coordinator.reseat()
            self.update()

        controls.update(notice=None)
        self._loop.soon(run)

    def _room(self) -> dict[str, Any]:
        roster, server, activity = self.coordinator.roster, self.server, self.coordinator.activity
        vote = activity if isinstance(activity, Vote) and activity.teams > 1 else None
        pupils = [
            {
                "id": pupil.id,
                "name": f"No. {pupil.id}" if roster.names_hidden else pupil.name,
                "online": pupil.online,
                "removed": pupil.removed,
                "team": vote.team_of.get(pupil) if vote else None,
            }
            for pupil in roster.known
        ]
        return {
            "url": server.url,
            "address": server.base_url.removeprefix("http://").rstrip("/"),
            "code": roster.code,
            "qr": _qr_code(server.url),
            "count": len(roster.pupils),
            "namesHidden": roster.names_hidden,
            "locked": roster.locked,
            "pupils": pupils,
            "waiting": [pupil.id for pupil in activity.waiting],
            "greeting": self.running.greeting,
            "earlier": [_described(saved) for saved in self.running.earlier[:_MOST_EARLIER]],
            "isKept": self.running.path is not None,
            "teams": [vote.team_name(team) for team in range(vote.teams)] if vote else [],
            "notSaved": self.running.save_error,
        }


def _described(saved: SavedRoom) -> dict[str, Any]:
    """With no names, which are not for another class to see."""
    return {
        "file": saved.path.name,
        "time": saved.last_used.timestamp(),
        "pupils": len(saved.pupils),
    }


@lru_cache(maxsize=4)
def _qr_code(url: str) -> list[str]:
    """Its rows, with 1 for a dark square."""
    return ["".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix]
