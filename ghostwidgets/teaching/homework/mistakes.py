"""What a class got wrong: each task's commonest wrong answers, on its position."""

from __future__ import annotations

import base64
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.wording.words import counted
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.svg import to_svg
from ghostwidgets.teaching.attempt import Attempt
from ghostwidgets.teaching.homework.marking import Mark, MarkedAttempt
from ghostwidgets.teaching.homework.sheet import html_block
from ghostwidgets.teaching.homework.tasks import LessonTask, QuestionTask, Task
from ghostwidgets.teaching.homework.work import Steps
from ghostwidgets.teaching.lesson import PLAIN_FAILURE
from ghostwidgets.teaching.pointing import Pointer, pointed_out, sign
from ghostwidgets.teaching.question import PLAIN_WRONG, Question, tallied, written_answer

_BAR = "#c2187a"  # As the rings in the picture.
_SIGN = f"color:#fff;background-color:{_BAR};padding:0.2em 0.45em;border-radius:1em;font-size:0.7em"


class Mistake(NamedTuple):
    task: int
    answer: str
    pupils: int
    explanation: str


class _Slide(NamedTuple):
    """One task. With `ringed`, each mistake has its sign in the scene."""

    heading: str
    asked: str
    mistakes: list[Mistake]
    scene: Scene | None
    ringed: bool
    solution: str
    """Empty if it is not known."""


class Mistakes(list[Mistake]):
    """A list, by task and then commonest first. In a notebook it shows as pictures."""

    def __init__(self, tasks: Sequence[Task], rows: Sequence[Sequence[Mark]], most: int) -> None:
        self._class_size = len(rows)
        self._slides = []
        for number, task in enumerate(tasks, 1):
            attempts = [row[number - 1].attempts for row in rows]
            if not any(each.judgement.result == "wrong" for own in attempts for each in own):
                continue
            if isinstance(task, LessonTask):
                self._slides.append(_lesson_slide(number, task, attempts, most))
            elif isinstance(task, QuestionTask) and task.question:
                self._slides.append(_question_slide(number, task, task.question, attempts, most))
        super().__init__(mistake for slide in self._slides for mistake in slide.mistakes)

    def __repr__(self) -> str:
        return "\n".join(self._lines()) or "Nobody gave a wrong answer."

    def _lines(self) -> Iterator[str]:
        for slide in self._slides:
            yield f"{slide.heading}: {slide.asked}".removesuffix(": ")
            for _, answer, pupils, explanation in slide.mistakes:
                yield f"  {counted(pupils, 'pupil')}: {answer}. {' '.join(explanation.split())}"

    def _repr_html_(self) -> str:
        return html_block(*map(self._html, self._slides)) if self else repr(self)

    def _html(self, slide: _Slide) -> str:
        parts, task = [f"<p>{escape(slide.asked)}</p>"], slide.mistakes[0].task
        for index, mistake in enumerate(slide.mistakes):
            parts.append(self._bar(mistake, sign(index) if slide.ringed else ""))
            if mistake.explanation not in (PLAIN_WRONG, PLAIN_FAILURE):
                parts.append(_folded(task, "Why not?", mistake.explanation))
        if slide.solution:
            answer = _folded(task, "The answer", slide.solution)
            parts.append(f'<div style="margin-top:1em">{answer}</div>')
        words = f'<div style="flex:1 1 15em;max-width:36em">{"".join(parts)}</div>'
        return (
            f"<h2>{escape(slide.heading)}</h2>"
            '<div style="display:flex;flex-wrap:wrap;column-gap:1.2em;font-size:1.35em">'
            f"{_picture(slide.scene) if slide.scene else ''}{words}</div>"
        )

    def _bar(self, mistake: Mistake, mark: str) -> str:
        share = f"{100 * mistake.pupils / self._class_size:.0f}%"
        return (
            '<div style="margin-top:0.6em">'
            + (f'<span style="{_SIGN}">{mark}</span> ' if mark else "")
            + f"<b>{escape(mistake.answer)}</b> · {mistake.pupils} of {self._class_size}</div>"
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


def _question_slide(
    number: int,
    task: QuestionTask,
    question: Question,
    attempts: Sequence[Sequence[MarkedAttempt]],
    most: int,
) -> _Slide:
    wrong = [[answer for (answer,) in _answers(own, "wrong")] for own in attempts]
    mistakes = [
        Mistake(number, tally.answer, tally.pupils, tally.feedback.message)
        for tally in tallied(question, wrong)[:most]
    ]
    game = task.asked.game
    scene = scene_at(timeline_of(game), 0, task.asked.seat) if game else None
    solution = f"{written_answer(question)}. {question.explanation}".strip()
    return _Slide(f"{number}. Question", question.text, mistakes, scene, False, solution)


def _lesson_slide(
    number: int, task: LessonTask, attempts: Sequence[Sequence[MarkedAttempt]], most: int
) -> _Slide:
    counts = Counter(answer for own in attempts for answer in _answers(own, "wrong"))
    wrong = (each for own in attempts for each in own if each.judgement.result == "wrong")
    told = {each.answer: each.judgement.message for each in wrong}
    common = dict(counts.most_common(most))
    mistakes = [Mistake(number, "; ".join(line), n, told[line]) for line, n in common.items()]
    passed = Counter(answer for own in attempts for answer in _answers(own, "right"))
    right = [line for line, _ in passed.most_common(1)]
    game, agreed = _where_they_part(task, [*common, *right])
    timeline, seat = timeline_of(game), task.exercise.seat
    presenter, view = timeline.rules.presenter(), game.view(seat)
    pointers = [
        Pointer(move, presenter.targets_of(view, timeline.checked(move)))
        for line in common
        for move in line[agreed : agreed + 1]
    ]
    scene = pointed_out(scene_at(timeline, timeline.index, seat), pointers)
    solution = f"{'; '.join(right[0])}. {task.exercise.success}" if right else ""
    heading = f"{number}. {task.title}"
    return _Slide(heading, task.lesson.task, mistakes, scene, bool(pointers), solution)


def _answers(attempts: Sequence[MarkedAttempt], result: str) -> list[Steps]:
    """One pupil's answers with this result, each once."""
    return list(dict.fromkeys(each.answer for each in attempts if each.judgement.result == result))


def _where_they_part(task: LessonTask, lines: Sequence[Steps]) -> tuple[AnyGame, int]:
    """The game at the first decision on which the lines differ, and how many came before it."""
    columns = enumerate(zip(*lines, strict=False))
    agreed = next((index for index, moves in columns if len(set(moves)) > 1), 0)
    attempt = Attempt(task.exercise)
    for move in lines[0][:agreed]:
        attempt.play_on()
        attempt.game.play(move)
    attempt.play_on()
    return attempt.game, agreed
