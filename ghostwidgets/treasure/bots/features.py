"""What the expert's network is told about a position between two turns, in the standard house.

Each group below has a feature for every combination of its values, and one of them is on. Hunters
are counted from the one whose turn is next. A change here needs scripts/train_treasure.py again.
"""

from __future__ import annotations

from ghostwidgets.core.network import NO_FEATURE, Features
from ghostwidgets.treasure.bots.planner import (
    cards_landing_in,
    is_one_short,
    missing_before,
    steps_home,
)
from ghostwidgets.treasure.rules.state import MAX_HUNTERS, Setup, SpecialCard, State

ROOMS, PLACES, JEWELS = 12, 36, 8
DANGERS = 4
"""A room has no ghost, one, two, or a haunting."""
SPARES = 6
"""From 1 to 6 more hauntings lose the game."""
LATE = 5
"""A jewel's rank is 1 if it may leave the house next, 2 if after that one, and at most LATE."""
LOADS = 3
"""A backpack is empty, has a jewel that may leave, or has one that must wait."""
MANY = 6
"""Larger counts are told as this one."""
BEYOND_A_ROLL, NOWHERE, LONG_WAY = 7, 8, 13
"""Distances in steps, as they are told."""

FEATURES = Features()
# For each room: ghosts × its card is in the pile × it has a jewel; and a numbered jewel's rank.
ROOM_CONTENTS = FEATURES.group(ROOMS, DANGERS, 2, 2)
ROOM_JEWEL_RANK = FEATURES.group(ROOMS, LATE + 1)
# For the whole house.
SPARE_AND_DELIVERED = FEATURES.group(SPARES, JEWELS + 1)
SPARE_AND_CROWDED_ROOMS = FEATURES.group(SPARES, MANY + 1)
SPARE_AND_HAUNTING_CARDS = FEATURES.group(SPARES, MANY + 1)
JEWELS_LYING_AND_CARRIED = FEATURES.group(JEWELS + 1, MAX_HUNTERS + 1)
FACE_DOWN_AND_NEXT_IS_FOUND = FEATURES.group(JEWELS + 1, 3)
DISCARDS = FEATURES.group(18)
LOCK_AND_LOCK_CARDS = FEATURES.group(3, 3, 3)
HOUSE_SLOTS = 7
# For each hunter.
PLACE_AND_LOAD = FEATURES.group(MAX_HUNTERS, PLACES, LOADS)
DANGER_COMPANY_CARRYING_CARD = FEATURES.group(MAX_HUNTERS, DANGERS, 2, 2, 2)
STEPS_TO_GOAL = FEATURES.group(MAX_HUNTERS, LONG_WAY + 1, LOADS + 1)
STEPS_TO_HAUNTING = FEATURES.group(MAX_HUNTERS, NOWHERE, 2)
STEPS_TO_WAITING_FRIEND = FEATURES.group(MAX_HUNTERS, NOWHERE, 2)
STEPS_TO_CROWDED_ROOM = FEATURES.group(MAX_HUNTERS, NOWHERE, 2)
STEPS_TO_FACE_DOWN = FEATURES.group(MAX_HUNTERS, NOWHERE, 2)
CARRIED_RANK_AND_MISSING = FEATURES.group(MAX_HUNTERS, LATE, LATE)
HUNTER_SLOTS = 8

FIRST_HOUSE_SLOT = 2 * ROOMS
FIRST_HUNTER_SLOT = FIRST_HOUSE_SLOT + HOUSE_SLOTS
SLOTS = FIRST_HUNTER_SLOT + MAX_HUNTERS * HUNTER_SLOTS


def describe(state: State, setup: Setup, slots: list[int]) -> None:
    """Fills the slots. Those of a fourth hunter who is not there are left alone."""
    # Sets of rooms, with a bit for each room.
    haunted = crowded = wanted = face_down = with_waiter = 0
    lying = hidden = crowds = haunting_cards = carried = 0
    next_is = 0  # 0: face down; 1: face up; 2: in a backpack.
    for room in range(ROOMS):
        contents = (room * DANGERS + danger_in(state, room)) * 2 + state.pile[room]
        slots[room] = ROOM_CONTENTS + contents * 2 + state.jewel[room]
        slots[ROOMS + room] = NO_FEATURE
        haunted |= state.haunted[room] << room
        if is_one_short(state, setup, room):
            crowded |= 1 << room
            crowds += 1
            haunting_cards += cards_landing_in(state, setup, room)[0]
        if state.jewel[room]:
            lying += 1
            number = state.jewel_number[room]
            if setup.numbered:
                slots[ROOMS + room] = ROOM_JEWEL_RANK + room * (LATE + 1) + rank_of(state, number)
            if setup.numbered and not number:
                face_down |= 1 << room
                hidden += 1
            elif not number or not missing_before(state, setup, number):
                wanted |= 1 << room
                next_is = max(next_is, int(rank_of(state, number) == 1))
    for hunter in range(setup.hunters):
        carried += state.carrying[hunter]
        with_waiter |= haunted & (1 << state.at[hunter])
        if rank_of(state, state.carried_number[hunter]) == 1:
            next_is = 2

    spare, slot = setup.hauntings_to_lose - state.hauntings - 1, FIRST_HOUSE_SLOT
    locks = (state.locked * 3 + state.pile[SpecialCard.BLUE.value]) * 3 + state.pile[
        SpecialCard.GREEN.value
    ]
    slots[slot] = SPARE_AND_DELIVERED + spare * (JEWELS + 1) + state.delivered
    slots[slot + 1] = SPARE_AND_CROWDED_ROOMS + spare * (MANY + 1) + min(MANY, crowds)
    slots[slot + 2] = SPARE_AND_HAUNTING_CARDS + spare * (MANY + 1) + min(MANY, haunting_cards)
    slots[slot + 3] = JEWELS_LYING_AND_CARRIED + lying * (MAX_HUNTERS + 1) + carried
    slots[slot + 4] = FACE_DOWN_AND_NEXT_IS_FOUND + hidden * 3 + next_is
    slots[slot + 5] = DISCARDS + min(17, state.discarded)
    slots[slot + 6] = LOCK_AND_LOCK_CARDS + locks

    rooms = (wanted or face_down, haunted, with_waiter, crowded, face_down)
    for order in range(setup.hunters):
        describe_hunter(state, setup, slots, order, rooms)


def describe_hunter(
    state: State, setup: Setup, slots: list[int], order: int, rooms: tuple[int, int, int, int, int]
) -> None:
    goals, haunted, with_waiter, crowded, face_down = rooms
    hunter = state.active + order
    if hunter >= setup.hunters:
        hunter -= setup.hunters
    place, carrying = state.at[hunter], state.carrying[hunter]
    rank = rank_of(state, state.carried_number[hunter])
    load = carrying + int(rank > 1)
    company = 0
    for other in range(setup.hunters):
        company |= int(other != hunter and state.at[other] == place)
    if not company:
        with_waiter &= ~(1 << place)

    slot = FIRST_HUNTER_SLOT + order * HUNTER_SLOTS
    slots[slot] = PLACE_AND_LOAD + (order * PLACES + place) * LOADS + load
    slots[slot + 1] = slots[slot + 7] = NO_FEATURE
    if place < ROOMS:
        room = ((order * DANGERS + danger_in(state, place)) * 2 + company) * 2 + carrying
        slots[slot + 1] = DANGER_COMPANY_CARRYING_CARD + room * 2 + state.pile[place]
    if goals and not carrying:
        steps, errand = steps_to_nearest(state, setup, place, goals), LOADS
    else:
        steps, errand = int(steps_home(state, setup, place)), load
    goal = order * (LONG_WAY + 1) + min(LONG_WAY, steps)
    slots[slot + 2] = STEPS_TO_GOAL + goal * (LOADS + 1) + errand
    own = order * NOWHERE * 2 + carrying
    slots[slot + 3] = nearness(state, setup, place, haunted, STEPS_TO_HAUNTING + own)
    slots[slot + 4] = nearness(state, setup, place, with_waiter, STEPS_TO_WAITING_FRIEND + own)
    slots[slot + 5] = nearness(state, setup, place, crowded, STEPS_TO_CROWDED_ROOM + own)
    slots[slot + 6] = nearness(state, setup, place, face_down, STEPS_TO_FACE_DOWN + own)
    if rank:
        missing = min(LATE - 1, missing_before(state, setup, state.carried_number[hunter]))
        slots[slot + 7] = CARRIED_RANK_AND_MISSING + (order * LATE + rank - 1) * LATE + missing


def danger_in(state: State, room: int) -> int:
    return state.ghosts[room] + (DANGERS - 1) * state.haunted[room]


def rank_of(state: State, number: int) -> int:
    """0 for a jewel that shows no number."""
    return min(LATE, number - state.delivered) if number else 0


def steps_to_nearest(state: State, setup: Setup, place: int, rooms: int) -> int:
    steps = LONG_WAY
    for room in range(ROOMS):
        away = setup.distance[state.locked][place][room]
        steps = min(steps, away if rooms >> room & 1 else LONG_WAY)
    return steps


def nearness(state: State, setup: Setup, place: int, rooms: int, first_feature: int) -> int:
    if not rooms:
        return NO_FEATURE
    return first_feature + 2 * min(BEYOND_A_ROLL, steps_to_nearest(state, setup, place, rooms))
