"""Which task a pupil has open and how it stands. Every step goes into the pupil's work."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import timeline_of
from ghostwidgets.core.history.timeline import BY_PERSON
from ghostwidgets.teaching.attempt import LessonError
from ghostwidgets.teaching.homework.marking import Marker
from ghostwidgets.teaching.homework.replaying import replayed
from ghostwidgets.teaching.homework.tasks import (
    STARTED,
    GameTask,
    Judgement,
    PlayedAttempt,
    QuestionTask,
    Result,
    Task,
)
from ghostwidgets.teaching.homework.work import MAX_ATTEMPTS, TaskWork, Work


class Desk:
    """Tasks that know their answers give verdicts at once. `number` counts from 0."""

    def __init__(self, tasks: Sequence[Task], work: Work) -> None:
        self.tasks, self.work = tasks, work
        self.number = 0
        self.played: PlayedAttempt | None = None
        """The attempt at the open task, unless that is a question."""
        self.judgement = STARTED
        self.hints_asked = 0
        self._attempt = 0
        self._marker = Marker(live=True)

    @property
    def task(self) -> Task:
        return self.tasks[self.number]

    @property
    def task_work(self) -> TaskWork:
        """The work on the open task."""
        return self.work.on(self.task.key)

    def result_of(self, task: Task) -> Result:
        return self._marker.mark(task, self.work.on(task.key)).result

    def open(self, number: int) -> None:
        """Goes on with the last attempt, just where it was left."""
        self.number = number
        task, attempts = self.task, self.task_work.attempts
        self.hints_asked = min(self.task_work.hints, len(task.hints))
        self._attempt = max(0, len(attempts) - 1)
        self.played, self.judgement = None, STARTED
        if isinstance(task, QuestionTask):
            if attempts:
                self.judgement = self._marker.mark(task, self.task_work).attempts[-1].judgement
            return
        try:
            self.played = replayed(task, self._attempt, attempts[-1] if attempts else ()).played
        except LessonError:
            self._begin()
        self._judge()

    @property
    def may_try_again(self) -> bool:
        """A game is played to its end, so that nobody throws one away by a slip or for luck."""
        unfinished_game = isinstance(self.task, GameTask) and self.judgement == STARTED
        return self.played is not None and not unfinished_game

    def try_again(self) -> None:
        if not self.may_try_again:
            raise BadValue("This task cannot be begun again now.")
        if len(self.task_work.attempts) >= MAX_ATTEMPTS:
            raise BadValue(f"A task keeps at most {MAX_ATTEMPTS} attempts.")
        self._begin()
        self._judge()

    def _begin(self) -> None:
        if not isinstance(self.task, QuestionTask):
            self._attempt = len(self.task_work.attempts)
            self.played = self.task.start(self._attempt)

    def keep_steps(self) -> None:
        """An attempt counts from the pupil's first decision."""
        if self.played is None:
            return
        self._judge()
        game, bots, _ = self.played
        timeline = timeline_of(game)
        steps = timeline.line[1 : timeline.index + 1]
        own = [step for step in steps if step.seat >= 0 and step.seat not in bots]
        if own or self._attempt < len(self.task_work.attempts):
            helped = any(step.by != BY_PERSON for step in own)
            self.work.record(self.task.key, self._attempt, game.played, helped=helped)

    def _judge(self) -> None:
        try:
            self.judgement = self.played.judge() if self.played else STARTED
        except LessonError:
            self.judgement = Judgement("error", "It could not be judged. Please tell your teacher.")

    def answer(self, text: str) -> None:
        """The same answer twice in a row is one attempt. What cannot be read is none."""
        if not isinstance(self.task, QuestionTask):
            raise BadValue("This task is answered by playing.")
        if not text:
            raise BadValue("Type your answer first.")
        judgement, attempts = self.task.judge(text), self.task_work.attempts
        if attempts[-1:] != ((text,),):
            self.work.record(self.task.key, len(attempts), [text])
        self.judgement = judgement

    def ask_for_hint(self) -> None:
        if hints := len(self.task.hints):
            self.hints_asked += 1
            self.work.record_hints(self.task.key, min(self.hints_asked, hints))
