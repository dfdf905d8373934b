"""The two views of a room: the teacher's desk, and what the class may see."""

from __future__ import annotations

from collections.abc import Mapping

from ghostwidgets.classroom.projector.desk_panels import Notes, PlanButtons, Tools
from ghostwidgets.classroom.projector.overviews import OVERVIEW_PANELS
from ghostwidgets.classroom.projector.projector import Projector
from ghostwidgets.classroom.projector.room_panel import RoomPanel
from ghostwidgets.classroom.projector.vote_panel import VotePanel
from ghostwidgets.core.limits import MAX_SEATS
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.panels.history.transport import Transport
from ghostwidgets.play.panels.table.confirm import Confirm
from ghostwidgets.play.panels.table.ending import Ending
from ghostwidgets.play.panels.table.errors import Errors
from ghostwidgets.play.panels.table.mode import ModeSwitch
from ghostwidgets.play.panels.table.rules import RuleCard
from ghostwidgets.play.panels.table.status import Status
from ghostwidgets.play.rights import Right
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Viewer

# A viewer with seats of its own keeps its view, whoever comes to sit at the table.
_PUBLIC = Viewer(
    Right.NONE, frozenset(range(MAX_SEATS)), mode="present", mode_locked=True, seat="public"
)
_FOR_BOTH = (RoomPanel, VotePanel, *OVERVIEW_PANELS)


def desk_screen(projector: Projector) -> Screen:
    """On the room's thread. It has the public view of a game, and no right to any other."""

    def panels(controls: Controls) -> list[Panel]:
        own = (make(controls, projector, True) for make in (PlanButtons, *_FOR_BOTH, Notes, Tools))
        usual = (Confirm, Ending, Status, Transport, Errors, RuleCard, ModeSwitch)
        return [*own, *(make(controls) for make in usual)]

    screen = Screen(projector.coordinator.projected, _PUBLIC, panels)
    projector.desks.append(screen.controls)
    projector.update()
    return screen


class ClassView(Screen):
    """On the room's thread. Its page can say what display it has, and nothing else."""

    def __init__(self, projector: Projector) -> None:
        def panels(controls: Controls) -> list[Panel]:
            own = (make(controls, projector, False) for make in _FOR_BOTH)
            return [*own, Ending(controls), Status(controls), ModeSwitch(controls)]

        super().__init__(projector.coordinator.projected, _PUBLIC, panels)
        self._projector = projector
        projector.views.append(self.controls)
        projector.update()

    def receive(self, message: object) -> None:
        kind = message.get("type") if isinstance(message, Mapping) else None
        if kind in ("hello", "display"):
            super().receive(message)
        elif kind == "bye" and not self.closed:
            self.close()
            self._projector.views.remove(self.controls)
            self._projector.coordinator.changed()
