"""From a pupil's attempts at a task to its mark."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ghostwidgets.core.errors import BadValue
from ghostwidgets.teaching.attempt import LessonError
from ghostwidgets.teaching.homework.replaying import likeness_to_a_bot, replayed
from ghostwidgets.teaching.homework.tasks import Judgement, LessonTask, QuestionTask, Result, Task
from ghostwidgets.teaching.homework.work import Steps, TaskWork

_KEPT_ATTEMPTS = 4096
_HELPED = Judgement("flagged", "A bot moved for the pupil.")


class MarkedAttempt(NamedTuple):
    """One attempt. `answer` is the pupil's own part of it."""

    judgement: Judgement
    answer: Steps


class Mark(NamedTuple):
    """One pupil's at one task. `message` is of the attempt that decided it."""

    result: Result
    message: str
    attempts: Sequence[MarkedAttempt]
    hints: int

    @property
    def scores(self) -> bool:
        """A game scores by being played to its end, since winning is partly luck."""
        return self.result in ("right", "won", "lost")


class Marker:
    """Remembers the attempts that it has judged, since most pupils make the same few.

    `live` is for work on screens that this program serves, as in a classroom. They gave their
    verdicts at once, and let no bot play for the pupil.
    """

    def __init__(self, *, live: bool) -> None:
        self._live = live
        self._marked = lru_cache(_KEPT_ATTEMPTS)(_marked)

    def mark(self, task: Task, work: TaskWork) -> Mark:
        # Only a game differs from one attempt to the next.
        same_start = isinstance(task, LessonTask | QuestionTask)
        attempts = [
            self._marked(task, 0 if same_start else number, steps, self._live)
            for number, steps in enumerate(work.attempts)
        ]
        judgements = [attempt.judgement for attempt in attempts]
        shown = self._live or (isinstance(task, LessonTask) and task.built_in)
        deciding = _HELPED if work.helped else _deciding(judgements, shown)
        return Mark(*deciding, attempts, min(work.hints, len(task.hints)))


def _deciding(judgements: Sequence[Judgement], verdicts_shown: bool) -> Judgement:
    """Without verdicts the last attempt counts, finished or not, or a pupil could try them all."""
    best_first = ["flagged", "error", "won", "lost"] + ["right", "wrong"] * verdicts_shown
    for result in best_first:
        if found := next((each for each in judgements if each.result == result), None):
            return found
    return judgements[-1] if judgements else Judgement("")


def _marked(task: Task, attempt: int, steps: Steps, live: bool) -> MarkedAttempt:
    if isinstance(task, QuestionTask):
        try:
            if len(steps) != 1:
                raise BadValue("An attempt at a question is one answer.")
            return MarkedAttempt(task.judge(steps[0]), steps)
        except BadValue as error:
            return MarkedAttempt(Judgement("flagged", str(error)), steps)
    try:
        replay = replayed(task, attempt, steps)
        doubt = replay.doubt or ("" if live else likeness_to_a_bot(replay))
        judgement = Judgement("flagged", doubt) if doubt else replay.played.judge()
    except LessonError as error:
        return MarkedAttempt(Judgement("error", str(error).partition("\n")[0]), ())
    return MarkedAttempt(judgement, replay.decisions)
