"""The interpreter: carries out the recipe of a lay's top card, one step after another."""

from __future__ import annotations

from ghostwidgets.core.engine import Log, switch
from ghostwidgets.monsters.rules.seats import nth_target
from ghostwidgets.monsters.rules.state import MAX_RECIPE_STEPS, Phase, Setup, State
from ghostwidgets.monsters.rules.steps import hands, order, points, stack
from ghostwidgets.monsters.rules.steps.kind import Condition, Step

CLASSIC_KINDS = (
    *(order.AGAIN, order.REVERSE, order.SKIP, stack.GUARD, stack.RESET),
    *(points.RAID, stack.SEIZE, hands.CURSE),
)
"""Those of the default deck."""
KINDS = (
    *CLASSIC_KINDS,
    *(hands.DRAWS, hands.SHOWS_HAND, hands.SWAP_HANDS, hands.GIVE, hands.TAKE),
    *(*stack.BINDINGS, stack.BURN, points.SCORE),
)
"""In the rulebook's order. No file holds these numbers, so a new kind may go anywhere."""

rule_of_kind = switch([kind.rule for kind in KINDS])
worth_of_kind = switch([kind.worth for kind in KINDS])


def step_of(setup: Setup, title: int, place: int) -> Step:
    row = setup.steps[title * MAX_RECIPE_STEPS + place]
    return Step(row[0], row[1], row[2], row[3], row[4], row[5])


def waiting_step(state: State, setup: Setup) -> Step:
    """The first that is due. There must be one."""
    place = 0
    while not state.steps_due >> place & 1:
        place += 1
    return step_of(setup, state.special, place)


def steps_that_apply(setup: Setup, title: int, shape: int, stack_size: int) -> int:
    """A bit for each step of the title's recipe whose condition holds, the lay being down."""
    found = 0
    for place in range(setup.step_count[title]):
        step = step_of(setup, title, place)
        is_open = step.condition == Condition.NONE or step.condition == Condition.STACK
        if (is_open or step.condition == shape) and stack_size >= step.least:
            found |= 1 << place
    return found


def traits_of(setup: Setup, title: int, steps: int) -> int:
    found = 0
    for place in range(setup.step_count[title]):
        if steps >> place & 1:
            found |= step_of(setup, title, place).trait
    return found


def carry_out(state: State, setup: Setup, log: Log | None) -> None:
    """Carries out the steps that are due, until one of them asks for a decision."""
    title = state.special
    for place in range(setup.step_count[title]):
        if state.steps_due >> place & 1:
            step = step_of(setup, title, place)
            if log is not None:
                start, target = len(log), nth_target(state, setup, step.who, 0)
            outcome = rule_of_kind(step.kind, state, setup, step, log)
            if log is not None and state.decisions == 0:  # Once, and before all that it did.
                details = (step, target, state.direction, outcome)
                log.insert(start, ("special", state.active, title, *details))
            if state.phase != Phase.LAY:
                return
            state.steps_due ^= 1 << place
            state.decisions = 0
    state.special = state.receiver = state.decisions = 0
