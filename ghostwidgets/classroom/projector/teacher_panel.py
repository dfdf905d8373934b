"""What the panels of the teacher's desk and of the class's view have in common."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from ghostwidgets.classroom.activities.activity import Activity
from ghostwidgets.classroom.projector.projector import Projector
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, Slot


class TeacherPanel(Panel):
    """Unless it `is_desk`, its state holds only what the class may see."""

    slot: ClassVar[Slot] = "side"
    needs_game = False

    def __init__(self, controls: Controls, projector: Projector, is_desk: bool) -> None:
        super().__init__(controls)
        self.projector, self.coordinator = projector, projector.coordinator
        self.is_desk = is_desk

    def command(self, job: Callable[[], object]) -> None:
        """The job runs a moment later, on the room's thread."""
        self.projector.command(self.controls, job)

    def while_on(self, job: Callable[[Activity], object]) -> None:
        """A command that does nothing if another activity has begun since the teacher clicked."""
        activity = self.projector.overview[0]
        self.command(lambda: activity is self.coordinator.activity and job(activity))

    def pupil_in(self, message: Message, key: str = "pupil") -> Pupil:
        return self.coordinator.roster.with_id(message.get(key))
