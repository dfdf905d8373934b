"""What lessons, questions and their menus leave in a saved notebook.

It is made from the tasks alone and never from an attempt, which could give an answer away.
"""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.access import history_of
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.wording.phrases import joined
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.play.context import Context
from ghostwidgets.teaching.pointing import pointed_out
from ghostwidgets.teaching.pupil import pages
from ghostwidgets.teaching.pupil.agenda import Agenda
from ghostwidgets.teaching.tasks.task import Task, all_versions
from ghostwidgets.widgets.hosts.still import Line, Still


def task_still(task: Task, context: Context) -> Still:
    """The task as a learner first sees it."""
    pieces = pages.with_signs(task, context.language)
    text = "".join(f"{words} {sign}" if sign else words for words, sign in pieces)
    lines = [Line("heading", task.title), Line("text", text), Line("text", task.aim)]
    lines += [Line("item", f"○ {choice}") for choice in (task.form.choices if task.form else ())]
    scene = None
    if task.position:
        scene = pointed_out(
            _scene(task.position, task.seat, context), task.pointers_in(context.language)
        )
    return Still(scene, [line for line in lines if line.words], context.language)


def menu_still(agenda: Agenda, context: Context) -> Still:
    """The list of tasks, and the first position among them with no hand on show."""
    position = next((task.position for task in all_versions(agenda.tasks) if task.position), None)
    scene = _scene(position, "public", context) if position else None
    return Still(scene, list(_listed(agenda)), context.language)


def _listed(agenda: Agenda) -> Iterator[Line]:
    heading, number = None, 0
    for task, under in zip(agenda.tasks, agenda.headings, strict=True):
        if under != heading:
            heading, number = under, 0
            yield Line("heading", heading)
        number += 1
        yield Line("item", joined([f"{number}.", task.label]))


def _scene(position: AnyGame, seat: Seat, context: Context) -> Scene:
    history = history_of(position)
    return scene_at(history, history.index, seat, Look(context.theme, context.language))
