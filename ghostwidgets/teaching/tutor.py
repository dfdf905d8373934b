"""The panel that explains a lesson, gives hints, judges the attempt and leads on."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Any

from ghostwidgets.core import checks
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.teaching.attempt import LessonError
from ghostwidgets.teaching.lesson import Lesson, game_title, pointers_of
from ghostwidgets.teaching.pointing import pointed_out
from ghostwidgets.widgets.director import Director
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State, clipped

if TYPE_CHECKING:
    from ghostwidgets.teaching.board import LessonBoard

_LONGEST_ERROR = 6000
_PROMPTS = {
    "passed": "Goal reached.",
    "failed": "That did not reach the goal. Click Try again.",
    "broken": "This lesson has a fault, which is shown above.",
}


class Tutor(Panel):
    name = "lesson"
    slot = "above"

    def __init__(self, director: Director, board: LessonBoard) -> None:
        super().__init__(director)
        self._board = board
        self._result = self._message = ""
        self._hints = 0
        self._passed: set[int] = set()

    def game_changed(self) -> None:
        try:
            verdict = self._board.verdict
        except LessonError as error:
            self._result, self._message = "broken", clipped(str(error), _LONGEST_ERROR)
        else:
            judged = "passed" if verdict else "failed"
            self._result, self._message = judged if verdict.finished else "", verdict.message
        if self._result == "passed":
            self._passed.add(self._board._number)
        if self._result:
            self.director.pace.stop()

    def holds_still(self) -> str:
        return "This attempt is over. Click Try again to play it once more." if self._result else ""

    def adjust_prompt(self, prompt: str) -> str:
        return _PROMPTS.get(self._result, prompt)

    def adjust_scene(self, scene: Scene, look: Look) -> Scene:
        # The text speaks of the opening position, which the learner's first move leaves behind.
        if self._board._attempt.decisions():
            return scene
        return pointed_out(scene, pointers_of(self._board.lesson))

    def state(self, frame: Frame) -> State:
        board, lesson = self._board, self._board.lesson
        chapters = list(self._chapters())
        title, numbers = next(chapter for chapter in chapters if board._number in chapter[1])
        place = f"lesson {numbers.index(board._number) + 1} of {len(numbers)}"
        several = len(board._course) > 1
        return {
            "number": board._number,
            "place": f"{title}, {place}" if several else title,
            "title": lesson.title,
            "text": _with_numbers(lesson),
            "task": lesson.task,
            "hint": lesson.hints[(self._hints - 1) % len(lesson.hints)] if self._hints else "",
            "hints": len(lesson.hints),
            "result": self._result,
            "message": self._message if self._result else "",
            "rules": list(lesson.rules),
            "next": board._number + 1 < len(board._course),
            "several": several,
            "menu": [self._listed(*chapter) for chapter in chapters] if board._in_menu else None,
        }

    def _chapters(self) -> Iterator[tuple[str, list[int]]]:
        course = self._board._course
        for title, numbers in groupby(range(len(course)), lambda n: game_title(course[n])):
            yield title, list(numbers)

    def _listed(self, title: str, numbers: list[int]) -> dict[str, Any]:
        course = self._board._course
        rows = [[n, course[n].title, course[n].task, n in self._passed] for n in numbers]
        return {"title": title, "lessons": rows}

    def on_hint(self, message: Message) -> None:
        self._hints += bool(self._board.lesson.hints)

    def on_open(self, message: Message) -> None:
        """Try again and Next name their lesson too, so a double click cannot skip one."""
        last = len(self._board._course) - 1
        number = checks.whole_number(message.get("number"), "A lesson's number", 0, last)
        if not self.director.is_current(message):
            return
        if number != self._board._number:
            self._hints = 0
        self._board._begin(number)

    def on_menu(self, message: Message) -> None:
        self.director.pace.stop()
        self._board._in_menu = True


def _with_numbers(lesson: Lesson) -> list[Any]:
    """The text in pieces, each with the number of its ring on the canvas, or 0."""
    pieces: list[Any] = []
    done = 0
    for number, pointer in enumerate(pointers_of(lesson), 1):
        if pointer.words:
            start = max(done, lesson.text.index(pointer.words))
            end = max(start, lesson.text.index(pointer.words) + len(pointer.words))
            pieces += [[lesson.text[done:start], 0], [lesson.text[start:end], number]]
            done = end
    return [*pieces, [lesson.text[done:], 0]]
