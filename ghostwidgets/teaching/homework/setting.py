"""From the list that a teacher writes to tasks, which are the same each time the cell is run.

A hand-in finds its tasks by their keys, so how keys and seeds are worked out must never change.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game, contents_of, seed_was_picked, timeline_of
from ghostwidgets.core.history.timeline import BY_CHOICE, BY_PERSON
from ghostwidgets.core.luck import folded
from ghostwidgets.core.storage.jsonfile import inside
from ghostwidgets.teaching.catalogue import Course, lessons
from ghostwidgets.teaching.homework.tasks import (
    GameTask,
    LessonTask,
    QuestionTask,
    Task,
    digest,
    with_seed,
)
from ghostwidgets.teaching.homework.work import MAX_TASKS
from ghostwidgets.teaching.lesson import Lesson, exercise_of, pointers_of
from ghostwidgets.teaching.question import Question, asked_of


def flattened(tasks: object) -> Sequence[object]:
    """A list inside the list, such as `gw.puzzles(...)` without its star, gives all its tasks."""
    given = list(tasks) if isinstance(tasks, Course) else tasks
    entries: list[object] = []
    for entry in checks.sequence(given, "tasks", MAX_TASKS):
        entries += entry if isinstance(entry, Course | list | tuple) else [entry]
    return checks.sequence(entries, "tasks", MAX_TASKS)


def tasks_from(title: str, entries: Sequence[object]) -> tuple[Task, ...]:
    seeds, tasks = _Seeds(title), []
    for number, entry in enumerate(entries, 1):
        with inside(f"Task {number}"):
            tasks.append(_task(entry, seeds))
    shared = Counter(task.key for task in tasks)
    return _numbered([_by_position(task) if shared[task.key] > 1 else task for task in tasks])


def built_in_task(name: str) -> LessonTask:
    (lesson,) = lessons([name])
    key = f"lesson-{lesson.name}"
    return LessonTask(key, lesson, exercise_of(lesson), pointers_of(lesson), built_in=True)


def changes_with_each_run(entry: object) -> bool:
    """Whether its position rests on luck that no seed fixes. A game with no moves is dealt anew."""
    game = exercise_of(entry).origin if isinstance(entry, Lesson) else entry
    if not (isinstance(game, Game) and seed_was_picked(game)):
        return False
    if not set(game.played_by) <= {BY_PERSON, BY_CHOICE}:
        return True
    rules, keeps_its_deal = timeline_of(game).rules, isinstance(entry, Lesson) or game.played
    one, other = (rules.view(rules.deal(folded(seed)), "all") for seed in (0, 1))
    return bool(keeps_its_deal) and contents_of(game).dealt and one != other


class _Seeds:
    """A game made without a seed has another in each run, and no hand-in would replay next week.

    So it gets one from the title and its position, which other tasks and their order do not change.
    """

    def __init__(self, title: str) -> None:
        self._title, self._seen = title, Counter[str]()

    def next_for(self, fingerprint: str) -> int:
        self._seen[fingerprint] += 1
        return int(digest(self._title, fingerprint, self._seen[fingerprint]), 16)


def _task(entry: object, seeds: _Seeds) -> Task:
    if isinstance(entry, str):
        return built_in_task(entry)
    if isinstance(entry, Question):
        return QuestionTask(f"question-{digest(entry.text, entry.choices)}", asked_of(entry), entry)
    if isinstance(entry, Lesson):
        return built_in_task(entry.name) if entry in lessons() else _own_lesson(entry, seeds)
    if isinstance(entry, Game):
        return _game(entry, seeds)
    raise BadValue(
        "A task is the name of a lesson, a gw.Lesson, a gw.Question or a game such as "
        f"gw.Monsters(players=3), not {shown(entry)}."
    )


def _own_lesson(lesson: Lesson, seeds: _Seeds) -> LessonTask:
    exercise = exercise_of(lesson)
    origin = exercise.new_game()
    if seed_was_picked(origin):
        origin = origin.copy(
            seed=seeds.next_for(_fingerprint(origin.copy(seed=0), exercise.script))
        )
    key = f"lesson-{_fingerprint(origin, exercise.script)}"
    return LessonTask(key, lesson, replace(exercise, origin=origin), pointers_of(lesson))


def _game(game: AnyGame, seeds: _Seeds) -> GameTask:
    if game.outcome:
        raise BadValue("This game has ended, so the pupil would have no move to make.")
    origin, script = game.copy(history=False), contents_of(game).script.results
    origin.script(*script)
    if seed_was_picked(origin):
        origin = with_seed(origin, seeds.next_for(_fingerprint(with_seed(origin, 0), script)))
    return GameTask(f"game-{_fingerprint(origin, script)}", origin)


def _fingerprint(game: AnyGame, script: Sequence[str]) -> str:
    """It leaves out the words and the goal, which a teacher may mend after handing out."""
    return digest(timeline_of(game).rules.name, game.seed, game.state.to_dict(), script)


def _by_position(task: Task) -> Task:
    """Tells apart questions that ask the same words about different positions."""
    if isinstance(task, QuestionTask) and task.asked.game:
        view = task.asked.game.view(task.asked.seat)
        return replace(task, key=f"{task.key}-{digest(view.to_dict())}")
    return task


def _numbered(tasks: Sequence[Task]) -> tuple[Task, ...]:
    """Tasks that are alike are known by their order."""
    numbered, seen = [], Counter[str]()
    for task in tasks:
        seen[task.key] += 1
        count = seen[task.key]
        numbered.append(replace(task, key=f"{task.key}-{count}") if count > 1 else task)
    return tuple(numbered)
