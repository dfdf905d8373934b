"""The expert tries each move by the rules, and asks a network how the end of the turn looks.

scripts/train_monsters.py makes the network.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from ghostwidgets.core.engine import copies
from ghostwidgets.core.network import (
    Memory,
    Network,
    evaluate,
    logistic,
    new_memory,
    stored_network,
)
from ghostwidgets.monsters.bots.features import MOST_PLAYERS, slots_for
from ghostwidgets.monsters.bots.lookahead import SPARE_STATES, features_now, turn_endings
from ghostwidgets.monsters.bots.planner import worth
from ghostwidgets.monsters.bots.prospects import Prospects, prospects_of
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.rules.legal import legal_actions
from ghostwidgets.monsters.rules.state import Action, Setup, State

NETWORK = stored_network("ghostwidgets.monsters", "expert.net")

HASTE = 0.7
"""How much `Chances.early_win` counts in the choice of a move."""
PLANNER_SHARE = 0.004
"""How much the planner's worth of a move counts. It settles moves that the network finds close."""


# The game that the network learnt: the default deck's values, copies and points, and its effects.
_CARDS = [
    *((value, 4, 1) for value in range(1, 12)),
    *((math.inf, copies, 10) for copies in (3, 3, 2, 2)),
]
_EFFECTS = "- again - reverse - skip - guard - - - reset raid seize curse"
_STALEMATE_TURNS = 200


class Chances(NamedTuple):
    win: float
    """The chance to win, if the expert plays every seat."""
    early_win: float
    """Against bots of all sorts, and less for each turn that the game still takes.

    A loss counts a little too, or the expert would drag out a game that is as good as lost.
    """


class Evaluator(NamedTuple):
    """The network, and the space to work in while one position is judged."""

    network: Network
    memory: Memory
    spare: list[State]


def is_trained_for(setup: Setup) -> bool:
    return setup.is_standard


def new_evaluator(network: Network, state: State, setup: Setup) -> Evaluator:
    memory = new_memory(network, slots_for(setup.players))
    return Evaluator(network, memory, copies(state, SPARE_STATES))


def expert_evaluator(state: State, setup: Setup) -> Evaluator:
    return new_evaluator(NETWORK(), state, setup)


def value_of(evaluator: Evaluator, features: list[int]) -> Chances:
    win, early_win = evaluate(evaluator.network, features, evaluator.memory)
    return Chances(logistic(win), logistic(early_win))


def merit(value: Chances) -> float:
    return (1 - HASTE) * value.win + HASTE * value.early_win


def value_after(evaluator: Evaluator, state: State, setup: Setup, action: Action) -> Chances:
    """With the best raid and the best exit card, if the action leads to that choice."""
    best = Chances(0.0, 0.0)
    for features in turn_endings(evaluator.spare, state, setup, action):
        value = value_of(evaluator, features)
        if merit(value) > merit(best):
            best = value
    return best


def value_for(state: State, setup: Setup, seat: int) -> Chances:
    """Of a game that is not over, as far as the seat can tell."""
    evaluator = expert_evaluator(state, setup)
    return value_of(evaluator, features_now(evaluator.spare, state, setup, seat))


def preference(
    state: State, setup: Setup, seen: Prospects, action: Action, value: Chances
) -> float:
    """The expert plays the action for which this is highest."""
    return merit(value) + PLANNER_SHARE * worth(state, setup, seen, action)


def expert_action(state: State, setup: Setup) -> Action:
    """The first of the `ranking`."""
    actions = legal_actions(state, setup)
    best, most = actions[0], -math.inf
    if len(actions) > 1:
        evaluator, seen = expert_evaluator(state, setup), prospects_of(state, setup)
        for action in actions:
            value = value_after(evaluator, state, setup, action)
            liking = preference(state, setup, seen, action, value)
            if liking > most:
                best, most = action, liking
    return best


# What follows is never compiled.


def is_standard(cards: Sequence[Card], players: int, stalemate_turns: int) -> bool:
    """Whether this is the game that the network learnt, whatever the cards are called."""
    return are_default(cards) and players <= MOST_PLAYERS and stalemate_turns == _STALEMATE_TURNS


def are_default(cards: Sequence[Card]) -> bool:
    """Whether these are the default deck's cards, whatever they are called."""
    effects = [card.effect or "-" for card in cards]
    numbers = [(card.value, card.copies, card.points) for card in cards]
    return numbers == _CARDS and effects == _EFFECTS.split()


def ranking(state: State, setup: Setup) -> list[tuple[Action, float]]:
    """Every legal decision with the win chance after it. Of equals, the first listed is first."""
    evaluator, seen = expert_evaluator(state, setup), prospects_of(state, setup)
    actions = legal_actions(state, setup)
    values = {action: value_after(evaluator, state, setup, action) for action in actions}
    actions.sort(key=lambda action: -preference(state, setup, seen, action, values[action]))
    return [(action, values[action].win) for action in actions]


def win_chance(state: State, setup: Setup, seat: int) -> float:
    if seat == state.active:
        return ranking(state, setup)[0][1]
    return value_for(state, setup, seat).win
