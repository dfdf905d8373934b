"""Keeps a room's pupils, their phones and its activity in step. It knows nothing of sockets."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Protocol

from ghostwidgets.classroom.activities.activity import Activity, Lobby
from ghostwidgets.classroom.activities.game_activity import GameActivity
from ghostwidgets.classroom.loop import RoomLoop
from ghostwidgets.classroom.roster import Pupil, Roster, hashed
from ghostwidgets.classroom.school_class import SchoolClass
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.match import Match
from ghostwidgets.play.screen import Screen
from ghostwidgets.teaching.journal.journal import Fact


class Phone(Protocol):
    def show(self, status: dict[str, Any], screen: Screen | None) -> None:
        """Tells the page how it stands, unless it knows. See server/phone.py."""


class Coordinator:
    """Everything here is called on the room's thread."""

    def __init__(self, loop: RoomLoop) -> None:
        self.loop, self.projected = loop, Match()
        self.listeners: list[Callable[[], None]] = []
        """Called after any change, on any thread, and perhaps under a game's lock."""
        self.pupils_class = self.class_from(())
        self.activity: Activity = Lobby(self.pupils_class.parts)
        self.awaited: Roster | None = None
        """Of a class that the teacher may yet go on with, so its phones should keep trying."""
        self.games_of_other_classes: list[GameActivity] = []
        self._phones: dict[Pupil, Phone] = {}

    @property
    def roster(self) -> Roster:
        return self.pupils_class.roster

    def changed(self) -> None:
        for listener in self.listeners:
            listener()

    def note(self, kind: str, **values: Any) -> None:
        self.pupils_class.journal.add(kind, **values)

    # The class and its activities

    def class_from(self, facts: Iterable[Fact]) -> SchoolClass:
        return SchoolClass(facts, self.loop, self.projected, self.changed)

    def change_class(self, pupils_class: SchoolClass) -> None:
        """The caller cuts off the phones of the class before."""
        self.leave(self.activity)
        self.games_of_other_classes += self.pupils_class.all_of(GameActivity)
        self.pupils_class, self._phones = pupils_class, {}
        self.activity = Lobby(pupils_class.parts)
        if pupils_class.shown and pupils_class.shown.can_start:
            self.show(pupils_class.shown)

    def show(self, activity: Activity) -> None:
        """Puts it on the projector and the phones."""
        if activity is not self.activity:
            self.leave(self.activity)
            if activity is not self.pupils_class.shown:
                activity.note("shown")
            activity.start()
            self.activity = activity
        self.reseat()

    def leave(self, activity: Activity) -> None:
        """Stops it, if it is on."""
        if activity is self.activity:
            self.activity = Lobby(self.pupils_class.parts)
            activity.stop()

    def close(self) -> None:
        self.listeners.clear()
        self.leave(self.activity)
        self.projected.close()

    # Phones

    def join(self, name: object, token: str) -> Pupil:
        self.roster.refuse_unless_open()
        self.note("joined", name=self.roster.free_name(name), token_hash=hashed(token))
        self.activity.pupils_changed()
        return self.roster.everybody[-1]

    def connect(self, pupil: Pupil, phone: Phone) -> None:
        """A pupil has one phone, and the newest wins."""
        if (old := self._phones.get(pupil)) and old is not phone:
            old.show({"status": "replaced"}, None)
        self._phones[pupil], pupil.online = phone, True
        self._show(pupil, phone)
        self.changed()

    def disconnect(self, phone: Phone) -> None:
        if pupil := next((pupil for pupil, own in self._phones.items() if own is phone), None):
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
        self.note("renamed", pupil=pupil.id, name=self.roster.free_name(name, pupil))
        self.activity.pupils_changed()

    def hide_names(self, on: bool) -> None:
        self.note("names_hidden", on=on)
        self.activity.pupils_changed()

    def set_removed(self, pupil: Pupil, removed: bool) -> None:
        if removed != pupil.removed and pupil.token_hash:
            self.note("removed", pupil=pupil.id, on=removed)
            self.activity.pupils_changed()
            self.activity.seat([pupil])

    def move_to_device(self, pupil: Pupil, newcomer: Pupil) -> None:
        """The pupil has joined again as `newcomer`, whose device and work are now the pupil's."""
        if newcomer is pupil or newcomer.removed or pupil.removed:
            raise BadValue(phrase("Choose another pupil who is in the room."))
        self.note("moved", pupil=pupil.id, newcomer=newcomer.id)
        self.activity.close_screen(pupil)
        self.activity.pupils_changed()
        if old := self._phones.get(pupil):
            self.disconnect(old)
            old.show({"status": "replaced"}, None)
        if new := self._phones.get(newcomer):
            self.disconnect(new)
            self.connect(pupil, new)
