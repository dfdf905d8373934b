"""The tasks that a player leads through, with the words that go round them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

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


def homework_agenda(title: str, tasks: Sequence[Task], pupil: str = "") -> Agenda:
    places = [f"Task {number} of {len(tasks)}" for number in range(1, len(tasks) + 1)]
    return Agenda(tasks, [title] * len(tasks), places, "All tasks", is_homework=True, pupil=pupil)


def single_agenda(task: Task) -> Agenda:
    return Agenda([task], [""], [""])


def course_agenda(course: Sequence[Lesson]) -> Agenda:
    """Lessons under the names of their games."""
    tasks = [replace(task_of(each), id=str(number)) for number, each in enumerate(course)]
    headings = list(map(game_title, course))
    if len(course) == 1:
        return Agenda(tasks, headings, headings)
    sizes = [(heading, len(list(run))) for heading, run in groupby(headings)]
    places = [f"{game}, lesson {n + 1} of {size}" for game, size in sizes for n in range(size)]
    # The last lesson of a game says to go and play a whole one.
    ends = [number for number, each in enumerate(course) if is_last_of_its_game(each)]
    return Agenda(tasks, headings, places, "All lessons", ends)
