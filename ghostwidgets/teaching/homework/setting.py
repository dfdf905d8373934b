"""From the list that a teacher writes to tasks, which are the same each time the cell is run.

Work finds its tasks by their ids, so how ids and seeds are worked out must never change. Neither
depends on the order of the tasks.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ghostwidgets.core import checks
from ghostwidgets.core.access import provenance_of, rules_of
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.core.storage.jsonfile import digest, inside
from ghostwidgets.core.wording.phrases import joined, phrase
from ghostwidgets.teaching.catalogue import Course, lessons
from ghostwidgets.teaching.homework import format_1
from ghostwidgets.teaching.journal.matching import numbered
from ghostwidgets.teaching.journal.work import MAX_TASKS
from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.teaching.question import Question
from ghostwidgets.teaching.tasks.task import Task, all_versions, in_versions, task_of, with_seed

_TEAM_GAME = phrase("Play a whole game. You move for everybody in the team.")
_GAME_WITH_BOTS = phrase("Play a whole game against the bots.")
_GAME_IS_KEPT = phrase("You can stop at any time, and go on later.")


def flattened(tasks: object) -> Sequence[object]:
    """A list inside the list, such as `gw.puzzles(...)` without its star, gives all its tasks."""
    given = list(tasks) if isinstance(tasks, Course) else tasks
    entries: list[object] = []
    for entry in checks.sequence(given, "tasks", MAX_TASKS):
        entries += entry if isinstance(entry, Course | list | tuple) else [entry]
    return checks.sequence(entries, "tasks", MAX_TASKS)


def tasks_from(title: str, entries: Sequence[object]) -> tuple[Task, ...]:
    columns = []
    for number, entry in enumerate(entries, 1):
        with inside(f"Task {number}"):
            columns.append(task_for(entry))
    named = iter(_with_ids(title, all_versions(columns)))
    return tuple(
        in_versions([next(named) for _ in task.versions]) if task.versions else next(named)
        for task in columns
    )


def _with_ids(title: str, written: Sequence[Task]) -> tuple[Task, ...]:
    """A version has the id that it would have as a task, so work on it is found wherever it is."""
    games = Counter[str]()
    tasks = [_seeded(task, title, games) for task in written]
    ids = numbered([task.id or id_of(task) for task in tasks])
    return tuple(
        replace(
            task,
            id=own,
            old_ids={old: replace(task, id=old, position=it) for old, it in positions.items()},
        )
        for task, own, positions in zip(tasks, ids, format_1.old_ids(title, written), strict=True)
    )


def refuse_unmarkable(tasks: Sequence[Task]) -> None:
    """Refuses tasks whose work could not be told for certain when the cell is next run."""
    answers: dict[str, tuple[str, object]] = {}
    for number, task, is_told_by_position in _numbered_versions(tasks):
        answer = task.form and task.form.answer
        first, expected = answers.setdefault(task.id.partition("#")[0], (number, answer))
        if answer != expected:
            raise BadValue(
                f"Tasks {first} and {number} look the same to a pupil, but have different answers. "
                "Give each some words of its own."
            )
        if task.rests_on_luck and (is_told_by_position or not task.form):
            raise BadValue(
                f"The position of task {number} comes from a game without a seed. It would be "
                "another when its cell is run again, and the pupils' work on it could then not be "
                "marked. Make that game with a seed, as in gw.Monsters(seed=1)."
            )


def _numbered_versions(tasks: Sequence[Task]) -> Iterator[tuple[str, Task, bool]]:
    """Each after its number, and with whether another version has the same core."""
    for number, task in enumerate(tasks, 1):
        if not task.versions:
            yield str(number), task, False
        cores = [version.id.partition(".")[0] for version in task.versions]
        for index, version in enumerate(task.versions):
            yield f"{number} (version {index + 1})", version, cores.count(cores[index]) > 1


def built_in_task(name: str) -> Task:
    (lesson,) = lessons([name])
    return replace(task_of(lesson), kind="built-in", id=f"lesson-{lesson.name}")


def game_task(game: AnyGame) -> Task:
    """The pupil has the seat to play, or the whole of a team."""
    if game.outcome:
        raise BadValue("This game has ended, so the pupil would have no move to make.")
    position, rules = game.copy(history=False), rules_of(game)
    is_dealt_anew = provenance_of(position).seed_was_picked and provenance_of(position).is_dealt
    position.script(*provenance_of(game).script)
    return Task(
        "game",
        phrase("A game of {game}", game=rules.title),
        joined([_TEAM_GAME if rules.cooperative else _GAME_WITH_BOTS, _GAME_IS_KEPT]),
        phrase("Play to the end, win or lose."),
        position=position,
        rests_on_luck=provenance_of(game).rests_on_luck and not is_dealt_anew,
    )


def task_for(entry: object) -> Task:
    """One entry of a teacher's list, which has no seed or id from its homework yet."""
    if isinstance(entry, Task):
        return entry
    if isinstance(entry, str):
        return built_in_task(entry)
    if isinstance(entry, Lesson) and entry in lessons():
        return built_in_task(entry.name)
    if isinstance(entry, Lesson | Question):
        return replace(task_of(entry), counts="last")
    if isinstance(entry, Game):
        return game_task(entry)
    raise BadValue(
        "A task is the name of a lesson, a gw.Lesson, a gw.Question or a game such as "
        f"gw.Monsters(players=3), not {shown(entry)}."
    )


def _seeded(task: Task, title: str, games: Counter[str]) -> Task:
    """Gives a game that was made without a seed one that the next run will give it too."""
    position = task.position
    if position is None or task.kind == "built-in" or not provenance_of(position).seed_was_picked:
        return task
    if task.kind == "lesson":
        seed = digest(title, position_id(position.copy(seed=0)), task.script)
        return replace(task, position=position.copy(seed=int(seed, 16)))
    unseeded = position_id(with_seed(position, 0))
    games[unseeded] += 1  # Equal games get different deals.
    seed = digest(title, unseeded, games[unseeded])
    return replace(task, position=with_seed(position, int(seed, 16)))


def id_of(task: Task) -> str:
    """Of no answer, goal or explanation, since the pupil has it. See journal/matching.py."""
    position = (
        position_id(task.position, task.seat if task.form else "all") if task.position else ""
    )
    if task.form:
        core = digest(task.text, task.form.choices, "any" if task.rests_on_luck else position)
        first, second = digest(position), digest(task.hints)
    else:
        core = digest(position, task.script)
        first, second = digest(task.title), digest(task.text, task.aim, task.hints, task.turns)
    return f"{task.kind}-{core}" + f".{first[:6]}.{second[:6]}" * (task.kind != "game")


def position_id(game: AnyGame, seat: Seat = "all") -> str:
    """Options that are as usual are left out, so that a later release can add some."""
    rules = rules_of(game)
    usual = type(rules).with_options({}).options
    options = {
        name: value.to_dict() if name in rules.components else value
        for name, value in rules.options.items()
        if value != usual[name]
    }
    script = provenance_of(game).script
    return digest(rules.name, options, game.seed, game.view(seat).to_dict(), script)
