"""The mark sheet of a class."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.limits import MAX_NAME_LENGTH
from ghostwidgets.core.storage import spreadsheets
from ghostwidgets.core.storage.files import FilePath, as_path, write_bytes, writing
from ghostwidgets.core.version import VERSION
from ghostwidgets.core.wording.words import counted
from ghostwidgets.teaching.homework.marking import Mark, Marker
from ghostwidgets.teaching.homework.mistakes import Mistakes
from ghostwidgets.teaching.homework.replaying import replayed
from ghostwidgets.teaching.homework.sheet import FILLS, to_html, to_text
from ghostwidgets.teaching.homework.tasks import QuestionTask, Task
from ghostwidgets.teaching.homework.work import Work
from ghostwidgets.teaching.showing import widget_maker

if TYPE_CHECKING:
    import pandas as pd


class Marks:
    """Pupils by tasks. In a notebook it shows as a coloured table.

    >>> marks = week1.mark("handins/")
    >>> marks.save("marks.xlsx")

    `pupils` are their names, in the order of the rows. `problems` has a line for each file that
    was not marked as it stands, and for each flag.
    """

    def __init__(
        self,
        title: str,
        tasks: Sequence[Task],
        works: Iterable[tuple[str, Work]],
        problems: Iterable[str] = (),
        *,
        live: bool = False,
    ) -> None:
        """`works` are hand-ins, each after the name of its file. `live` is for a classroom."""
        self.title, self.problems = title, list(problems)
        self._tasks = tasks
        self._works = dict(self._one_each(filter(self._belongs, works)))
        self.pupils = list(self._works)
        marker = Marker(live=live)
        self._rows = {
            pupil: [marker.mark(task, work.on(task.key)) for task in tasks]
            for pupil, work in self._works.items()
        }
        self.problems += self._flags()

    def _belongs(self, named: tuple[str, Work]) -> bool:
        name, work = named
        if work.homework != self.title:
            self.problems.append(f"{name}: It is {work.pupil}’s work on “{work.homework}”.")
            return False
        if strange := work.tasks.keys() - {task.key for task in self._tasks}:
            self.problems.append(
                f"{name}: {work.pupil} worked on {counted(len(strange), 'task')} that this "
                "homework lacks. Has it changed since it was handed out?"
            )
        return not strange or len(strange) < len(work.tasks)

    def _one_each(self, works: Iterable[tuple[str, Work]]) -> Iterator[tuple[str, Work]]:
        """An earlier copy is dropped. Other work of one name may be a namesake's, and stays."""
        by_pupil: dict[str, list[tuple[str, Work]]] = {}
        for name, work in works:
            by_pupil.setdefault(work.pupil.casefold(), []).append((name, work))
        for pupil in sorted(by_pupil, key=_alphabetical):
            (kept_name, kept), *others = sorted(by_pupil[pupil], key=lambda each: _effort(each[1]))
            yield kept.pupil, kept
            number = 1
            for name, work in others:
                second = f"{name}: It is a second hand-in from {work.pupil}"
                if kept.contains(work):
                    self.problems.append(f"{second}. {kept_name} holds all of it, and is marked.")
                    continue
                number += 1
                while f"{pupil} ({number})" in by_pupil:
                    number += 1
                label = f"{work.pupil} ({number})"
                self.problems.append(f"{second}, with other work. It is marked as “{label}”.")
                yield label, work

    def _flags(self) -> Iterator[str]:
        for pupil, row in self._rows.items():
            release = self._works[pupil].release
            note = f" The pupil has version {release}, whose bots may differ from yours."
            for number, mark in enumerate(row, 1):
                if mark.result in ("flagged", "error"):
                    yield f"{pupil}, task {number}: {mark.message}" + note * (release != VERSION)

    def to_frame(self) -> pd.DataFrame:
        """A row for each pupil: `score`, and then each task's result, attempts and hints.

        The columns of task 1 are "1. <its title>", "1. attempts" and "1. hints". A result is
        "right", "wrong", "won", "lost", "started", "flagged", "error", or "" if never begun.
        """
        required("pandas", "A DataFrame")
        import pandas as pd

        header, rows = self._table()
        return pd.DataFrame(rows, columns=header).set_index("pupil")

    def save(self, path: FilePath) -> None:
        """Writes the table of `to_frame` as .csv or .xlsx. A name never becomes a formula.

        Raises GhostError if the name has another ending, or the file cannot be written.
        """
        suffix = as_path(path).suffix.lower()
        if suffix not in (".csv", ".xlsx"):
            raise BadValue(f"Cannot save the marks as {path}: the name must end in .csv or .xlsx.")
        header, rows = self._table()
        with writing(path):
            if suffix == ".csv":
                data = spreadsheets.to_csv(header, rows)
            else:
                data = spreadsheets.to_xlsx("Marks", header, rows, fills=FILLS)
        write_bytes(path, data)

    def _table(self) -> tuple[list[str], list[list[object]]]:
        header = ["pupil", "score"]
        for number, task in enumerate(self._tasks, 1):
            header += [f"{number}. {task.title}", f"{number}. attempts", f"{number}. hints"]
        return header, [_cells(pupil, row) for pupil, row in self._rows.items()]

    def mistakes(self, most: int = 3) -> Mistakes:
        """The `most` commonest wrong answers to each task, drawn on its position in a notebook.

        It is a list of entries with `task` (its number), `answer`, `pupils` (how many gave it, at
        any attempt) and `explanation`. It names no pupil, so it can go on the projector.
        """
        most = checks.whole_number(most, "most", 1)
        return Mistakes(self._tasks, list(self._rows.values()), most)

    def replay(self, pupil: str, task: int | str, attempt: int | None = None) -> Any:
        """Opens an attempt on a board with every tool. The board's `game` holds its moves.

        `task` is a number as on the sheet, from 1, or a title. `attempt` also counts from 1, and
        is the last if left out. For a question it returns the answer that was given, as text.
        Raises GhostError if there is no such pupil, task or attempt.
        """
        if not isinstance(pupil, str) or pupil not in self._works:
            advice = suggestion(pupil, self.pupils)
            raise BadValue(f"No pupil called {shown(pupil)} has handed in.{advice}")
        number = self._number_of(task)
        chosen, mark = self._tasks[number - 1], self._rows[pupil][number - 1]
        if not (count := len(mark.attempts)):
            raise BadValue(f"{pupil} made no attempt at task {number}.")
        index = checks.whole_number(count if attempt is None else attempt, "attempt", 1, count) - 1
        steps = self._works[pupil].on(chosen.key).attempts[index]
        if isinstance(chosen, QuestionTask):
            return " ".join(steps)
        played = replayed(chosen, index, steps).played
        game, (result, message) = played.game.copy(), mark.attempts[index].judgement
        game.comment(f"{pupil}, attempt {index + 1} of {count}: {result}. {message}".strip())
        return widget_maker("board_for")(game, dict(played.bots))

    def _number_of(self, task: object) -> int:
        if not isinstance(task, str):
            return checks.whole_number(task, "task", 1, len(self._tasks))
        titles = [each.title for each in self._tasks]
        for number, each in enumerate(self._tasks, 1):
            if task in (each.title, f"{number}. {each.title}") or each.key == f"lesson-{task}":
                return number
        raise BadValue(f"There is no task called {shown(task)}.{suggestion(task, titles)}")

    def __repr__(self) -> str:
        return "\n".join([self._heading(), to_text(self._tasks, self._rows), *self.problems])

    def _repr_html_(self) -> str:
        return to_html(self._heading(), self._tasks, self._rows, self.problems)

    def _heading(self) -> str:
        counts = counted(len(self.pupils), "pupil"), counted(len(self.problems), "problem")
        return f"{self.title}: {', '.join(counts)}"


def _alphabetical(name: str) -> tuple[str, str]:
    """É goes with E, and "Pupil 2" before "Pupil 10"."""
    letters = unicodedata.normalize("NFKD", name)
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(MAX_NAME_LENGTH), plain), name


def _effort(work: Work) -> tuple[int, int]:
    """Sorts the fullest work first."""
    return -work.size, -sum(task.hints for task in work.tasks.values())


def _cells(pupil: str, row: Sequence[Mark]) -> list[object]:
    parts = (part for mark in row for part in (mark.result, len(mark.attempts), mark.hints))
    return [pupil, sum(mark.scores for mark in row), *parts]
