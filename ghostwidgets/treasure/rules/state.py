"""What the rules work on: whole numbers and lists of them, which numba can compile.

A place is a number: first the rooms in letter order, then the hallway squares, then the outside.
A yes or no is 1 or 0.
"""

from __future__ import annotations

from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Annotated, Any, NamedTuple

from ghostwidgets.core.engine import AtMost
from ghostwidgets.core.limits import MAX_ROOMS, MAX_SQUARES
from ghostwidgets.treasure.bots.weights import Weights

MAX_HUNTERS = 4
MAX_PLACES = MAX_ROOMS + MAX_SQUARES + 1
DIE_SIDES = 6
FAR = 999
"""The distance to a place that cannot be reached."""
STAY = -1
"""The destination of a hunter who does not move."""


class Phase(IntEnum):
    ROLL = 0
    CARD = 1
    MOVE = 2
    REVEAL = 3
    TAKE = 4
    BATTLE = 5
    OVER = 6


class SpecialCard(IntEnum):
    """The cards that name no room. A room's card has the number of its room."""

    SHUFFLE = MAX_ROOMS
    DRAW2 = MAX_ROOMS + 1
    DRAW3 = MAX_ROOMS + 2
    BLUE = MAX_ROOMS + 3
    GREEN = MAX_ROOMS + 4


class Lock(IntEnum):
    NONE = 0
    BLUE = 1
    GREEN = 2


PASSAGES_OPEN = len(Lock)
"""The ways through a house are numbered by the lock, plus this if the passages are open."""
WAYS = 2 * len(Lock)


class Face(IntEnum):
    GHOST = 0
    HAUNTING = 1
    BLANK = 2


class EndReason(IntEnum):
    NONE = -1
    ESCAPED = 0
    OVERRUN = 1
    ALL_TRAPPED = 2
    DEADLOCK = 3


REASONS = ("escaped", "overrun", "all-trapped", "deadlock")
CARD_KINDS = MAX_ROOMS + len(SpecialCard)
MAX_DECK = CARD_KINDS + 2  # There are two lock cards of each colour.
NO_DIE = -1


class Action(NamedTuple):
    """A step: a roll, a card, a place or STAY, a jewel's number, take (1) or leave, or a face."""

    phase: int
    value: int
    second_face: int
    """In a battle with two dice, and NO_DIE otherwise."""


PerHunter = Annotated[list[int], AtMost(MAX_HUNTERS)]
PerRoom = Annotated[list[int], AtMost(MAX_ROOMS)]
PerCard = Annotated[list[int], AtMost(CARD_KINDS)]
Routes = Annotated[list[list[list[int]]], AtMost(WAYS, MAX_PLACES, MAX_PLACES)]


@dataclass(slots=True)
class Setup:
    """The options and the house. Nothing here changes during a game."""

    players: int
    hunters: int
    rooms: int
    outside: int
    """The last place."""
    jewels: int
    numbered: int
    hauntings_to_lose: int
    ghosts_to_haunt: int
    ghost_on_roll: Annotated[list[int], AtMost(DIE_SIDES + 1)]
    ghost_sides: int
    battle_sides: int
    sides_showing: Annotated[list[int], AtMost(len(Face))]
    deck_size: int
    deck: PerCard
    starts_with_ghost: PerRoom
    starts_with_jewel: PerRoom
    ways_on_roll: Annotated[list[int], AtMost(DIE_SIDES + 1)]
    """PASSAGES_OPEN for a roll that opens a passage, and otherwise 0."""
    passage_sides: int
    """How many rolls do."""

    # The shortest ways through an empty house, by [ways][start].
    distance: Routes
    previous: Routes
    """The place that the shortest way passes last, before it reaches each place."""
    nearest: Routes
    """The places in order of distance, beginning with the start itself."""
    within: Annotated[list[list[list[int]]], AtMost(WAYS, MAX_PLACES, DIE_SIDES + 1)]
    """How many of `nearest` are at most so many steps away."""

    # For the bots.
    standard: int
    """1 for the basic or the advanced game as published: what the expert was trained on."""
    weights: Weights
    to_room: Annotated[list[list[list[float]]], AtMost(len(Lock), MAX_PLACES, MAX_ROOMS)]
    """Steps by [lock][start], before the die is rolled. A passage that may be shut adds some."""
    to_outside: Annotated[list[list[float]], AtMost(len(Lock), MAX_PLACES)]


@dataclass(slots=True)
class State:
    phase: int
    turn: int
    """How many turns have been finished."""
    active: int
    roll: int
    """0 until the die is rolled."""
    ending: int
    delivered: int
    hauntings: int
    locked: int
    draws_left: int
    """How many more cards a Draw card demands."""
    discarded: int
    discards: Annotated[list[int], AtMost(MAX_DECK)]
    """The first `discarded` entries, oldest first."""
    pile: PerCard
    """How many of each card are left. Their order is not decided until one is turned."""
    at: PerHunter
    carrying: PerHunter
    carried_number: PerHunter
    """0 unless the hunter carries a numbered jewel."""
    ghosts: PerRoom
    haunted: PerRoom
    jewel: PerRoom
    jewel_number: PerRoom
    """0 unless a numbered jewel lies face up."""


_FIELDS = tuple(field.name for field in fields(State))


def blank_state(setup: Setup) -> State:
    """Lists of the right lengths, for `rules.deal` to fill."""
    lengths = {"discards": setup.deck_size, "pile": CARD_KINDS}
    lengths |= dict.fromkeys(("at", "carrying", "carried_number"), setup.hunters)
    lengths |= dict.fromkeys(("ghosts", "haunted", "jewel", "jewel_number"), setup.rooms)
    values: list[Any] = [[0] * lengths[name] if name in lengths else 0 for name in _FIELDS]
    return State(*values)


def copy_state(state: State) -> State:
    """Field by field, which takes half as long as a loop over them."""
    return State(
        phase=state.phase,
        turn=state.turn,
        active=state.active,
        roll=state.roll,
        ending=state.ending,
        delivered=state.delivered,
        hauntings=state.hauntings,
        locked=state.locked,
        draws_left=state.draws_left,
        discarded=state.discarded,
        discards=state.discards.copy(),
        pile=state.pile.copy(),
        at=state.at.copy(),
        carrying=state.carrying.copy(),
        carried_number=state.carried_number.copy(),
        ghosts=state.ghosts.copy(),
        haunted=state.haunted.copy(),
        jewel=state.jewel.copy(),
        jewel_number=state.jewel_number.copy(),
    )
