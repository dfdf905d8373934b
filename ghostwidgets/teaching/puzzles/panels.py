"""A button under a board's review, which plays the game's mistakes as puzzles on that board."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ghostwidgets.core.access import driver_of, game_from
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.history.steps import Step
from ghostwidgets.core.wording.names import Names
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.earlier_games import Sitting
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.panels.advice import background
from ghostwidgets.play.panels.advice.review import ReviewGraph
from ghostwidgets.play.panels.advice.thinking import ThinkingPanel
from ghostwidgets.play.panels.standard import essential_panels
from ghostwidgets.play.rights import Right
from ghostwidgets.play.viewer import Viewer
from ghostwidgets.teaching.catalogue import Course
from ghostwidgets.teaching.journal.work import Work
from ghostwidgets.teaching.pupil.agenda import Agenda, course_agenda
from ghostwidgets.teaching.pupil.player import Player
from ghostwidgets.teaching.puzzles.mistakes import mistakes_in
from ghostwidgets.teaching.puzzles.puzzle import Puzzle, easiest_first
from ghostwidgets.teaching.puzzles.shipped import SHIPPED_SEED

_MOST_PUZZLES = 5
_NEEDS = Right.HINTS | Right.TRAVEL | Right.NEW_GAME


def with_puzzles(panels: Sequence[Panel], controls: Controls) -> list[Panel]:
    """A board's panels, with the button straight after the review."""
    review = next(panel for panel in panels if isinstance(panel, ReviewGraph))
    player, place = PuzzleVisit(controls), panels.index(review) + 1
    return [player, *panels[:place], PuzzleOffer(controls, review, player), *panels[place:]]


class PuzzleVisit(Player):
    """The player on an ordinary board. It is hidden until it is given puzzles."""

    needs = _NEEDS

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._before: tuple[Sitting, Viewer] | None = None
        """What the board showed before the puzzles."""
        self._beside = tuple(panel.name for panel in essential_panels(controls))

    def visit(self, context: Context, puzzles: Course[Puzzle]) -> None:
        count = len(puzzles)
        places = [
            phrase("Puzzle {number} of {total} from this game", number=number, total=count)
            for number in range(1, count + 1)
        ]
        agenda = course_agenda(puzzles)._replace(places=places, to_list=phrase("Back to the game"))
        self.controls.update(hints=False)
        self.begin(agenda, Work.in_journal())
        self.open(0)
        self._before = Sitting(context.game, dict(context.seating.bots)), context.viewer

    def offered(self, context: Context) -> bool:
        return self._before is not None

    def takes_over(self) -> tuple[str, ...]:
        return (self.name, *self._beside) if self._before else ()

    def wants_picture(self) -> bool:
        return True

    def match_changed(self, change: Change) -> None:
        if self._before and self.playing and self.controls.context().game is not self.playing.game:
            self.controls.update(hold=None, hints=self._before[1].hints)
            self._before, self.playing, self.in_list, self.agenda = None, None, True, Agenda()
        super().match_changed(change)

    def viewer_changed(self) -> None:
        """Code may switch to a mode that hides this panel, and with it the way back."""
        if not self.controls.context().may(self.needs):
            self.leave_task()

    def leave_task(self) -> None:
        if self._before:
            sitting, viewer = self._before
            self.controls.show_game(*sitting)
            self.controls.renew(seat=viewer.seat, seat_pinned=viewer.seat_pinned)


class _ReviewedGame(NamedTuple):
    line: tuple[Step, ...]
    seat: Seat
    names: Names


class PuzzleOffer(ThinkingPanel[_ReviewedGame]):
    """The puzzles are made before they are offered, since playouts may confirm no mistake."""

    name = "puzzles"
    slot = "tab"
    title = ReviewGraph.title
    is_presented = True
    needs = _NEEDS

    def __init__(self, controls: Controls, review: ReviewGraph, player: PuzzleVisit) -> None:
        super().__init__(controls)
        self._review, self._player = review, player

    def question(self, context: Context) -> _ReviewedGame | None:
        if reviewed := self._review.line_with_losses(context):
            return _ReviewedGame(tuple(reviewed[0]), reviewed[1], context.history.names)
        return None

    def can_think_longer(self, context: Context, question: _ReviewedGame) -> bool:
        return False

    def work(self, context: Context, question: _ReviewedGame, effort: int) -> background.Work:
        game_type, rules, (start, *steps) = type(context.game), context.rules, question.line
        seat = question.seat if isinstance(question.seat, int) else None

        def answers(analysis: background.Analysis) -> Iterator[Course[Puzzle]]:
            game = game_from(game_type, rules, start.checkpoint, 0)
            game.names = question.names
            for step in steps:
                driver_of(game).play(step.move, step.by)
            found = mistakes_in(game, _MOST_PUZZLES, SHIPPED_SEED, seat, analysis.progress)
            yield easiest_first(found)

        return answers

    def offered(self, context: Context) -> bool:
        return self._review.offered(context)

    def state(self, context: Context) -> PanelState:
        if self.question(context) is None:
            return None
        puzzles = self.report(context).answer or ()
        return {"thinking": self.thinking_state(context), "puzzles": len(puzzles)}

    @action()
    def on_begin(self, context: Context, message: Message) -> None:
        if puzzles := self.report(context).answer:
            self._player.visit(context, puzzles)
