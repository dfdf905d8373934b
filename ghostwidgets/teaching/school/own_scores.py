"""The scores that a teacher gives with `marks.override`, kept for the next marking."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any, NamedTuple

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.storage import jsonfile
from ghostwidgets.core.storage.files import FilePath, as_path, read_bytes, write_bytes
from ghostwidgets.teaching.journal.marking import total
from ghostwidgets.teaching.journal.matching import matched
from ghostwidgets.teaching.journal.work import MAX_TASKS
from ghostwidgets.teaching.school.people import People, Person
from ghostwidgets.teaching.tasks.task import Task, all_versions

FORMAT = "ghostwidgets-own-scores"
FORMAT_VERSION = 1
FILE_ENDING = ".own-scores.json"


class OwnScore(NamedTuple):
    """One call of `override`, with enough to find its pupil and its task after either changes."""

    pupil: str | None
    """The label of the row, or None for everybody."""
    task: int
    """Its number among `tasks`, from 1."""
    score: float | None
    name: str
    ids: Mapping[str, str]
    tasks: Sequence[Sequence[str]]
    """The homework as it was then: for each task, the ids of its versions."""

    @classmethod
    def from_dict(cls, data: object) -> OwnScore:
        it = cls(**jsonfile.check_keys(data, "a score", cls._fields))
        tasks = checks.sequence(it.tasks, '"tasks"', MAX_TASKS)
        texts = [it.name, "" if it.pupil is None else it.pupil]
        if not (
            isinstance(it.ids, dict)
            and all(isinstance(ids, list) for ids in tasks)
            and all(
                isinstance(text, str) for row in (texts, it.ids.values(), *it.tasks) for text in row
            )
        ):
            raise BadValue("A score's pupil or tasks are damaged.")
        number = checks.whole_number(it.task, '"task"', 1, len(tasks))
        return it._replace(task=number, score=checked_score(it.score))

    def replaces(self, earlier: OwnScore) -> bool:
        same_task = self.tasks[self.task - 1] == earlier.tasks[earlier.task - 1]
        return same_task and (self.pupil, self.ids) == (earlier.pupil, earlier.ids)

    def place_among(self, tasks: Sequence[Task]) -> int | None:
        """Where its task is now, counted from 0, if that is certain."""
        places = {it: place for place, ids in enumerate(ids_of(tasks)) for it in ids}
        now = matched([it for ids in self.tasks for it in ids], list(places))
        found = {places[new] for old in self.tasks[self.task - 1] if (new := now[old])}
        return found.pop() if len(found) == 1 else None

    def label_among(self, labels: Mapping[Person, str], people: People) -> str | None:
        """Which row is its pupil's now, if that is certain."""
        wanted = Person(self.name, self.ids)
        found = [labels[person] for person in people.candidates(wanted)]
        if self.pupil in found:
            return self.pupil
        # One who had a namesake cannot be found by name, since that may be the one who is left.
        is_sure = self.pupil == self.name or people.with_ids_of(wanted)
        return found[0] if len(found) == 1 and is_sure else None


def ids_of(tasks: Sequence[Task]) -> list[list[str]]:
    return [[version.id for version in all_versions([task])] for task in tasks]


def checked_score(score: object) -> float | None:
    if score is None:
        return None
    if not isinstance(score, Real | Decimal) or not 0 <= float(score) <= 1:
        raise BadValue(f"A task's score is a number from 0 to 1, not {shown(score)}.")
    return total([float(score)])


def with_score(scores: Sequence[OwnScore], new: OwnScore) -> list[OwnScore]:
    """The order counts, since a score for everybody covers those that came before it."""
    return [*(old for old in scores if not new.replaces(old)), new]


class ScoreFile:
    """Lies beside the folder or the zip, since pupils may be able to read and write inside it."""

    def __init__(self, hand_ins: FilePath, homework: str) -> None:
        source = as_path(hand_ins).resolve()
        stem = source.stem if source.suffix.lower() == ".zip" else source.name
        self._path, self._homework = source.parent / (stem + FILE_ENDING), homework

    def scores(self) -> list[OwnScore]:
        return self._read().get(self._homework, [])

    def keep(self, score: OwnScore) -> None:
        """Reads the file again first, since another sheet may have added to it."""
        kept = self._read()
        kept[self._homework] = with_score(kept.get(self._homework, []), score)
        homework = {title: [it._asdict() for it in scores] for title, scores in kept.items()}
        record = {"format": FORMAT, "format_version": FORMAT_VERSION, "homework": homework}
        # A file's name in a label may hold half a character, which is then written as \udce9.
        write_bytes(self._path, f"{jsonfile.laid_out(record)}\n".encode(errors="backslashreplace"))

    def _read(self) -> dict[str, list[OwnScore]]:
        if not self._path.exists():
            return {}
        data = read_bytes(self._path)
        with jsonfile.inside(f"Cannot read your own scores in {self._path}"):
            return _scores_in(jsonfile.parsed(data))


def _scores_in(record: Any) -> dict[str, list[OwnScore]]:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadValue(f'It lacks "format": "{FORMAT}".')
    jsonfile.check_version(record, "format_version", FORMAT_VERSION)
    jsonfile.check_keys(record, "the file", ("format", "format_version", "homework"))
    homework = record["homework"]
    if not (isinstance(homework, dict) and all(type(it) is list for it in homework.values())):
        raise BadValue('"homework" must have a list of scores for each title.')
    return {title: list(map(OwnScore.from_dict, scores)) for title, scores in homework.items()}
