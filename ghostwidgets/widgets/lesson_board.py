"""The lesson widget: a board of either game, with the player above it."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.core.languages.choosing import LanguageName
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.panels.history.log import EventLog
from ghostwidgets.play.panels.standard import essential_panels
from ghostwidgets.play.rights import Right
from ghostwidgets.play.screen import Screen
from ghostwidgets.teaching.catalogue import course_around
from ghostwidgets.teaching.journal.work import Work
from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.teaching.pupil.agenda import course_agenda
from ghostwidgets.teaching.pupil.player import Player
from ghostwidgets.teaching.tasks.attempt import Verdict
from ghostwidgets.teaching.tasks.task import task_of
from ghostwidgets.widgets.game_widget import USUAL_WIDTH, GameWidget, Layout, ThemeName
from ghostwidgets.widgets.hosts.still import Still
from ghostwidgets.widgets.task_stills import menu_still, task_still
from ghostwidgets.widgets.traits import Checked

# Slower than an ordinary board, since a learner reads what each step did.
_DELAY = 1.0


def _attempts_game(widget: LessonBoard, game: object) -> AnyGame:
    if not isinstance(game, Game) or (widget._screen and game is not widget._screen.match.game):
        raise BadValue("A lesson brings its own game. For another position, write a gw.Lesson.")
    return game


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
        language: LanguageName = None,
        layout: Layout = None,
    ) -> None:
        self._course = course
        first = task_of(course[start or 0]).play()
        super().__init__(
            first.game,
            first.bots,
            mode="play",
            delay=delay,
            theme=theme,
            width=width,
            language=language,
            layout=layout,
        )
        assert self._screen is not None
        with self._screen.match.changing():
            self._player.begin(course_agenda(course), Work.in_journal())
            self._player.open(start or 0)
            if start is None:
                self._player.show_list()

    @property
    def lesson(self) -> Lesson:
        """The lesson on show."""
        return self._course[self._player.number]

    @property
    def verdict(self) -> Verdict:
        """How the learner's attempt stands."""
        return self._player.attempt.verdict()

    def _panels(self, controls: Controls) -> Sequence[Panel]:
        self._player = Player(controls)
        return [self._player, *essential_panels(controls), EventLog(controls)]

    def _still(self, screen: Screen) -> Still:
        player, context = self._player, screen.controls.context()
        if player.in_list:
            return menu_still(player.agenda, context)
        return task_still(player.task, context)

    def __repr__(self) -> str:
        is_ready = hasattr(self, "_player")
        return f"<Widget for {self.lesson!r}>" if is_ready else object.__repr__(self)


@checks.known_keywords("keyword")
def lesson(
    name: str | Lesson,
    *,
    delay: float = _DELAY,
    theme: ThemeName = "auto",
    width: int = USUAL_WIDTH,
    language: LanguageName = None,
    layout: Layout = None,
) -> LessonBoard:
    """A widget that plays a lesson. From a built-in one, Next leads through those of its game.

    >>> board = gw.lesson("doors-are-free")

    The keywords are those of `gw.HouseBoard`. The widget has `lesson`, the one on show, and
    `verdict`, how the attempt stands. Raises GhostError if there is no lesson of that name.
    """
    return LessonBoard(
        *course_around(name),
        delay=delay,
        theme=theme,
        width=width,
        language=language,
        layout=layout,
    )
