"""A question as its teacher writes it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.access import game_from, provenance_of, rules_of
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.teaching.showing import show_widget, widget_maker
from ghostwidgets.teaching.tasks.answering import Form
from ghostwidgets.teaching.tasks.attempt import Verdict
from ghostwidgets.teaching.tasks.task import Task, seat_to_show
from ghostwidgets.teaching.texts import prose, several, shortened

Answer = str | int | float | Fraction | Decimal


class Question(metaclass=PublicClass):
    """A question for a notebook, a `gw.Homework` or a `gw.Classroom`.

    >>> odds = gw.Question("Will two dice clear the haunting?", answer=Fraction(5, 9))
    >>> [bool(odds.check(answer)) for answer in ("5/9", "0.56", "0,56", "56%", "0.55")]
    [True, True, True, True, False]

    Args:
        text: The question, as plain text.
        answer: The exact value, such as "5/9" and not 0.56, or the right one of the choices.
        choices: What the pupil picks from. Without them, the pupil types a number.
        game: A position to show beside the question, as the seat to play sees it.
        explanation: Shown with a right answer.
        hints: Shown one at a time.
        mistakes: A dict from a wrong answer to what a pupil who gives it is told.

    Raises:
        GhostError: The answer, or one of the mistakes, is no number or not among the choices.
    """

    @checks.known_keywords("keyword of a question")
    def __init__(
        self,
        text: str,
        *,
        answer: Answer,
        choices: Sequence[Answer] = (),
        game: AnyGame | None = None,
        explanation: str = "",
        hints: Sequence[str] = (),
        mistakes: Mapping[Any, str] | None = None,
    ) -> None:
        blank = Form.with_choices(choices)
        task = question_task(text, blank, hints, game)
        form = blank.with_answer(answer, explanation, checks.mapping(mistakes or {}, "mistakes"))
        self._task, self._form = replace(task, form=form), form
        self.text, self.hints = task.text, task.hints
        self.choices, self.explanation = form.choices, form.explanation
        self.answer = form.exact(answer, "The answer")

    def check(self, answer: Answer) -> Verdict:
        """Judges an answer. The result has `passed` and `message`, and is true if it is right.

        A decimal or a percentage is right when the true value rounds to it, and it has two
        significant figures or two decimal places. A fraction, a whole number, 0 and 1 must be
        exact. Raises GhostError for what is no number, or none of the choices.
        """
        return self._form.check(answer)

    def __repr__(self) -> str:
        return f"<Question: {shortened(self.text, 70)}>"

    def _ipython_display_(self) -> None:
        show_widget(self, lambda: widget_maker("QuestionWidget")(self))


def question_task(text: object, form: Form, hints: object, game: object) -> Task:
    if not (words := prose(text, "A question's text")):
        raise BadValue("A question needs some text.")
    tips = tuple(prose(hint, "A hint") for hint in several(hints, "hints"))
    task = Task("question", phrase("Question"), words, hints=tips, form=form)
    if game is None:
        return task
    if not isinstance(game, Game):
        raise BadValue(f"game must be a game, such as gw.TreasureHunters(), not {shown(game)}.")
    return replace(
        task, position=_as_it_is_seen(game), rests_on_luck=provenance_of(game).rests_on_luck
    )


def _as_it_is_seen(game: AnyGame) -> AnyGame:
    """The position without hidden cards, luck or later moves, which could give the answer away."""
    rules = rules_of(game)
    position = game_from(type(game), rules, rules.state_fitting(game.view(seat_to_show(game))), 0)
    position.names = game.names
    return position
