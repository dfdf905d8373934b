"""What the player's page is sent: a list of tasks, or the words of one. See lesson-page.js."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ghostwidgets.core.access import rules_of
from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.core.wording.ruletext import SHARED_RULES
from ghostwidgets.teaching.journal.marking import Mark
from ghostwidgets.teaching.pointing import sign
from ghostwidgets.teaching.pupil.agenda import Agenda
from ghostwidgets.teaching.tasks.answering import Form
from ghostwidgets.teaching.tasks.attempt import Verdict
from ghostwidgets.teaching.tasks.task import Task
from ghostwidgets.teaching.tasks.typed_numbers import HOW_TO_ROUND

_ON_THE_PAGE = {"right": "passed", "wrong": "failed", "error": "broken"}
_FIRST_COUNTS = phrase("Only your first answer scores.")


def menu(agenda: Agenda, marks: Sequence[Mark], last: int) -> dict[str, Any]:
    chapters = []
    for heading, run in groupby(range(len(agenda.tasks)), agenda.headings.__getitem__):
        tasks = {number: agenda.tasks[number] for number in run}
        # One aim for all, as with puzzles, would only fill the list.
        vary = len(tasks) == 1 or len({task.aim for task in tasks.values()}) > 1
        rows = [
            [number, task.label, _about(task) if vary else "", _standing(task, marks[number])]
            for number, task in tasks.items()
        ]
        chapters.append({"title": heading, "lessons": rows})
    return {"menu": chapters, "last": last, "homework": agenda.is_homework}


def _about(task: Task) -> str:
    return task.title if task.form else task.aim


def _standing(task: Task, mark: Mark) -> str:
    if task.counts == "first" and mark.result == "wrong":
        return "missed"
    return _ON_THE_PAGE.get(mark.result, mark.result)


def page(agenda: Agenda, number: int, hints_asked: int, language: Language) -> dict[str, Any]:
    """After the last hint, the first comes again."""
    task = agenda.tasks[number]
    return {
        "number": number,
        "place": agenda.places[number],
        "title": task.title,
        "text": with_signs(task, language),
        "task": task.aim,
        "note": _FIRST_COUNTS if task.counts == "first" else "",
        "rules": _rule_titles(task),
        "hint": task.hints[(hints_asked - 1) % len(task.hints)] if hints_asked else "",
        "hints": len(task.hints),
        "next": number + 1 < len(agenda.tasks) and number not in agenda.ends,
        "all": agenda.to_list,
    }


def verdict_words(verdict: Verdict, *, came_too_late: bool) -> dict[str, Any]:
    if not verdict.finished:
        return {"result": "", "message": ""}
    result = "late" if came_too_late else _ON_THE_PAGE.get(verdict.result, verdict.result)
    return {"result": result, "message": verdict.message}


def form(asked: Form) -> dict[str, Any]:
    return {"choices": list(asked.choices), "advice": "" if asked.choices else HOW_TO_ROUND}


def _rule_titles(task: Task) -> list[list[str]]:
    if not (task.rules and task.position):
        return []
    texts = (*rules_of(task.position).rules_in_play(), *SHARED_RULES)
    titles = {text.id: text.title for text in texts}
    return [[rule, titles[rule]] for rule in task.rules]


def with_signs(task: Task, language: Language) -> list[list[str]]:
    """The translated text in pieces, each with the sign of its ring on the canvas, or ""."""
    text, pointers = language.say(task.text), enumerate(task.pointers_in(language))
    pieces, done = [], 0
    for number, pointer in sorted(pointers, key=lambda each: text.index(each[1].words)):
        if pointer.words:
            start = max(done, text.index(pointer.words))
            end = max(start, text.index(pointer.words) + len(pointer.words))
            pieces += [[text[done:start], ""], [text[start:end], sign(number)]]
            done = end
    return [*pieces, [text[done:], ""]]
