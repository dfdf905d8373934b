"""One task of a homework in several versions, as its teacher writes it."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.storage.jsonfile import inside
from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.teaching.homework.setting import flattened, task_for
from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.teaching.question import Question
from ghostwidgets.teaching.tasks.task import in_versions

Version = str | Lesson | Question | AnyGame


class Versions(metaclass=PublicClass):
    """One task of a `gw.Homework` in several versions. Each pupil gets one, and it has one column.

    >>> sixes = [gw.Question(f"{n} dice: all sixes?", answer=f"1/{6**n}") for n in (2, 3, 4)]
    >>> week1 = gw.Homework("Week 1", ["doors-are-free", gw.Versions(sixes)])

    The pupil's name chooses the version, so starting again on any device gives the same one.

    Args:
        tasks: Up to 100 of what a homework takes: lessons, questions, puzzles or games.

    Raises:
        GhostError: There are none, or one is none of these.
    """

    def __init__(self, tasks: Sequence[Version | Sequence[Version]]) -> None:
        versions = []
        for number, entry in enumerate(flattened(tasks), 1):
            with inside(f"Version {number}"):
                if isinstance(entry, Versions):
                    raise BadValue("A version cannot have versions. Put them all in one list.")
                versions.append(task_for(entry))
        if not versions:
            raise BadValue("Versions needs at least one task.")
        self._task = in_versions(versions)

    def __repr__(self) -> str:
        lines = (f"{number:>3}. {it.label}" for number, it in enumerate(self._task.versions, 1))
        return "\n".join(["One of these for each pupil:", *lines])
