"""What a step of a recipe is, and what a kind of step must say about itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from ghostwidgets.core.engine import Log
from ghostwidgets.core.wording.phrases import Phrase, phrase
from ghostwidgets.core.wording.ruletext import RuleText, Sentence
from ghostwidgets.monsters.rules.seats import Who
from ghostwidgets.monsters.rules.state import Action, Setup, State

ACTS = 0
IDLE = 1
"""A rule returns ACTS, or why it changed nothing: 1 for the first of its kind's `idle` words."""

# Translators: {card} is a card's title, and {words} is a rule that is printed on it.
ADDS_NOTHING = phrase("{card}: “{words}” adds nothing to a capture.")
_QUOTED = phrase("{card}: {words}.")
_USED = phrase("The card’s rule “{words}” is carried out.")


class Condition(IntEnum):
    """SET and RUN are those of `Shape`."""

    NONE = 0
    SET = 1
    RUN = 2
    STACK = 3


class Step(NamedTuple):
    """Such as "if set: next draws 2"."""

    kind: int
    """Its place in `recipes.KINDS`."""
    trait: int
    who: int
    number: int
    condition: int
    least: int
    """How many cards `Condition.STACK` asks for."""


class Sign(NamedTuple):
    """A white glyph on a disc of radius 14, as SVG paths around its centre."""

    colour: str
    filled: str = ""
    lines: str = ""
    cuts: str = ""
    """Lines in the disc's colour, on top."""
    cut_width: float = 2
    letters: str = ""


def no_worth(state: State, setup: Setup, step: Step, lay: Action) -> float:
    """For a step that the planner values by its trait."""
    return 0.0


@dataclass(frozen=True, eq=False)
class StepKind:
    """One word of the recipes' vocabulary.

    Its phrases may hold the step's number as {count}, or with a true minus sign as {number}. Those
    of a step that is carried out may also hold the seats {name} and {target}, and the card's own
    {words}. In the log they have its title too, as {card}.
    """

    form: str
    """As it is typed, with WHO and N for what varies."""
    rule: Callable[[State, Setup, Step, Log | None], int]
    """Carries it out. To ask for a decision it sets the phase, and is called again after it."""
    sign: Sign
    on_card: Phrase | Mapping[Who, Phrase]
    """With a WHO in the form, there are words for each that is allowed."""
    text: RuleText
    """For the rulebook."""
    worth: Callable[[State, Setup, Step, Action], float] = no_worth
    """What the planner gives for it, before the lay is made.

    It needs no weight of its own: `weights.step_points` is for each average card that it gains.
    """
    trait: int = 0
    who: Who = Who.PLAYER
    """If the form has no WHO."""
    numbers: range = range(1, 21)
    told: Phrase | Mapping[int, Phrase] = _QUOTED
    """In the log. There may be words for each direction of play."""
    idle: tuple[Phrase, ...] = ()
    """In the log, for each reason why it may change nothing."""
    in_vain: str = ""
    """On the Lay button, if it would change nothing."""
    deed: Phrase | None = _USED
    """Among a hint's reasons. None if they tell of it anyway."""


def rule_text(id: str, title: str, *sentences: str) -> RuleText:
    """The published rules list no special rule, so every sentence is a ruling."""
    marked = tuple(Sentence(sentence, "Ruling") for sentence in sentences)
    return RuleText(id, title, marked)
