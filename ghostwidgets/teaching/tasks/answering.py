"""An attempt that is answered in words: with a number, or with one of several choices."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, message_of, shown, suggestion
from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.wording.phrases import joined, listed, phrase
from ghostwidgets.teaching.tasks.attempt import MAY_CHANGE, Attempt, Steps, Verdict
from ghostwidgets.teaching.tasks.typed_numbers import (
    Number,
    for_any_reader,
    in_any_language,
    read_number,
    written,
)
from ghostwidgets.teaching.texts import LONGEST_LINE, MOST_ENTRIES, prose

PLAIN_WRONG = phrase("That is not the answer.")

_MOST_GROUPS = 50


@dataclass(frozen=True, eq=False)
class Form:
    """What a question takes: one of `choices`, or else a number. A pupil's copy has only those."""

    choices: tuple[str, ...]
    answer: str | Fraction | None = None
    written_answer: str = ""
    """As a class is shown it."""
    explanation: str = ""
    mistakes: Mapping[str | Fraction, str] = field(default_factory=dict)

    @classmethod
    def with_choices(cls, value: object) -> Form:
        choices = tuple(map(_choice_text, checks.sequence(value, "choices", MOST_ENTRIES)))
        different = {choice.casefold() for choice in choices if choice}
        if len(different) < len(choices) or len(choices) == 1:
            raise BadValue(f"choices needs two or more different entries, not {shown(value)}.")
        return cls(choices)

    def with_answer(self, answer: object, explanation: object, mistakes: Mapping[Any, Any]) -> Form:
        exact = self.exact(answer, "The answer")
        explained = {
            self.exact(wrong, "The mistake"): prose(words, "A mistake's explanation")
            for wrong, words in mistakes.items()
        }
        if exact in explained:
            raise BadValue(f"The answer {shown(answer)} is also among the mistakes.")
        return replace(
            self,
            answer=exact,
            written_answer=exact if isinstance(exact, str) else written(answer),
            explanation=prose(explanation, "explanation"),
            mistakes=explained,
        )

    def exact(self, value: object, what: str) -> str | Fraction:
        """A value that the teacher gave."""
        try:
            meant = self.read(value)
        except BadValue as error:
            advice = "" if self.choices else " For an answer in words, give choices=[...]."
            raise BadValue(f"{what} {error}{advice}") from None
        return meant if isinstance(meant, str) else meant.value

    def read(self, answer: object) -> str | Number:
        """The choice or the number that was meant, or a BadValue."""
        if not self.choices:
            return read_number(answer)
        wanted = _choice_text(answer).casefold()
        for choice in self.choices:
            if choice.casefold() == wanted:
                return choice
        choices = listed(map(repr, self.choices), "or")
        refusal = phrase("{answer} is not {choices}.", answer=shown(answer), choices=choices)
        raise BadValue(joined([refusal, suggestion(answer, self.choices)], ""))

    def tidied(self, typed: object, language: Language = ENGLISH) -> str:
        """A pupil's answer as it is kept. Raises BadValue if it cannot be read."""
        if not (text := " ".join(checks.plain_text(typed, "An answer", LONGEST_LINE).split())):
            raise BadValue(phrase("Type your answer first."))
        text = text if self.choices else in_any_language(text, language)
        meant = self.read(text)
        return meant if isinstance(meant, str) else text.lstrip("= ")

    def as_shown(self, answer: str) -> str:
        """An answer that was kept, for a screen or a page."""
        return answer if self.choices else for_any_reader(answer)

    def check(self, answer: object) -> Verdict:
        """Raises BadValue for what is no number, or none of the choices."""
        meant = self.read(answer)
        if self.answer is None:
            return Verdict(
                "recorded",
                joined(
                    [phrase("You said “{answer}”.", answer=self.as_shown(str(answer))), MAY_CHANGE]
                ),
            )
        if _fits(meant, self.answer):
            return Verdict("right", self.explanation or phrase("That is right."))
        for wrong, words in self.mistakes.items():
            if _fits(meant, wrong):
                return Verdict("wrong", words)
        if isinstance(meant, Number) and isinstance(self.answer, Fraction):
            return Verdict("wrong", meant.advice(self.answer) or PLAIN_WRONG)
        return Verdict("wrong", PLAIN_WRONG)

    def common_spellings(self, answers: Iterable[str]) -> dict[str, str]:
        """For each answer as it was written, the commonest way in which the class wrote the same.

        A decimal counts with the right answer, a listed mistake or another pupil's fraction that
        rounds to it. Raises BadValue for an answer that cannot be read.
        """
        meanings = {text: self.read(text) for text, _ in Counter(answers).most_common()}
        exact = [it.value for it in meanings.values() if isinstance(it, Number) and not it.margin]
        known = [self.answer, *self.mistakes, *exact[:_MOST_GROUPS]]
        groups = {text: _group(meant, known) for text, meant in meanings.items()}
        commonest = {group: text for text, group in reversed(groups.items())}
        return {text: commonest[group] for text, group in groups.items()}


class Answering(Attempt):
    def __init__(self, form: Form) -> None:
        self._form = form
        self._given: Steps = ()

    @property
    def steps(self) -> Steps:
        return self._given

    @property
    def decisions(self) -> Steps:
        return self._given

    def verdict(self) -> Verdict:
        return self._form.check(self._given[0]) if self._given else Verdict("started")

    def replay(self, steps: Sequence[str]) -> str:
        if len(steps) > 1:
            return phrase("An attempt at a question is one answer.")
        try:
            self._given = tuple(map(self._form.tidied, steps))
        except BadValue as error:
            return message_of(error)
        return ""


def _group(meant: str | Number, known: Sequence[str | Fraction | None]) -> str | Fraction | None:
    own = meant if isinstance(meant, str) else meant.value
    return next((value for value in known if _fits(meant, value)), own)


def _fits(meant: str | Number, value: str | Fraction | None) -> bool:
    if isinstance(meant, Number) and isinstance(value, Fraction):
        return meant.stands_for(value)
    return meant == value


def _choice_text(value: object) -> str:
    text = str(value) if isinstance(value, Real | Decimal) else value
    return " ".join(checks.plain_text(text, "A choice", LONGEST_LINE).split())
