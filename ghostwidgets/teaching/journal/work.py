"""One pupil's work on one list of tasks, as a journal tells it.

    tasks   ids                        the pupil was given these tasks
    step    task, attempt, after, text  a step or an answer; `after` is the id of the one before
    undo    task, step                 that step was taken back
    hint    task, shown                so many hints have been shown
    helped  task                       a bot moved for the pupil

For a task in versions, the entry in `ids` has the ids of all, the pupil's own first, joined by
spaces. `attempt` is the number that the attempt was started with, which gives a game its luck.

Steps form trees, and an attempt is the way to a leaf. So an attempt that went on in two places at
once is two attempts when the journals meet, and no step is lost.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, takewhile
from typing import NamedTuple

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.teaching.journal.journal import Fact, Journal
from ghostwidgets.teaching.journal.lots import drawn_luck, drawn_version
from ghostwidgets.teaching.journal.matching import matched
from ghostwidgets.teaching.tasks.attempt import Steps
from ghostwidgets.teaching.tasks.task import Task, all_versions

MAX_TASKS = 100
MAX_ATTEMPTS = 100
"""At one task."""
MAX_STEPS = 50_000
"""In all the attempts together, those that were taken back included."""


class KeptAttempt(NamedTuple):
    """`task` is as it was played, and `number` is the one that it was started with."""

    task: Task
    number: int
    facts: tuple[Fact, ...] = ()

    @property
    def steps(self) -> Steps:
        return tuple([fact.values["text"] for fact in self.facts])


@dataclass
class _TaskFacts:
    steps: dict[str, Fact] = field(default_factory=dict)
    undone: set[str] = field(default_factory=set)
    hints: int = 0
    helped: bool = False

    def leaves(self) -> list[Fact]:
        """The last step of each attempt."""
        leaves, led_on = [], set()
        for step in reversed(self.steps.values()):
            if step.id not in led_on and step.id not in self.undone:
                leaves.append(step)
            if step.id in led_on or step.id not in self.undone:
                led_on.add(step.values["after"])
        return leaves

    def way_to(self, leaf: Fact) -> tuple[Fact, ...]:
        way = [leaf]
        while before := way[-1].values["after"]:
            way.append(self.steps[before])
        return tuple(reversed(way))


class Work:
    """Its owner passes each of the pupil's facts to `read`, also those that it `add`s itself."""

    def __init__(self, add: Callable[..., Fact]) -> None:
        self.facts: list[Fact] = []
        self.step_count = 0
        self._add = add
        self._given: list[Fact] = []
        self._by_id: defaultdict[str, _TaskFacts] = defaultdict(_TaskFacts)
        self._tasks: Sequence[Task] = ()
        self._columns: dict[Task, Task] = {}
        """For each version, the task that it is a version of."""
        self._luck = 0
        self._pairs: dict[str, Task] | None = None
        self._matches: dict[str, tuple[Task, Task]] | None = None
        self._attempts: dict[Task, list[KeptAttempt]] = {}

    @classmethod
    def in_journal(cls, journal: Journal | None = None) -> Work:
        """For a journal that has nothing but this work. Left out, it is kept nowhere."""
        journal = journal or Journal()
        work = cls(journal.add)
        journal.listeners.append(work.read)
        return work

    def read(self, fact: Fact) -> None:
        self.facts.append(fact)
        if fact.kind == "tasks":
            self._given.append(fact)
            self._forget_matches()
            return
        values = fact.values
        if values["task"] not in self._by_id:
            self._forget_matches()
        known = self._by_id[values["task"]]
        if fact.kind == "step":
            if values["after"] and values["after"] not in known.steps:
                raise BadValue("A step follows one that is missing.")
            known.steps[fact.id] = fact
            self.step_count += 1
        elif fact.kind == "undo":
            known.undone.add(values["step"])
        elif fact.kind == "hint":
            known.hints = max(known.hints, values["shown"])
        else:
            known.helped = True
        if self._matches and (match := self._matches.get(values["task"])):
            self._attempts.pop(match[0], None)

    # The teacher's tasks

    def look_at(self, tasks: Sequence[Task]) -> None:
        """From now on, the work is read as being on these tasks."""
        if tasks is not self._tasks:
            self._tasks = tasks
            self._columns = {version: task for task in tasks for version in task.versions}
            self._forget_matches()

    def _forget_matches(self) -> None:
        self._pairs, self._matches, self._attempts = None, None, {}

    def _lists(self) -> list[list[str]]:
        """The entries of each list of tasks that the pupil was given, the oldest first."""
        return [given.values["ids"] for given in sorted(self._given, key=_age)]

    def _tasks_by_id(self) -> dict[str, Task]:
        """For each id that the pupil was given, the task that it is now."""
        if self._pairs is None:
            by_id = {task.id: task for task in all_versions(self._tasks)}
            pairs: dict[str, str | None] = {each: each for each in by_id}
            lists = [" ".join(entries).split() for entries in self._lists()]
            # A later list knows more: it may hold both tasks that an earlier one could mean.
            for ids in lists or [list(self._by_id)]:  # Format 1 has no list.
                pairs |= matched(ids, list(by_id))
            self._pairs = {old: by_id[new] for old, new in pairs.items() if new}
        return self._pairs

    @property
    def matches(self) -> dict[str, tuple[Task, Task]]:
        """For each id that has work on it: the task now, and the task as it was played."""
        if self._matches is None:
            found = {old: (task, task) for old, task in self._tasks_by_id().items()}
            for task in all_versions(self._tasks):
                found |= {old: (task, played) for old, played in task.old_ids.items()}
            self._matches = {each: found[each] for each in self._by_id if each in found}
        return self._matches

    def stray_tasks(self) -> int:
        """How many tasks have attempts, and are none of the teacher's now."""
        strays = self._by_id.keys() - self.matches.keys()
        return sum(bool(self._by_id[each].leaves()) for each in strays)

    def _sources(self, task: Task) -> list[tuple[_TaskFacts, Task]]:
        matches = self.matches.items()
        return [(self._by_id[each], played) for each, (now, played) in matches if now is task]

    # Versions

    def version_of(self, task: Task) -> Task:
        """What the pupil has in the place of one of the teacher's tasks."""
        return self._known_version(task) or task.versions[0]

    def _known_version(self, task: Task) -> Task | None:
        """The one that was worked on last, or else the one that was given first."""
        if not task.versions:
            return task
        if begun := self.versions_begun(task):
            return max(begun, key=lambda version: _last_step(self.attempts(version)[-1]))
        tasks = self._tasks_by_id()
        given = (tasks.get(entry.partition(" ")[0]) for each in self._lists() for entry in each)
        return next((version for version in given if version in task.versions), None)

    def versions_begun(self, task: Task) -> list[Task]:
        """There are several only where work that was begun under two names has been merged."""
        worked_on = {now for now, _ in self.matches.values()}
        return [each for each in task.versions if each in worked_on and self.attempts(each)]

    def attempts_in_column(self, task: Task) -> Sequence[KeptAttempt]:
        """Those at the task and at its other versions, the oldest first."""
        if not (column := self._columns.get(task, task)).versions:
            return self.attempts(task)
        found = (kept for each in self.versions_begun(column) for kept in self.attempts(each))
        return sorted(found, key=_last_step)

    # Reading

    def attempts(self, task: Task) -> Sequence[KeptAttempt]:
        """The oldest first. The same answer to a question twice in a row is one attempt."""
        if task not in self._attempts:
            found = [
                KeptAttempt(played, leaf.values["attempt"], known.way_to(leaf))
                for known, played in self._sources(task)
                for leaf in known.leaves()
            ]
            found.sort(key=_last_step)
            if task.form:
                found = [list(same)[-1] for _, same in groupby(found, lambda kept: kept.steps)]
            self._attempts[task] = found
        return self._attempts[task]

    def hints(self, task: Task) -> int:
        """How many of the task's hints were shown."""
        shown = max((known.hints for known, _ in self._sources(task)), default=0)
        return min(shown, len(task.hints))

    def was_helped(self, task: Task) -> bool:
        return any(known.helped for known, _ in self._sources(task))

    def size(self) -> int:
        """The steps of all attempts together. Two may share some, which then count twice."""
        total = 0
        for known in self._by_id.values():
            depths = {"": 0}
            for step in known.steps.values():
                depths[step.id] = depths[step.values["after"]] + 1
            total += sum(depths[leaf.id] for leaf in known.leaves())
        return total

    # Writing

    def begin(self, tasks: Sequence[Task], pupil: str = "") -> None:
        """Notes which tasks the pupil has been given. The name draws their versions and luck."""
        self.look_at(tasks)
        self._luck = drawn_luck(pupil, MAX_STEPS - MAX_ATTEMPTS)  # A hand-in holds no higher.
        own: list[Task] = []
        for task in tasks:
            own.append(self._known_version(task) or drawn_version(pupil, task.versions, own))
        ids = [
            " ".join([version.id, *(other.id for other in task.versions if other is not version)])
            for task, version in zip(tasks, own, strict=True)
        ]
        if not self._given or max(self._given, key=_age).values["ids"] != ids:
            self._add("tasks", ids=ids)

    def new_attempt(self, task: Task) -> KeptAttempt:
        if (number := len(self.attempts(task))) >= MAX_ATTEMPTS:
            raise BadValue(phrase("A task keeps at most {most} attempts.", most=MAX_ATTEMPTS))
        return KeptAttempt(task, number + (self._luck if task.kind == "game" else 0))

    def keep(self, kept: KeptAttempt, steps: Sequence[str]) -> KeptAttempt:
        """Brings an attempt to these steps. With none, it is as if it had never been begun."""
        pairs = zip(kept.steps, steps, strict=False)
        shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        if self.step_count + len(steps) - shared > MAX_STEPS:
            raise BadValue(phrase("A pupil's work holds at most {most} steps.", most=MAX_STEPS))
        task_id = kept.facts[0].values["task"] if shared else kept.task.id
        for fact in reversed(kept.facts[shared:]):
            self._add("undo", task=fact.values["task"], step=fact.id)
        facts, add_step = list(kept.facts[:shared]), partial(self._add, "step", task=task_id)
        for text in steps[shared:]:
            after = facts[-1].id if facts else ""
            facts.append(add_step(attempt=kept.number, after=after, text=str(text)))
        return kept._replace(facts=tuple(facts))

    def note_hints(self, task: Task, shown: int) -> None:
        if shown > self.hints(task):
            self._add("hint", task=task.id, shown=shown)

    def note_help(self, task: Task) -> None:
        if not self.was_helped(task):
            self._add("helped", task=task.id)


def _last_step(kept: KeptAttempt) -> tuple[int, str]:
    return _age(kept.facts[-1])


def _age(fact: Fact) -> tuple[int, str]:
    return fact.time, fact.id
