"""The panels for tables, a question and a homework, and the screen that holds them all."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from ghostwidgets.classroom.activities.activity import Activity
from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.assign import Assignment
from ghostwidgets.classroom.activities.game_activity import GameActivity
from ghostwidgets.classroom.activities.poll import Phase
from ghostwidgets.classroom.activities.tables import Tables
from ghostwidgets.classroom.calls import start_afresh
from ghostwidgets.classroom.projector.projector import Projector
from ghostwidgets.classroom.projector.room_panel import RoomPanel, TeacherPanel
from ghostwidgets.classroom.projector.vote_panel import VotePanel
from ghostwidgets.core import checks
from ghostwidgets.core.limits import MAX_SEATS
from ghostwidgets.drawing.scene import Target
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.panels.history.transport import Transport
from ghostwidgets.play.panels.table.ending import Ending
from ghostwidgets.play.panels.table.errors import Errors
from ghostwidgets.play.panels.table.mode import ModeSwitch
from ghostwidgets.play.panels.table.rules import RuleCard
from ghostwidgets.play.panels.table.status import Status
from ghostwidgets.play.rights import Right
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Viewer

SomeActivity = TypeVar("SomeActivity", bound=Activity)

_PHASES: dict[str, Phase] = {"open": "open", "closed": "closed", "revealed": "revealed"}
# A viewer with seats of its own keeps its view, whoever comes to sit at the table.
_TEACHER = Viewer(
    Right.NONE, frozenset(range(MAX_SEATS)), mode="present", mode_locked=True, seat="public"
)


def projector_screen(projector: Projector) -> Screen:
    """On the room's thread. It has the public view, and no right to any other."""

    def panels(controls: Controls) -> list[Panel]:
        own = (RoomPanel, VotePanel, _TablesPanel, _QuestionPanel, _ProgressPanel, _AfreshButton)
        usual = (Ending, Status, Transport, Errors, RuleCard, ModeSwitch)
        return [*(make(controls, projector) for make in own), *(make(controls) for make in usual)]

    screen = Screen(projector.coordinator.projected, _TEACHER, panels)
    projector.screens.append(screen.controls)
    projector.update()
    return screen


class _OverviewPanel(TeacherPanel, Generic[SomeActivity]):
    """Shows the overview of one kind of activity, while that is on."""

    kind: type[SomeActivity]

    def state(self, context: Context) -> PanelState:
        return self._overview()

    def _overview(self) -> PanelState:
        activity, overview = self.projector.overview
        return overview if isinstance(activity, self.kind) else None

    def offered(self, context: Context) -> bool:
        return self._overview() is not None

    def click(self, context: Context, target: Target) -> bool:
        """The game is only to look at."""
        return self._overview() is not None

    def change(self, job: Callable[[SomeActivity], object]) -> None:
        self.while_on(lambda activity: isinstance(activity, self.kind) and job(activity))


class _AfreshButton(TeacherPanel):
    name = "classroom/afresh"
    slot = "tools"

    def offered(self, context: Context) -> bool:
        return isinstance(self.projector.overview[0], Ask | GameActivity)

    @action()
    def on_start(self, context: Context, message: Message) -> None:
        self.while_on(lambda activity: self.coordinator.show(start_afresh(self.coordinator)))


class _TablesPanel(_OverviewPanel[Tables]):
    name = "classroom/tables"
    kind = Tables

    @action()
    def on_pause(self, context: Context, message: Message) -> None:
        paused = checks.switch(message.get("on"), "on")
        self.change(lambda tables: tables.set_paused(paused))

    @action()
    def on_project(self, context: Context, message: Message) -> None:
        number = message.get("table")
        self.change(lambda tables: tables.project(None if number is None else tables.table(number)))

    @action()
    def on_move(self, context: Context, message: Message) -> None:
        pupil, number, seat = self.pupil_in(message), message.get("table"), message.get("seat")
        self.change(lambda tables: tables.move(pupil, tables.table(number), seat))

    @action()
    def on_bot(self, context: Context, message: Message) -> None:
        pupil, absent = self.pupil_in(message), checks.switch(message.get("on"), "on")
        self.change(lambda tables: tables.set_absent(pupil, absent))

    @action()
    def on_deal(self, context: Context, message: Message) -> None:
        self.change(lambda tables: tables.deal_again(tables.table(message.get("table"))))


class _QuestionPanel(_OverviewPanel[Ask]):
    name = "classroom/question"
    kind = Ask

    @action()
    def on_phase(self, context: Context, message: Message) -> None:
        phase = _PHASES[checks.one_of(message.get("phase"), "The phase", _PHASES)]
        self.change(lambda ask: ask.set_phase(phase))


class _ProgressPanel(_OverviewPanel[Assignment]):
    name = "classroom/progress"
    kind = Assignment
