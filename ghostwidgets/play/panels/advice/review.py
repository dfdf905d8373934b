"""After a game, `gw.review` as a graph. It keeps to that game while other moves are tried."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ghostwidgets.analysis.advice.answers import ReviewedStep
from ghostwidgets.analysis.advice.reviews import review_from
from ghostwidgets.core import checks
from ghostwidgets.core.access import game_from
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import NOBODY
from ghostwidgets.core.history.history import History
from ghostwidgets.core.history.steps import Step
from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.names import Names
from ghostwidgets.core.wording.phrases import phrase_for
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, action, clipped
from ghostwidgets.play.panels.advice.background import Analysis, Work
from ghostwidgets.play.panels.advice.thinking import (
    ThinkingPanel,
    hint_bot,
    is_wanted,
    network_answers,
    who_plays_on,
)
from ghostwidgets.play.rights import Right

_FIRST_LOOK = 0.1
"""Of the usual playouts, so that a graph comes soon."""
_LONGEST_MOVE = 80


class _ReviewQuestion(NamedTuple):
    last: Step
    seat: Seat
    bot: str
    names: Names
    language: Language


class ReviewGraph(ThinkingPanel[_ReviewQuestion]):
    name = "review"
    slot = "tab"
    title = phrase_for("a tab", "Review")
    is_presented = True
    _line: Sequence[Step] = ()
    _last_seen: tuple[object, ...] = ()
    _lines_taken = 0
    _lines_opened = 0
    _has_ended = False

    def offered(self, context: Context) -> bool:
        return is_wanted(context) and self.question(context) is not None

    def viewer_changed(self) -> None:
        """The tab opens by itself, once for each line."""
        super().viewer_changed()
        is_offered = self.controls.viewer.hints and self.offered(self.controls.context())
        if is_offered and self._lines_opened != self._lines_taken:
            self._lines_opened = self._lines_taken
            self.controls.update(tab=self.name)

    def question(self, context: Context) -> _ReviewQuestion | None:
        self._follow(context)
        last = len(self._line) - 1
        if last < 1:
            return None
        is_behind = last <= context.index and context.history.line[last] is self._line[last]
        if context.hides_other_steps and not is_behind:
            return None  # The rows would name cards that were taken back.
        seat, names = self._seat(context), context.history.names
        return _ReviewQuestion(self._line[-1], seat, hint_bot(context), names, context.language)

    def _seat(self, context: Context) -> Seat:
        """People who share a screen get one review, whoever holds it and wherever the curtain is.

        It judges everybody's moves only if the game has ended, since it names cards in hands.
        """
        if context.is_passed_round:
            return "all" if self._has_ended else "public"
        return context.seat if context.rules.has_secrets else "public"

    def can_think_longer(self, context: Context, question: _ReviewQuestion) -> bool:
        return not network_answers(context)

    def work(self, context: Context, question: _ReviewQuestion, effort: int) -> Work:
        rules, game_type, presenter = context.rules, type(context.game), context.rules.presenter()
        start, moves = self._line[0].checkpoint, [step.move for step in self._line[1:]]
        efforts: tuple[float | None, ...] = (None,) if network_answers(context) else (effort,)
        if efforts[0] and not self.report(context).answer:
            efforts = (_FIRST_LOOK, effort)
        followed = 0 if rules.cooperative else question.seat

        def answers(analysis: Analysis) -> Iterator[dict[str, Any]]:
            game = game_from(game_type, rules, start, 0)
            views = []
            for move in moves:
                views.append(game.state)
                game.play(move)

            def label(index: int, move: Move) -> str:
                words = presenter.move_words(views[index], move, question.names)
                return clipped(question.language.say(words), _LONGEST_MOVE)

            for each in efforts:
                steps = review_from(analysis.request(game, question.bot, each), question.seat)
                rows = [_row(step, followed, label) for step in steps]
                has_loss = any(step.loss for step in steps)
                yield {"rough": each == _FIRST_LOOK, "steps": rows, "hasLoss": has_loss}

        return answers

    def state(self, context: Context) -> PanelState:
        shared = zip(self._line[: context.index + 1], context.history.line, strict=False)
        index = sum(ours is theirs for ours, theirs in shared) - 1
        presenter = context.rules.presenter()
        return {
            "thinking": self.thinking_state(context),
            "line": self._lines_taken,
            "team": context.rules.cooperative,
            "judges": self._seat(context) != "public" or not context.rules.has_secrets,
            **who_plays_on(context),
            "names": list(context.names),
            "colours": [presenter.seat_colour(seat) for seat in range(context.rules.players)],
            "index": index,
            "elsewhere": index != context.index,
            "review": self.report(context).answer,
        }

    def line_with_losses(self, context: Context) -> tuple[Sequence[Step], Seat] | None:
        """The reviewed line and whose view it has, once the network has found a loss in it."""
        question, answer = self.question(context), self.report(context).answer
        if question is None or not answer or not network_answers(context):
            return None
        return (self._line, question.seat) if answer["hasLoss"] else None

    @action()
    def on_take(self, context: Context, message: Message) -> None:
        """Reviews the current line, finished or not, as far as the viewer may know it."""
        self._follow(context)
        self._take(context.history, context.index if context.hides_other_steps else context.last)

    @action(Right.TRAVEL)
    def on_goto(self, context: Context, message: Message) -> None:
        self._follow(context)
        if not self._line or message.get("line") != self._lines_taken:
            return
        index = checks.whole_number(message.get("index"), "A step number", 0, len(self._line) - 1)
        self.controls.goto(index, self._line)

    def _follow(self, context: Context) -> None:
        """Drops a line that is gone from the game, and takes up the current one if it has ended."""
        history = context.history
        if (now := (history, history.line[-1], history.size)) == self._last_seen:
            return
        is_gone = any(child not in step.children for step, child in pairwise(self._line))
        if is_gone or (self._line and self._line[0] is not history.line[0]):
            self._line = ()
        is_new = self._last_seen[:2] != now[:2]
        self._last_seen = now
        if is_new and _has_ended_at(history, context.last):
            self._take(history, context.last)

    def _take(self, history: History, last: int) -> None:
        if (line := tuple(history.line[: last + 1])) != self._line:
            self._line, self._has_ended = line, _has_ended_at(history, last)
            self._lines_taken += 1


def _has_ended_at(history: History, index: int) -> bool:
    state = history.state if history.index == index else history.state_at(index)
    return history.rules.engine.to_play(state, history.rules.setup) == NOBODY


def _row(step: ReviewedStep, followed: Seat, label: Callable[[int, Move], str]) -> list[Any]:
    """As js/panels/advice/review-graph.js reads it. Chances are in points."""
    figures = (step.win_chance, *step.interval, step.luck, step.loss)
    return [
        step.seat,
        followed if isinstance(followed, int) else step.seat or 0,
        label(step.index, step.move),
        label(step.index, step.best) if step.best and step.loss else "",
        *(round(figure * 100, 1) for figure in figures),
        step.mistake,
    ]
