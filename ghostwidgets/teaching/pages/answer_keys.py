"""A task's answers as JSON, for a page that gives verdicts at once.

A lesson's goal is a Python function, which a page cannot hold. So every line of the lesson is
played and judged at export, and the page's goal looks the line up.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ghostwidgets.core.access import history_of
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.core.wording.saved_phrases import restored, saved
from ghostwidgets.teaching.tasks.answering import Form
from ghostwidgets.teaching.tasks.attempt import Verdict
from ghostwidgets.teaching.tasks.playing import Goal
from ghostwidgets.teaching.tasks.task import Task

MAX_DECISIONS = 20_000
"""In all the lines of one lesson together."""

_RIGHT = -1
"""In place of the number of a wrong line's explanation."""


def answer_key(task: Task) -> dict[str, Any]:
    """Returns what `with_answer_key` needs to judge as this task does."""
    if task.form:
        return {
            "answer": str(task.form.answer),
            "written": saved(task.form.written_answer),
            "explanation": saved(task.form.explanation),
            "mistakes": [[str(wrong), saved(words)] for wrong, words in task.form.mistakes.items()],
        }
    if task.kind == "built-in" or task.goal is None:
        return {}
    numbers: dict[str, int] = {}
    lines = {
        line: _RIGHT if verdict else numbers.setdefault(verdict.message, len(numbers))
        for line, verdict in _judged_lines(task)
    }
    words = {"success": saved(task.goal.success), "failures": saved(list(numbers))}
    return {"lines": lines, "rules": task.rules, **words}


def with_answer_key(task: Task, key: Mapping[str, Any]) -> Task:
    """Returns a pupil's copy of a task with its verdicts, and with any number of tries."""
    if task.form:
        exact = str if task.form.choices else Fraction
        mistakes: dict[str | Fraction, str] = {
            exact(it): words for it, words in restored(key["mistakes"])
        }
        written, explanation = restored([key["written"], key["explanation"]])
        form = Form(task.form.choices, exact(key["answer"]), written, explanation, mistakes)
        return replace(task, form=form, counts="best")
    if not key:
        return task
    lines, failures = key["lines"], restored(key["failures"])

    def ends_in(number: int, game: AnyGame) -> bool:
        return bool(lines[_line_of(game)] == number)  # An unknown line is a fault, and not wrong.

    goal = Goal(
        task.title,
        lambda game: lines.get(_line_of(game)) == _RIGHT,
        tuple((partial(ends_in, number), words) for number, words in enumerate(failures)),
        "",
        restored(key["success"]),
    )
    return replace(task, goal=goal, rules=tuple(key["rules"]), counts="best")


def _line_of(game: AnyGame) -> str:
    return digest(game.played)


def _judged_lines(task: Task) -> Iterator[tuple[str, Verdict]]:
    """Plays every way through a lesson, depth first. Chance and the bots have only one way."""
    attempt = task.play()
    game, history = attempt.game, history_of(attempt.game)
    untried: list[tuple[int, str]] = []
    for _ in range(MAX_DECISIONS + 1):
        if (verdict := attempt.play_on()).finished:
            yield _line_of(game), verdict
        else:
            untried += [(history.index, move) for move in game.legal_moves()]
        if not untried:
            return
        index, move = untried.pop()
        if history.index > index:
            game.goto(index + 1)
            game.delete_from_here()
        game.play(move)
    raise BadValue(
        f"A page holds no code, so every way through “{task.title}” is judged beforehand, and "
        f"they have more than {MAX_DECISIONS:,} decisions. Give the lesson fewer turns, or set it "
        "as homework, which you mark afterwards."
    )
