"""Homework as its teacher sets it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.languages.choosing import LanguageName, Offer
from ghostwidgets.core.storage.files import FilePath, as_path, write_bytes
from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.teaching.homework import hand_out
from ghostwidgets.teaching.homework.collecting import Delivery
from ghostwidgets.teaching.homework.marks import Marks, marks_for_hand_ins
from ghostwidgets.teaching.homework.notebook import to_notebook
from ghostwidgets.teaching.homework.setting import flattened, tasks_from
from ghostwidgets.teaching.homework.versions import Versions
from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.teaching.pages.hand_out_page import to_page
from ghostwidgets.teaching.question import Question
from ghostwidgets.teaching.school.own_scores import ScoreFile
from ghostwidgets.teaching.school.rosters import ClassList, read_roster
from ghostwidgets.teaching.showing import show_widget, widget_maker
from ghostwidgets.teaching.tasks.task import Task, task_of

Entry = str | Lesson | Question | AnyGame | Versions

_LONGEST_TITLE = 100
_WRITERS: dict[str, Callable[[str, Sequence[Task], Offer], bytes]] = {
    ".html": to_page,
    ".htm": to_page,
    ".ipynb": to_notebook,
}


class Homework(metaclass=PublicClass):
    """Tasks to hand out and mark. In a notebook it shows as the pupils will see it.

    >>> week1 = gw.Homework("Week 1", ["doors-are-free", gw.Monsters(players=3)])
    >>> week1.hand_out("week1.ipynb")
    >>> marks = week1.mark("handins/")

    Args:
        title: It tells this homework's hand-ins from another week's.
        tasks: Up to 100. Each is the name of a built-in lesson, a `gw.Lesson`, a `gw.Question`,
            or a game for the pupil to play to its end, against bots or as the whole team.
            A list among them, such as `gw.puzzles` returns, gives all of its tasks.
            A `gw.Versions` is one task, of which each pupil gets one version.
        language: "en", "es", "de", "fr", or the path of a .po file. Left out, a web page and the
            feedback follow the pupil's browser, and a notebook is in English. Your own words stay
            as written, and the marks are the same in every language.

    Raises:
        GhostError: The title is empty, a task is none of these, or the language is unknown.
    """

    _offer = Offer()  # For a homework that an earlier release has pickled.

    @checks.known_keywords("keyword of a homework")
    def __init__(
        self, title: str, tasks: Sequence[Entry | Sequence[Entry]], *, language: LanguageName = None
    ) -> None:
        self.title = " ".join(checks.plain_text(title, "The title", _LONGEST_TITLE).split())
        entries = [task_of(it) if isinstance(it, Versions) else it for it in flattened(tasks)]
        if not (self.title and entries):
            raise BadValue("A homework needs a title and at least one task.")
        self._tasks, self._offer = tasks_from(self.title, entries), Offer.of(language)

    def hand_out(self, path: FilePath) -> None:
        """Writes the pupils' web page or notebook, without your answers, goals or explanations.

        Raises GhostError if the name does not end in .html or .ipynb, a lesson's bot is a function,
        or a position comes from a game without a seed, and so would be another at the marking.
        """
        write = _WRITERS.get(as_path(path).suffix.lower())
        if write is None:
            raise BadValue(f"The name of a hand-out must end in .html or .ipynb: {path}.")
        write_bytes(path, write(self.title, self._tasks, self._offer))

    def mark(
        self, path: FilePath, *, roster: ClassList | None = None, encoding: str | None = None
    ) -> Marks:
        """Marks the hand-ins in a folder or a zip, at any depth, by replaying their moves.

        It runs no code of the pupils'. A file that cannot be marked is listed in the result's
        `problems`. In a download from Moodle or Canvas, the platform says whose each file is.
        Scores that `override` gave at an earlier marking of this path are given again.

        Args:
            path: The folder or the zip.
            roster: The class list: a CSV, .xlsx or .ods file, or a list of names. Rows then have
                its names, and `missing` has those who handed nothing in.
            encoding: The class list's, if it is a CSV file and not UTF-8, such as "windows-1252".

        Raises:
            GhostError: The path is missing or holds over 20,000 files, or the list or the file of
                your own scores is unreadable.
        """
        pupils = None if roster is None else read_roster(roster, encoding)
        delivery = Delivery(path)
        return marks_for_hand_ins(
            self.title,
            self._tasks,
            delivery.found,
            delivery.problems,
            pupils,
            ScoreFile(path, self.title),
            self._offer,
        )

    @staticmethod
    def open(text: str) -> Any:
        """The pupil's widget for the text in a hand-out, which is the only caller of this."""
        return widget_maker("HomeworkWidget")(*hand_out.unpacked(text), hand_out.language_in(text))

    def __repr__(self) -> str:
        lines = (f"{number:>3}. {task.label}" for number, task in enumerate(self._tasks, 1))
        return "\n".join([self.title, *lines])

    def _ipython_display_(self) -> None:
        show_widget(
            self, lambda: self.open(hand_out.packed(self.title, self._tasks, self._offer.usual))
        )


def tasks_of(homework: Homework) -> tuple[Task, ...]:
    """With their answers and goals."""
    return homework._tasks
