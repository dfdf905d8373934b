"""The rooms that this Python has open, so that a cell that is run again finds its own."""

from __future__ import annotations

from functools import partial
from typing import Any

from ghostwidgets.classroom.loop import RoomLoop
from ghostwidgets.classroom.projector.projector import Projector
from ghostwidgets.classroom.projector.screens import ClassView, desk_screen
from ghostwidgets.classroom.running import RunningRoom, Settings
from ghostwidgets.classroom.server.tunnel import find_cloudflared
from ghostwidgets.core.errors import BadValue, GhostError
from ghostwidgets.play.screen import Screen

_open_rooms: list[OpenRoom] = []


class OpenRoom:
    """A room with its thread and its projector. Any thread may use this."""

    def __init__(self, settings: Settings, in_the_way: list[OpenRoom]) -> None:
        self.loop = RoomLoop()
        self.widget: Any = None
        self._projector: Projector | None = None
        try:
            self.room = self.loop.call(lambda: RunningRoom(self.loop, settings))
            try:
                # Only now, so that a file that cannot be opened costs no class its room.
                for earlier in in_the_way:
                    earlier.close(for_good=False)
                self.room.server.reception.class_view = self._class_view
                self.loop.call(self.room.listen)
                self.loop.failure_listeners.append(self.update_projector)
                if settings.tunnel:
                    self.open_tunnel()
            except BaseException:
                self.loop.call_even_if_failed(self.room.stop)
                raise
        except BaseException:
            self.loop.close()
            raise
        _open_rooms.append(self)

    @property
    def is_open(self) -> bool:
        return self in _open_rooms

    def refuse_if_closed(self) -> None:
        if not self.is_open:
            raise GhostError("This room is closed. Open another with gw.Classroom().")

    def open_tunnel(self) -> None:
        """Waits for its address. Raises GhostError if it fails or hangs."""
        self.loop.call(self.room.server.open_tunnel).wait()

    def _made_projector(self) -> Projector:
        self._projector = self._projector or Projector(self.room)
        return self._projector

    def new_desk_screen(self) -> Screen:
        self.refuse_if_closed()
        return self.loop.call(lambda: desk_screen(self._made_projector()))

    def _class_view(self, secret: str) -> Screen | None:
        return ClassView(self._made_projector()) if self.room.is_projector_secret(secret) else None

    def update_projector(self) -> None:
        if self._projector:
            self.loop.call(self._projector.update)

    def close(self, *, for_good: bool) -> None:
        if self.is_open:
            self.loop.call_even_if_failed(lambda: self.room.close(for_good=for_good))
            _open_rooms.remove(self)
            self.loop.close()
            if self.widget is not None:
                self.widget.close()

    def wants_port_of(self, settings: Settings) -> bool:
        return settings.port in (self.room.settings.port, self.room.server.port)

    def is_meant_by(self, settings: Settings) -> bool:
        if isinstance(settings.save, bool):
            return settings.save is self.room.settings.save and self.wants_port_of(settings)
        return settings.save == self.room.path


def room_for(settings: Settings) -> OpenRoom:
    if settings.tunnel:
        if settings.network or settings.address:
            other = "network=True" if settings.network else "address="
            raise BadValue(f"Give tunnel=True or {other}, not both: a tunnel has its own address.")
        find_cloudflared()  # Before any room is closed to make way.
    same = next((each for each in _open_rooms if each.is_meant_by(settings)), None)
    if same is None:
        in_the_way = [each for each in _open_rooms if each.wants_port_of(settings)]
        same, file = (
            next((each for each in in_the_way if each.room.save_error), None),
            settings.save,
        )
        if same is None or isinstance(file, bool) or file.exists():
            return OpenRoom(settings, in_the_way)
        same.room.revive()
        same.loop.call(partial(same.room.save_in, file))
    same.room.revive()
    same.loop.call(lambda: same.room.open_again(settings))
    if settings.tunnel:
        same.open_tunnel()
    same.update_projector()
    return same
