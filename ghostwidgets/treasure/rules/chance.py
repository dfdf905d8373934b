"""What a seed brings at each chance step."""

from __future__ import annotations

from ghostwidgets.core.luck import Purpose, luck
from ghostwidgets.treasure.rules.state import DIE_SIDES, NO_DIE, Action, Phase, Setup, State
from ghostwidgets.treasure.rules.turn import battle_dice, is_face_down


def chance(state: State, setup: Setup, seed: int) -> Action:
    phase = state.phase
    if phase == Phase.ROLL:
        return Action(phase, 1 + luck(seed, state.turn, Purpose.ROLL, 0) % DIE_SIDES, NO_DIE)
    if phase == Phase.CARD:
        return Action(phase, top_card(state, setup, seed), NO_DIE)
    if phase == Phase.REVEAL:
        return Action(phase, hidden_number(state, setup, seed), NO_DIE)
    first = battle_face(setup, luck(seed, state.turn, Purpose.BATTLE, 0))
    if battle_dice(state, setup, state.at[state.active]) == 1:
        return Action(phase, first, NO_DIE)
    second = battle_face(setup, luck(seed, state.turn, Purpose.BATTLE, 1))
    return Action(phase, min(first, second), max(first, second))


def top_card(state: State, setup: Setup, seed: int) -> int:
    # The discards grow with each card of a turn, so they serve as the count within it.
    depth = luck(seed, state.turn, Purpose.CARD, state.discarded) % pile_size(state, setup)
    card = 0
    while depth >= state.pile[card]:
        depth -= state.pile[card]
        card += 1
    return card


def pile_size(state: State, setup: Setup) -> int:
    return setup.deck_size - state.discarded


def battle_face(setup: Setup, throw: int) -> int:
    side = throw % setup.battle_sides
    face = 0
    while side >= setup.sides_showing[face]:
        side -= setup.sides_showing[face]
        face += 1
    return face


def is_unseen(state: State, setup: Setup, number: int) -> bool:
    """Whether the jewel with this number still lies face down."""
    for hunter in range(setup.hunters):
        if state.carried_number[hunter] == number:
            return False
    for room in range(setup.rooms):
        if state.jewel_number[room] == number:
            return False
    return number > state.delivered


def hidden_number(state: State, setup: Setup, seed: int) -> int:
    """The seed lines up the face-down rooms, and the unseen numbers, and pairs them off.

    Turning a jewel takes one pair out of the lines, so the order of visits changes nothing.
    """
    own = luck(seed, 0, Purpose.JEWEL, state.at[state.active])
    rooms_ahead = 0
    for room in range(setup.rooms):
        if is_face_down(state, setup, room) and luck(seed, 0, Purpose.JEWEL, room) < own:
            rooms_ahead += 1
    numbers = [
        (luck(seed, 1, Purpose.JEWEL, number), number)
        for number in range(1, setup.jewels + 1)
        if is_unseen(state, setup, number)
    ]
    for ticket, number in numbers:
        numbers_ahead = 0
        for other_ticket, _ in numbers:
            numbers_ahead += other_ticket < ticket
        if numbers_ahead == rooms_ahead:
            return number
    return numbers[0][1]  # Only if two tickets of 62 bits are equal.
