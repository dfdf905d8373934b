"""What a move does, one short function a rule. `legal.py` says which moves there are.

These run as plain Python in a notebook and compiled in a simulation, where `log` is None.
"""

from __future__ import annotations

from ghostwidgets.core.engine import NOBODY, Log
from ghostwidgets.monsters.rules import moving, piles, recipes, traits
from ghostwidgets.monsters.rules.moving import Cause
from ghostwidgets.monsters.rules.scoring import all_scores
from ghostwidgets.monsters.rules.seats import neighbour
from ghostwidgets.monsters.rules.state import (
    CARDS_TO_CAPTURE,
    HAND,
    Action,
    ActionKind,
    Phase,
    Reason,
    Setup,
    Shape,
    State,
)


def to_play(state: State, setup: Setup) -> int:
    return NOBODY if state.phase == Phase.OVER else state.active


def apply(state: State, setup: Setup, action: Action, log: Log | None) -> None:
    """A lay resolves in this order: cards down, special rule, capture, draw, exit card or end."""
    if state.phase == Phase.LAY:
        state.turns += 1
        state.quiet_turns += 1
        if action.kind == ActionKind.PICK_UP:
            pick_up(state, setup, log)
            return
        lay(state, setup, action, log)
    elif state.phase == Phase.EXIT:
        take_exit_card(state, setup, action, log)
    else:
        decide(state, setup, action, log)
    if state.steps_due:
        recipes.carry_out(state, setup, log)
        if state.steps_due:
            return
    if state.pending_capture:
        capture(state, log)
    fill_hands(state, setup, log)


def lay(state: State, setup: Setup, action: Action, log: Log | None) -> None:
    bottom = state.stack_size
    state.pending_capture = 1 if captures(state, setup, action) else 0
    if log is not None:
        is_guarded = is_stopped_by_guard(state, setup, action)
    piles.put_down(state, setup, action)
    if log is not None:
        log.append(("laid", state.active, action.kind, *state.stack[bottom : state.stack_size]))
        if is_guarded:
            log.append(("guarded", state.active, state.stack[bottom - 1]))
    following = neighbour(state, setup, state.active)
    state.next_seat = state.active if state.pending_capture else following
    state.next_lay, state.shape = 0, shape_of(action)
    if setup.step_count[action.title] > 0:
        state.steps_due = recipes.steps_that_apply(
            setup, action.title, state.shape, state.stack_size
        )
        state.special = action.title if state.steps_due else 0


def shape_of(action: Action) -> int:
    if action.kind == ActionKind.RUN:
        return int(Shape.RUN)
    return int(Shape.SET) if action.size > 1 else int(Shape.SINGLE)


def lay_traits(state: State, setup: Setup, action: Action) -> int:
    """The traits of the steps that a lay would set off."""
    title = action.title
    if setup.traits_if[title] == 0:
        return setup.traits[title]
    steps = recipes.steps_that_apply(setup, title, shape_of(action), state.stack_size + action.size)
    return recipes.traits_of(setup, title, steps)


def catches(state: State, setup: Setup, action: Action) -> bool:
    """Three or more cards capture the stack, and so does `seize`, unless `burn` comes first."""
    found = lay_traits(state, setup, action)
    return (action.size >= CARDS_TO_CAPTURE or found & traits.SEIZE > 0) and not found & traits.BURN


def captures(state: State, setup: Setup, action: Action) -> bool:
    """A lay made on a `guard` captures nothing."""
    return not state.next_lay & traits.GUARD and catches(state, setup, action)


def is_stopped_by_guard(state: State, setup: Setup, action: Action) -> bool:
    return state.next_lay & traits.GUARD > 0 and catches(state, setup, action)


def decide(state: State, setup: Setup, action: Action, log: Log | None) -> None:
    """The raid or the gift that a step of a recipe has asked for."""
    if action.kind == ActionKind.GIVE:
        moving.give_face_up(state, setup, action.rival, action.title, log)
    else:
        place = piles.take_face_up(state, action.rival, action.title)
        state.captured[state.active][action.title] += 1
        state.quiet_turns = 0
        if log is not None:
            log.append(("raided", state.active, action.rival, action.title, place))
    if state.steps_due:  # A position names no recipe for a raid that is its last step.
        state.decisions += 1
    state.phase = Phase.LAY


def capture(state: State, log: Log | None) -> None:
    if log is not None:
        log.append(("captured", state.active, *state.stack[: state.stack_size]))
    moving.clear_stack(state, state.captured[state.active])
    state.pending_capture = 0


def fill_hands(state: State, setup: Setup, log: Log | None) -> None:
    """Rules `draw`, `exit` and `out`: for the player, then for rivals who may have lost cards."""
    seat, first_empty = state.active, NOBODY
    for _ in range(setup.players if setup.deck_traits & traits.PASSES_UNSEEN else 1):
        if state.hand_size[seat] < HAND and state.draw_size > 0:
            moving.draw(state, setup, seat, HAND - state.hand_size[seat], Cause.SHORT_HAND, log)
        if state.hand_size[seat] == 0:
            if state.face_up_size[seat] + state.face_down_size[seat] == 0:
                state.active = seat
                end_game(state, setup, Reason.OUT, log)
                return
            if first_empty == NOBODY:
                first_empty = seat
        seat = neighbour(state, setup, seat)
    if first_empty == NOBODY:
        end_turn(state, setup, log)
    else:
        state.phase = Phase.EXIT
        state.active = first_empty


def pick_up(state: State, setup: Setup, log: Log | None) -> None:
    if log is not None:
        log.append(("picked_up", state.active, *state.stack[: state.stack_size]))
    for place in range(state.stack_size):
        piles.add_in_plain_sight(state, setup, state.active, state.stack[place])
    state.stack_size = state.next_lay = 0
    state.next_seat = neighbour(state, setup, state.active)
    end_turn(state, setup, log)


def take_exit_card(state: State, setup: Setup, action: Action, log: Log | None) -> None:
    seat = state.active
    if action.kind == ActionKind.EXIT_UP:
        title = action.title
        place = piles.take_face_up(state, seat, title)
        piles.add_in_plain_sight(state, setup, seat, title)
    else:
        title, place = piles.take_face_down(state, seat), 0
        piles.add_to_hand(state, setup, seat, title)
    state.quiet_turns = 0
    if log is not None:
        log.append(("took_exit", seat, title, action.kind == ActionKind.EXIT_UP, place))


def end_turn(state: State, setup: Setup, log: Log | None) -> None:
    if state.quiet_turns >= setup.stalemate_turns:
        end_game(state, setup, Reason.STALEMATE, log)
    else:
        state.phase = Phase.LAY
        state.active = state.next_seat


def end_game(state: State, setup: Setup, reason: Reason, log: Log | None) -> None:
    state.phase = Phase.OVER
    state.reason = reason
    if log is not None:
        log.append(("ended", state.active, reason, state.quiet_turns))
        log.append(("scored", *all_scores(state, setup)))


def turns(state: State) -> int:
    return state.turns


def reason(state: State) -> int:
    return state.reason
