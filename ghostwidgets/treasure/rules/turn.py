"""A turn of Treasure Hunters: roll, ghost card, move, jewel, fight.

The cards are in ghosts.py, the ways through the house in walking.py and the ends in endings.py.
These functions run as they stand and compiled, so they keep to what numba knows.
"""

from __future__ import annotations

from ghostwidgets.core.engine import CHANCE, NOBODY, Log
from ghostwidgets.treasure.rules.endings import ends_now
from ghostwidgets.treasure.rules.ghosts import shuffle, turn_card
from ghostwidgets.treasure.rules.state import STAY, Action, EndReason, Face, Phase, Setup, State
from ghostwidgets.treasure.rules.walking import is_haunted, is_trapped, others_at, path_to


def deal(state: State, setup: Setup, seed: int) -> None:
    """setup: hunters outside, and the first ghosts and the jewels in their rooms."""
    state.phase = Phase.ROLL
    state.ending = EndReason.NONE
    state.turn = state.active = state.roll = 0
    state.delivered = state.hauntings = state.draws_left = 0
    for hunter in range(setup.hunters):
        state.at[hunter] = setup.outside
        state.carrying[hunter] = state.carried_number[hunter] = 0
    for room in range(setup.rooms):
        state.ghosts[room] = setup.starts_with_ghost[room]
        state.jewel[room] = setup.starts_with_jewel[room]
        state.haunted[room] = state.jewel_number[room] = 0
    shuffle(state, setup, None)


def seat_of(setup: Setup, hunter: int) -> int:
    """setup: players with more than one hunter alternate."""
    return hunter % setup.players


def to_play(state: State, setup: Setup) -> int:
    phase = state.phase
    if phase == Phase.MOVE or phase == Phase.TAKE:
        return seat_of(setup, state.active)
    return NOBODY if phase == Phase.OVER else CHANCE


def apply(state: State, setup: Setup, action: Action, log: Log | None) -> None:
    """turn-order: each step leads to the next phase in which there is something to do."""
    phase = state.phase
    if phase == Phase.ROLL:
        roll(state, setup, action.value, log)
    elif phase == Phase.CARD:
        turn_card(state, setup, action.value, log)
    elif phase == Phase.MOVE:
        move(state, setup, action.value, log)
        if not ends_now(state, setup, log):
            look_for_jewel(state, setup, log)
    elif phase == Phase.REVEAL:
        reveal(state, action.value, log)
        look_for_jewel(state, setup, log)
    elif phase == Phase.TAKE:
        take_or_leave(state, setup, action.value, log)
        if not ends_now(state, setup, log):
            look_for_battle(state, setup, log)
    else:
        battle(state, setup, action.value, action.second_face, log)
        next_hunter(state, setup)


def roll(state: State, setup: Setup, steps: int, log: Log | None) -> None:
    """roll: the die gives the steps, and a ghost on it turns over a card first."""
    state.roll = steps
    state.phase = Phase.CARD if setup.ghost_on_roll[steps] else Phase.MOVE
    if log is not None:
        log.append(("rolled", state.active, steps))


def move(state: State, setup: Setup, place: int, log: Log | None) -> None:
    hunter = state.active
    if place == STAY:
        if log is not None:
            log.append(("stayed", hunter, state.at[hunter], is_trapped(state, setup, hunter)))
        return
    if log is not None:
        log.append(("moved", hunter, tuple(path_to(state, setup, place))))
    state.at[hunter] = place
    if place == setup.outside and state.carrying[hunter]:
        deliver(state, log)
    if log is not None and is_trapped(state, setup, hunter):
        log.append(("trapped", hunter, place))


def deliver(state: State, log: Log | None) -> None:
    """deliver: a hunter who steps outside with a jewel delivers it."""
    state.delivered += 1
    if log is not None:
        log.append(("delivered", state.active, state.delivered))
    state.carrying[state.active] = state.carried_number[state.active] = 0


def is_face_down(state: State, setup: Setup, place: int) -> bool:
    return setup.numbered == 1 and has_jewel(state, setup, place) and state.jewel_number[place] == 0


def has_jewel(state: State, setup: Setup, place: int) -> bool:
    return place < setup.rooms and state.jewel[place] == 1


def look_for_jewel(state: State, setup: Setup, log: Log | None) -> None:
    """numbered-jewels, take: a jewel is turned face up, and an empty backpack may take it."""
    place = state.at[state.active]
    if is_face_down(state, setup, place):
        state.phase = Phase.REVEAL
    elif has_jewel(state, setup, place) and not state.carrying[state.active]:
        state.phase = Phase.TAKE
    else:
        look_for_battle(state, setup, log)


def reveal(state: State, number: int, log: Log | None) -> None:
    room = state.at[state.active]
    state.jewel_number[room] = number
    if log is not None:
        log.append(("revealed", state.active, room, number))


def take_or_leave(state: State, setup: Setup, takes: int, log: Log | None) -> None:
    """take: the jewel goes into the backpack, in a haunted room too, or is left."""
    hunter, room = state.active, state.at[state.active]
    if log is not None:
        log.append(("took" if takes else "left", hunter, room, state.jewel_number[room]))
        if takes and state.haunted[room]:
            log.append(("trapped", hunter, room))
    if takes:
        state.carrying[hunter] = 1
        state.carried_number[hunter] = state.jewel_number[room]
        state.jewel[room] = state.jewel_number[room] = 0


def battle_dice(state: State, setup: Setup, place: int) -> int:
    """fight, unhaunt: one die against ghosts, or two with company. A haunting needs company."""
    if place >= setup.rooms or not (state.ghosts[place] or state.haunted[place]):
        return 0
    if others_at(state, setup, place):
        return 2
    return 0 if state.haunted[place] else 1


def look_for_battle(state: State, setup: Setup, log: Log | None) -> None:
    place = state.at[state.active]
    if battle_dice(state, setup, place):
        state.phase = Phase.BATTLE
        return
    if log is not None and is_haunted(state, setup, place):
        log.append(("waited", state.active, place))
    next_hunter(state, setup)


def foes_removed(state: State, room: int, first: int, second: int) -> int:
    """fight, unhaunt: each ghost face removes a ghost, and any haunting face the haunting."""
    face = Face.HAUNTING if state.haunted[room] else Face.GHOST
    return min(state.ghosts[room] + state.haunted[room], int(first == face) + int(second == face))


def battle(state: State, setup: Setup, first: int, second: int, log: Log | None) -> None:
    room = state.at[state.active]
    removed = foes_removed(state, room, first, second)
    if state.haunted[room]:
        if log is not None:
            log.append(("fought_haunting", state.active, room, first, second, removed == 1))
        if removed:
            unhaunt(state, setup, room, log)
    else:
        state.ghosts[room] -= removed
        if log is not None:
            log.append(("fought", state.active, room, first, second, removed, state.ghosts[room]))


def unhaunt(state: State, setup: Setup, room: int, log: Log | None) -> None:
    """unhaunt: no ghosts come back, and a jewel there stays."""
    state.haunted[room] = 0
    state.hauntings -= 1
    if log is not None:
        for hunter in range(setup.hunters):
            if state.at[hunter] == room and state.carrying[hunter]:
                log.append(("freed", hunter, room))


def next_hunter(state: State, setup: Setup) -> None:
    """turn-order: every hunter rolls on its turn, also when trapped or waiting outside."""
    state.active = state.active + 1 if state.active + 1 < setup.hunters else 0
    state.turn += 1
    state.roll = 0
    state.phase = Phase.ROLL
