"""What a class got wrong: each task's commonest wrong answers, on its position."""

from __future__ import annotations

import base64
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from ghostwidgets.core.access import history_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.wording.words import counted
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.svg import to_svg
from ghostwidgets.teaching.homework.sheet import html_block
from ghostwidgets.teaching.journal.marking import Judged, Mark
from ghostwidgets.teaching.lesson import PLAIN_FAILURE
from ghostwidgets.teaching.lookahead import solution_of
from ghostwidgets.teaching.pointing import Pointer, pointed_out, sign
from ghostwidgets.teaching.tasks.answering import PLAIN_WRONG, Form
from ghostwidgets.teaching.tasks.attempt import Steps
from ghostwidgets.teaching.tasks.playing import Goal
from ghostwidgets.teaching.tasks.task import Task, all_versions

_BAR = "#c2187a"  # As the rings in the picture.
_SIGN = f"color:#fff;background-color:{_BAR};padding:0.2em 0.45em;border-radius:1em;font-size:0.7em"
_NO_SOLUTION = "Nobody reached the goal, and a search found no way to it. Can it be reached?"


class Mistake(NamedTuple):
    task: int
    answer: str
    pupils: int
    explanation: str


class _Slide(NamedTuple):
    """One task. With `ringed`, each mistake has its sign in the scene."""

    task: int
    heading: str
    asked: str
    mistakes: list[Mistake]
    scene: Scene | None
    ringed: bool
    solution: str
    class_size: int = 0
    """How many pupils had the task, in this version."""


class Mistakes(list[Mistake]):
    """A list, by task and then commonest first. In a notebook it shows as pictures."""

    def __init__(self, tasks: Sequence[Task], rows: Sequence[Sequence[Mark]], most: int) -> None:
        self._slides = []
        for number, task in enumerate(tasks, 1):
            marks = [row[number - 1] for row in rows]
            for index, version in enumerate(all_versions([task]), 1):
                if slide := _slide(number, version, marks, most):
                    heading = slide.heading + f", version {index}" * bool(task.versions)
                    self._slides.append(slide._replace(heading=heading))
        super().__init__(mistake for slide in self._slides for mistake in slide.mistakes)

    def __repr__(self) -> str:
        return "\n".join(self._lines()) or "Nobody gave a wrong answer."

    def _lines(self) -> Iterator[str]:
        for slide in self._slides:
            yield f"{slide.heading}: {slide.asked}".removesuffix(": ")
            for _, answer, pupils, explanation in slide.mistakes:
                yield f"  {counted(pupils, 'pupil')}: {answer}. {' '.join(explanation.split())}"
            yield f"  The answer: {' '.join(slide.solution.split())}"

    def _repr_html_(self) -> str:
        return html_block(*map(self._html, self._slides)) if self._slides else repr(self)

    def _html(self, slide: _Slide) -> str:
        parts, task = [f"<p>{escape(slide.asked)}</p>"], slide.task
        for index, mistake in enumerate(slide.mistakes):
            parts.append(self._bar(mistake, slide.class_size, sign(index) if slide.ringed else ""))
            if mistake.explanation not in (PLAIN_WRONG, PLAIN_FAILURE):
                parts.append(_folded(task, "Why not?", mistake.explanation))
        answer = _folded(task, "The answer", slide.solution)
        parts.append(f'<div style="margin-top:1em">{answer}</div>')
        words = f'<div style="flex:1 1 15em;max-width:36em">{"".join(parts)}</div>'
        return (
            f"<h2>{escape(slide.heading)}</h2>"
            '<div style="display:flex;flex-wrap:wrap;column-gap:1.2em;font-size:1.35em">'
            f"{_picture(slide.scene) if slide.scene else ''}{words}</div>"
        )

    def _bar(self, mistake: Mistake, class_size: int, mark: str) -> str:
        share = f"{100 * mistake.pupils / class_size:.0f}%"
        return (
            '<div style="margin-top:0.6em">'
            + (f'<span style="{_SIGN}">{mark}</span> ' if mark else "")
            + f"<b>{escape(mistake.answer)}</b> · {mistake.pupils} of {class_size}</div>"
            f'<div style="margin:0.25em 0;background-color:#88888830">'
            f'<div style="width:{share};height:0.5em;background-color:{_BAR}"></div></div>'
        )


def _folded(task: int, summary: str, words: str) -> str:
    """One of a task's is open at a time, so that the task fits the projector."""
    return (
        f'<details name="gw-task-{task}" style="font-size:0.85em">'
        f'<summary style="cursor:pointer">{summary}</summary>'
        f'<p style="white-space:pre-line;margin:0.2em 0">{escape(words)}</p></details>'
    )


def _picture(scene: Scene) -> str:
    data = base64.b64encode(to_svg(scene).encode()).decode()
    return (
        f'<div style="flex:4 1 26em;max-width:52em"><img style="width:100%" '
        f'alt="{escape(scene.description)}" src="data:image/svg+xml;base64,{data}"/></div>'
    )


def _slide(number: int, task: Task, marks: Sequence[Mark], most: int) -> _Slide | None:
    """For one version, if a pupil got it wrong or none finished it."""
    attempts, played = [], (task, *task.old_ids.values())
    for mark in marks:
        pairs = zip(mark.attempts, mark.kept, strict=True)
        own = [judged for judged, kept in pairs if kept.task in played]
        if own or mark.task is task:
            attempts.append(own)
    results = {each.verdict.result for own in attempts for each in own}
    if not ("wrong" in results or results == {"started"}):
        return None
    if task.goal:
        slide = _lesson_slide(number, task, task.goal, attempts, most)
    elif task.form:
        slide = _question_slide(number, task, task.form, attempts, most)
    else:
        return None
    return slide._replace(class_size=len(attempts))


def _question_slide(
    number: int, task: Task, form: Form, attempts: Sequence[Sequence[Judged]], most: int
) -> _Slide:
    wrong = [[answer for (answer,) in _answers(own, "wrong")] for own in attempts]
    spellings = form.common_spellings(text for own in wrong for text in own)
    counts = Counter(it for own in wrong for it in dict.fromkeys(spellings[text] for text in own))
    common = counts.most_common(most)
    mistakes = [Mistake(number, text, n, form.check(text).message) for text, n in common]
    scene = scene_at(history_of(task.position), 0, task.seat) if task.position else None
    solution = f"{form.written_answer}. {form.explanation}".strip()
    return _Slide(number, f"{number}. Question", task.text, mistakes, scene, False, solution)


def _lesson_slide(
    number: int, task: Task, goal: Goal, attempts: Sequence[Sequence[Judged]], most: int
) -> _Slide:
    counts = Counter(answer for own in attempts for answer in _answers(own, "wrong"))
    wrong = (each for own in attempts for each in own if each.verdict.result == "wrong")
    told = {each.answer: each.verdict.message for each in wrong}
    common = dict(counts.most_common(most))
    mistakes = [Mistake(number, "; ".join(line), n, told[line]) for line, n in common.items()]
    passed = Counter(answer for own in attempts for answer in _answers(own, "right"))
    right = passed.most_common(1)[0][0] if passed else solution_of(task)
    game, agreed = _where_they_part(task, [*common, *filter(None, [right])])
    history = history_of(game)
    presenter, view = history.rules.presenter(), game.view(task.seat)
    pointers = [
        Pointer(move, presenter.targets_of(view, history.checked(move)))
        for line in common
        for move in line[agreed : agreed + 1]
        if not game.why_not(move)
    ]
    scene = pointed_out(scene_at(history, history.index, task.seat), pointers)
    solution = f"{'; '.join(right)}. {goal.success}" if right else _NO_SOLUTION
    ringed = 0 < len(pointers) == len(mistakes)
    return _Slide(number, f"{number}. {task.label}", task.aim, mistakes, scene, ringed, solution)


def _answers(attempts: Sequence[Judged], result: str) -> list[Steps]:
    """One pupil's answers with this result, each once."""
    return list(dict.fromkeys(each.answer for each in attempts if each.verdict.result == result))


def _where_they_part(task: Task, lines: Sequence[Steps]) -> tuple[AnyGame, int]:
    """The game at the first decision on which the lines differ, and how many came before it."""
    columns = enumerate(zip(*lines, strict=False))
    agreed = next((index for index, moves in columns if len(set(moves)) > 1), 0)
    attempt = task.without_answers().play()
    attempt.play_on()
    for done, move in enumerate(lines[0][:agreed] if lines else ()):
        if attempt.game.why_not(move):  # Work of format 1 may have had other luck.
            return attempt.game, done
        attempt.game.play(move)
        attempt.play_on()
    return attempt.game, agreed
