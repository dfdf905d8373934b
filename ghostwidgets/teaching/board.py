"""The lesson widget: a board of either game, with a tutor's panel above it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.teaching.attempt import Attempt, Verdict
from ghostwidgets.teaching.lesson import Lesson, exercise_of
from ghostwidgets.teaching.tutor import Tutor
from ghostwidgets.widgets.base import GameWidget
from ghostwidgets.widgets.card_table import TABLE
from ghostwidgets.widgets.director import Director
from ghostwidgets.widgets.house_board import HOUSE
from ghostwidgets.widgets.panels import ESSENTIAL_PANELS, Panel
from ghostwidgets.widgets.panels.log import Log
from ghostwidgets.widgets.panels.typed import Typed
from ghostwidgets.widgets.traits import Checked

# Slower than an ordinary board, since a learner reads what each step did.
_DELAY = 1.0


def _attempts_game(widget: LessonBoard, game: object) -> AnyGame:
    if game is not widget._attempt.game:
        raise BadValue("A lesson brings its own game. For another position, write a gw.Lesson.")
    return widget._attempt.game


class LessonBoard(GameWidget):
    """Plays the lessons of a course, from number `start`, or from the menu if that is None."""

    game = Checked(None, _attempts_game, "The game of this attempt.")

    def __init__(self, course: Sequence[Lesson], start: int | None, **traits: Any) -> None:
        checks.known_names(traits, "keyword", ("delay", "theme", "width"))
        self._course = tuple(course)
        self._in_menu = start is None
        self._prepare(start or 0)
        exercise = self._attempt.exercise
        super().__init__(self._attempt.game, exercise.bots, **{"delay": _DELAY, **traits})

    @property
    def lesson(self) -> Lesson:
        """The lesson on show."""
        return self._course[self._number]

    @property
    def verdict(self) -> Verdict:
        """How the learner's attempt stands."""
        return self._attempt.verdict()

    def _panels(self) -> Sequence[Callable[[Director], Panel]]:
        return (lambda director: Tutor(director, self), *ESSENTIAL_PANELS, Typed, Log)

    def _prepare(self, number: int) -> None:
        self._number = number
        self._attempt = Attempt(exercise_of(self.lesson))
        self._kind = next(
            kind for kind in (HOUSE, TABLE) if issubclass(self.lesson.game_type, kind.game_type)
        )

    def _begin(self, number: int) -> None:
        """A new attempt, at this lesson or another."""
        with self._director.changing():
            self._in_menu = False
            self.bots = {}
            self._prepare(number)
            self.game = self._attempt.game
            self.bots = self._attempt.exercise.bots
            self.seat = self._attempt.exercise.seat

    def __repr__(self) -> str:
        return f"<Widget for {self.lesson!r}>" if self._ready else object.__repr__(self)
