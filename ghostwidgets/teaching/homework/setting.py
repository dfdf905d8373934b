"""From the list that a teacher writes to tasks, which are the same each time the cell is run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game, contents_of, seed_was_picked, timeline_of
from ghostwidgets.core.storage.jsonfile import inside
from ghostwidgets.teaching.catalogue import lessons
from ghostwidgets.teaching.homework.tasks import (
    GameTask,
    LessonTask,
    QuestionTask,
    Task,
    digest,
    with_seed,
)
from ghostwidgets.teaching.lesson import Lesson, exercise_of, pointers_of
from ghostwidgets.teaching.question import Question, asked_of


def tasks_from(title: str, entries: Sequence[object]) -> tuple[Task, ...]:
    # A game made without a seed has another in each run, and no hand-in would replay next week.
    spare_seeds = (int(digest(title, number), 16) for number in count())
    tasks, seen = [], Counter[str]()
    for number, entry in enumerate(entries, 1):
        with inside(f"Task {number}"):
            task = _task(entry, spare_seeds)
        seen[task.key] += 1
        tasks.append(
            replace(task, key=f"{task.key}-{seen[task.key]}") if seen[task.key] > 1 else task
        )
    return tuple(tasks)


def built_in_task(name: str) -> LessonTask:
    (lesson,) = lessons([name])
    key = f"lesson-{lesson.name}"
    return LessonTask(key, lesson, exercise_of(lesson), pointers_of(lesson), built_in=True)


def _task(entry: object, spare_seeds: Iterator[int]) -> Task:
    if isinstance(entry, str):
        return built_in_task(entry)
    if isinstance(entry, Question):
        return QuestionTask(f"question-{digest(entry.text, entry.choices)}", asked_of(entry), entry)
    if isinstance(entry, Lesson):
        return built_in_task(entry.name) if entry in lessons() else _own_lesson(entry, spare_seeds)
    if isinstance(entry, Game):
        return _game(entry, spare_seeds)
    raise BadValue(
        "A task is the name of a lesson, a gw.Lesson, a gw.Question or a game such as "
        f"gw.Monsters(players=3), not {shown(entry)}."
    )


def _own_lesson(lesson: Lesson, spare_seeds: Iterator[int]) -> LessonTask:
    exercise = exercise_of(lesson)
    origin = exercise.new_game()
    if seed_was_picked(exercise.origin):
        origin = origin.copy(seed=next(spare_seeds))
    key = f"lesson-{_fingerprint(origin, exercise.script)}"
    return LessonTask(key, lesson, replace(exercise, origin=origin), pointers_of(lesson))


def _game(game: AnyGame, spare_seeds: Iterator[int]) -> GameTask:
    if game.outcome:
        raise BadValue("This game has ended, so the pupil would have no move to make.")
    origin, script = game.copy(history=False), contents_of(game).script.results
    origin.script(*script)
    if seed_was_picked(game):
        origin = with_seed(origin, next(spare_seeds))
    return GameTask(f"game-{_fingerprint(origin, script)}", origin)


def _fingerprint(game: AnyGame, script: Sequence[str]) -> str:
    """It leaves out the words and the goal, which a teacher may mend after handing out."""
    return digest(timeline_of(game).rules.name, game.seed, game.state.to_dict(), script)
