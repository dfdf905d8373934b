"""One try at a lesson. The widget and `Lesson.check` both play and judge through this."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ghostwidgets.core.bots import Bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.errors import GhostError, IllegalMove
from ghostwidgets.core.game import AnyGame, contents_of, timeline_of
from ghostwidgets.core.history.timeline import Step
from ghostwidgets.core.moves import Move, tidied

Test = Callable[[Any], object]


class LessonError(GhostError):
    """A function that the teacher wrote raised an exception."""


@dataclass(frozen=True)
class Verdict:
    """How an attempt stands. It is true if the learner has passed."""

    passed: bool
    finished: bool
    """False while the learner still has a move to make."""
    message: str
    game: AnyGame = field(repr=False)

    def __bool__(self) -> bool:
        return self.passed


@dataclass(frozen=True)
class Exercise:
    """The part of a lesson that is played. It starts where `origin` stands."""

    title: str
    origin: AnyGame
    script: tuple[Move, ...]
    goal: Test
    turns: int
    bot: Bot
    mistakes: tuple[tuple[str | Test, str], ...]
    failure: str
    success: str

    @property
    def seat(self) -> Seat:
        """Whose view the learner has."""
        timeline = timeline_of(self.origin)
        return timeline.to_play() if timeline.rules.has_secrets else "public"

    @property
    def bots(self) -> dict[int, Bot]:
        others = range(self.origin.players) if isinstance(self.seat, int) else ()
        return {seat: self.bot for seat in others if seat != self.seat}

    @cached_property
    def opening_phase(self) -> str:
        """Every turn begins as the first one of an ordinary game does."""
        return str(type(self.origin)(seed=0).state.phase)

    def new_game(self) -> AnyGame:
        """With no past, so that neither undo nor a goal reaches back before the lesson."""
        return self.origin.copy(history=False)


class Attempt:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.game = exercise.new_game()
        self._timeline = timeline_of(self.game)
        self._turn_ends: set[Step] = set()
        self._timeline.subscribers.append(self._game_changed)
        self._queue_next_result()

    def play_on(self) -> Verdict:
        """Lets chance and the bot move, until the learner must decide or has been judged."""
        bots = self.exercise.bots
        while not (verdict := self.verdict()).finished:
            seat = self.game.to_play
            if seat is not None and seat not in bots:
                break
            self.game.step(self.exercise.bot)
        return verdict

    def verdict(self) -> Verdict:
        with self._timeline.lock:
            if self.decisions() and self._holds(self.exercise.goal, "The goal"):
                return Verdict(True, True, self.exercise.success, self.game)
            if self.is_out_of_turns():
                return Verdict(False, True, self._explanation(), self.game)
        return Verdict(False, False, "The goal is not reached yet: play on.", self.game)

    def is_out_of_turns(self) -> bool:
        if not self.exercise.turns and self.decisions():
            return True
        return bool(self.game.outcome) or self._turns_played() >= self.exercise.turns > 0

    def _game_changed(self) -> None:
        if self._timeline.index and self.game.state.phase == self.exercise.opening_phase:
            self._turn_ends.add(self._timeline.here)
        self._queue_next_result()

    def _queue_next_result(self) -> None:
        """Queues the result that is due. It is worked out afresh, so it holds after an undo."""
        timeline, waiting = self._timeline, list(self.exercise.script)
        for move in self.game.played:
            if move in waiting:
                waiting.remove(move)
        possible = timeline.legal_moves() if timeline.to_play() == CHANCE else ()
        contents_of(self.game).script.results = [due for due in waiting if due in possible][:1]

    def _turns_played(self) -> int:
        return len(self._turn_ends.intersection(self._timeline.line[: self._timeline.index + 1]))

    def decisions(self) -> list[int]:
        """The steps that the learner chose."""
        timeline, bots = self._timeline, self.exercise.bots
        steps = enumerate(timeline.line[: timeline.index + 1])
        return [index for index, step in steps if step.seat >= 0 and step.seat not in bots]

    def _explanation(self) -> str:
        for mistake, explanation in self.exercise.mistakes:
            if self._holds(mistake, "A mistake") if callable(mistake) else self._chose(mistake):
                return explanation
        return self.exercise.failure

    def _chose(self, text: str) -> bool:
        """Whether the learner played this move, however the teacher spelt it."""
        timeline = self._timeline
        for index in self.decisions():
            try:
                meant = timeline.rules.parse(timeline.state_at(index - 1), tidied(text))
            except IllegalMove:
                continue
            if meant == timeline.line[index].move:
                return True
        return False

    def _holds(self, test: Test, what: str) -> bool:
        try:
            return bool(test(self.game.copy()))  # A copy, so that a test may try moves on it.
        except (Exception, SystemExit) as error:
            frames = traceback.format_tb(error.__traceback__)[1:]
            summary = traceback.format_exception_only(error)[-1].strip()
            raise LessonError(
                f"{what} of the lesson “{self.exercise.title}” raised {summary}\n\n"
                + "".join(frames).rstrip()
            ) from error
