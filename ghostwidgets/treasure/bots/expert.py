"""The expert tries each move by the rules, and asks a network how the end of the turn looks.

Reveals and battles are averaged by their odds, and a jewel is taken if that looks better.
scripts/train_treasure.py makes the networks.
"""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.core.engine import copies
from ghostwidgets.core.network import (
    NO_FEATURE,
    Memory,
    Network,
    evaluate,
    logistic,
    new_memory,
    stored_network,
)
from ghostwidgets.treasure.bots.features import LATE, SLOTS, describe
from ghostwidgets.treasure.bots.planner import chance_of
from ghostwidgets.treasure.rules.chance import is_unseen
from ghostwidgets.treasure.rules.measures import copy_into, win_share
from ghostwidgets.treasure.rules.state import NO_DIE, Action, Face, Phase, Setup, State
from ghostwidgets.treasure.rules.turn import apply, battle_dice

BASIC = stored_network("ghostwidgets.treasure", "basic.net")
ADVANCED = stored_network("ghostwidgets.treasure", "advanced.net")

HASTE = 0.1
"""How much an early win counts. With none, the expert dawdles in a game that is as good as won."""

# The spare states, one for each step of a turn that is tried.
_AFTER_BATTLE, _AFTER_TAKING, _AFTER_REVEAL, _AFTER_DECISION = range(4)


class Value(NamedTuple):
    win: float
    """The chance to win."""
    early_win: float
    """The same, but a win counts for a little less with each turn that it takes."""


class Judge(NamedTuple):
    """The network, and the space to work in while one position is judged."""

    network: Network
    memory: Memory
    slots: list[int]
    spare: list[State]
    haste: float


def is_trained_for(setup: Setup) -> bool:
    return setup.standard == 1


def new_judge(network: Network, state: State, haste: float) -> Judge:
    return Judge(network, new_memory(network, SLOTS), [NO_FEATURE] * SLOTS, copies(state, 4), haste)


def expert_judge(state: State, setup: Setup) -> Judge:
    return new_judge(ADVANCED() if setup.numbered else BASIC(), state, HASTE)


def merit(value: Value, haste: float) -> float:
    return (1 - haste) * value.win + haste * value.early_win


def added(total: Value, share: float, value: Value) -> Value:
    return Value(total.win + share * value.win, total.early_win + share * value.early_win)


def value_after(judge: Judge, state: State, setup: Setup, action: Action) -> Value:
    after = tried(judge, _AFTER_DECISION, state, setup, action)
    return value_from_reveal(judge, after, setup)


def tried(judge: Judge, spare: int, state: State, setup: Setup, action: Action) -> State:
    after = judge.spare[spare]
    copy_into(after, state, setup)
    apply(after, setup, action, None)
    return after


# Each of these values a state at its own phase or a later one. Compiled code cannot recurse.


def value_from_reveal(judge: Judge, state: State, setup: Setup) -> Value:
    if state.phase != Phase.REVEAL:
        return value_from_taking(judge, state, setup)
    total = value = Value(0.0, 0.0)
    unseen, has_late = 0, False
    for number in range(state.delivered + 1, setup.jewels + 1):
        if is_unseen(state, setup, number):
            if not has_late:  # One late number stands for them all.
                reveal = Action(state.phase, number, NO_DIE)
                after = tried(judge, _AFTER_REVEAL, state, setup, reveal)
                value = value_from_taking(judge, after, setup)
            has_late = number - state.delivered >= LATE
            total = added(total, 1.0, value)
            unseen += 1
    return added(Value(0.0, 0.0), 1 / unseen, total)


def value_from_taking(judge: Judge, state: State, setup: Setup) -> Value:
    if state.phase != Phase.TAKE:
        return value_from_battle(judge, state, setup)
    best = Value(-1.0, -1.0)
    for takes in range(2):
        after = tried(judge, _AFTER_TAKING, state, setup, Action(state.phase, takes, NO_DIE))
        value = value_from_battle(judge, after, setup)
        if merit(value, judge.haste) > merit(best, judge.haste):
            best = value
    return best


def value_from_battle(judge: Judge, state: State, setup: Setup) -> Value:
    if state.phase != Phase.BATTLE:
        return value_between_turns(judge, state, setup)
    room = state.at[state.active]
    face = Face.HAUNTING.value if state.haunted[room] else Face.GHOST.value
    total = Value(0.0, 0.0)
    for removed, share in enumerate(battle_odds(state, setup, room)):
        if share:
            first = face if removed else Face.BLANK.value
            second = face if removed == 2 else NO_DIE
            after = tried(judge, _AFTER_BATTLE, state, setup, Action(state.phase, first, second))
            total = added(total, share, value_between_turns(judge, after, setup))
    return total


def battle_odds(state: State, setup: Setup, room: int) -> tuple[float, float, float]:
    """That the active hunter removes no foe from this room, one, or two."""
    dice = battle_dice(state, setup, room)
    face = Face.HAUNTING.value if state.haunted[room] else Face.GHOST.value
    some, hit = chance_of(setup, face, dice), chance_of(setup, face, 1)
    both = hit * hit if dice == 2 and state.ghosts[room] > 1 else 0.0
    return 1 - some, some - both, both


def value_between_turns(judge: Judge, state: State, setup: Setup) -> Value:
    if state.phase == Phase.OVER:
        won = win_share(state, setup, 0)
        return Value(won, won)
    describe(state, setup, judge.slots)
    win, early_win = evaluate(judge.network, judge.slots, judge.memory)
    return Value(logistic(win), logistic(early_win))
