"""Steps that change who plays next. A capturer starts the new stack, whatever they say."""

from __future__ import annotations

from ghostwidgets.core.engine import Log
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.seats import Who, neighbour
from ghostwidgets.monsters.rules.state import Setup, State
from ghostwidgets.monsters.rules.steps.kind import (
    ACTS,
    ADDS_NOTHING,
    IDLE,
    Sign,
    Step,
    StepKind,
    rule_text,
)


def again(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    state.next_seat = state.active
    return IDLE if state.pending_capture else ACTS


AGAIN = StepKind(
    "again",
    again,
    Sign(
        "#1f8a55", "M 7 -9 L 8.5 -1.5 L 1 -2.5 Z", "M 6.5 3 C 3 10 -7 8 -7 0 C -7 -6 -1 -9 4 -5.5"
    ),
    phrase("Take another turn"),
    rule_text("again", phrase("Special rule: again"), phrase("You take another turn.")),
    trait=traits.AGAIN,
    told=phrase("{card}: {name} takes another turn."),
    idle=(ADDS_NOTHING,),
    deed=phrase("{name} takes another turn."),
)


def reverse(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    state.direction = -state.direction
    if state.next_seat != state.active:
        state.next_seat = neighbour(state, setup, state.active)
    return ACTS


REVERSE = StepKind(
    "reverse",
    reverse,
    Sign(
        "#2673c4",
        "M 3 -8 L 9 -4 L 3 0 Z M -3 8 L -9 4 L -3 0 Z",
        "M -7 -4 L 3 -4 M 7 4 L -3 4",
    ),
    phrase("Reverse the order"),
    rule_text("reverse", phrase("Special rule: reverse"), phrase("The order of play is reversed.")),
    trait=traits.REVERSE,
    who=Who.PREVIOUS,
    told={
        1: phrase("{card}: play reverses, and now goes clockwise."),
        -1: phrase("{card}: play reverses, and now goes anticlockwise."),
    },
    deed=phrase("Play turns round to {target}."),
)


def skip(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    """It comes after a recipe's other steps, which may change whom it passes over."""
    if state.next_seat == state.active:
        return IDLE if state.pending_capture else IDLE + 1
    state.next_seat = neighbour(state, setup, state.next_seat)
    return ACTS


SKIP = StepKind(
    "skip",
    skip,
    Sign("#c8501e", "M -8 -6 L -1 0 L -8 6 Z M -1 -6 L 6 0 L -1 6 Z", "M 7 -6 L 7 6"),
    phrase("Next player misses a turn"),
    rule_text("skip", phrase("Special rule: skip"), phrase("The next player misses a turn.")),
    trait=traits.SKIP,
    who=Who.FOLLOWING,
    told=phrase("{card}: {target} misses a turn."),
    idle=(ADDS_NOTHING, phrase("{card}: {name} plays next anyway, so nobody is left to skip.")),
    deed=phrase("{target} misses a turn."),
)
