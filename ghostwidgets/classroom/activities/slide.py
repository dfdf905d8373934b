"""Some words, and perhaps a position, for the class to look at."""

from __future__ import annotations

from typing import Any

from ghostwidgets.classroom.activities.activity import Activity, RoomParts, pupil_screen
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core.game import AnyGame
from ghostwidgets.drawing.scene import Target
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import PanelState, StatelessPanel
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.updates import SharedWork


class Slide(Activity):
    """It has no work, and so no place in the journal."""

    kind = "slide"

    def __init__(self, room: RoomParts, text: str, position: AnyGame | None) -> None:
        super().__init__(room)
        self.text, self.position = text, position
        self._shared = SharedWork()

    def start(self) -> None:
        if self.position:
            self.room.projected.set_game(self.position.copy(), {})

    def overview(self) -> dict[str, Any]:
        return {"paragraphs": self.text.split("\n\n")}

    def new_screen(self, pupil: Pupil) -> Screen:
        return pupil_screen(
            self.room.projected, lambda controls: [_Words(controls, self)], shared=self._shared
        )


class _Words(StatelessPanel):
    name = "classroom/slide"
    slot = "above"
    needs_game = False

    def __init__(self, controls: Controls, slide: Slide) -> None:
        super().__init__(controls)
        self._slide = slide

    def click(self, context: Context, target: Target) -> bool:
        return True

    def state(self, context: Context) -> PanelState:
        return self._slide.overview()
