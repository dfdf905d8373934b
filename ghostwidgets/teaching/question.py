"""A question whose answer is a number or one of several choices."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any, NamedTuple

from ghostwidgets.core import checks
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.game import AnyGame, Game, game_from, timeline_of
from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.core.wording.words import listed
from ghostwidgets.teaching.showing import show_widget, widget_maker
from ghostwidgets.teaching.texts import LONGEST_LINE, MOST_ENTRIES, prose, several, shortened
from ghostwidgets.teaching.typed_numbers import Number, read_number, written

Answer = str | int | float | Fraction | Decimal

PLAIN_WRONG = "That is not the answer."

_MOST_GROUPS = 50


@dataclass(frozen=True)
class Feedback:
    """What a pupil is told about an answer. It is true if the answer is right."""

    passed: bool
    message: str

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return f"{'✓' if self.passed else '✗'} {self.message}"


@dataclass(frozen=True)
class Asked:
    """The part of a question that a pupil may see. `game` holds only what `seat` knows."""

    text: str
    choices: tuple[str, ...]
    hints: tuple[str, ...]
    game: AnyGame | None

    @classmethod
    def checked(cls, text: object, choices: object, hints: object, game: object) -> Asked:
        if not (words := prose(text, "A question's text")):
            raise BadValue("A question needs some text.")
        tips = tuple(prose(hint, "A hint") for hint in several(hints, "hints"))
        return cls(words, _choices(choices), tips, None if game is None else _position(game))

    @property
    def seat(self) -> Seat:
        return "public" if self.game is None else _viewer(self.game)

    def read(self, answer: object) -> str | Number:
        """The choice or the number that was meant, or a BadValue."""
        if not self.choices:
            return read_number(answer)
        wanted = _choice_text(answer).casefold()
        for choice in self.choices:
            if choice.casefold() == wanted:
                return choice
        advice = suggestion(answer, self.choices)
        raise BadValue(f"{shown(answer)} is not {listed(map(repr, self.choices), 'or')}.{advice}")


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
        self._asked = Asked.checked(text, choices, hints, game)
        self.text, self.choices = self._asked.text, self._asked.choices
        self.hints = self._asked.hints
        self.explanation = prose(explanation, "explanation")
        self.answer = self._exact(answer, "The answer")
        self._written = self.answer if isinstance(self.answer, str) else written(answer)
        self._mistakes = {
            self._exact(wrong, "The mistake"): prose(words, "A mistake's explanation")
            for wrong, words in checks.mapping(mistakes or {}, "mistakes").items()
        }
        if self.answer in self._mistakes:
            raise BadValue(f"The answer {shown(answer)} is also among the mistakes.")

    def _exact(self, value: object, what: str) -> str | Fraction:
        try:
            meant = self._asked.read(value)
        except BadValue as error:
            advice = "" if self.choices else " For an answer in words, give choices=[...]."
            raise BadValue(f"{what} {error}{advice}") from None
        return meant if isinstance(meant, str) else meant.value

    def check(self, answer: Answer) -> Feedback:
        """Judges an answer. The result has `passed` and `message`, and is true if it is right.

        A decimal or a percentage is right when the true value rounds to it. A fraction or a whole
        number must be exact. Raises GhostError for what is no number, or none of the choices.
        """
        meant = self._asked.read(answer)
        if _fits(meant, self.answer):
            return Feedback(True, self.explanation or "That is right.")
        for wrong, words in self._mistakes.items():
            if _fits(meant, wrong):
                return Feedback(False, words)
        if isinstance(meant, Number) and isinstance(self.answer, Fraction):
            as_percentage = Number(meant.value / 100, (meant.margin or Fraction(1, 2)) / 100)
            if meant.value > 1 and as_percentage.stands_for(self.answer):
                return Feedback(False, "If that is a percentage, put % after it.")
            if Number(meant.value, 3 * meant.margin).stands_for(self.answer):
                return Feedback(False, "Close. Check how you rounded, or give a fraction.")
        return Feedback(False, PLAIN_WRONG)

    def __repr__(self) -> str:
        return f"<Question: {shortened(self.text, 70)}>"

    def _ipython_display_(self) -> None:
        show_widget(self, lambda: widget_maker("QuestionWidget")(self))


def asked_of(question: Question) -> Asked:
    return question._asked


def written_answer(question: Question) -> str:
    """The right answer, to show to a class."""
    return question._written


class Tally(NamedTuple):
    """One answer, however it was written, and how many gave it."""

    answer: str
    pupils: int
    feedback: Feedback


def tallied(question: Question, answers: Iterable[Iterable[str]]) -> list[Tally]:
    """Counts a class's answers, given as a list for each pupil. The commonest comes first."""
    by_pupil = [list(own) for own in answers]
    spellings = common_spellings(question, (text for own in by_pupil for text in own))
    counts = Counter(
        spelling for own in by_pupil for spelling in dict.fromkeys(spellings[text] for text in own)
    )
    return [Tally(text, count, question.check(text)) for text, count in counts.most_common()]


def common_spellings(question: Question, answers: Iterable[str]) -> dict[str, str]:
    """For each answer as it was written, the commonest way in which the class wrote the same.

    A decimal counts with the right answer, a listed mistake or another pupil's fraction that
    rounds to it. Raises BadValue for an answer that cannot be read.
    """
    meanings = {text: question._asked.read(text) for text, _ in Counter(answers).most_common()}
    exact = [
        meant.value for meant in meanings.values() if isinstance(meant, Number) and not meant.margin
    ]
    known = [question.answer, *question._mistakes, *exact[:_MOST_GROUPS]]
    groups = {text: _group(meant, known) for text, meant in meanings.items()}
    spellings = {group: text for text, group in reversed(groups.items())}  # The commonest wins.
    return {text: spellings[group] for text, group in groups.items()}


def _group(meant: str | Number, known: Sequence[str | Fraction]) -> str | Fraction:
    own = meant if isinstance(meant, str) else meant.value
    return next((value for value in known if _fits(meant, value)), own)


def _fits(meant: str | Number, value: str | Fraction) -> bool:
    if isinstance(meant, Number) and isinstance(value, Fraction):
        return meant.stands_for(value)
    return meant == value


def _choice_text(value: object) -> str:
    text = str(value) if isinstance(value, Real | Decimal) else value
    return " ".join(checks.plain_text(text, "A choice", LONGEST_LINE).split())


def _choices(value: object) -> tuple[str, ...]:
    choices = tuple(map(_choice_text, checks.sequence(value, "choices", MOST_ENTRIES)))
    different = {choice.casefold() for choice in choices if choice}
    if len(different) < len(choices) or len(choices) == 1:
        raise BadValue(f"choices needs two or more different entries, not {shown(value)}.")
    return choices


def _viewer(game: AnyGame) -> Seat:
    if game.outcome:
        return "all"
    return "public" if game.to_play is None else game.to_play


def _position(game: object) -> AnyGame:
    """Without hidden cards, luck or later moves, any of which could give the answer away."""
    if not isinstance(game, Game):
        raise BadValue(f"game must be a game, such as gw.TreasureHunters(), not {shown(game)}.")
    rules = timeline_of(game).rules
    position = game_from(type(game), rules, rules.state_fitting(game.view(_viewer(game))), 0)
    position.names = game.names
    return position
