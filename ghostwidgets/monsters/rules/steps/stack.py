"""Steps that decide what becomes of the stack, and what may be laid on it."""

from __future__ import annotations

from ghostwidgets.core.engine import Log
from ghostwidgets.core.wording.phrases import Phrase, phrase
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.moving import clear_stack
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

_BURNT = phrase("{card}: the stack is burnt already.")


def seize(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    """By its trait, `turn.captures` has seen to it already."""
    if state.pending_capture:
        return ACTS
    may_burn = (setup.traits[state.special] | setup.traits_if[state.special]) & traits.BURN
    return IDLE + 1 if may_burn else IDLE


SEIZE = StepKind(
    "seize",
    seize,
    Sign(
        "#c22f35",
        "M -3.5 -6.8 Q -3.5 2.6 -8.6 6.8 Q -6.9 0 -3.5 -6.8 Z "
        "M 3.2 -8.4 Q 3.2 3.2 -3.2 8.4 Q -1 0 3.2 -8.4 Z "
        "M 8.6 -6.8 Q 8.6 2.6 3.5 6.8 Q 5.2 0 8.6 -6.8 Z",
    ),
    phrase("Capture the stack"),
    rule_text(
        "seize",
        phrase("Special rule: seize"),
        phrase("Your lay captures the stack, however few cards you laid."),
    ),
    trait=traits.SEIZE,
    told=phrase("{card}: this lay seizes the stack."),
    idle=(
        phrase("{card}: the guard stops it from seizing the stack."),
        phrase("{card}: this time it cannot seize the stack."),
    ),
    deed=None,
)


def burn(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    if state.stack_size == 0:
        return IDLE
    if log is not None:
        log.append(("burnt", state.active, *state.stack[: state.stack_size]))
    clear_stack(state, state.burnt)
    return ACTS


BURN = StepKind(
    "burn",
    burn,
    Sign(
        "#d9480f",
        "M 1 -10 Q 2 -5 5.5 -2 Q 9 2 6.5 6 Q 4.5 9 0 9 Q -4.5 9 -6.5 6 Q -8.5 2 -5 -3.5 "
        "Q -4.5 -0.5 -2.5 0 Q -4 -6 1 -10 Z",
        cuts="M 0 5.6 L 0.6 3.8",
        cut_width=3.6,
    ),
    phrase("Burn the stack"),
    rule_text(
        "burn",
        phrase("Special rule: burn"),
        phrase(
            "The whole stack leaves the game, with the cards you just laid, and counts for nobody."
        ),
        phrase("That leaves nothing to capture, even for three cards or a seize."),
        phrase("So the next player starts the new stack."),
        phrase("Like a capture, a burn starts the count towards a stalemate afresh."),
    ),
    trait=traits.BURN,
    idle=(_BURNT,),
    deed=phrase("{name} burns the stack."),
)


def hold_for_next_lay(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    if state.stack_size == 0:
        return IDLE + 1
    state.next_lay |= step.trait
    return IDLE if state.pending_capture else ACTS


_NO_NEXT_LAY = (ADDS_NOTHING, _BURNT)

GUARD = StepKind(
    "guard",
    hold_for_next_lay,
    Sign(
        "#55607f",
        "M 0 -9 Q 4 -6 7.5 -6 Q 8 5 0 9.5 Q -8 5 -7.5 -6 Q -4 -6 0 -9 Z",
        cuts="M 0 -5 L 0 5",
    ),
    phrase("A lay on this captures nothing"),
    rule_text(
        "guard",
        phrase("Special rule: guard"),
        phrase("While this card tops the stack, no lay on it captures, not even by seize."),
    ),
    trait=traits.GUARD,
    told=phrase("{card}: a lay made on it captures nothing."),
    idle=_NO_NEXT_LAY,
    deed=phrase("The stack is guarded from the next lay."),
)

RESET = StepKind(
    "reset",
    hold_for_next_lay,
    Sign("#0f8487", "M -5.5 -2 L 5.5 -2 L 0 4 Z", "M 0 -8 L 0 -2 M -5.6 6.9 L 5.6 6.9"),
    phrase("Anything may be laid on this"),
    rule_text(
        "reset",
        phrase("Special rule: reset"),
        phrase("While this card tops the stack, anything may be laid on it."),
    ),
    trait=traits.RESET,
    told=phrase("{card}: anything may be laid on it."),
    idle=_NO_NEXT_LAY,
    deed=phrase("Any card may follow."),
)

_NEXT_LAY = rule_text(
    "next-lay",
    phrase("Special rule: next lay"),
    phrase("The next lay on this card must be as the card says, whoever makes it."),
    phrase("Odd, even and lower are about its first card, and infinity is neither odd nor even."),
    phrase("Lower means lower than this card, and takes the place of equal or higher."),
    phrase("A reset on the same card lifts equal or higher, and nothing else."),
    phrase("Whoever cannot meet all that the card asks picks up the stack, and that ends it."),
)


def binding(word: str, trait: int, on_card: Phrase, sign: Sign) -> StepKind:
    form = f"next lay {word}"
    return StepKind(
        form, hold_for_next_lay, sign, on_card, _NEXT_LAY, trait=trait, idle=_NO_NEXT_LAY
    )


_BLUE = "#34469b"
BINDINGS = (
    binding("odd", traits.ODD, phrase("Next lay must be odd"), Sign(_BLUE, letters="1·3")),
    binding("even", traits.EVEN, phrase("Next lay must be even"), Sign(_BLUE, letters="2·4")),
    binding(
        "lower",
        traits.LOWER,
        phrase("Next lay must be lower"),
        Sign(_BLUE, lines="M -6 -6 L 0 -1 L 6 -6 M -6 2 L 0 7 L 6 2"),
    ),
    binding(
        "single",
        traits.SINGLE,
        phrase("Next lay must be one card"),
        Sign(_BLUE, "M -4.5 -7 L 4.5 -7 L 4.5 7 L -4.5 7 Z"),
    ),
    binding(
        "set",
        traits.SET,
        phrase("Next lay must be a set"),
        Sign(
            _BLUE,
            "M -8 -5.5 L -1.5 -5.5 L -1.5 5.5 L -8 5.5 Z M 8 -5.5 L 1.5 -5.5 L 1.5 5.5 L 8 5.5 Z",
        ),
    ),
    binding(
        "run",
        traits.RUN,
        phrase("Next lay must be a run"),
        Sign(_BLUE, lines="M -6 6 L -6 3 M 0 6 L 0 -1.5 M 6 6 L 6 -6"),
    ),
)
