"""The smallest game that can be compiled, for testing the cache. A test edits a copy of it."""

import sys
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import NamedTuple

from ghostwidgets.core.engine import Engine, SearchEffort


class Action(NamedTuple):
    size: int


@dataclass
class State:
    total: int = 0


def reset(state, setup, seed):
    state.total = 0


def ignore(state, setup, other, seed=0):
    pass


def to_play(state, setup):
    return -2 if state.total else 0


def chance(state, setup, seed):
    return Action(1)


def bot_action(bot, state, setup, luck):
    return Action(1)


def apply(state, setup, action, log):
    state.total += 7 * action.size


def total(state, setup=None, seat=0):
    return state.total


class Rules:
    name = title = "toy"
    setup = State()
    engine = Engine(
        *((sys.modules[__name__],), ("done",), SearchEffort(1, 1, 0)),
        *(reset, ignore, ignore, to_play, chance, bot_action, apply, None),
        *(total, total, total, total, total, ignore),
    )

    def deal(self, seed):
        return State()

    def copy(self, state):
        return replace(state)

    def legal_moves(self, state):
        return [SimpleNamespace(_action=Action(1))]
