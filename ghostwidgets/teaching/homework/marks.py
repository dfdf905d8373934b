"""The mark sheet of a class."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.limits import MAX_NAME_LENGTH
from ghostwidgets.core.storage import spreadsheets
from ghostwidgets.core.storage.files import FilePath, as_path, write_bytes, writing
from ghostwidgets.core.version import VERSION
from ghostwidgets.core.wording.words import counted
from ghostwidgets.teaching.homework.authors import authors_of
from ghostwidgets.teaching.homework.bot_likeness import likeness_to_a_bot
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.homework.mistakes import Mistakes
from ghostwidgets.teaching.homework.sheet import FILLS, to_html, to_text
from ghostwidgets.teaching.journal.marking import Mark, Marker
from ghostwidgets.teaching.journal.matching import changed_words
from ghostwidgets.teaching.journal.work import Work
from ghostwidgets.teaching.showing import widget_maker
from ghostwidgets.teaching.tasks.playing import LessonError
from ghostwidgets.teaching.tasks.task import Task

if TYPE_CHECKING:
    import pandas as pd


class Marks:
    """Pupils by tasks. In a notebook it shows as a coloured table.

    >>> marks = week1.mark("handins/")
    >>> marks.save("marks.xlsx")

    `pupils` are their names, in the order of the rows. `problems` has a line for each file that
    was not marked as it stands, and for all else that a teacher should look into.
    """

    def __init__(
        self,
        title: str,
        tasks: Sequence[Task],
        works: Mapping[str, Work],
        marker: Marker,
        problems: Iterable[str] = (),
    ) -> None:
        """`works` are by pupil. They are marked as they stand now."""
        self.title, self.problems = title, list(problems)
        self.pupils = sorted(works, key=_alphabetical)
        self._tasks = tasks
        self._rows: dict[str, list[Mark]] = {}
        for pupil in self.pupils:
            work = works[pupil]
            work.look_at(tasks)
            self._rows[pupil] = [marker.mark(task, work) for task in tasks]
            self.problems += _remarks(pupil, work, self._rows[pupil])
        for number, task in enumerate(tasks, 1):
            if change := next(filter(None, (_change_to(task, it) for it in works.values())), None):
                self.problems.append(f"Task {number}: {change} They are marked by it as it is now.")

    def to_frame(self) -> pd.DataFrame:
        """A row for each pupil: `score`, and then each task's result, attempts and hints.

        The columns of task 1 are "1. <its title>", "1. attempts" and "1. hints". A result is
        "right", "wrong", "won", "lost", "started", "flagged", "error", or "" if never begun.
        """
        required("pandas", "A DataFrame")
        import pandas as pd

        header, rows = self._table()
        frame = pd.DataFrame(rows, columns=header).set_index("pupil")
        return frame.rename(index=spreadsheets.as_no_formula)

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
            header += [f"{number}. {task.label}", f"{number}. attempts", f"{number}. hints"]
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
        if not isinstance(pupil, str) or pupil not in self._rows:
            advice = suggestion(pupil, self.pupils)
            raise BadValue(f"No pupil called {shown(pupil)} has handed in.{advice}")
        number = self._number_of(task)
        mark = self._rows[pupil][number - 1]
        if not (count := len(mark.attempts)):
            raise BadValue(f"{pupil} made no attempt at task {number}.")
        index = checks.whole_number(count if attempt is None else attempt, "attempt", 1, count) - 1
        kept, verdict = mark.kept[index], mark.attempts[index].verdict
        if kept.task.form:
            return " ".join(kept.steps)
        played = kept.task.play(kept.number)
        with suppress(LessonError):
            played.replay(kept.steps)
        game, place = played.game.copy(), f"{pupil}, attempt {index + 1} of {count}"
        game.comment(f"{place}: {verdict.result}. {verdict.message}".strip())
        return widget_maker("board_for")(game, dict(played.bots))

    def _number_of(self, task: object) -> int:
        if not isinstance(task, str):
            return checks.whole_number(task, "task", 1, len(self._tasks))
        titles = [each.label for each in self._tasks]
        for number, each in enumerate(self._tasks, 1):
            if task in (each.label, f"{number}. {each.label}") or each.id == f"lesson-{task}":
                return number
        raise BadValue(f"There is no task called {shown(task)}.{suggestion(task, titles)}")

    def __repr__(self) -> str:
        return "\n".join([self._heading(), to_text(self._tasks, self._rows), *self.problems])

    def _repr_html_(self) -> str:
        return to_html(self._heading(), self._tasks, self._rows, self.problems)

    def _heading(self) -> str:
        counts = counted(len(self.pupils), "pupil"), counted(len(self.problems), "problem")
        return f"{self.title}: {', '.join(counts)}"


def marks_for_hand_ins(
    title: str,
    tasks: Sequence[Task],
    hand_ins: Iterable[tuple[str, HandIn]],
    problems: Iterable[str] = (),
) -> Marks:
    """Each hand-in comes after the name of its file."""
    lines, own = list(problems), []
    for file, hand_in in hand_ins:
        if hand_in.is_for(title):
            own.append((file, hand_in))
        else:
            lines.append(f"{file}: It is {hand_in.pupil}’s work on “{hand_in.homework}”.")
    authors = {author.label: author.hand_in for author in authors_of(own, lines)}
    works = {pupil: hand_in.work for pupil, hand_in in authors.items()}
    marks = Marks(title, tasks, works, Marker(likeness_to_a_bot), lines)
    for pupil, row in marks._rows.items():
        releases = sorted(authors[pupil].releases - {VERSION})
        if releases and any(mark.result == "flagged" for mark in row):
            note = f"{pupil} has version {releases[0]}, whose bots may differ from yours."
            marks.problems.append(note)
    return marks


def _remarks(pupil: str, work: Work, row: Sequence[Mark]) -> Iterator[str]:
    if strays := work.stray_tasks():
        yield (
            f"{pupil} worked on {counted(strays, 'task')} that this homework lacks, or cannot tell "
            "from another. Has it changed since it was handed out?"
        )
    for number, mark in enumerate(row, 1):
        if mark.result in ("flagged", "error"):
            yield f"{pupil}, task {number}: {mark.message}"
        elif remark := next((each.remark for each in mark.attempts if each.remark), None):
            yield f"{pupil}, task {number}: {remark} That is no proof, and costs no mark."


def _change_to(task: Task, work: Work) -> str:
    """Says so if the pupil's task may have been another, and not just this one mended."""
    for old, (now, _) in work.matches.items():
        if now is task and old not in task.old_ids:
            first, second = changed_words(old, task.id)
            if task.form and first:
                return "Its game has no seed, so the pupils saw another position."
            if first and second:
                return "The pupils had another title and other words for this position."
    return ""


def _alphabetical(name: str) -> tuple[str, str]:
    """É goes with E, and "Pupil 2" before "Pupil 10"."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(MAX_NAME_LENGTH), plain), name


def _cells(pupil: str, row: Sequence[Mark]) -> list[object]:
    parts = (part for mark in row for part in (mark.result, len(mark.attempts), mark.hints))
    return [pupil, sum(mark.scores for mark in row), *parts]
