"""Reads work of format 1, which held each task's attempts by a key, as a journal.

Files from release 1.1 name their tasks by these keys, and were played on these seeds. So how both
are worked out here must never change.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ghostwidgets.core import checks
from ghostwidgets.core.access import provenance_of, rules_of
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.storage.jsonfile import check_keys, digest, inside
from ghostwidgets.teaching.journal.journal import Fact
from ghostwidgets.teaching.journal.work import MAX_ATTEMPTS, MAX_STEPS, MAX_TASKS
from ghostwidgets.teaching.tasks.task import Task, with_seed
from ghostwidgets.teaching.texts import LONGEST_LINE, MOST_ENTRIES

_LONGEST_KEY = 100


def facts_in(stored: object, pupil: str) -> Iterator[Fact]:
    """An id follows from all that led to its fact, so an earlier copy's are among a later one's."""
    tasks = checks.mapping(stored, '"tasks"')
    if len(tasks) > MAX_TASKS:
        raise BadValue(f"It has more than {MAX_TASKS} tasks.")
    size = 0
    for key, task in tasks.items():
        with inside(f"In the task {shown(key)}"):
            checks.plain_text(key, "Its key", _LONGEST_KEY)
            entries = check_keys(task, "it", ("hints", "helped", "attempts"))
            attempts = checks.sequence(entries["attempts"], '"attempts"', MAX_ATTEMPTS)
            size += sum(len(checks.sequence(each, "An attempt", MAX_STEPS)) for each in attempts)
            if size > MAX_STEPS:
                raise BadValue(f"The work has more than {MAX_STEPS:,} steps.")
            hints = checks.whole_number(entries["hints"], '"hints"', 0, MOST_ENTRIES)
            for count in range(1, hints + 1):
                yield Fact(
                    digest(pupil, key, "hint", count), 0, "hint", {"task": key, "shown": count}
                )
            if checks.switch(entries["helped"], '"helped"'):
                yield Fact(digest(pupil, key, "helped"), 0, "helped", {"task": key})
            for number, steps in enumerate(attempts):
                yield from _steps(pupil, key, number, steps)


def _steps(pupil: str, key: str, number: int, steps: Sequence[object]) -> Iterator[Fact]:
    after = ""
    for step in steps:
        text = checks.plain_text(step, "A step", LONGEST_LINE)
        values = {"task": key, "attempt": number, "after": after, "text": text}
        after = digest(pupil, key, number, after, text)
        yield Fact(after, number, "step", values)


def old_ids(title: str, tasks: Sequence[Task]) -> list[dict[str, AnyGame | None]]:
    """For each task as the teacher wrote it, its keys, with the position that was played."""
    seeds = Counter[str]()
    positions = [_seeded(task, title, seeds) for task in tasks]
    keys = [_key(replace(task, position=it)) for task, it in zip(tasks, positions, strict=True)]
    shared, seen = Counter(keys), Counter[str]()
    found: list[dict[str, AnyGame | None]] = []
    for task, position, key in zip(tasks, positions, keys, strict=True):
        own = [key]
        if task.form and task.position:
            # A question's position was in its key only while another had the same words.
            own = [f"{key}-{digest(task.position.view(task.seat).to_dict())}", *own]
            own = own[: 1 if shared[key] > 1 else 2]
        seen[own[0]] += 1
        own = [f"{own[0]}-{seen[own[0]]}"] if seen[own[0]] > 1 else own
        found.append(dict.fromkeys(own, position))
    return found


def _seeded(task: Task, title: str, seeds: Counter[str]) -> AnyGame | None:
    position = task.position
    if (
        position is None
        or task.kind not in ("lesson", "game")
        or not provenance_of(position).seed_was_picked
    ):
        return position

    def reseeded(seed: int) -> AnyGame:
        return with_seed(position, seed) if task.kind == "game" else position.copy(seed=seed)

    fingerprint = _fingerprint(reseeded(0), task)
    seeds[fingerprint] += 1
    return reseeded(int(digest(title, fingerprint, seeds[fingerprint]), 16))


def _key(task: Task) -> str:
    if task.form:
        return f"question-{digest(task.text, task.form.choices)}"
    if task.kind == "built-in" or task.position is None:
        return task.id
    return f"{task.kind}-{_fingerprint(task.position, task)}"


def _fingerprint(game: AnyGame, task: Task) -> str:
    script = task.script or provenance_of(game).script
    return digest(rules_of(game).name, game.seed, game.state.to_dict(), script)
