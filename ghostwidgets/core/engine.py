"""The compilable part of a game: plain functions that run both as Python and under numba.

A state and a set-up (the options, and the tables of the house or deck) are slotted dataclasses
of ints, floats and fixed-length lists. A list is as long as this house or deck needs, and is
annotated with the most it can need, which sizes the compiled record:

    hand: Annotated[list[list[int]], AtMost(MAX_SEATS, MAX_TITLES)]

So the functions must never ask such a list for its length, nor iterate over it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from enum import IntEnum
from types import ModuleType
from typing import Any, Generic, NamedTuple, TypeVar

from ghostwidgets.core.network import Network
from ghostwidgets.core.wording.names import Naming

CHANCE = -1
NOBODY = -2

State = TypeVar("State")
Setup = TypeVar("Setup")
Action = TypeVar("Action")
Result = TypeVar("Result")

Log = list[tuple[Any, ...]]
"""What a step did, as hashable tuples that hold every secret. Compiled code passes None."""


class BuiltInBot(IntEnum):
    RANDOM = 0
    GREEDY = 1
    PLANNER = 2
    EXPERT = 3


class AtMost:
    """The largest size of a list field, one number for each dimension."""

    def __init__(self, *shape: int) -> None:
        self.shape = shape


def copies(state: State, count: int) -> list[State]:
    """Spare states, to fill by `copy_into`. Compiled, each lives only as long as the list does."""
    return [deepcopy(state) for _ in range(count)]


def switch(cases: Sequence[Callable[..., Result]]) -> Callable[..., Result]:
    """A function that calls `cases[number](*arguments)`, which compiled code cannot write."""

    def call(number: int, *arguments: Any) -> Result:
        return cases[number](*arguments)

    vars(call)["cases"] = cases
    return call


@dataclass(frozen=True)
class SearchEffort:
    """How a look-ahead spends its time in this game."""

    candidates: int
    """How many moves of the shortlist it tries."""
    playouts: int
    """For each of them."""
    turns: int
    """After which a playout is cut off and valued by `estimate`; 0 plays to the end."""
    own_bot: str = "planner"
    """Who plays on in the searching seat."""
    opponents: tuple[str, ...] = ("planner",)
    """Nobody knows how well the other seats play, so they are imagined as each of these in turn."""
    caution: float = 0.6
    """The share of its 95% margin that a rival's lead must clear, lest noise overrule the bot."""
    widest_gap: float = 1
    """A move that the expert thinks worse than its choice by more than this is not tried."""


class Margins(NamedTuple):
    """How far a network's figures may be out. tests/benchmarks/expert.py checks them."""

    chance: float
    """19 of 20 true chances are within this, on the scale of asin(√chance). Near 50% that is the
    usual scale."""
    lead: float
    """The same for the difference between two moves near 50%, where some of the error cancels."""


@dataclass(frozen=True, eq=False)
class Expert(Generic[State, Setup, Action]):
    """What a game's trained bot can tell at once, as plain Python, from what a seat knows."""

    other_bots: Callable[[int, State, Setup, int], Action]
    """`Engine.bot_action` with the planner in the expert's place, which compiles far sooner."""
    networks: tuple[Callable[[], Network], ...]
    """Each `stored_network` that compiled code calls."""
    is_trained_for: Callable[[Setup], bool]
    """Where it is not, it plays as the planner, and `ranking`, `chance` and `search` are unused."""
    ranking: Callable[[State, Setup], list[tuple[Action, float]]]
    """Every legal decision with the mover's win chance after it, the expert's own choice first."""
    chance: Callable[[State, Setup, int], float]
    """A seat's win chance at any step of an unfinished game, if the expert plays every seat."""
    search: SearchEffort
    explain: Callable[[State, Setup, Action, Any, Naming], str]
    """(state, setup, action, the mover's view, naming): what the move does, trained or not."""
    margins: Callable[[State, Setup, float], Margins]
    """Around this chance. It may read only what everybody sees."""


@dataclass(frozen=True, eq=False)
class Engine(Generic[State, Setup, Action]):
    """An action is a named tuple of ints. A seed or a luck is an int of 62 bits."""

    modules: tuple[ModuleType, ...]
    """Every function defined in these can be compiled, and is."""
    reasons: tuple[str, ...]
    search: SearchEffort

    deal: Callable[[State, Setup, int], None]
    """Overwrites any state with the ordinary set-up for this seed."""
    redeal: Callable[[State, Setup, int, int], None]
    """(seat, seed): deals again what the seat cannot know. Seat NOBODY is the public."""
    copy_into: Callable[[State, State, Setup], None]
    """(target, source, setup)"""
    to_play: Callable[[State, Setup], int]
    """A seat, CHANCE, or NOBODY once the game is over."""
    chance: Callable[[State, Setup, int], Action]
    """What this seed brings at a chance step."""
    bot_action: Callable[[int, State, Setup, int], Action]
    """(a BuiltInBot, state, setup, luck)"""
    apply: Callable[[State, Setup, Action, Log | None], None]
    """Carries out a legal action, in place."""
    shortlist: Callable[[State, Setup], list[Action]]
    """The legal decisions, the most promising first, judged by what the seat knows."""

    turns: Callable[[State], int]
    """How many turns have been played."""
    reason: Callable[[State], int]
    """The index in `reasons` of what ended the game."""
    win_share: Callable[[State, Setup, int], float]
    """A seat's share of the win at the end: 1 for each of a winning team, split on a tie."""
    score: Callable[[State, Setup, int], int]
    """A seat's score as things stand. A team scores the jewels that it has delivered."""
    estimate: Callable[[State, Setup, int], float]
    """How promising a state is for a seat, from 0 to 1, where the expert was trained."""
    tally: Callable[[State, Setup, list[int]], None]
    """Adds one to each of MAX_ROOMS counts that a heat map should show for this state."""

    expert: Expert[State, Setup, Action] | None = None
    bots: tuple[str, ...] = tuple(bot.name.lower() for bot in BuiltInBot)
