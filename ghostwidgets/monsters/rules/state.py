"""What the rules work on. A card is the number of its title, and titles rise by value."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, NamedTuple

from ghostwidgets.core.engine import AtMost
from ghostwidgets.core.limits import MAX_CARDS, MAX_SEATS, MAX_TITLES
from ghostwidgets.monsters.bots.weights import MoveWeights

HIGHEST_NUMBER = 12
INFINITY = HIGHEST_NUMBER + 1
VALUES = INFINITY + 1

HAND = 3
FACE_UP = 2
FACE_DOWN = 3
CARDS_A_PLAYER = HAND + FACE_UP + FACE_DOWN
CARDS_TO_CAPTURE = 3
CURSE_CARDS = 2


class Phase(IntEnum):
    LAY = 0
    RAID = 1
    EXIT = 2
    OVER = 3


class Effect(IntEnum):
    NONE = 0
    AGAIN = 1
    REVERSE = 2
    SKIP = 3
    CURSE = 4
    RAID = 5
    SEIZE = 6
    GUARD = 7
    RESET = 8


class Reason(IntEnum):
    OUT = 0
    STALEMATE = 1


class ActionKind(IntEnum):
    SET = 0
    """A single card is a set of one."""
    RUN = 1
    PICK_UP = 2
    RAID = 3
    EXIT_UP = 4
    EXIT_DOWN = 5


class Action(NamedTuple):
    """A decision. Parts that its kind has no use for are 0."""

    kind: int
    title: int
    """The top card of a lay, or the face-up card that is taken."""
    size: int
    """How many cards are laid."""
    victim: int
    """The seat that is raided."""
    under: int
    """0 lays the first fitting titles in the hand under the top card. See `piles.spelled_out`."""


@dataclass(slots=True)
class Setup:
    """The options, and the deck as tables by title."""

    players: int
    stalemate_turns: int
    titles: int
    cards: int
    value: Annotated[list[int], AtMost(MAX_TITLES)]
    copies: Annotated[list[int], AtMost(MAX_TITLES)]
    effect: Annotated[list[int], AtMost(MAX_TITLES)]
    points: Annotated[list[int], AtMost(MAX_TITLES)]
    first_title: Annotated[list[int], AtMost(VALUES)]
    """For each value, the first title that is at least as high."""

    # For the planner.
    weights: MoveWeights
    average_points: float
    cards_a_point: float
    """One over the points, won or lost, of an average card."""


@dataclass(slots=True)
class State:
    """Piles whose order matters are lists with a size. The others count each title."""

    phase: int
    active: int
    direction: int
    next_seat: int
    """Who plays once the raid or the exit card has been chosen."""
    pending_capture: int
    """1 while a lay that captures waits for its raid."""
    quiet_turns: int
    """Towards a stalemate."""
    turns: int
    reason: int

    stack: Annotated[list[int], AtMost(MAX_CARDS)]
    """Bottom first."""
    stack_size: int
    draw: Annotated[list[int], AtMost(MAX_CARDS)]
    """Bottom first."""
    draw_size: int

    hand: Annotated[list[list[int]], AtMost(MAX_SEATS, MAX_TITLES)]
    hand_by_value: Annotated[list[list[int]], AtMost(MAX_SEATS, VALUES)]
    hand_size: Annotated[list[int], AtMost(MAX_SEATS)]
    remembered: Annotated[list[list[int]], AtMost(MAX_SEATS, MAX_TITLES)]
    """The part of each hand that everybody saw go in."""
    face_up: Annotated[list[list[int]], AtMost(MAX_SEATS, FACE_UP)]
    face_up_size: Annotated[list[int], AtMost(MAX_SEATS)]
    face_down: Annotated[list[list[int]], AtMost(MAX_SEATS, FACE_DOWN)]
    face_down_size: Annotated[list[int], AtMost(MAX_SEATS)]
    captured: Annotated[list[list[int]], AtMost(MAX_SEATS, MAX_TITLES)]


def empty_state(setup: Setup) -> State:
    """A table with no cards on it."""

    def for_each_seat(length: int) -> list[list[int]]:
        return [[0] * length for _ in range(setup.players)]

    return State(
        phase=Phase.LAY,
        active=0,
        direction=1,
        next_seat=0,
        pending_capture=0,
        quiet_turns=0,
        turns=0,
        reason=Reason.OUT,
        stack=[0] * setup.cards,
        stack_size=0,
        draw=[0] * setup.cards,
        draw_size=0,
        hand=for_each_seat(setup.titles),
        hand_by_value=for_each_seat(VALUES),
        hand_size=[0] * setup.players,
        remembered=for_each_seat(setup.titles),
        face_up=for_each_seat(FACE_UP),
        face_up_size=[0] * setup.players,
        face_down=for_each_seat(FACE_DOWN),
        face_down_size=[0] * setup.players,
        captured=for_each_seat(setup.titles),
    )


def copy_state(state: State) -> State:
    """A copy with zeros above the stack and the draw deck, where old cards linger."""

    def pile(cards: list[int], size: int) -> list[int]:
        return cards[:size] + [0] * (len(cards) - size)

    return State(
        phase=state.phase,
        active=state.active,
        direction=state.direction,
        next_seat=state.next_seat,
        pending_capture=state.pending_capture,
        quiet_turns=state.quiet_turns,
        turns=state.turns,
        reason=state.reason,
        stack=pile(state.stack, state.stack_size),
        stack_size=state.stack_size,
        draw=pile(state.draw, state.draw_size),
        draw_size=state.draw_size,
        hand=[*map(list.copy, state.hand)],
        hand_by_value=[*map(list.copy, state.hand_by_value)],
        hand_size=state.hand_size.copy(),
        remembered=[*map(list.copy, state.remembered)],
        face_up=[*map(list.copy, state.face_up)],
        face_up_size=state.face_up_size.copy(),
        face_down=[*map(list.copy, state.face_down)],
        face_down_size=state.face_down_size.copy(),
        captured=[*map(list.copy, state.captured)],
    )
