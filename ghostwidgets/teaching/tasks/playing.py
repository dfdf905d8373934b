"""An attempt that is played on a board: at a lesson, a puzzle or a whole game."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from ghostwidgets.core.access import driver_of, history_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import GhostError, IllegalMove, shown
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.history.script import Script
from ghostwidgets.core.history.steps import BY_PERSON, Step
from ghostwidgets.core.moves import Move, tidied
from ghostwidgets.core.wording.phrases import joined, phrase
from ghostwidgets.teaching.tasks.attempt import MAY_CHANGE, Attempt, Steps, Verdict

Test = Callable[[Any], object]

_GAME_OVER = phrase("This game is kept. Another one will have new luck.")


class LessonError(GhostError):
    """A function that the teacher wrote raised an exception."""


class Goal(NamedTuple):
    """The teacher's side of a lesson. `lesson` is its title."""

    lesson: str
    holds: Test
    mistakes: tuple[tuple[str | Test, str], ...]
    failure: str
    success: str


class Playing(Attempt):
    """It lasts `turns` turns, or with None to the end of the game. `game` is its own."""

    def __init__(
        self,
        game: AnyGame,
        bots: Mapping[int, Bot],
        script: Sequence[Move],
        turns: int | None,
        goal: Goal | None,
    ) -> None:
        self.game, self.bots = game, bots
        self._turns, self._goal = turns, goal
        self._history = history_of(game)
        self.options_at: dict[int, int] = {}
        """By step, how many moves the learner had at each decision that was replayed."""
        self._phases: dict[Step, str] = {}
        if turns is not None:
            driver_of(game).script = Script(standing=script)

    @property
    def steps(self) -> Steps:
        return tuple(self.game.played)

    @property
    def decisions(self) -> Steps:
        return tuple(step.move for _, step in self._own_steps())

    @property
    def was_helped(self) -> bool:
        """Whether a bot has moved for the learner, which only code can bring about."""
        return any(step.by != BY_PERSON for _, step in self._own_steps())

    def _own_steps(self) -> list[tuple[int, Step]]:
        steps = enumerate(self._history.line[: self._history.index + 1])
        return [(n, step) for n, step in steps if step.seat >= 0 and step.seat not in self.bots]

    # Chance and the bots

    @property
    def _goes_by_itself(self) -> bool:
        seat = self.game.to_play
        return seat is None or seat in self.bots

    def _step_by_itself(self) -> None:
        self.game.step(self.bots.get(self._history.to_play()))

    def play_on(self) -> Verdict:
        """Lets chance and the bots move, until the learner must decide or has been judged."""
        while not (verdict := self.verdict()).finished and self._goes_by_itself:
            self._step_by_itself()
        return verdict

    def replay(self, steps: Sequence[str]) -> str:
        """Chance and the bots take their own steps, which must then be those that are stored."""
        doubt = ""
        for number, text in enumerate(steps, 1):
            if self.verdict().finished if self._goal else self.is_out_of_turns():
                break
            try:
                if not self._goes_by_itself:
                    self.options_at[self._history.index] = len(self._history.legal_moves())
                    self.game.play(text)
                elif undue := self._repeat_by_itself(number, text):
                    doubt = doubt or undue
            except IllegalMove as refusal:
                words = phrase(
                    "Step {number}, {move}, is illegal.", number=number, move=shown(text)
                )
                return doubt or joined([words, refusal.cause])
        return doubt

    def _repeat_by_itself(self, number: int, text: str) -> str:
        """Plays a stored step of chance or a bot. If that one was not due, it says what was."""
        self._step_by_itself()
        due = self._history.here
        if due.move == text:
            return ""
        self.game.delete_from_here()
        former = self._history.rules.former_move(self.bots.get(due.seat), self._history.state)
        self.game.play(text)
        if text == former:
            return ""
        if due.seat == CHANCE:
            # Translators: {move} is in the hand-in, but {due} should be. Both are quoted English.
            words = phrase("Step {number} is {move}, where chance brings {due}.")
        else:
            words = phrase("Step {number} is {move}, where the bot plays {due}.")
        return words.filled(number=number, move=shown(text), due=shown(str(due.move)))

    # Judging

    def is_out_of_turns(self) -> bool:
        history = self._history
        if history.to_play() == NOBODY or self._turns is None:
            return history.to_play() == NOBODY
        if not self._turns:
            return bool(self._own_steps())
        phases = [self._phase_at(index) for index in range(1, history.index + 1)]
        return phases.count(_opening_phase(type(self.game))) >= self._turns

    def _phase_at(self, index: int) -> str:
        history = self._history
        if (step := history.line[index]) not in self._phases:
            self._phases[step] = history.rules.view(history.state_at(index), "public").phase
        return self._phases[step]

    def verdict(self) -> Verdict:
        game, goal = self.game, self._goal
        with self._history.lock:
            if goal and self._own_steps() and self._holds(goal, goal.holds, "The goal"):
                return Verdict("right", goal.success, game)
            if not self.is_out_of_turns():
                return Verdict("started", phrase("The goal is not reached yet: play on."), game)
            if goal:
                return Verdict("wrong", self._explanation(goal), game)
            if self._turns is None and (outcome := game.outcome):
                has_won = set(outcome.winners) - set(self.bots)
                return Verdict("won" if has_won else "lost", _GAME_OVER, game)
        return Verdict("recorded", MAY_CHANGE, game)

    def _explanation(self, goal: Goal) -> str:
        for mistake, words in goal.mistakes:
            fits = (
                self._holds(goal, mistake, "A mistake")
                if callable(mistake)
                else self._chose(mistake)
            )
            if fits:
                return words
        return goal.failure

    def _chose(self, text: str) -> bool:
        """Whether the learner played this move, however the teacher spelt it."""
        history = self._history
        for index, step in self._own_steps():
            try:
                meant = history.rules.parse(history.state_at(index - 1), tidied(text))
            except IllegalMove:
                continue
            if meant == step.move:
                return True
        return False

    def _holds(self, goal: Goal, test: Test, what: str) -> bool:
        try:
            return bool(test(self.game.copy()))  # A copy, so that a test may try moves on it.
        except (Exception, SystemExit) as error:
            frames = traceback.format_tb(error.__traceback__)[1:]
            summary = traceback.format_exception_only(error)[-1].strip()
            raise LessonError(
                f"{what} of the lesson “{goal.lesson}” raised {summary}\n\n"
                + "".join(frames).rstrip()
            ) from error


@cache
def _opening_phase(game_type: type[AnyGame]) -> str:
    """The phase in which every turn begins, as the first one of an ordinary game does."""
    return str(game_type(seed=0).state.phase)
