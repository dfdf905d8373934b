"""The whole class answers one question."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from typing import Any

from ghostwidgets.classroom.activities.activity import Activity, RoomParts, pupil_screen
from ghostwidgets.classroom.activities.poll import Poll
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core import checks
from ghostwidgets.core.limits import MAX_COMMENT_LENGTH, MAX_STEPS
from ghostwidgets.core.storage.jsonfile import check_keys
from ghostwidgets.drawing.scene import Target
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.updates import SharedWork
from ghostwidgets.teaching.homework.tasks import digest
from ghostwidgets.teaching.question import (
    PLAIN_WRONG,
    Question,
    asked_of,
    common_spellings,
    written_answer,
)
from ghostwidgets.teaching.texts import LONGEST_LINE

_LONGEST_NUMBER = 30
_MOST_BARS = 8


class Ask(Activity):
    """A saved room holds the answers and not the question, so `question` may be missing."""

    kind = "ask"

    def __init__(self, room: RoomParts, text: str, question: Question | None = None) -> None:
        about = (question.choices, str(question.answer)) if question else ()
        super().__init__(room, digest(text, *about))
        self.text, self._question = text, question
        self.poll = Poll()
        self.right: set[str] = set()
        """Those of the pupils' answers that are right."""
        self.revealed = False
        self._shared = SharedWork()

    @property
    def question(self) -> Question:
        assert self._question is not None
        return self._question

    @property
    def can_start(self) -> bool:
        return self._question is not None

    def goes_on_with(self, saved: Activity) -> bool:
        assert isinstance(saved, Ask)
        saved._question = self._question
        return True

    def start(self) -> None:
        if game := asked_of(self.question).game:
            self.room.projected.set_game(game.copy(), {})

    def answer(self, pupil: Pupil, typed: object) -> None:
        longest = LONGEST_LINE if self.question.choices else _LONGEST_NUMBER
        text = " ".join(checks.plain_text(typed, "An answer", longest).split())
        meant = asked_of(self.question).read(text)
        text = meant if isinstance(meant, str) else text
        self.poll.cast(pupil, text)
        if self.question.check(text):
            self.right.add(text)
        self.room.changed()

    def set_phase(self, phase: str) -> None:
        """It is "open", "closed" or "revealed"."""
        if phase == "open":
            self.poll.repeat()
        self.poll.is_open, self.revealed = phase == "open", phase == "revealed"
        self.refresh_screens()

    def overview(self) -> dict[str, Any]:
        question = self.question
        return {
            **self.poll.progress(self.room.roster.pupils),
            "text": self.text,
            "choices": list(question.choices),
            "bars": self._bars(),
            "answer": written_answer(question) if self.revealed else None,
            "explanation": question.explanation if self.revealed else "",
        }

    def _bars(self) -> list[dict[str, Any]]:
        """Numbers that mean the same share a bar, and the rarest answers share the last."""
        rounds = self.poll.shown_rounds()
        if not rounds:
            return []
        question = self.question
        spelling = common_spellings(question, [text for answers in rounds for text in answers])
        counts = [Counter(spelling[text] for text in answers) for answers in rounds]
        commonest = sum(counts, Counter()).most_common(_MOST_BARS)
        labels = question.choices or [label for label, _ in commonest]
        bars: list[dict[str, Any]] = [
            {
                "label": label,
                "counts": [count.pop(label, 0) for count in counts],
                "leads": self.revealed and bool(question.check(label)),
            }
            for label in labels
        ]
        if any(counts):
            bars.append({"label": "other answers", "counts": [count.total() for count in counts]})
        return bars

    def new_screen(self, pupil: Pupil) -> Screen:
        return pupil_screen(
            self.room.projected,
            lambda controls: [_AnswerForm(controls, self, pupil)],
            view=asked_of(self.question).seat,
            shared=self._shared,
        )

    def to_dict(self) -> dict[str, Any]:
        given = {text for answers in self.poll.rounds for text in answers.values()}
        return {
            "text": self.text,
            "poll": self.poll.to_dict(),
            "right": sorted(self.right & given),
            "revealed": self.revealed,
        }

    @classmethod
    def from_dict(cls, room: RoomParts, data: object) -> Ask:
        saved = check_keys(data, "the question", ("text", "poll", "right", "revealed"))
        ask = cls(room, checks.plain_text(saved["text"], '"text"', MAX_COMMENT_LENGTH))
        ask.poll = Poll.from_dict(saved["poll"], room.roster)
        right = checks.sequence(saved["right"], '"right"', MAX_STEPS)
        ask.right = {checks.plain_text(text, "An answer", LONGEST_LINE) for text in right}
        ask.revealed = checks.switch(saved["revealed"], '"revealed"')
        return ask


class _AnswerForm(Panel):
    """It says nothing of right or wrong until the teacher shows the answer."""

    name = "classroom/answer"
    slot = "above"

    def __init__(self, controls: Controls, ask: Ask, pupil: Pupil) -> None:
        super().__init__(controls)
        self._ask, self._pupil = ask, pupil

    def wants_picture(self) -> bool:
        return asked_of(self._ask.question).game is not None

    def share_key(self) -> Hashable:
        poll = self._ask.poll
        return poll.is_open, len(poll.rounds), self._ask.revealed, poll.choice_of(self._pupil)

    def click(self, context: Context, target: Target) -> bool:
        return True

    def state(self, context: Context) -> PanelState:
        ask, given = self._ask, self._ask.poll.choice_of(self._pupil)
        return {
            "text": ask.text,
            "choices": list(ask.question.choices),
            "longest": _LONGEST_NUMBER,
            "round": len(ask.poll.rounds),
            "open": ask.poll.is_open,
            "given": given,
            "verdict": _verdict(ask.question, given) if ask.revealed else None,
        }

    @action()
    def on_answer(self, context: Context, message: Message) -> None:
        self._ask.answer(self._pupil, message.get("text"))


def _verdict(question: Question, given: str) -> dict[str, Any]:
    """The answer is out by now, so a pupil who was wrong is told the explanation too."""
    right, words = None, question.explanation
    if given:
        feedback = question.check(given)
        right = feedback.passed
        if right:
            words = feedback.message
        elif feedback.message != PLAIN_WRONG:
            words = f"{feedback.message} {words}".strip()
    return {"right": right, "words": words, "answer": written_answer(question)}
