"""The panel that takes a pupil through tasks, on any host. Every step goes into their work."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, message_of
from ghostwidgets.core.wording.phrases import joined, phrase
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Message, Panel, PanelState, action, clipped
from ghostwidgets.play.rights import Right
from ghostwidgets.play.viewer import Hold, Notice
from ghostwidgets.teaching.journal.marking import Judged, Mark, Marker
from ghostwidgets.teaching.journal.work import KeptAttempt, Work
from ghostwidgets.teaching.pointing import pointed_out
from ghostwidgets.teaching.pupil import pages
from ghostwidgets.teaching.pupil.agenda import Agenda
from ghostwidgets.teaching.tasks.attempt import Attempt, Verdict
from ghostwidgets.teaching.tasks.playing import LessonError, Playing
from ghostwidgets.teaching.tasks.task import Task

_LONGEST_ERROR = 6000
_ONLY_TO_LOOK_AT = Hold(phrase("This position is only to look at."))
_PROMPTS = {
    "right": phrase("Goal reached."),
    "wrong": phrase("That did not reach the goal. Click Try again."),
    "error": phrase("This lesson has a fault."),
    "recorded": phrase("Your moves are recorded."),
}


class Player(Panel):
    """Shows nothing until `begin`. Tasks that know their answers give verdicts at once."""

    name = "lesson"
    slot = "above"
    needs_game = False

    attempt: Attempt
    """At the task that was opened last."""
    _kept: KeptAttempt
    _verdict: Verdict

    def __init__(self, controls: Controls, marker: Marker | None = None) -> None:
        super().__init__(controls)
        self.agenda, self.work = Agenda(), Work.in_journal()
        self.number = 0
        self.in_list = True
        self.playing: Playing | None = None
        """The attempt, if it is played on the board."""
        self._marker = marker or Marker()
        self._columns: Sequence[Task] = ()
        """The tasks with all their versions. `agenda` has the pupil's own."""
        self._hints_asked = 0
        self._refusal = ""

    @property
    def task(self) -> Task:
        return self.agenda.tasks[self.number]

    def mark(self, task: Task) -> Mark:
        if self.in_list:
            return self._marker.mark(task, self.work)
        known = self._kept, Judged(self._verdict, self.attempt.decisions)
        return self._marker.mark(task, self.work, known)

    # Going from task to task. These are called under the match's lock.

    def begin(self, agenda: Agenda, work: Work) -> None:
        self.agenda, self.work, self.number, self.playing = agenda, work, 0, None
        self._columns = agenda.tasks
        work.begin(agenda.tasks, agenda.pupil)
        self.show_list()

    def _take_own_versions(self) -> None:
        """They can change when work from another device is merged in."""
        self.agenda = self.agenda._replace(tasks=list(map(self.work.version_of, self._columns)))

    def show_list(self) -> None:
        self._take_own_versions()
        self.in_list = True
        self.controls.stop()
        self.controls.renew(hold=_ONLY_TO_LOOK_AT)

    def open(self, number: int) -> None:
        """Goes on with the last attempt at a task, just where it was left."""
        self._take_own_versions()
        self.number = number
        self._hints_asked = self.work.hints(self.task)
        attempts = self.work.attempts(self.task)
        self._take_up(attempts[-1] if attempts else self.work.new_attempt(self.task))

    def _take_up(self, kept: KeptAttempt) -> None:
        task, self._kept, self._refusal, self.in_list = kept.task, kept, "", False
        self.playing = None if task.form else task.play(kept.number)
        self.attempt = self.playing or task.start()
        self._judge(replaying=kept)
        if self.playing:
            self.controls.show_game(self.playing.game, self.playing.bots)
        elif task.position:
            self.controls.show_game(task.position.copy(), {})
        else:
            self.controls.show_no_game()
        if task.position:
            self.controls.show_seat(task.seat)
        self.controls.renew()
        self.controls.follow()
        self._hold_if_over()

    # The attempt

    def match_changed(self, change: Change) -> None:
        if not self.playing or change not in ("move", "redo", "travel"):
            return
        self._judge()
        try:
            self._keep()
            if self.playing.was_helped:
                self.work.note_help(self.task)
        except BadValue as error:
            words = joined([phrase("This step is not kept."), message_of(error)])
            self.controls.update(notice=Notice(words))
        if not self.in_list:
            self._hold_if_over()

    def _keep(self) -> None:
        """An attempt counts from the pupil's first decision."""
        attempt = self.attempt
        self._kept = self.work.keep(self._kept, attempt.steps if attempt.decisions else ())

    def _judge(self, replaying: KeptAttempt | None = None) -> None:
        try:
            if replaying:
                self.attempt.replay(replaying.steps)
            self._verdict = self.attempt.verdict()
        except LessonError as error:
            is_own_code = self.controls.context().may(Right.TRACEBACKS)
            plain = phrase("It could not be judged. Please tell your teacher.")
            words = clipped(str(error), _LONGEST_ERROR) if is_own_code else plain
            self._verdict = Verdict("error", words)

    def _hold_if_over(self) -> None:
        if self.playing and not self._verdict.finished:
            self.controls.update(hold=None)
            return
        over = Hold(phrase("This attempt is over."), _PROMPTS.get(self._verdict.result, ""))
        self.controls.update(hold=over if self.playing else _ONLY_TO_LOOK_AT)
        self.controls.stop()

    @property
    def _may_try_again(self) -> bool:
        """A game is played to its end, so that nobody throws one away by a slip or for luck."""
        return bool(self.playing) and (self.task.turns is not None or self._verdict.finished)

    # What is shown

    def takes_over(self) -> tuple[str, ...]:
        return () if self.playing and not self.in_list else (self.name, "hand-in", "errors")

    def wants_picture(self) -> bool:
        return not self.in_list

    def scene_key(self, context: Context) -> Hashable:
        return self.number

    def adjust_scene(self, context: Context, scene: Scene) -> Scene:
        # The text speaks of the opening position, which the pupil's first move leaves behind.
        if self.in_list or self.attempt.decisions:
            return scene
        return pointed_out(scene, self.task.pointers_in(context.language))

    def state(self, context: Context) -> PanelState:
        if self.in_list:
            return pages.menu(self.agenda, list(map(self.mark, self.agenda.tasks)), self.number)
        task = self.task
        came_too_late = task.counts == "first" and self._verdict and not self.mark(task).scores
        page = pages.page(self.agenda, self.number, self._hints_asked, context.language)
        page |= pages.verdict_words(self._verdict, came_too_late=bool(came_too_late))
        again = phrase("Play again") if task.turns is None else phrase("Try again")
        page["again"] = again if self._may_try_again else ""
        if not task.form:
            return {"page": page}
        given = task.form.as_shown("".join(self.attempt.steps))
        form = pages.form(task.form) | {"id": task.id, "given": given, "refusal": self._refusal}
        return {"page": page, "form": form}

    # From the page

    @action(current_only=True)
    def on_open(self, context: Context, message: Message) -> None:
        last = len(self.agenda.tasks) - 1
        self.open(checks.whole_number(message.get("number"), "A task's number", 0, last))

    @action(current_only=True)
    def on_again(self, context: Context, message: Message) -> None:
        if self.in_list or not self._may_try_again:
            raise BadValue(phrase("This task cannot be begun again now."))
        self._take_up(self.work.new_attempt(self.task))

    @action()
    def on_menu(self, context: Context, message: Message) -> None:
        if self.agenda.to_list:
            self.leave_task()

    def leave_task(self) -> None:
        self.show_list()

    @action()
    def on_hint(self, context: Context, message: Message) -> None:
        if not self.in_list and self.task.hints:
            self._hints_asked += 1
            self.work.note_hints(self.task, min(self._hints_asked, len(self.task.hints)))

    @action(current_only=True)
    def on_answer(self, context: Context, message: Message) -> None:
        """What cannot be read is no attempt."""
        if self.in_list or not (form := self.task.form):
            raise BadValue(phrase("No question is open."))
        try:
            steps = [form.tidied(message.get("text"), context.language)]
            self._kept = self.work.keep(self.work.new_attempt(self.task), steps)
        except BadValue as error:
            self._refusal = message_of(error)
        else:
            self._refusal = ""
            self._judge(replaying=self._kept)
