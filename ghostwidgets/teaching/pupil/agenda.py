"""The tasks that a player leads through, with the words that go round them."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.core.wording.saved_phrases import restored, saved
from ghostwidgets.teaching.catalogue import is_last_of_its_game
from ghostwidgets.teaching.lesson import Lesson, game_title
from ghostwidgets.teaching.tasks.task import Task, task_of


class Agenda(NamedTuple):
    tasks: Sequence[Task] = ()
    headings: Sequence[str] = ()
    """For each task, what it is listed under."""
    places: Sequence[str] = ()
    """For each task, such as "Task 2 of 5"."""
    to_list: str = ""
    """The words on the button that leaves a task, or nothing for no button."""
    ends: Collection[int] = ()
    """The tasks, besides the last, from which Next does not lead on."""
    is_homework: bool = False
    pupil: str = ""
    """The name that draws the versions of tasks, and the luck of whole games."""

    def to_json(self) -> dict[str, Any]:
        """All but the tasks."""
        return {name: saved(it) for name, it in self._asdict().items() if name != "tasks"}

    @classmethod
    def from_json(cls, data: Mapping[str, Any], tasks: Sequence[Task]) -> Agenda:
        return cls(**{name: restored(it) for name, it in data.items()})._replace(tasks=tasks)


def homework_agenda(title: str, tasks: Sequence[Task], pupil: str = "") -> Agenda:
    size = len(tasks)
    places = [phrase("Task {number} of {total}", number=n + 1, total=size) for n in range(size)]
    return Agenda(tasks, [title] * size, places, phrase("All tasks"), is_homework=True, pupil=pupil)


def single_agenda(task: Task) -> Agenda:
    return Agenda([task], [""], [""])


def course_agenda(course: Sequence[Lesson]) -> Agenda:
    """Lessons under the names of their games."""
    tasks = [replace(task_of(each), id=str(number)) for number, each in enumerate(course)]
    headings = list(map(game_title, course))
    if len(course) == 1:
        return Agenda(tasks, headings, headings)
    sizes = [(heading, len(list(run))) for heading, run in groupby(headings)]
    places = [
        phrase("{game}, lesson {number} of {total}", game=game, number=n + 1, total=size)
        for game, size in sizes
        for n in range(size)
    ]
    # The last lesson of a game says to go and play a whole one.
    ends = [number for number, each in enumerate(course) if is_last_of_its_game(each)]
    return Agenda(tasks, headings, places, phrase("All lessons"), ends)
