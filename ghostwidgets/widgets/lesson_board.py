"""The lesson widget: a board of either game, with a tutor's panel above it."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.panels.history.log import EventLog
from ghostwidgets.play.panels.standard import essential_panels
from ghostwidgets.play.rights import Right
from ghostwidgets.teaching.attempt import Attempt, Verdict
from ghostwidgets.teaching.catalogue import course_around
from ghostwidgets.teaching.lesson import Lesson, exercise_of
from ghostwidgets.teaching.panel import Tutor
from ghostwidgets.widgets.game_widget import USUAL_WIDTH, GameWidget, Layout, ThemeName
from ghostwidgets.widgets.traits import Checked

# Slower than an ordinary board, since a learner reads what each step did.
_DELAY = 1.0


def _attempts_game(widget: LessonBoard, game: object) -> AnyGame:
    attempt = widget._tutor.attempt if widget._screen else widget._first_attempt
    if game is not attempt.game:
        raise BadValue("A lesson brings its own game. For another position, write a gw.Lesson.")
    return attempt.game


class LessonBoard(GameWidget[AnyGame]):
    """Plays the lessons of a course, from number `start`, or from the menu if that is None."""

    _granted = Right.MOVE | Right.CLOCK | Right.TRACEBACKS

    game = Checked(None, _attempts_game, "The game of this attempt.")

    def __init__(
        self,
        course: Sequence[Lesson],
        start: int | None,
        *,
        delay: float = _DELAY,
        theme: ThemeName = "auto",
        width: int = USUAL_WIDTH,
        layout: Layout = None,
    ) -> None:
        self._course, self._start = course, start
        exercise = exercise_of(course[start or 0])
        self._first_attempt = Attempt(exercise)
        super().__init__(
            self._first_attempt.game,
            exercise.bots,
            mode="play",
            delay=delay,
            theme=theme,
            width=width,
            layout=layout,
        )

    @property
    def lesson(self) -> Lesson:
        """The lesson on show."""
        return self._tutor.lesson

    @property
    def verdict(self) -> Verdict:
        """How the learner's attempt stands."""
        return self._tutor.attempt.verdict()

    def _panels(self, controls: Controls) -> Sequence[Panel]:
        self._tutor = Tutor(controls, self._course, self._start, self._first_attempt)
        return [self._tutor, *essential_panels(controls), EventLog(controls)]

    def __repr__(self) -> str:
        return f"<Widget for {self.lesson!r}>" if hasattr(self, "_tutor") else object.__repr__(self)


@checks.known_keywords("keyword")
def lesson(
    name: str | Lesson,
    *,
    delay: float = _DELAY,
    theme: ThemeName = "auto",
    width: int = USUAL_WIDTH,
    layout: Layout = None,
) -> LessonBoard:
    """A widget that plays a lesson. From a built-in one, Next leads through those of its game.

    >>> board = gw.lesson("doors-are-free")

    The keywords are those of `gw.HouseBoard`. The widget has `lesson`, the one on show, and
    `verdict`, how the attempt stands. Raises GhostError if there is no lesson of that name.
    """
    return LessonBoard(*course_around(name), delay=delay, theme=theme, width=width, layout=layout)
