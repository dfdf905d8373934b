"""Every pupil works through the same homework at their own pace, with verdicts at once."""

from __future__ import annotations

from typing import Any

from ghostwidgets.classroom.activities.activity import Activity, RoomParts
from ghostwidgets.classroom.activities.poll import by_pupil
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core import checks
from ghostwidgets.core.storage.jsonfile import check_keys
from ghostwidgets.play.screen import Screen
from ghostwidgets.teaching.homework.marking import Marker
from ghostwidgets.teaching.homework.marks import Marks
from ghostwidgets.teaching.homework.tasks import STARTED, GameTask, Task, digest
from ghostwidgets.teaching.homework.work import Work
from ghostwidgets.teaching.pupil.desk import Desk
from ghostwidgets.teaching.pupil.screens import homework_screen
from ghostwidgets.teaching.pupil.tasks_panel import TasksPanel
from ghostwidgets.teaching.texts import LONGEST_LINE

_STUCK_AFTER = 2
"""Wrong attempts at one task."""


class Assignment(Activity):
    """A saved room holds the pupils' work and not the teacher's code, so `tasks` may be empty."""

    kind = "assign"

    def __init__(self, room: RoomParts, title: str, tasks: tuple[Task, ...] = ()) -> None:
        super().__init__(room, digest(title))
        self.title, self.tasks = title, tasks
        self._works: dict[Pupil, Work] = {}
        self._marker = Marker(live=True)

    @property
    def can_start(self) -> bool:
        return bool(self.tasks)

    def goes_on_with(self, saved: Activity) -> bool:
        assert isinstance(saved, Assignment)
        saved.tasks = self.tasks
        return True

    def start(self) -> None:
        for pupil in self.room.roster.pupils:
            self.add(pupil)

    def add(self, pupil: Pupil) -> None:
        self._works.setdefault(pupil, Work(self.title, pupil.name))

    def new_screen(self, pupil: Pupil) -> Screen:
        screen = homework_screen(self.tasks, self._works[pupil])
        screen.observers.append(self.room.changed)
        return screen

    def marks(self) -> Marks:
        """It holds copies, since the pupils may work on."""
        works = [
            (pupil.name, Work.from_dict({**work.to_dict(), "pupil": pupil.name}))
            for pupil, work in self._works.items()
            if not pupil.removed
        ]
        return Marks(self.title, self.tasks, works, live=True)

    def overview(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "tasks": [task.title for task in self.tasks],
            "rows": [self._row(pupil) for pupil in self.room.roster.pupils],
        }

    def _row(self, pupil: Pupil) -> dict[str, Any]:
        screen = self.open_screen(pupil)
        panel = screen.panel(TasksPanel) if screen else None
        desk = panel.desk if panel else None
        return {
            "name": pupil.name,
            "online": pupil.online,
            "at": panel.desk.number if panel and not panel.in_list else None,
            "cells": [self._cell(task, self._works[pupil], desk) for task in self.tasks],
        }

    def _cell(self, task: Task, work: Work, desk: Desk | None) -> tuple[str, int]:
        """How the task stands, and the number of wrong attempts."""
        # Marking a game replays it, which is too much to do after each of its moves.
        if isinstance(task, GameTask) and desk and desk.task is task and desk.judgement == STARTED:
            return "started" if work.on(task.key).attempts else "", 0
        mark = self._marker.mark(task, work.on(task.key))
        wrong = sum(attempt.judgement.result == "wrong" for attempt in mark.attempts)
        if mark.scores:
            return "done", wrong
        if wrong:
            return "stuck" if wrong >= _STUCK_AFTER else "wrong", wrong
        return "started" if mark.result else "", 0

    def to_dict(self) -> dict[str, Any]:
        works = [[pupil.id, work.to_dict()] for pupil, work in self._works.items()]
        return {"title": self.title, "works": works}

    @classmethod
    def from_dict(cls, room: RoomParts, data: object) -> Assignment:
        saved = check_keys(data, "the homework", ("title", "works"))
        assignment = cls(room, checks.plain_text(saved["title"], '"title"', LONGEST_LINE))
        assignment._works = by_pupil(saved["works"], room.roster, Work.from_dict)
        return assignment
