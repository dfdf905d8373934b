"""The panels for tables, a question, a homework and a slide."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from ghostwidgets.classroom.activities.activity import Activity
from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.assign import Assignment
from ghostwidgets.classroom.activities.poll import Phase
from ghostwidgets.classroom.activities.slide import Slide
from ghostwidgets.classroom.activities.tables import Tables
from ghostwidgets.classroom.projector.teacher_panel import TeacherPanel
from ghostwidgets.core import checks
from ghostwidgets.drawing.scene import Target
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, action

SomeActivity = TypeVar("SomeActivity", bound=Activity)

_PHASES: dict[str, Phase] = {"open": "open", "closed": "closed", "revealed": "revealed"}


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

    def state(self, context: Context) -> PanelState:
        grid = self._overview()
        if not (grid and self.projector.room["namesHidden"]):
            return grid
        # In the order of the names, or of joining, a row could still be told.
        rows = [row | {"name": "", "online": True} for row in grid["rows"]]
        return grid | {"rows": sorted(rows, key=lambda row: (row["cells"], row["at"] or 0))}


class _SlidePanel(_OverviewPanel[Slide]):
    name = "classroom/slide"
    kind = Slide


OVERVIEW_PANELS = (_TablesPanel, _QuestionPanel, _ProgressPanel, _SlidePanel)
