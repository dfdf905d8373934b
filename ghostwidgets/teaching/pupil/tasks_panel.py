"""The panel with a homework's list of tasks, and with the words of the one that is open."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import timeline_of
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.viewer import Hold, Notice
from ghostwidgets.teaching.homework.tasks import STARTED, GameTask, LessonTask, QuestionTask, Task
from ghostwidgets.teaching.panel import hint_words, hold_after, lesson_words
from ghostwidgets.teaching.pointing import pointed_out
from ghostwidgets.teaching.pupil.desk import Desk
from ghostwidgets.teaching.texts import LONGEST_LINE

# As js/panels/teaching/lesson-page.js calls them. A flag is for the teacher to look into.
_RESULTS = {"right": "passed", "wrong": "failed", "flagged": "recorded", "error": "recorded"}
_ONLY_TO_LOOK_AT = Hold("This position is only to look at.")
_TEAM_GAME = "Play a whole game. You move for everybody in the team."
_GAME_WITH_BOTS = "Play a whole game against the bots."
_GAME_IS_KEPT = "You can stop at any time, and go on later."
_GAME_OVER = "This game is kept. Another one will have new luck."


class TasksPanel(Panel):
    """With no `title`, it shows the desk's first task alone, and no list."""

    name = "homework"
    slot = "above"

    def __init__(self, controls: Controls, title: str, desk: Desk) -> None:
        super().__init__(controls)
        self.desk = desk
        self.in_list = True
        self._title = title

    def show_desk(self, desk: Desk) -> None:
        self.desk = desk
        self._show_list()

    def open(self, number: int) -> None:
        self.desk.open(number)
        self._show_task()

    def _show_list(self) -> None:
        self.in_list = True
        self.controls.stop()
        self.controls.renew(hold=_ONLY_TO_LOOK_AT)

    def _show_task(self) -> None:
        self.in_list = False
        task, played = self.desk.task, self.desk.played
        if played:
            self.controls.show_game(played.game, played.bots)
            self.controls.show_seat(self.controls.context().seating.usual_choice)
            self.controls.follow()
        elif isinstance(task, QuestionTask) and task.asked.game:
            self.controls.show_game(task.asked.game.copy(), {})
            self.controls.show_seat(task.asked.seat)
        else:
            self.controls.renew()
        self._hold_if_over()

    def match_changed(self, change: Change) -> None:
        if self.in_list or change not in ("move", "redo", "travel"):
            return
        try:
            self.desk.keep_steps()
        except BadValue as error:
            self.controls.update(notice=Notice(f"This step is not kept. {error}"))
        self._hold_if_over()

    def _hold_if_over(self) -> None:
        if self.desk.played and self.desk.judgement == STARTED:
            self.controls.update(hold=None)
            return
        result = _on_the_page(self.desk.judgement.result)
        hold = hold_after(result) if self.desk.played else _ONLY_TO_LOOK_AT
        self.controls.update(hold=hold)
        self.controls.stop()

    # What is shown

    def takes_over(self) -> tuple[str, ...]:
        is_played = self.desk.played and not self.in_list
        return () if is_played else (self.name, "hand-in", "errors")

    def wants_picture(self) -> bool:
        task = self.desk.task
        return not self.in_list and not (isinstance(task, QuestionTask) and not task.asked.game)

    def scene_key(self, context: Context) -> Hashable:
        return self.desk.number

    def adjust_scene(self, context: Context, scene: Scene) -> Scene:
        # The text speaks of the opening position, which the pupil's first move leaves behind.
        task, steps = self.desk.task, context.timeline.line[: context.index + 1]
        if not isinstance(task, LessonTask) or any(
            context.seating.is_person(s.seat) for s in steps
        ):
            return scene
        return pointed_out(scene, task.pointers)

    def state(self, context: Context) -> PanelState:
        desk, notice = self.desk, context.viewer.notice
        if self.in_list:
            rows = [
                [number, task.title, _about(task), _on_the_page(desk.result_of(task))]
                for number, task in enumerate(desk.tasks)
            ]
            return {"list": {"title": self._title, "tasks": rows, "last": desk.number}}
        task, (result, message) = desk.task, desk.judgement
        is_game = isinstance(task, GameTask)
        page = {
            "number": desk.number,
            "place": f"Task {desk.number + 1} of {len(desk.tasks)}" if self._title else "",
            **_words(task),
            **hint_words(task.hints, desk.hints_asked),
            "result": "" if desk.judgement == STARTED else _on_the_page(result),
            "message": _GAME_OVER if is_game and desk.judgement != STARTED else message,
            "again": ("Play again" if is_game else "Try again") if desk.may_try_again else "",
            "next": desk.number + 1 < len(desk.tasks),
            "all": self._title and "All tasks",
        }
        if not isinstance(task, QuestionTask):
            return {"page": page}
        given = "".join(desk.task_work.attempts[-1]) if desk.task_work.attempts else ""
        refusal = notice.text if notice and notice.text != _ONLY_TO_LOOK_AT.reason else ""
        form = {"choices": list(task.asked.choices), "given": given, "refusal": refusal}
        return {"page": page, "form": form}

    # From the page

    @action(current_only=True)
    def on_open(self, context: Context, message: Message) -> None:
        last = len(self.desk.tasks) - 1
        self.open(checks.whole_number(message.get("number"), "A task's number", 0, last))

    @action(current_only=True)
    def on_again(self, context: Context, message: Message) -> None:
        self._open_desk().try_again()
        self._show_task()

    @action()
    def on_menu(self, context: Context, message: Message) -> None:
        if self._title:
            self._show_list()

    @action()
    def on_hint(self, context: Context, message: Message) -> None:
        self._open_desk().ask_for_hint()

    @action(current_only=True)
    def on_answer(self, context: Context, message: Message) -> None:
        text = checks.plain_text(message.get("text"), "An answer", LONGEST_LINE)
        self._open_desk().answer(" ".join(text.split()))
        self.controls.update(notice=None)

    def _open_desk(self) -> Desk:
        if self.in_list:
            raise BadValue("No task is open.")
        return self.desk


def _on_the_page(result: str) -> str:
    return _RESULTS.get(result, result)


def _about(task: Task) -> str:
    if isinstance(task, LessonTask):
        return task.lesson.task or "Lesson"
    return "Question" if isinstance(task, QuestionTask) else "Play it to the end."


def _words(task: Task) -> dict[str, Any]:
    if isinstance(task, LessonTask):
        return lesson_words(task.lesson, task.pointers)
    if isinstance(task, QuestionTask):
        title, words, goal = "Question", task.asked.text, ""
    else:
        what = _TEAM_GAME if timeline_of(task.origin).rules.cooperative else _GAME_WITH_BOTS
        title, words, goal = task.title, f"{what} {_GAME_IS_KEPT}", "Play to the end, win or lose."
    return {"title": title, "text": [[words, ""]], "task": goal, "rules": []}
