"""The mark sheet of a class."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, GhostError, shown, suggestion
from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.core.storage import spreadsheets
from ghostwidgets.core.storage.files import FilePath, as_path, write_bytes, writing
from ghostwidgets.core.storage.platforms import moodle_prefix
from ghostwidgets.core.version import VERSION
from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.core.wording.words import counted
from ghostwidgets.teaching.homework.bot_likeness import likeness_to_a_bot
from ghostwidgets.teaching.homework.crediting import authors_of
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.homework.mistakes import Mistakes
from ghostwidgets.teaching.homework.sheet import FILLS, to_html, to_text
from ghostwidgets.teaching.journal.marking import Mark, Marker, total
from ghostwidgets.teaching.journal.matching import changed_words
from ghostwidgets.teaching.journal.work import Work
from ghostwidgets.teaching.school.feedback import FeedbackPages, file_names, write_pages
from ghostwidgets.teaching.school.own_scores import OwnScore, ScoreFile, checked_score, ids_of
from ghostwidgets.teaching.school.people import People, Person, alphabetical
from ghostwidgets.teaching.school.rosters import Roster
from ghostwidgets.teaching.showing import widget_maker
from ghostwidgets.teaching.tasks.playing import LessonError
from ghostwidgets.teaching.tasks.task import Task, all_versions

if TYPE_CHECKING:
    import pandas as pd


class Owner(NamedTuple):
    """Whose a row is. A file that starts with `prefix` goes back to them through their platform."""

    person: Person
    prefix: str = ""


class Marks:
    """Pupils by tasks. In a notebook it shows as a coloured table.

    >>> marks = week1.mark("handins/")
    >>> marks.save("marks.xlsx")

    `pupils` are their names, in the order of the rows. `problems` has a line for each file that
    was not marked as it stands, and for all else that a teacher should look into. `missing` has the
    names on the roster to which no hand-in is credited.
    """

    def __init__(
        self,
        title: str,
        tasks: Sequence[Task],
        works: Mapping[str, Work],
        marker: Marker,
        problems: Iterable[str] = (),
        *,
        owners: Mapping[str, Owner] | None = None,
        roster: Roster | None = None,
        own_scores: Sequence[OwnScore] = (),
        keep: Callable[[OwnScore], None] | None = None,
        offer: Offer | None = None,
    ) -> None:
        """`works` and `owners` are by pupil. The works are marked as they stand now.

        `keep` saves what `override` is given, which comes back to a later sheet as `own_scores`.
        `offer` has the languages of the feedback.
        """
        self.title, self.problems = title, list(problems)
        self.pupils = sorted(works, key=alphabetical)
        known = {label: person for person, label in roster.labels.items()} if roster else {}
        self.missing = [label for label in known if label not in works]
        self._tasks, self._roster, self._keep = tasks, roster, keep
        self._offer = offer or Offer()
        self._owners = {
            label: Owner(known.get(label) or Person(label)) for label in (*known, *works)
        }
        self._owners |= owners or {}
        self._rows: dict[str, list[Mark]] = {}
        for pupil in self.pupils:
            work = works[pupil]
            work.look_at(tasks)
            self._rows[pupil] = [marker.mark(task, work) for task in tasks]
            self.problems += _remarks(pupil, tasks, work, self._rows[pupil])
        self._empty_row = [marker.mark(task, Work.in_journal()) for task in tasks]
        """For a missing pupil who is given a mark."""
        for number, task in enumerate(tasks, 1):
            if change := next(filter(None, (_change_to(task, it) for it in works.values())), None):
                self.problems.append(f"Task {number}: {change} They are marked by it as it is now.")
        self._give_again(own_scores)

    def to_frame(self) -> pd.DataFrame:
        """A row for each pupil: `score`, and then each task's result, attempts and hints.

        The columns of task 1 are "1. <its title>", "1. attempts" and "1. hints". A result is
        "right", "wrong", "won", "lost", "started", "flagged", "error", or "" if never begun.
        After `override` it also has the score, as in "wrong, given 1".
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

    def override(self, pupil: str | None, task: int | str, score: float | None) -> None:
        """Gives a task a score of your own, from 0 to 1. The sheet and the feedback show that.

        `pupil` is a name, or None for everybody who has a row. A pupil in `missing` gets a row.
        `task` is a number, from 1, or a title. A `score` of None brings back the earned one.
        It is saved beside the hand-ins or in the room, so a later marking has it too. If it cannot
        be saved, this sheet has it all the same, and there is a warning.
        Raises GhostError if there is no such pupil or task, or the score is out of range.
        """
        number, given = self._number_of(task), checked_score(score)
        label = None if pupil is None else self._label_of(pupil)
        self._give(label, number - 1, given)
        person = Person("") if label is None else self._owners[label].person
        own = OwnScore(label, number, given, person.name, dict(person.ids), ids_of(self._tasks))
        try:
            if self._keep:
                self._keep(own)
        except GhostError as error:
            warnings.warn(f"The score is on this sheet, but is not saved. {error}", stacklevel=2)

    def _give(self, label: str | None, place: int, score: float | None) -> None:
        if label is None:
            rows = [*self._rows.values(), self._empty_row]
        elif label in self._rows:
            rows = [self._rows[label]]
        else:
            rows = [self._new_row(label)] if score is not None else []
        for row in rows:
            row[place] = row[place]._replace(override=score)

    def _give_again(self, scores: Sequence[OwnScore]) -> None:
        labels = {owner.person: label for label, owner in self._owners.items()}
        people = People(labels)
        for own in scores:
            place = own.place_among(self._tasks)
            label = None if own.pupil is None else own.label_among(labels, people)
            if place is not None and (label or own.pupil is None):
                self._give(label, place, own.score)
            elif own.score is not None:
                cause = (
                    "that task has gone or changed" if place is None else "no row is surely theirs"
                )
                self.problems.append(
                    f"You gave {own.pupil or 'everybody'} {own.score} for what was task "
                    f"{own.task}. It is left out, since {cause}."
                )

    def _new_row(self, pupil: str) -> list[Mark]:
        self._rows[pupil] = list(self._empty_row)
        self.pupils = sorted(self._rows, key=alphabetical)
        self._rows = {each: self._rows[each] for each in self.pupils}
        return self._rows[pupil]

    def feedback(self, folder: FilePath) -> None:
        """Writes each pupil a web page: their tasks and answers, the right ones, and why.

        A page has a switch for its language, and nothing of anybody else. If the hand-ins came from
        Moodle or Canvas, the files are named for its bulk upload, and a `folder` that ends in .zip
        is the zip to upload.
        Raises GhostError if a file cannot be written.
        """
        owners, pages = (
            {pupil: self._owners[pupil] for pupil in self._rows},
            FeedbackPages(self.title, self._offer),
        )
        names = file_names(self.title, {pupil: _prefix(owner) for pupil, owner in owners.items()})
        written = (
            (names[pupil], pages.page(owners[pupil].person.name, row))
            for pupil, row in self._rows.items()
        )
        write_pages(folder, written)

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
        if (pupil := self._label_of(pupil)) not in self._rows:
            raise BadValue(f"No pupil called {shown(pupil)} has handed in.")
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

    def _label_of(self, pupil: object) -> str:
        """A name may be written in any way that fits only one pupil."""
        if isinstance(pupil, str):
            if pupil in self._owners:
                return pupil
            labels = {owner.person: label for label, owner in self._owners.items()}
            found = [labels[each] for each in People(labels).candidates(Person(pupil))]
            if len(found) == 1:
                return found[0]
            if found:
                raise BadValue(f"{shown(pupil)} could be {listed(map(repr, found), 'or')}.")
        advice = suggestion(pupil, list(self._owners))
        raise BadValue(f"No pupil called {shown(pupil)} has handed in.{advice}")

    def _number_of(self, task: object) -> int:
        if not isinstance(task, str):
            return checks.whole_number(task, "task", 1, len(self._tasks))
        titles = [each.label for each in self._tasks]
        found = [n for n, each in enumerate(self._tasks, 1) if task in _names_of(n, each)]
        if len(found) > 1:
            numbers = listed(map(str, found))
            raise BadValue(f"Tasks {numbers} are each called {shown(task)}. Give the number.")
        if found:
            return found[0]
        raise BadValue(f"There is no task called {shown(task)}.{suggestion(task, titles)}")

    def __repr__(self) -> str:
        missing = [f"Missing: {'; '.join(self.missing)}"] if self.missing else []
        table = to_text(self._tasks, self._rows)
        return "\n".join([self._heading(), table, *missing, *self.problems])

    def _repr_html_(self) -> str:
        return to_html(self._heading(), self._tasks, self._rows, self.missing, self.problems)

    def _heading(self) -> str:
        counts = counted(len(self.pupils), "pupil"), counted(len(self.problems), "problem")
        return f"{self.title}: {', '.join(counts)}"


class Scores(NamedTuple):
    """What a gradebook takes from a mark sheet."""

    title: str
    out_of: int
    roster: Roster | None
    by_person: dict[Person, float]
    labels: dict[Person, str]


def scores_in(marks: Marks) -> Scores:
    labels = {marks._owners[pupil].person: pupil for pupil in marks._rows}
    scores = {it: total(mark.score for mark in marks._rows[pupil]) for it, pupil in labels.items()}
    return Scores(marks.title, len(marks._tasks), marks._roster, scores, labels)


def marks_for_hand_ins(
    title: str,
    tasks: Sequence[Task],
    hand_ins: Iterable[tuple[str, HandIn]],
    problems: Iterable[str] = (),
    roster: Roster | None = None,
    score_file: ScoreFile | None = None,
    offer: Offer | None = None,
) -> Marks:
    """Each hand-in comes after the name of its file."""
    lines, own = list(problems), []
    for file, hand_in in hand_ins:
        if hand_in.is_for(title):
            own.append((file, hand_in))
        else:
            lines.append(f"{file}: It is {hand_in.pupil}’s work on “{hand_in.homework}”.")
    authors = {author.label: author for author in authors_of(own, roster, lines)}
    works = {pupil: author.hand_in.work for pupil, author in authors.items()}
    owners = {
        pupil: Owner(author.person, author.upload.prefix if author.upload else "")
        for pupil, author in authors.items()
    }
    marker = Marker(likeness_to_a_bot)
    marks = Marks(
        title,
        tasks,
        works,
        marker,
        lines,
        owners=owners,
        roster=roster,
        own_scores=score_file.scores() if score_file else (),
        keep=score_file.keep if score_file else None,
        offer=offer,
    )
    for pupil, author in authors.items():
        releases = sorted(author.hand_in.releases - {VERSION})
        if releases and any(mark.result == "flagged" for mark in marks._rows[pupil]):
            note = f"{pupil} has version {releases[0]}, whose bots may differ from yours."
            marks.problems.append(note)
    return marks


def _prefix(owner: Owner) -> str:
    """Moodle's worksheet also has the number of a pupil whose work came some other way."""
    participant = owner.person.ids.get("moodle")
    return owner.prefix or (moodle_prefix(owner.person.name, participant) if participant else "")


def _names_of(number: int, task: Task) -> list[str]:
    versions = all_versions([task])
    built_in = (each.id.removeprefix("lesson-") for each in versions if each.kind == "built-in")
    return [task.label, f"{number}. {task.label}", *(each.label for each in versions), *built_in]


def _remarks(pupil: str, tasks: Sequence[Task], work: Work, row: Sequence[Mark]) -> Iterator[str]:
    if strays := work.stray_tasks():
        yield (
            f"{pupil} worked on {counted(strays, 'task')} that this homework lacks, or cannot tell "
            "from another. Has it changed since it was handed out?"
        )
    for number, (task, mark) in enumerate(zip(tasks, row, strict=True), 1):
        if (begun := len(work.versions_begun(task))) > 1:
            yield f"{pupil}, task {number}: The attempts are on {begun} versions, and count as one."
        if mark.result in ("flagged", "error"):
            yield f"{pupil}, task {number}: {mark.message}"
        elif remark := next((each.remark for each in mark.attempts if each.remark), None):
            yield f"{pupil}, task {number}: {remark} That is no proof, and costs no mark."


def _change_to(task: Task, work: Work) -> str:
    """Says so if the pupil's task may have been another, and not just this one mended."""
    for old, (now, _) in work.matches.items():
        if now in all_versions([task]) and old not in now.old_ids:
            first, second = changed_words(old, now.id)
            if now.form and first:
                return "Its game has no seed, so the pupils saw another position."
            if first and second:
                return "The pupils had another title and other words for this position."
    return ""


def _cells(pupil: str, row: Sequence[Mark]) -> list[object]:
    parts = (part for mark in row for part in (_result(mark), len(mark.attempts), mark.hints))
    return [pupil, total(mark.score for mark in row), *parts]


def _result(mark: Mark) -> str:
    if mark.override is None:
        return mark.result
    return f"{mark.result}, given {mark.override}".removeprefix(", ")
