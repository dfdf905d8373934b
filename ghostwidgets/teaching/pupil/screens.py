"""The screens on which pupils work. They know no host, so a notebook or a phone can show them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Match
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.panels.history.log import EventLog
from ghostwidgets.play.panels.standard import essential_panels
from ghostwidgets.play.panels.table.ending import Ending
from ghostwidgets.play.panels.table.rules import RuleList
from ghostwidgets.play.rights import Right
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Viewer
from ghostwidgets.teaching.homework.tasks import GameTask, QuestionTask, Task
from ghostwidgets.teaching.homework.work import Work
from ghostwidgets.teaching.pupil.desk import Desk
from ghostwidgets.teaching.pupil.folder import WorkFolder
from ghostwidgets.teaching.pupil.hand_in_panel import HandInPanel
from ghostwidgets.teaching.pupil.tasks_panel import TasksPanel
from ghostwidgets.treasure.game import TreasureHunters

_PUPIL = Viewer(granted=Right.MOVE | Right.FAIR_UNDO | Right.CLOCK, mode="play", mode_locked=True)


def homework_screen(tasks: Sequence[Task], work: Work) -> Screen:
    """For a pupil whose name is known. The caller keeps the work, through its `listeners`."""
    return _screen(work.homework, tasks, work, lambda controls, own: [])


def hand_out_screen(title: str, tasks: Sequence[Task], folder: Path) -> Screen:
    """It asks for a name, and keeps the work in a file in the folder."""
    files, unnamed = WorkFolder(folder, title), Work(title, "Pupil")
    screen = _screen(
        title, tasks, unnamed, lambda controls, own: [HandInPanel(controls, own, files)]
    )
    screen.controls.update(granted=_PUPIL.granted | Right.TRACEBACKS)  # It is their own Python.
    return screen


def question_screen(task: QuestionTask, work: Work) -> Screen:
    """One question, with no list."""
    screen = _screen("", [task], work, lambda controls, own: [])
    with screen.match.changing():
        screen.panel(TasksPanel).open(0)
    return screen


def _screen(
    title: str,
    tasks: Sequence[Task],
    work: Work,
    first: Callable[[Controls, TasksPanel], list[Panel]],
) -> Screen:
    def panels(controls: Controls) -> list[Panel]:
        own = TasksPanel(controls, title, Desk(tasks, work))
        table = [*essential_panels(controls), _GameEnding(controls, own)]
        return [*first(controls, own), own, *table, EventLog(controls), RuleList(controls)]

    # A match needs a game. This one is never shown.
    return Screen(Match(TreasureHunters(seed=0)), _PUPIL, panels)


class _GameEnding(Ending):
    """A lesson's verdict says how it ended, and the end screen would hide the position."""

    def __init__(self, controls: Controls, tasks: TasksPanel) -> None:
        super().__init__(controls)
        self._tasks = tasks

    def offered(self, context: Context) -> bool:
        return isinstance(self._tasks.desk.task, GameTask)
