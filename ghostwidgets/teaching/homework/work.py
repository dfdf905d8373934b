"""One pupil's work on one homework. Saved as JSON, it is the hand-in.

It holds what the pupil did, and no verdict: marking replays the moves.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.storage import jsonfile
from ghostwidgets.core.storage.files import as_text
from ghostwidgets.core.version import VERSION
from ghostwidgets.core.wording.names import checked_name
from ghostwidgets.teaching.texts import LONGEST_LINE, MOST_ENTRIES

FORMAT = "ghostwidgets-hand-in"
FORMAT_VERSION = 1

MAX_TASKS = 100
MAX_ATTEMPTS = 100
"""At one task."""
MAX_STEPS = 50_000
"""In all the attempts together."""
MAX_BYTES = 2 * 2**20

_LONGEST_LABEL = 100

Steps = tuple[str, ...]
"""One attempt: every step of its game, chance and bots included, or one answer to a question."""


@dataclass(frozen=True)
class TaskWork:
    attempts: tuple[Steps, ...] = ()
    hints: int = 0
    """How many of the task's hints were shown."""
    helped: bool = False
    """The game said that a bot moved for the pupil. False proves nothing."""


class Work:
    """`tasks` is by the tasks' keys. `listeners` are called after each change."""

    def __init__(self, homework: str, pupil: str) -> None:
        self.homework = homework
        self.pupil = pupil_name(pupil)
        self.release = VERSION
        """Of the ghostwidgets that the pupil began with."""
        self.tasks: dict[str, TaskWork] = {}
        self.listeners: list[Callable[[], None]] = []

    def on(self, key: str) -> TaskWork:
        return self.tasks.get(key, TaskWork())

    @property
    def size(self) -> int:
        return sum(len(steps) for task in self.tasks.values() for steps in task.attempts)

    def record(self, key: str, attempt: int, steps: Sequence[str], *, helped: bool = False) -> None:
        """Sets the steps of an attempt, counted from 0. The one after the last begins a new one."""
        old = self.on(key)
        if attempt >= MAX_ATTEMPTS:
            raise BadValue(f"A task keeps at most {MAX_ATTEMPTS} attempts.")
        if self.size - sum(map(len, old.attempts[attempt : attempt + 1])) + len(steps) > MAX_STEPS:
            raise BadValue(f"A hand-in holds at most {MAX_STEPS:,} steps.")
        attempts = (*old.attempts[:attempt], tuple(map(str, steps)), *old.attempts[attempt + 1 :])
        self._set(key, replace(old, attempts=attempts, helped=old.helped or helped))

    def record_hints(self, key: str, shown_so_far: int) -> None:
        old = self.on(key)
        self._set(key, replace(old, hints=max(old.hints, shown_so_far)))

    def _set(self, key: str, new: TaskWork) -> None:
        if new != self.on(key):
            self.tasks[key] = new
            for listener in self.listeners:
                listener()

    def contains(self, other: Work) -> bool:
        """Whether the other could be an earlier copy of this work."""
        return all(_goes_on_from(self.on(key), task) for key, task in other.tasks.items())

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            "homework": self.homework,
            "pupil": self.pupil,
            "release": self.release,
            "tasks": {
                key: {
                    "hints": task.hints,
                    "helped": task.helped,
                    "attempts": [list(steps) for steps in task.attempts],
                }
                for key, task in self.tasks.items()
            },
        }

    @classmethod
    def from_dict(cls, data: object) -> Work:
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise BadValue("It is not a hand-in.")
        jsonfile.check_version(data, "format_version", FORMAT_VERSION)
        keys = ("format", "format_version", "homework", "pupil", "release", "tasks")
        jsonfile.check_keys(data, "the hand-in", keys)
        title = checks.plain_text(data["homework"], '"homework"', LONGEST_LINE)
        work = cls(" ".join(title.split()), data["pupil"])
        work.release = checks.plain_text(data["release"], '"release"', _LONGEST_LABEL)
        tasks = checks.mapping(data["tasks"], '"tasks"')
        if len(tasks) > MAX_TASKS:
            raise BadValue(f"It has more than {MAX_TASKS} tasks.")
        for key, task in tasks.items():
            with jsonfile.inside(f"In the task {shown(key)}"):
                work.tasks[checks.plain_text(key, "Its key", _LONGEST_LABEL)] = _task_work(task)
        if work.size > MAX_STEPS:
            raise BadValue(f"It has {work.size:,} steps, and the limit is {MAX_STEPS:,}.")
        return work

    def to_json(self) -> bytes:
        data = f"{jsonfile.laid_out(self.to_dict())}\n".encode()
        _refuse_if_large(data)
        return data

    @classmethod
    def from_json(cls, data: bytes) -> Work:
        _refuse_if_large(data)
        return cls.from_dict(jsonfile.parsed(as_text(data).encode()))


def pupil_name(value: object) -> str:
    """With single spaces, and with accents in one form whichever keyboard typed them."""
    typed = checks.plain_text(value, "A name", LONGEST_LINE)
    name = checked_name(unicodedata.normalize("NFC", " ".join(typed.split())))
    if not name:
        raise BadValue("A name is needed.")
    return name


def _task_work(data: object) -> TaskWork:
    entries = jsonfile.check_keys(data, "it", ("hints", "helped", "attempts"))
    attempts = checks.sequence(entries["attempts"], '"attempts"', MAX_ATTEMPTS)
    return TaskWork(
        tuple(
            tuple(
                checks.plain_text(step, "A step", LONGEST_LINE)
                for step in checks.sequence(steps, "An attempt", MAX_STEPS)
            )
            for steps in attempts
        ),
        checks.whole_number(entries["hints"], '"hints"', 0, MOST_ENTRIES),
        checks.switch(entries["helped"], '"helped"'),
    )


def _goes_on_from(later: TaskWork, earlier: TaskWork) -> bool:
    return len(later.attempts) >= len(earlier.attempts) and all(
        steps[: len(start)] == start
        for steps, start in zip(later.attempts, earlier.attempts, strict=False)
    )


def _refuse_if_large(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise BadValue(f"It is larger than the limit of {MAX_BYTES // 2**20} MB for a hand-in.")
