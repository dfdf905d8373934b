"""From a pupil's attempts at a task to its mark."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.teaching.journal.work import KeptAttempt, Work
from ghostwidgets.teaching.tasks.attempt import Attempt, Result, Steps, Verdict
from ghostwidgets.teaching.tasks.playing import LessonError
from ghostwidgets.teaching.tasks.task import Task

_REMEMBERED_ATTEMPTS = 4096
_HELPED = Verdict("flagged", phrase("A bot moved for the pupil."))


class Judged(NamedTuple):
    """`answer` is the pupil's own part of an attempt. A `remark` costs no mark."""

    verdict: Verdict
    answer: Steps
    remark: str = ""


class Mark(NamedTuple):
    """One pupil's at one task. `message` is of the attempt that decided it."""

    result: Result
    message: str
    attempts: Sequence[Judged]
    kept: Sequence[KeptAttempt]
    """Beside `attempts`."""
    hints: int
    task: Task
    """The pupil's own version."""
    counted: int
    """The place in `attempts` of the one that decided, if there are any."""
    override: float | None = None
    """The score that the teacher has given in place of the earned one."""

    @property
    def scores(self) -> bool:
        """A game scores by being played to its end, since winning is partly luck."""
        return self.result in ("right", "won", "lost")

    @property
    def score(self) -> float:
        return int(self.scores) if self.override is None else self.override


def total(scores: Iterable[float]) -> float:
    """A whole number is an int, so that it is written without a point."""
    points = round(sum(scores), 6)
    return int(points) if points == int(points) else points


class Marker:
    """Judges attempts by replaying them, and remembers them, since most pupils make the same few.

    `examine` is for work that comes from elsewhere. It remarks on an attempt, and with it, what
    cannot have happened on a pupil's screen is flagged.
    """

    def __init__(self, examine: Callable[[Attempt], str] | None = None) -> None:
        self._examine = examine
        self._judged = lru_cache(_REMEMBERED_ATTEMPTS)(self._judge)

    def mark(self, task: Task, work: Work, known: tuple[KeptAttempt, Judged] | None = None) -> Mark:
        """`known` is an attempt that is on a screen, and so needs no replay at each step."""
        attempts, kept, task = [], [], work.version_of(task)
        for each in work.attempts_in_column(task):
            if known and known[0].facts[-1:] == each.facts[-1:]:
                judged = known[1]
            else:
                number = each.number if each.task.turns is None and not each.task.form else 0
                judged = self._judged(each.task, number, each.steps)
            if judged.answer or judged.verdict.finished:
                attempts.append(judged)
                kept.append(each)
        verdict = _deciding(task, [each.verdict for each in attempts], kept)
        places = [n for n, each in enumerate(attempts) if each.verdict is verdict]
        counted = places[0] if places else -1
        if self._examine and work.was_helped(task):
            verdict = _HELPED
        return Mark(
            verdict.result, verdict.message, attempts, kept, work.hints(task), task, counted
        )

    def _judge(self, task: Task, number: int, steps: Steps) -> Judged:
        attempt = task.start(number)
        try:
            doubt, verdict = attempt.replay(steps), attempt.verdict()
        except LessonError as error:
            return Judged(Verdict("error", str(error).partition("\n")[0]), attempt.decisions)
        if self._examine and doubt:
            return Judged(Verdict("flagged", doubt), attempt.decisions or steps)
        remark = self._examine(attempt) if self._examine else ""
        # Without its game, which is large.
        return Judged(Verdict(verdict.result, verdict.message), attempt.decisions, remark)


def _deciding(task: Task, verdicts: Sequence[Verdict], kept: Sequence[KeptAttempt]) -> Verdict:
    best_first = ["flagged", "error", "won", "lost"] + ["right", "wrong"] * (task.counts == "best")
    for result in best_first:
        for verdict in verdicts:
            if verdict.result == result:
                return verdict
    if not verdicts:
        return Verdict("")
    if task.counts == "first" or verdicts[-1].finished:
        return verdicts[0 if task.counts == "first" else -1]
    earlier = zip(reversed(verdicts[:-1]), reversed(kept[:-1]), strict=True)
    return next((verdict for verdict, each in earlier if _was_played_out(each)), verdicts[-1])


def _was_played_out(kept: KeptAttempt) -> bool:
    """Whether the pupil saw it end. If any other counted, a pupil could begin every line."""
    attempt = kept.task.without_answers().start(kept.number)
    attempt.replay(kept.steps)
    return attempt.verdict().finished
