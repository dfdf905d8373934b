"""Keeps a room's pupils, their phones and its activities in step. It knows nothing of sockets."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from ghostwidgets.classroom.activities.activity import NO_GAME, Activity, Lobby, RoomParts
from ghostwidgets.classroom.loop import RoomLoop
from ghostwidgets.classroom.roster import Pupil, Roster
from ghostwidgets.core.errors import BadValue
from ghostwidgets.play.match import Match
from ghostwidgets.play.screen import Screen


class Phone(Protocol):
    def show(self, status: dict[str, Any], screen: Screen | None) -> None:
        """Tells the page how it stands, unless it knows. See server/phone.py."""


class Coordinator:
    """Everything here is called on the room's thread."""

    def __init__(self, loop: RoomLoop, roster: Roster) -> None:
        self.roster = roster
        self.listeners: list[Callable[[], None]] = []
        """Called after any change, on any thread, and perhaps under a game's lock."""
        self.parts = RoomParts(roster, loop, Match(NO_GAME), self.changed)
        self.activity: Activity = Lobby(self.parts, "")
        self.activities: list[Activity] = []
        """All so far, with their results."""
        self._unclaimed: list[Activity] = []
        """Those from the file that the teacher's cells have not asked for again."""
        self._phones: dict[Pupil, Phone] = {}

    def changed(self) -> None:
        for listener in self.listeners:
            listener()

    # Activities

    def restore(self, activities: list[Activity], current: Activity | None) -> None:
        self.activities, self._unclaimed = list(activities), list(activities)
        if current and current.can_start:
            self._switch_to(current)

    def begin(self, new: Activity) -> None:
        """A cell that is run again after a restart goes on with what it began before."""
        for saved in reversed(self._unclaimed):
            if (saved.kind, saved.key) == (new.kind, new.key) and new.goes_on_with(saved):
                self._unclaimed.remove(saved)
                self._switch_to(saved)
                return
        self.activities.append(new)
        self._switch_to(new)

    def _switch_to(self, activity: Activity) -> None:
        if activity is not self.activity:
            old, self.activity = self.activity, Lobby(self.parts, "")
            old.stop()
            activity.start()
            self.activity = activity
        self.reseat()

    def close(self) -> None:
        self.listeners.clear()
        old, self.activity = self.activity, Lobby(self.parts, "")
        old.stop()
        self.parts.projected.close()

    # Phones

    def join(self, name: object, token: str) -> Pupil:
        pupil = self.roster.add(name, token)
        self.activity.add(pupil)
        return pupil

    def connect(self, pupil: Pupil, phone: Phone) -> None:
        """A pupil has one phone, and the newest wins."""
        if (old := self._phones.get(pupil)) and old is not phone:
            old.show({"status": "replaced"}, None)
        self._phones[pupil], pupil.online = phone, True
        self._show(pupil, phone)
        self.changed()

    def pupil_at(self, phone: Phone) -> Pupil | None:
        return next((pupil for pupil, own in self._phones.items() if own is phone), None)

    def disconnect(self, phone: Phone) -> None:
        if pupil := self.pupil_at(phone):
            del self._phones[pupil]
            pupil.online = False
            self.changed()

    def reseat(self) -> None:
        """Gives each phone the screen that it should have now."""
        for pupil, phone in list(self._phones.items()):
            self._show(pupil, phone)
        self.changed()

    def _show(self, pupil: Pupil, phone: Phone) -> None:
        if pupil.removed:
            phone.show({"status": "removed"}, None)
        else:
            phone.show({"status": "seated", "name": pupil.name}, self.activity.screen_for(pupil))

    # The teacher's controls

    def rename(self, pupil: Pupil, name: object) -> None:
        pupil.name = self.roster.free_name(name, pupil)
        self.activity.names_changed()

    def set_removed(self, pupil: Pupil, removed: bool) -> None:
        if removed != pupil.removed and pupil.token_hash:
            pupil.removed = removed
            (self.activity.remove if removed else self.activity.add)(pupil)

    def move_to_device(self, pupil: Pupil, newcomer: Pupil) -> None:
        """The pupil has joined again as `newcomer`, on a device that now takes over their place."""
        if newcomer is pupil or newcomer.removed or pupil.removed:
            raise BadValue("Choose another pupil who is in the room.")
        self.set_removed(newcomer, True)
        pupil.token_hash, newcomer.token_hash = newcomer.token_hash, ""
        if old := self._phones.get(pupil):
            self.disconnect(old)
            old.show({"status": "replaced"}, None)
        if new := self._phones.get(newcomer):
            self.disconnect(new)
            self.connect(pupil, new)
