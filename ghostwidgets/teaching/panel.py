"""The panel that explains a lesson, gives hints, judges the attempt and leads on."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.game import rules_type_of
from ghostwidgets.core.wording.ruletext import SHARED_RULES
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Message, Panel, PanelState, action, clipped
from ghostwidgets.play.viewer import Hold
from ghostwidgets.teaching.attempt import Attempt, LessonError
from ghostwidgets.teaching.catalogue import is_last_of_its_game
from ghostwidgets.teaching.lesson import Lesson, exercise_of, game_title, pointers_of
from ghostwidgets.teaching.pointing import Pointer, pointed_out, sign

_LONGEST_ERROR = 6000
_PROMPTS = {
    "passed": "Goal reached.",
    "failed": "That did not reach the goal. Click Try again.",
    "broken": "This lesson has a fault.",
    "recorded": "Your moves are recorded.",
}


class Tutor(Panel):
    """Leads through a course from lesson number `start`, or from its menu if that is None.

    `attempt` is a first attempt at that lesson, on whose game the screen's match is played.
    """

    name = "lesson"
    slot = "above"

    def __init__(
        self, controls: Controls, course: Sequence[Lesson], start: int | None, attempt: Attempt
    ) -> None:
        super().__init__(controls)
        self.attempt = attempt
        self._course, self._number, self._in_menu = tuple(course), start or 0, start is None
        self._result = self._message = ""
        self._hints = 0
        self._passed: set[int] = set()

    @property
    def lesson(self) -> Lesson:
        return self._course[self._number]

    def match_changed(self, change: Change) -> None:
        if change == "clock":
            return
        try:
            verdict = self.attempt.verdict()
        except LessonError as error:
            self._result, self._message = "broken", clipped(str(error), _LONGEST_ERROR)
        else:
            judged = "passed" if verdict else "failed"
            self._result, self._message = judged if verdict.finished else "", verdict.message
        if self._result == "passed":
            self._passed.add(self._number)
        self.controls.update(hold=hold_after(self._result) if self._result else None)
        if self._result:
            self.controls.stop()

    def wants_picture(self) -> bool:
        return not self._in_menu

    def scene_key(self, context: Context) -> Hashable:
        return self._number

    def adjust_scene(self, context: Context, scene: Scene) -> Scene:
        # The text speaks of the opening position, which the learner's first move leaves behind.
        if self.attempt.decisions():
            return scene
        return pointed_out(scene, pointers_of(self.lesson))

    def takes_over(self) -> tuple[str, ...]:
        return (self.name, "errors") if self._in_menu else ()

    def state(self, context: Context) -> PanelState:
        lesson, chapters = self.lesson, list(self._chapters())
        if self._in_menu:
            return {"menu": [self._listed(*chapter) for chapter in chapters], "last": self._number}
        title, numbers = next(chapter for chapter in chapters if self._number in chapter[1])
        place = f"lesson {numbers.index(self._number) + 1} of {len(numbers)}"
        several = len(self._course) > 1
        page = {
            "number": self._number,
            "place": f"{title}, {place}" if several else title,
            **lesson_words(lesson, pointers_of(lesson)),
            **hint_words(lesson.hints, self._hints),
            "result": self._result,
            "message": self._message if self._result else "",
            "again": "Try again",
            # The last lesson of a game says to go and play a whole one.
            "next": self._number + 1 < len(self._course) and not is_last_of_its_game(lesson),
            "all": "All lessons" if several else "",
        }
        return {"page": page}

    def _chapters(self) -> Iterator[tuple[str, list[int]]]:
        course = self._course
        for title, numbers in groupby(range(len(course)), lambda n: game_title(course[n])):
            yield title, list(numbers)

    def _listed(self, title: str, numbers: list[int]) -> dict[str, Any]:
        course = self._course
        tasks = {n: course[n].task for n in numbers}
        if len(set(tasks.values())) == 1:  # As with puzzles, where it would only fill the list.
            tasks = dict.fromkeys(numbers, "")
        rows = [[n, course[n].title, tasks[n], "passed" * (n in self._passed)] for n in numbers]
        return {"title": title, "lessons": rows}

    @action()
    def on_hint(self, context: Context, message: Message) -> None:
        self._hints += bool(self.lesson.hints)

    @action(current_only=True)
    def on_open(self, context: Context, message: Message) -> None:
        last = len(self._course) - 1
        number = checks.whole_number(message.get("number"), "A lesson's number", 0, last)
        if number != self._number:
            self._hints = 0
        self._number = number
        self.on_again(context, message)

    @action(current_only=True)
    def on_again(self, context: Context, message: Message) -> None:
        self._in_menu = False
        self.attempt = Attempt(exercise_of(self.lesson))
        self.controls.show_game(self.attempt.game, self.attempt.exercise.bots)
        self.controls.show_seat(self.attempt.exercise.seat)

    @action()
    def on_menu(self, context: Context, message: Message) -> None:
        self.controls.stop()
        self._in_menu = True


def hold_after(result: str) -> Hold:
    """Keeps the board still once an attempt has this result."""
    return Hold("This attempt is over.", _PROMPTS.get(result, ""))


def lesson_words(lesson: Lesson, pointers: Sequence[Pointer]) -> dict[str, Any]:
    """A part of the `Page` in js/panels/teaching/lesson-page.js."""
    texts = (*rules_type_of(lesson.game_type).rule_texts(), *SHARED_RULES)
    titles = {text.id: text.title for text in texts}
    return {
        "title": lesson.title,
        "text": _with_signs(lesson.text, pointers),
        "task": lesson.task,
        "rules": [[rule, titles[rule]] for rule in lesson.rules],
    }


def hint_words(hints: Sequence[str], times_asked: int) -> dict[str, Any]:
    """After the last hint, the first comes again."""
    return {
        "hint": hints[(times_asked - 1) % len(hints)] if times_asked else "",
        "hints": len(hints),
    }


def _with_signs(text: str, pointers: Sequence[Pointer]) -> list[list[str]]:
    """The text in pieces, each with the sign of its ring on the canvas, or ""."""
    pieces, done = [], 0
    for number, pointer in enumerate(pointers):
        if pointer.words:
            start = max(done, text.index(pointer.words))
            end = max(start, text.index(pointer.words) + len(pointer.words))
            pieces += [[text[done:start], ""], [text[start:end], sign(number)]]
            done = end
    return [*pieces, [text[done:], ""]]
