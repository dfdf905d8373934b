"""Recipes as text: reading "next draws 1; skip", and the words that a step is shown in."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache, reduce
from operator import or_

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.limits import MAX_CARDS
from ghostwidgets.core.wording.phrases import Phrase, Place, joined, listed, phrase
from ghostwidgets.monsters.model.labels import with_full_stop
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.recipes import CLASSIC_KINDS, KINDS
from ghostwidgets.monsters.rules.seats import Who
from ghostwidgets.monsters.rules.state import MAX_RECIPE_STEPS
from ghostwidgets.monsters.rules.steps.kind import Condition, Step, StepKind

Recipe = tuple[Step, ...]

_CONDITIONS = {
    Condition.NONE: "",
    Condition.SET: "if set: ",
    Condition.RUN: "if run: ",
    Condition.STACK: "if stack has N: ",
}
_CONDITIONS_ON_CARD = {
    # Translators: on a card. {words} is a rule, such as "Take another turn".
    Condition.SET: phrase("If a set: {words}"),
    Condition.RUN: phrase("If a run: {words}"),
    Condition.STACK: phrase("If the stack has {least}+: {words}"),
}
_STACK_SIZES = range(1, MAX_CARDS + 1)
_NAMED = (Who.PLAYER, Who.NEXT, Who.PREVIOUS, Who.OTHERS)
_NUMBER = r"[+-]?\s*\d{1,9}"
_TOKEN = re.compile(r"[+-]?\d+|[^\W\d]+|\S")
_PLURAL_VERB = re.compile(r"(others\s*)(?:(draw)(?![a-z])|(show)\s*hands?)")
_THOUSAND = re.compile(r"(?<!\d)1[,. ]000\b")
_WRONG_JOIN = re.compile(r"\s*(?:,\s*and\b|,|\band\b)\s*")
_CLOSE = 0.6
_LONGEST_COMPARED = 100


@lru_cache(maxsize=1024)
def read_recipe(text: str) -> Recipe:
    """The steps of lower-case text. Raises BadValue, with the word and the nearest valid step."""
    parts = [" ".join(part.split()) for part in text.split(";") if part.strip()]
    if len(parts) > MAX_RECIPE_STEPS:
        raise BadValue(f"It has {len(parts)} steps, and the limit is {MAX_RECIPE_STEPS}.")
    return tuple(map(_read_step, parts))


def recipe_text(recipe: Recipe) -> str:
    return "; ".join(map(step_text, recipe))


def step_text(step: Step) -> str:
    """The one way in which a step is written down."""
    condition = _CONDITIONS[Condition(step.condition)].replace("N", str(step.least))
    form = kind_of(step).form.replace("N", str(step.number))
    return condition + form.replace("WHO", Who(step.who).name.lower())


def kind_of(step: Step) -> StepKind:
    return KINDS[step.kind]


def in_order(recipe: Recipe) -> Recipe:
    """As the steps are carried out. Whom a skip passes over depends on all the others."""
    return tuple(sorted(recipe, key=lambda step: step.trait == traits.SKIP))


def traits_among(steps: Iterable[Step]) -> int:
    return reduce(or_, (step.trait for step in steps), 0)


def is_classic(recipe: Recipe) -> bool:
    """Whether it is at most one of the default deck's special rules."""
    return len(recipe) < 2 and all(
        kind_of(step) in CLASSIC_KINDS and not step.condition for step in recipe
    )


@lru_cache(maxsize=1024)
def on_card(step: Step) -> str:
    """Such as "If a set: Next player draws 2"."""
    forms = kind_of(step).on_card
    words = filled_in(forms if isinstance(forms, str) else forms[Who(step.who)], step)
    condition = _CONDITIONS_ON_CARD.get(Condition(step.condition))
    return condition.filled(words=words, least=step.least) if condition else words


def in_sentences(recipe: Recipe) -> str:
    """All that a card says."""
    return joined(with_full_stop(on_card(step)) for step in recipe)


def filled_in(words: Phrase, step: Step, /, **places: Place) -> str:
    """A kind's words for this step. `places` are the names, and may replace the figures."""
    return words.filled(
        **{"count": step.number, "number": str(step.number).replace("-", "−"), **places}
    )


@cache
def _pattern(form: str) -> re.Pattern[str]:
    who = "|".join(each.name.lower() for each in _NAMED)
    parts = {"WHO": f"(?P<who>{who})", "N": f"(?P<number>{_NUMBER})"}
    return re.compile("".join(parts.get(word, word) + r"\s*" for word in _TOKEN.findall(form)))


def _read_step(typed: str) -> Step:
    text = _PLURAL_VERB.sub(lambda it: it[1] + ("draws" if it[2] else "shows hand"), typed)
    text = _THOUSAND.sub("1000", text)
    for condition, start in reversed(_CONDITIONS.items()):
        if begun := _pattern(start).match(text):
            for place, kind in enumerate(KINDS):
                if found := _pattern(kind.form).fullmatch(text, begun.end()):
                    who, number = _who(found, kind), _number(found, kind.numbers)
                    least = _number(begun, _STACK_SIZES)
                    return Step(place, kind.trait, who.value, number, condition.value, least)
    raise BadValue(_why_unreadable(text[:_LONGEST_COMPARED]))


def _who(found: re.Match[str], kind: StepKind) -> Who:
    if isinstance(kind.on_card, str):
        return kind.who
    who = Who[found["who"].upper()]
    if who not in kind.on_card:
        allowed = listed((each.name.lower() for each in kind.on_card), "or")
        mended = found.string.replace(found["who"], "next")
        raise BadValue(
            f"The word {found['who']!r} means whoever lays the card, so here it must be {allowed}. "
            f"Did you mean {mended!r}?"
        )
    return who


def _number(found: re.Match[str], allowed: range) -> int:
    if "number" not in found.re.groupindex:
        return 0
    number = int(found["number"].replace(" ", ""))
    if number not in allowed:
        text, (start, end) = found.string, found.span("number")
        mended = f"{text[:start].rstrip()} {_within(number, allowed)}{text[end:]}"
        raise BadValue(
            f"The number {number} must be from {allowed[0]} to {allowed[-1]}. "
            f"Did you mean {mended!r}?"
        )
    return number


def _within(number: int, allowed: range) -> int:
    return min(max(number, allowed[0]), allowed[-1])


def _why_unreadable(text: str) -> str:
    if join := _WRONG_JOIN.search(text):
        with suppress(BadValue):
            if len(meant := read_recipe(_WRONG_JOIN.sub(";", text))) > 1:
                return (
                    f"The word {shown(join[0].strip())} does not fit there. Steps are joined by a "
                    f"semicolon. Did you mean {recipe_text(meant)!r}?"
                )
    likeness = {
        each: difflib.SequenceMatcher(None, text, each).ratio() for each in _steps_like(text)
    }
    nearest = max(likeness, key=likeness.__getitem__)
    typed, wanted = _TOKEN.findall(text), _TOKEN.findall(nearest)
    change, start, *_ = next(
        (
            each
            for each in difflib.SequenceMatcher(None, typed, wanted).get_opcodes()
            if each[0] != "equal"
        ),
        ("replace", 0),
    )
    if change != "insert":
        cause = f"The word {shown(typed[start])} does not fit there."
    elif start:
        cause = f"Something is missing after {shown(typed[start - 1])}."
    else:
        cause = f"Something is missing before {shown(typed[0])}."
    if "," in text or "and" in typed or text.startswith(nearest + " "):
        cause += " Steps are joined by a semicolon."
    if likeness[nearest] >= _CLOSE:
        return f"{cause} Did you mean {nearest!r}?"
    return (
        f"{cause} The nearest step is {nearest!r}. The steps are "
        f"{listed(kind.form for kind in KINDS)}. Leave the effect empty for none."
    )


def _steps_like(text: str) -> Iterator[str]:
    """Every valid step, with the numbers that this text holds."""
    numbers = [int(each) for each in re.findall(r"-?\d{1,9}", text)] or [1]
    for condition in _CONDITIONS:
        least = _within(numbers[0], _STACK_SIZES)
        for place, kind in enumerate(KINDS):
            for who in [kind.who] if isinstance(kind.on_card, str) else kind.on_card:
                number = _within(numbers[-1], kind.numbers)
                yield step_text(Step(place, kind.trait, who, number, condition, least))
