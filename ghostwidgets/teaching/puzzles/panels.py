"""A button under a board's review, which plays the game's mistakes as puzzles on that board."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.game import game_from, play_as
from ghostwidgets.core.history.timeline import BY_PERSON, Step
from ghostwidgets.core.wording.names import Names
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.earlier_games import Sitting
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.panels.advice.background import MakePlayouts, Work
from ghostwidgets.play.panels.advice.review import ReviewGraph
from ghostwidgets.play.panels.advice.thinking import ThinkingPanel
from ghostwidgets.play.panels.standard import essential_panels
from ghostwidgets.play.rights import Right
from ghostwidgets.play.viewer import Viewer
from ghostwidgets.teaching.attempt import Attempt
from ghostwidgets.teaching.catalogue import Course
from ghostwidgets.teaching.lesson import exercise_of
from ghostwidgets.teaching.panel import Tutor
from ghostwidgets.teaching.puzzles.mistakes import mistakes_in
from ghostwidgets.teaching.puzzles.puzzle import Puzzle, easiest_first
from ghostwidgets.teaching.puzzles.shipped import SHIPPED_SEED

_MOST_PUZZLES = 5
_NEEDS = Right.HINTS | Right.TRAVEL | Right.NEW_GAME


def with_puzzles(panels: Sequence[Panel], controls: Controls) -> list[Panel]:
    """A board's panels, with the button straight after the review."""
    review = next(panel for panel in panels if isinstance(panel, ReviewGraph))
    player, place = PuzzlePlayer(controls), panels.index(review) + 1
    return [player, *panels[:place], PuzzleOffer(controls, review, player), *panels[place:]]


class _Visit(NamedTuple):
    """The puzzles on the board, and what the board showed before them."""

    tutor: Tutor
    puzzles: int
    sitting: Sitting
    viewer: Viewer


class PuzzlePlayer(Panel):
    """Hidden until it is given puzzles. Then it has the board to itself, as in a lesson."""

    name = Tutor.name
    slot = "above"
    needs = _NEEDS

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._visit: _Visit | None = None
        self._beside = tuple(panel.name for panel in essential_panels(controls))

    def begin(self, context: Context, puzzles: Course[Puzzle]) -> None:
        tutor = Tutor(self.controls, puzzles, 0, Attempt(exercise_of(puzzles[0])))
        sitting = Sitting(context.game, dict(context.seating.bots))
        self._visit = _Visit(tutor, len(puzzles), sitting, context.viewer)
        self.controls.update(hints=False)
        tutor.on_again(context, {})

    def offered(self, context: Context) -> bool:
        return self._visit is not None

    def takes_over(self) -> tuple[str, ...]:
        return (self.name, *self._beside) if self._visit else ()

    def state(self, context: Context) -> PanelState:
        if not self._visit or not (state := self._visit.tutor.state(context)):
            return None
        place = f"Puzzle {state['page']['number'] + 1} of {self._visit.puzzles} from this game"
        return {"page": state["page"] | {"place": place, "all": "Back to the game"}}

    def match_changed(self, change: Change) -> None:
        if visit := self._visit:
            if self.controls.context().game is visit.tutor.attempt.game:
                visit.tutor.match_changed(change)
            else:
                self._visit = None
                self.controls.update(hold=None, hints=visit.viewer.hints)

    def viewer_changed(self) -> None:
        """Code may switch to a mode that hides this panel, and with it the way back."""
        if self._visit and not self.controls.context().may(self.needs):
            self._go_back(self._visit)

    @action()
    def on_hint(self, context: Context, message: Message) -> None:
        if self._visit:
            self._visit.tutor.on_hint(context, message)

    @action(current_only=True)
    def on_open(self, context: Context, message: Message) -> None:
        if self._visit:
            self._visit.tutor.on_open(context, message)

    @action(current_only=True)
    def on_again(self, context: Context, message: Message) -> None:
        if self._visit:
            self._visit.tutor.on_again(context, message)

    @action()
    def on_menu(self, context: Context, message: Message) -> None:
        if self._visit:
            self._go_back(self._visit)

    def _go_back(self, visit: _Visit) -> None:
        self.controls.show_game(*visit.sitting)
        self.controls.renew(seat=visit.viewer.seat, seat_pinned=visit.viewer.seat_pinned)


class _Request(NamedTuple):
    line: tuple[Step, ...]
    seat: Seat
    names: Names


class PuzzleOffer(ThinkingPanel[_Request]):
    """The puzzles are made only after a click, and begin as soon as they are ready."""

    name = "puzzles"
    slot = "tab"
    title = ReviewGraph.title
    is_presented = True
    needs = _NEEDS

    def __init__(self, controls: Controls, review: ReviewGraph, player: PuzzlePlayer) -> None:
        super().__init__(controls)
        self._review, self._player = review, player
        self._asked: _Request | None = None

    def _on_offer(self, context: Context) -> _Request | None:
        if reviewed := self._review.line_with_mistakes(context):
            return _Request(tuple(reviewed[0]), reviewed[1], context.timeline.names)
        return None

    def question(self, context: Context) -> _Request | None:
        return self._asked if self._asked == self._on_offer(context) else None

    def can_think_longer(self, context: Context, question: _Request) -> bool:
        return False

    def work(self, context: Context, question: _Request, effort: int) -> Work:
        game_type, rules, (start, *steps) = type(context.game), context.rules, question.line
        seat = question.seat if isinstance(question.seat, int) else None

        def answers(make_playouts: MakePlayouts) -> Iterator[Course[Puzzle]]:
            game = game_from(game_type, rules, start.checkpoint, 0)
            game.names = question.names
            for step in steps:
                if step.by == BY_PERSON:
                    game.play(step.move)
                else:
                    play_as(game, step.move, "expert")  # Any name will do that is no person's.
            progress = make_playouts(game, None).progress
            yield easiest_first(mistakes_in(game, _MOST_PUZZLES, SHIPPED_SEED, seat, progress))

        return answers

    def offered(self, context: Context) -> bool:
        return self._review.offered(context)

    def state(self, context: Context) -> PanelState:
        thinking = self.thinking_state(context)
        return {"thinking": thinking} if self._on_offer(context) else None

    @action()
    def on_make(self, context: Context, message: Message) -> None:
        self._asked = self._on_offer(context)
        self._begin_if_ready(context)

    @action()
    def on_poll(self, context: Context, message: Message) -> None:
        super().on_poll(context, message)
        self._begin_if_ready(context)

    def _begin_if_ready(self, context: Context) -> None:
        if puzzles := self.report(context).answer:
            self._asked = None
            self._player.begin(context, puzzles)
