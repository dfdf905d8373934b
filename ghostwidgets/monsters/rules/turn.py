"""What a move does, one short function a rule. `legal.py` says which moves there are.

These run as plain Python in a notebook and compiled in a simulation, where `log` is None.
"""

from __future__ import annotations

from ghostwidgets.core.engine import NOBODY, Log
from ghostwidgets.monsters.rules import piles
from ghostwidgets.monsters.rules.scoring import all_scores
from ghostwidgets.monsters.rules.state import (
    CARDS_TO_CAPTURE,
    CURSE_CARDS,
    HAND,
    Action,
    ActionKind,
    Effect,
    Phase,
    Reason,
    Setup,
    State,
)


def to_play(state: State, setup: Setup) -> int:
    return NOBODY if state.phase == Phase.OVER else state.active


def apply(state: State, setup: Setup, action: Action, log: Log | None) -> None:
    if state.phase == Phase.LAY:
        state.turns += 1
        state.quiet_turns += 1
        if action.kind == ActionKind.PICK_UP:
            pick_up(state, setup, log)
        else:
            lay(state, setup, action, log)
    elif state.phase == Phase.RAID:
        raid(state, setup, action, log)
    else:
        take_exit_card(state, setup, action, log)


def lay(state: State, setup: Setup, action: Action, log: Log | None) -> None:
    """A lay resolves in this order: cards down, special rule, and then `finish_lay`."""
    bottom = state.stack_size
    state.pending_capture = 1 if captures(state, setup, action) else 0
    piles.put_down(state, setup, action)
    if log is not None:
        log.append(("laid", state.active, action.kind, *state.stack[bottom : state.stack_size]))
        if catches(setup, action) and not state.pending_capture:
            log.append(("guarded", state.active, state.stack[bottom - 1]))
    special(state, setup, action.title, log)
    if state.phase == Phase.LAY:
        finish_lay(state, setup, log)


def finish_lay(state: State, setup: Setup, log: Log | None) -> None:
    """Capture, draw, exit card or end, next player."""
    seat = state.active
    if state.pending_capture:
        capture(state, setup, log)
    if state.hand_size[seat] < HAND and state.draw_size > 0:
        draw(state, setup, seat, HAND - state.hand_size[seat], log)
    if state.hand_size[seat] > 0:
        end_turn(state, setup, log)
    elif state.face_up_size[seat] + state.face_down_size[seat] > 0:
        state.phase = Phase.EXIT
    else:
        end_game(state, setup, Reason.OUT, log)


def catches(setup: Setup, action: Action) -> bool:
    """Three or more cards capture the stack, and so does `seize`."""
    return action.size >= CARDS_TO_CAPTURE or setup.effect[action.title] == Effect.SEIZE


def captures(state: State, setup: Setup, action: Action) -> bool:
    """A lay made on a `guard` captures nothing."""
    return catches(setup, action) and not tops_stack(state, setup, Effect.GUARD)


def tops_stack(state: State, setup: Setup, effect: Effect) -> bool:
    return state.stack_size > 0 and setup.effect[state.stack[state.stack_size - 1]] == effect


def neighbour(state: State, setup: Setup, seat: int) -> int:
    """The next seat in the direction of play."""
    seat += state.direction
    if seat < 0:
        return setup.players - 1
    return 0 if seat == setup.players else seat


def seat_after(state: State, setup: Setup, effect: int) -> int:
    """Who plays next. The capturer starts the new stack, so `again` and `skip` add nothing."""
    if state.pending_capture or effect == Effect.AGAIN:
        return state.active
    following = neighbour(state, setup, state.active)
    return neighbour(state, setup, following) if effect == Effect.SKIP else following


def special(state: State, setup: Setup, title: int, log: Log | None) -> None:
    """The special rule of the lay's top card. `guard` and `reset` act on the next lay."""
    effect = setup.effect[title]
    if effect == Effect.REVERSE:
        state.direction = -state.direction
    state.next_seat = seat_after(state, setup, effect)
    if effect == Effect.NONE:
        return
    following = neighbour(state, setup, state.active)
    acts = has_effect(state, setup, effect)
    if log is not None:
        log.append(("special", state.active, title, following, state.direction, acts))
    if effect == Effect.CURSE and acts:
        draw(state, setup, following, CURSE_CARDS, log)
    elif effect == Effect.RAID and acts:
        state.phase = Phase.RAID


def has_effect(state: State, setup: Setup, effect: int) -> bool:
    """Whether the special rule of the card just laid changes anything."""
    if effect == Effect.CURSE:
        return state.draw_size > 0
    if effect == Effect.RAID:
        return can_raid(state, setup)
    if effect == Effect.SEIZE:
        return state.pending_capture == 1
    return effect == Effect.REVERSE or state.pending_capture == 0


def can_raid(state: State, setup: Setup) -> bool:
    for seat in range(setup.players):
        if seat != state.active and state.face_up_size[seat] > 0:
            return True
    return False


def raid(state: State, setup: Setup, action: Action, log: Log | None) -> None:
    place = piles.take_face_up(state, action.victim, action.title)
    state.captured[state.active][action.title] += 1
    state.quiet_turns = 0
    if log is not None:
        log.append(("raided", state.active, action.victim, action.title, place))
    finish_lay(state, setup, log)


def capture(state: State, setup: Setup, log: Log | None) -> None:
    if log is not None:
        log.append(("captured", state.active, *state.stack[: state.stack_size]))
    for place in range(state.stack_size):
        state.captured[state.active][state.stack[place]] += 1
    state.stack_size = 0
    state.pending_capture = 0
    state.quiet_turns = 0


def draw(state: State, setup: Setup, seat: int, wanted: int, log: Log | None) -> None:
    """Up to `wanted` cards, from a draw deck that is not empty."""
    before = state.draw_size
    for _ in range(min(wanted, before)):
        piles.add_to_hand(state, setup, seat, piles.take_from_draw(state))
    state.quiet_turns = 0
    if log is not None:
        log.append(
            ("drew", seat, seat != state.active, *state.draw[state.draw_size : before][::-1])
        )


def pick_up(state: State, setup: Setup, log: Log | None) -> None:
    if log is not None:
        log.append(("picked_up", state.active, *state.stack[: state.stack_size]))
    for place in range(state.stack_size):
        piles.add_in_plain_sight(state, setup, state.active, state.stack[place])
    state.stack_size = 0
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
    end_turn(state, setup, log)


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
