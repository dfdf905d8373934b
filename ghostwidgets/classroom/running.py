"""Puts a room's parts together, and takes them apart. All of it runs on the room's thread."""

from __future__ import annotations

from pathlib import Path

from ghostwidgets.classroom.activities.activity import Activity
from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.loop import RoomLoop
from ghostwidgets.classroom.projector.overviews import projector_screen
from ghostwidgets.classroom.projector.projector import Projector
from ghostwidgets.classroom.roster import Roster
from ghostwidgets.classroom.saving import Saver, load_room
from ghostwidgets.classroom.server.web import WebServer
from ghostwidgets.core.storage.files import writing
from ghostwidgets.play.screen import Screen

_USUAL_PORTS = (*range(8765, 8775), 0)


class RunningRoom:
    def __init__(
        self,
        loop: RoomLoop,
        network: bool | None,
        port: int | None,
        path: Path | None,
        address: str,
    ) -> None:
        ports: tuple[int, ...] = _USUAL_PORTS
        if path and _has_content(path):
            self.coordinator, saved_port, was_open = load_room(path, loop)
            # The phones look for the room where it was.
            ports, network = (port or saved_port,), was_open if network is None else network
        else:
            self.coordinator = Coordinator(loop, Roster())
            ports = ports if port is None else (port,)
        self.server = WebServer(self.coordinator, address)
        self._projector: Projector | None = None
        self._saver = Saver(path, self.coordinator, self._listening) if path else None
        try:
            self.server.listen(ports, network=bool(network))
            if self._saver:
                self._saver.save()
        except BaseException:
            self._stop()
            raise

    def _listening(self) -> dict[str, object]:
        return {"port": self.server.port, "network": self.server.network}

    def begin(self, activity: Activity) -> None:
        self.coordinator.begin(activity)
        if self._projector:
            self._projector.update()

    def new_projector_screen(self) -> Screen:
        if self._projector is None:
            saver = self._saver
            self._projector = Projector(
                self.coordinator, self.server, lambda: saver.error if saver else ""
            )
        return projector_screen(self._projector)

    def close(self, *, stays_open: bool) -> None:
        """With `stays_open`, the file still says whether the room was open to the network."""
        try:
            if self._saver:
                self.server.network &= stays_open
                self._saver.save()
        finally:
            self._stop()

    def _stop(self) -> None:
        if self._saver:
            self._saver.close()
        self.server.close()
        self.coordinator.close()


def _has_content(path: Path) -> bool:
    with writing(path):
        return path.exists() and path.stat().st_size > 0
