"""The notebook's widgets for a homework, for one question, and for a replayed attempt."""

from __future__ import annotations

import pkgutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ghostwidgets.core.access import rules_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.languages.language import Language
from ghostwidgets.play.screen import Screen
from ghostwidgets.teaching.journal.work import Work
from ghostwidgets.teaching.pupil.agenda import homework_agenda, single_agenda
from ghostwidgets.teaching.pupil.folder import WorkFolder
from ghostwidgets.teaching.pupil.screens import hand_out_screen, player_screen
from ghostwidgets.teaching.question import Question
from ghostwidgets.teaching.tasks.task import Task, task_of
from ghostwidgets.widgets.game_widget import GameWidget
from ghostwidgets.widgets.hosts.still import Still
from ghostwidgets.widgets.hosts.widget import ScreenWidget
from ghostwidgets.widgets.task_stills import menu_still, task_still


class HomeworkWidget(ScreenWidget):
    """The work is saved in the current folder, which in Jupyter is the notebook's.

    A school's shared folder is often read-only, and then the pupil's home folder is used.
    """

    def __init__(self, title: str, tasks: Sequence[Task], language: Language) -> None:
        self._title, self._tasks = title, tasks
        folder = WorkFolder(title, Path.cwd(), Path.home())
        super().__init__(hand_out_screen(tasks, folder, language))

    def _still(self, screen: Screen) -> Still:
        agenda = homework_agenda(self._title, self._tasks)
        return menu_still(agenda, screen.controls.context())

    def __repr__(self) -> str:
        return f"<Homework {self._title!r}>"


class QuestionWidget(ScreenWidget):
    """It gives its verdict at once, and saves nothing."""

    def __init__(self, question: Question) -> None:
        self._question = question
        agenda = single_agenda(task_of(question))
        super().__init__(player_screen(agenda, Work.in_journal(), start=0))

    def _still(self, screen: Screen) -> Still:
        return task_still(task_of(self._question), screen.controls.context())

    def __repr__(self) -> str:
        return f"<Widget for {self._question!r}>"


def board_for(game: AnyGame, bots: Mapping[int, Bot]) -> GameWidget[Any]:
    board: GameWidget[Any] = pkgutil.resolve_name(f"ghostwidgets:{rules_of(game).widget}")(
        game, bots
    )
    return board
