"""The notebook's widgets for a homework, for one question, and for a replayed attempt."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ghostwidgets.core.bots import Bot
from ghostwidgets.core.game import AnyGame
from ghostwidgets.monsters.game import Monsters
from ghostwidgets.teaching.homework.tasks import QuestionTask, Task
from ghostwidgets.teaching.homework.work import Work
from ghostwidgets.teaching.pupil.folder import first_writable
from ghostwidgets.teaching.pupil.screens import hand_out_screen, question_screen
from ghostwidgets.teaching.question import Question, asked_of
from ghostwidgets.treasure.game import TreasureHunters
from ghostwidgets.widgets.card_table import CardTable
from ghostwidgets.widgets.game_widget import GameWidget
from ghostwidgets.widgets.hosts.widget import ScreenWidget
from ghostwidgets.widgets.house_board import HouseBoard

_BOARDS: dict[type, type[GameWidget[Any]]] = {TreasureHunters: HouseBoard, Monsters: CardTable}


class HomeworkWidget(ScreenWidget):
    """The work is saved in the current folder, which in Jupyter is the notebook's.

    A school's shared folder is often read-only, and then the pupil's home folder is used.
    """

    def __init__(self, title: str, tasks: Sequence[Task]) -> None:
        self._title = title
        folder = first_writable(Path.cwd(), Path.home())
        super().__init__(hand_out_screen(title, tasks, folder))

    def __repr__(self) -> str:
        return f"<Homework {self._title!r}>"


class QuestionWidget(ScreenWidget):
    """It gives its verdict at once, and saves nothing."""

    def __init__(self, question: Question) -> None:
        self._question = question
        task = QuestionTask("question", asked_of(question), question)
        super().__init__(question_screen(task, Work("", "Pupil")))

    def __repr__(self) -> str:
        return f"<Widget for {self._question!r}>"


def board_for(game: AnyGame, bots: Mapping[int, Bot]) -> GameWidget[Any]:
    return next(board for kind, board in _BOARDS.items() if isinstance(game, kind))(game, bots)
