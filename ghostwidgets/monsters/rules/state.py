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
MAX_POINTS = 1000
MAX_RECIPE_STEPS = 4
STEP_FIELDS = 6
LUCK_LIMIT = 2**48
"""JavaScript holds a number of this size exactly."""


class Phase(IntEnum):
    LAY = 0
    RAID = 1
    EXIT = 2
    OVER = 3
    GIVE = 4


class Shape(IntEnum):
    SINGLE = 0
    SET = 1
    RUN = 2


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
    GIVE = 6


class Action(NamedTuple):
    """A decision. Parts that its kind has no use for are 0."""

    kind: int
    title: int
    """The top card of a lay, the face-up card that is taken, or the card that is given."""
    size: int
    """How many cards are laid."""
    rival: int
    """The seat that is raided, or given a card."""
    under: int
    """0 lays the first fitting titles in the hand under the top card. See `piles.spelled_out`."""


@dataclass(frozen=True, slots=True)
class Odds:
    """What the planner knows of each title before the deal. `bots/survey.py` works it out."""

    height: Annotated[list[float], AtMost(MAX_TITLES)]
    """From 0 for the lowest value to 1 for the highest."""
    hardness: Annotated[list[float], AtMost(MAX_TITLES)]
    """Its square."""
    has_worth: Annotated[list[int], AtMost(MAX_TITLES)]
    """Whether any step of its recipe has a `worth`."""
    seizing: Annotated[list[int], AtMost(MAX_TITLES)]
    """The lays that seize with it on top, as bits: see `prospects.Holding`."""

    # A pair for each title: if none of its conditions holds, and if they do.
    answers: Annotated[list[list[int]], AtMost(MAX_TITLES, 2)]
    """The lays that may be made on it, as bits."""
    answer_chance: Annotated[list[list[float]], AtMost(MAX_TITLES, 2)]
    """That an unseen card in a hand makes one of them possible."""
    capture_chance: Annotated[list[list[float]], AtMost(MAX_TITLES, 2)]
    """Likewise, for those that capture."""


@dataclass(slots=True)
class Setup:
    """The options, and the deck as tables by title."""

    players: int
    stalemate_turns: int
    titles: int
    cards: int
    value: Annotated[list[int], AtMost(MAX_TITLES)]
    copies: Annotated[list[int], AtMost(MAX_TITLES)]
    points: Annotated[list[int], AtMost(MAX_TITLES)]
    first_title: Annotated[list[int], AtMost(VALUES)]
    """For each value, the first title that is at least as high."""

    steps: Annotated[list[list[int]], AtMost(MAX_TITLES * MAX_RECIPE_STEPS, STEP_FIELDS)]
    """Each title's recipe. See `recipes.step_of`."""
    step_count: Annotated[list[int], AtMost(MAX_TITLES)]
    traits: Annotated[list[int], AtMost(MAX_TITLES)]
    """Of the steps that have no condition."""
    traits_if: Annotated[list[int], AtMost(MAX_TITLES)]
    """Of the others."""
    deck_traits: int
    knowers: int
    """1 for the public, and one more for each seat if cards can pass unseen. See `State.known`."""

    # For the bots.
    is_standard: bool
    """Whether this is the game that the expert learnt."""
    has_default_cards: bool
    """They have weights of their own, and the planner leaves out its `outlook`."""
    weights: MoveWeights
    odds: Odds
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
    """Who plays once the rest of this turn has been decided."""
    pending_capture: int
    """1 while a lay that captures waits for a decision of its recipe."""
    quiet_turns: int
    """Towards a stalemate."""
    turns: int
    reason: int

    next_lay: int
    """The traits that hold for the next lay on this stack."""
    shape: int
    """Of the last lay."""
    special: int
    """The title whose recipe waits for a decision."""
    steps_due: int
    """A bit for each of its steps that is not finished. The lowest is the one that waits."""
    decisions: int
    """How many that step has had."""
    receiver: int
    luck: int
    """Decides which card a blind take gets. It is as secret as the order of the draw deck."""

    stack: Annotated[list[int], AtMost(MAX_CARDS)]
    """Bottom first."""
    stack_size: int
    draw: Annotated[list[int], AtMost(MAX_CARDS)]
    """Bottom first."""
    draw_size: int

    hand: Annotated[list[list[int]], AtMost(MAX_SEATS, MAX_TITLES)]
    hand_by_value: Annotated[list[list[int]], AtMost(MAX_SEATS, VALUES)]
    hand_size: Annotated[list[int], AtMost(MAX_SEATS)]
    face_up: Annotated[list[list[int]], AtMost(MAX_SEATS, FACE_UP)]
    face_up_size: Annotated[list[int], AtMost(MAX_SEATS)]
    face_down: Annotated[list[list[int]], AtMost(MAX_SEATS, FACE_DOWN)]
    face_down_size: Annotated[list[int], AtMost(MAX_SEATS)]
    captured: Annotated[list[list[int]], AtMost(MAX_SEATS, MAX_TITLES)]
    bonus: Annotated[list[int], AtMost(MAX_SEATS)]
    burnt: Annotated[list[int], AtMost(MAX_TITLES)]
    known: Annotated[list[list[int]], AtMost((MAX_SEATS + 1) * MAX_SEATS, MAX_TITLES)]
    """The part of each hand that somebody can be sure of, at `knower * players + seat`.

    Knower 0 is the public, so `known[seat]` is what everybody remembers. Knower 1 is seat 0, and
    so on. What a seat knows of its own hand is not kept up to date.
    """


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
        next_lay=0,
        shape=Shape.SINGLE,
        special=0,
        steps_due=0,
        decisions=0,
        receiver=0,
        luck=0,
        stack=[0] * setup.cards,
        stack_size=0,
        draw=[0] * setup.cards,
        draw_size=0,
        hand=for_each_seat(setup.titles),
        hand_by_value=for_each_seat(VALUES),
        hand_size=[0] * setup.players,
        face_up=for_each_seat(FACE_UP),
        face_up_size=[0] * setup.players,
        face_down=for_each_seat(FACE_DOWN),
        face_down_size=[0] * setup.players,
        captured=for_each_seat(setup.titles),
        bonus=[0] * setup.players,
        burnt=[0] * setup.titles,
        known=[[0] * setup.titles for _ in range(setup.knowers * setup.players)],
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
        next_lay=state.next_lay,
        shape=state.shape,
        special=state.special,
        steps_due=state.steps_due,
        decisions=state.decisions,
        receiver=state.receiver,
        luck=state.luck,
        stack=pile(state.stack, state.stack_size),
        stack_size=state.stack_size,
        draw=pile(state.draw, state.draw_size),
        draw_size=state.draw_size,
        hand=[*map(list.copy, state.hand)],
        hand_by_value=[*map(list.copy, state.hand_by_value)],
        hand_size=state.hand_size.copy(),
        face_up=[*map(list.copy, state.face_up)],
        face_up_size=state.face_up_size.copy(),
        face_down=[*map(list.copy, state.face_down)],
        face_down_size=state.face_down_size.copy(),
        captured=[*map(list.copy, state.captured)],
        bonus=state.bonus.copy(),
        burnt=state.burnt.copy(),
        known=[*map(list.copy, state.known)],
    )
