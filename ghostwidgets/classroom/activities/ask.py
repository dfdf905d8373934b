"""The whole class answers one question."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from ghostwidgets.classroom.activities.activity import Activity, RoomParts, pupil_screen
from ghostwidgets.classroom.activities.poll import Phase, Poll
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.wording.phrases import joined, phrase, plural
from ghostwidgets.drawing.scene import Target
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.updates import SharedWork
from ghostwidgets.teaching.pupil import pages
from ghostwidgets.teaching.tasks.answering import PLAIN_WRONG, Form
from ghostwidgets.teaching.tasks.task import Task

_LONGEST_NUMBER = 30
_MOST_BARS = 8


class Ask(Activity):
    """The journal holds the right answer, and not the whole question, which comes from `use`.

    A room of format 1 held only which of the pupils' answers were `accepted`.
    """

    kind = "ask"

    def __init__(
        self, room: RoomParts, number: int, key: str, text: str, accepted: Sequence[str] = ()
    ) -> None:
        super().__init__(room, number, key)
        self.text, self._accepted = text, accepted
        self.poll = self.polls[""] = Poll(partial(self.note, poll=""), room.roster)
        self._answer: Form | None = None
        self._task: Task | None = None

    def read_question(self, key: str, choices: Sequence[str], answer: str) -> None:
        self.key, self._answer = key, Form(tuple(choices), answer if choices else Fraction(answer))

    def use(self, task: Task, key: str) -> None:
        self._task = task
        form = self.form
        if self._answer is None or self._answer.answer != form.answer:
            self.note("question", key=key, choices=form.choices, answer=str(form.answer))

    def is_right(self, text: str) -> bool:
        if self._answer is None:
            return text in self._accepted
        try:
            return self._answer.check(text).passed
        except BadValue:
            return False

    @property
    def task(self) -> Task:
        assert self._task is not None
        return self._task

    @property
    def form(self) -> Form:
        assert self.task.form is not None
        return self.task.form

    @property
    def can_start(self) -> bool:
        return self._task is not None

    @property
    def revealed(self) -> bool:
        return self.poll.phase == "revealed"

    def start(self) -> None:
        self._shared = SharedWork()
        if self.task.position:
            self.room.projected.set_game(self.task.position.copy(), {})

    def answer(self, pupil: Pupil, typed: object, language: Language) -> None:
        text = self.form.tidied(typed, language)
        if not self.form.choices and len(text) > _LONGEST_NUMBER:
            raise BadValue(
                plural(
                    "An answer has {count} character, and the limit is {limit}.",
                    "An answer has {count} characters, and the limit is {limit}.",
                    len(text),
                    limit=_LONGEST_NUMBER,
                )
            )
        self.poll.cast(pupil, text)
        self.room.changed()

    def set_phase(self, phase: Phase) -> None:
        self.poll.set_phase(phase)
        self.refresh_screens()

    def overview(self) -> dict[str, Any]:
        form = self.form
        return {
            **self.poll.progress(self.room.roster.pupils),
            "text": self.text,
            "choices": list(form.choices),
            "bars": self._bars(),
            "answer": form.written_answer if self.revealed else None,
            "explanation": form.explanation if self.revealed else "",
        }

    def answers(self) -> list[str]:
        return [f"{self.form.written_answer}. {self.form.explanation}".strip()]

    def _bars(self) -> list[dict[str, Any]]:
        """Numbers that mean the same share a bar, and the rarest answers share the last."""
        rounds = self.poll.shown_rounds()
        if not rounds:
            return []
        spelling = self.form.common_spellings(text for answers in rounds for text in answers)
        counts = [Counter(spelling[text] for text in answers) for answers in rounds]
        commonest = sum(counts, Counter()).most_common(_MOST_BARS)
        labels = self.form.choices or [label for label, _ in commonest]
        bars: list[dict[str, Any]] = [
            {
                "label": self.form.as_shown(label),
                "counts": [count.pop(label, 0) for count in counts],
                "leads": self.revealed and self.is_right(label),
            }
            for label in labels
        ]
        if any(counts):
            bars.append(
                {"label": phrase("other answers"), "counts": [count.total() for count in counts]}
            )
        return bars

    def new_screen(self, pupil: Pupil) -> Screen:
        return pupil_screen(
            self.room.projected,
            lambda controls: [_AnswerForm(controls, self, pupil)],
            view=self.task.seat,
            shared=self._shared,
        )


class _AnswerForm(Panel):
    """It says nothing of right or wrong until the teacher shows the answer."""

    name = "classroom/answer"
    slot = "above"
    needs_game = False

    def __init__(self, controls: Controls, ask: Ask, pupil: Pupil) -> None:
        super().__init__(controls)
        self._ask, self._pupil = ask, pupil

    def share_key(self) -> Hashable:
        poll = self._ask.poll
        return poll.is_open, len(poll.rounds), self._ask.revealed, poll.choice_of(self._pupil)

    def click(self, context: Context, target: Target) -> bool:
        return True

    def state(self, context: Context) -> PanelState:
        ask, given = self._ask, self._ask.poll.choice_of(self._pupil)
        return {
            "text": ask.text,
            **pages.form(ask.form),
            "round": len(ask.poll.rounds),
            "open": ask.poll.is_open,
            "given": ask.form.as_shown(given),
            "verdict": _verdict(ask.form, given) if ask.revealed else None,
        }

    @action()
    def on_answer(self, context: Context, message: Message) -> None:
        self._ask.answer(self._pupil, message.get("text"), context.language)


def _verdict(form: Form, given: str) -> dict[str, Any]:
    """The answer is out by now, so a pupil who was wrong is told the explanation too."""
    right, words = None, form.explanation
    if given:
        feedback = form.check(given)
        right = feedback.passed
        if right:
            words = feedback.message
        elif feedback.message != PLAIN_WRONG:
            words = joined([feedback.message, words])
    return {"right": right, "words": words, "answer": form.written_answer}
