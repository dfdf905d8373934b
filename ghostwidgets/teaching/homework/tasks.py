"""The three kinds of task: a question, a lesson and a whole game.

The teacher's tasks can judge an attempt. Those read from a hand-out mostly cannot.
"""

from __future__ import annotations

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ghostwidgets.core.bots import Bot
from ghostwidgets.core.game import AnyGame, contents_of, game_from, timeline_of
from ghostwidgets.core.luck import Purpose, folded, luck
from ghostwidgets.teaching.attempt import Attempt, Exercise
from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.teaching.pointing import Pointer
from ghostwidgets.teaching.question import Asked, Question
from ghostwidgets.teaching.texts import shortened

Result = Literal["", "started", "recorded", "right", "wrong", "won", "lost", "flagged", "error"]
"""Of an attempt, or of a task as a whole. "error" is a fault in the teacher's own function."""

_LONGEST_TITLE = 80
# It has no trained weights, so a pupil's release and the teacher's agree on its moves.
_OPPONENT = "greedy"


class Judgement(NamedTuple):
    result: Result
    message: str = ""


STARTED = Judgement("started")
_MAY_CHANGE = "You may change it until you hand in. Your last answer counts."


class PlayedAttempt(NamedTuple):
    """One attempt at a task that is played. `judge` says how it stands."""

    game: AnyGame
    bots: Mapping[int, Bot]
    judge: Callable[[], Judgement]


@dataclass(frozen=True, eq=False)
class QuestionTask:
    """`key` finds the task's part of a hand-in, also after the teacher has changed the order."""

    key: str
    asked: Asked
    question: Question | None
    """None in a hand-out."""

    @property
    def title(self) -> str:
        return shortened(self.asked.text, _LONGEST_TITLE)

    @property
    def hints(self) -> tuple[str, ...]:
        return self.asked.hints

    def judge(self, answer: str) -> Judgement:
        """Raises BadValue for what is no number, or none of the choices."""
        if self.question is None:
            self.asked.read(answer)
            return Judgement("recorded", f"You said “{answer}”. {_MAY_CHANGE}")
        feedback = self.question.check(answer)
        return Judgement("right" if feedback else "wrong", feedback.message)


@dataclass(frozen=True, eq=False)
class PlayedTask(ABC):
    key: str

    @abstractmethod
    def start(self, attempt: int) -> PlayedAttempt:
        """Attempts are counted from 0."""


@dataclass(frozen=True, eq=False)
class LessonTask(PlayedTask):
    """`lesson` gives the words alone. What is played is `exercise`."""

    lesson: Lesson
    exercise: Exercise
    pointers: tuple[Pointer, ...]
    built_in: bool = False
    has_goal: bool = True

    @property
    def title(self) -> str:
        return shortened(self.lesson.title, _LONGEST_TITLE)

    @property
    def hints(self) -> tuple[str, ...]:
        return self.lesson.hints

    def start(self, attempt: int) -> PlayedAttempt:
        played = Attempt(self.exercise)

        def judge() -> Judgement:
            verdict = played.verdict()
            if not verdict.finished:
                return STARTED
            if not self.has_goal:
                return Judgement("recorded", _MAY_CHANGE)
            return Judgement("right" if verdict else "wrong", verdict.message)

        return PlayedAttempt(played.game, self.exercise.bots, judge)


@dataclass(frozen=True, eq=False)
class GameTask(PlayedTask):
    """`origin` has no history. The pupil has its seat to play, or the whole of a team."""

    origin: AnyGame
    hints: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return f"A game of {timeline_of(self.origin).rules.title}"

    def start(self, attempt: int) -> PlayedAttempt:
        game = self.origin.copy()
        rules = timeline_of(game).rules
        if attempt:  # Or the pupil would know every card and die.
            game = with_seed(game, luck(folded(game.seed), attempt, Purpose.DEAL, 0))
        seats = set(range(game.players))
        opponents = set() if rules.cooperative else seats - {game.to_play}

        def judge() -> Judgement:
            if game.outcome is None:
                return STARTED
            return Judgement("won" if set(game.outcome.winners) - opponents else "lost")

        return PlayedAttempt(game, dict.fromkeys(sorted(opponents), _OPPONENT), judge)


Task = QuestionTask | LessonTask | GameTask


def with_seed(game: AnyGame, seed: int) -> AnyGame:
    """A game that has no history, with other luck. An ordinary deal is dealt again."""
    contents, timeline = contents_of(game), timeline_of(game)
    rules = timeline.rules
    start = rules.deal(folded(seed)) if contents.dealt else rules.copy(timeline.state)
    twin = game_from(type(game), rules, start, seed, dealt=contents.dealt)
    twin.names = game.names
    twin.script(*contents.script.results)
    return twin


def digest(*values: object) -> str:
    """Twelve hexadecimal digits that stand for these JSON values, in every release."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:12]
