"""The built-in bots. They are handed the whole state, and read only what their seat can see."""

from __future__ import annotations

import math

from ghostwidgets.core.engine import BuiltInBot
from ghostwidgets.monsters.bots import expert
from ghostwidgets.monsters.bots.planner import worth
from ghostwidgets.monsters.bots.prospects import prospects_of
from ghostwidgets.monsters.rules import legal
from ghostwidgets.monsters.rules.scoring import win_share
from ghostwidgets.monsters.rules.state import Action, ActionKind, Phase, Setup, State
from ghostwidgets.monsters.rules.turn import captures


def bot_action(bot: int, state: State, setup: Setup, luck: int) -> Action:
    if bot == BuiltInBot.EXPERT and expert.is_trained_for(setup):
        return expert.expert_action(state, setup)
    return untrained_action(bot, state, setup, luck)


def untrained_action(bot: int, state: State, setup: Setup, luck: int) -> Action:
    """The choice of a bot that needs no network. The planner stands in for the expert."""
    if bot == BuiltInBot.RANDOM:
        return random_action(state, setup, luck)
    if bot == BuiltInBot.GREEDY:
        return greedy_action(state, setup)
    return planner_action(state, setup)


def estimate(state: State, setup: Setup, seat: int) -> float:
    """How promising a state is, for the short playouts that confirm a puzzle."""
    if state.phase == Phase.OVER or not expert.is_trained_for(setup):
        return win_share(state, setup, seat)
    return expert.merit(expert.value_for(state, setup, seat))


def random_action(state: State, setup: Setup, luck: int) -> Action:
    """Any of the listed moves, each as likely as the next."""
    if not legal.is_free_lay(state):
        actions = legal.legal_actions(state, setup)
        return actions[luck % len(actions)]
    lowest = legal.lowest_allowed(state, setup)
    return legal.nth_move(state, setup, lowest, luck % legal.count_moves(state, setup, lowest))


def greedy_action(state: State, setup: Setup) -> Action:
    """Captures if it can, else lays the most cards, the lowest first. Picks up only if it must."""
    if state.phase != Phase.LAY:
        return richest_card(state, setup)
    best, best_rank, is_free = legal.picking_up(), (False, 0), legal.is_free_lay(state)
    lowest = legal.lowest_allowed(state, setup)
    for title in range(setup.first_title[lowest], setup.titles):
        for number in range(legal.count_lays(state, setup, title, lowest)):
            action = legal.nth_lay(state, setup, title, number)
            rank = (captures(state, setup, action), action.size)
            if rank > best_rank and (is_free or not legal.broken_bindings(state, setup, action)):
                best, best_rank = action, rank
    return best


def richest_card(state: State, setup: Setup) -> Action:
    """The card with the most points, to raid, to take as an exit card or to give away."""
    actions = legal.legal_actions(state, setup)
    best = actions[0]
    for action in actions:
        if (
            action.kind != ActionKind.EXIT_DOWN
            and setup.points[action.title] > setup.points[best.title]
        ):
            best = action
    return best


def planner_action(state: State, setup: Setup) -> Action:
    """The first of the shortlist. Playouts are mostly lays, so those are found without a list."""
    best, most = legal.picking_up(), -math.inf
    if state.phase != Phase.LAY:
        seen = prospects_of(state, setup)
        for action in legal.legal_actions(state, setup):
            merit = worth(state, setup, seen, action)
            if merit > most:
                best, most = action, merit
        return best
    lowest = legal.lowest_allowed(state, setup)
    moves = legal.count_moves(state, setup, lowest)
    if moves == 1:
        return legal.nth_move(state, setup, lowest, 0)
    seen, is_free = prospects_of(state, setup), legal.is_free_lay(state)
    for title in range(setup.first_title[lowest], setup.titles):
        for number in range(legal.count_lays(state, setup, title, lowest)):
            action = legal.nth_lay(state, setup, title, number)
            if is_free or not legal.broken_bindings(state, setup, action):
                merit = worth(state, setup, seen, action)
                if merit > most:
                    best, most = action, merit
    if state.stack_size > 0 and worth(state, setup, seen, legal.picking_up()) > most:
        return legal.picking_up()
    return best


def shortlist(state: State, setup: Setup) -> list[Action]:
    """Every legal decision, in the planner's order. Of equals, the first listed comes first."""
    seen = prospects_of(state, setup)
    actions = legal.legal_actions(state, setup)
    merits = [worth(state, setup, seen, action) for action in actions]
    for end in range(1, len(actions)):  # An insertion sort, which compiles far sooner than sorted.
        place = end
        while place > 0 and merits[place] > merits[place - 1]:
            merits[place], merits[place - 1] = merits[place - 1], merits[place]
            actions[place], actions[place - 1] = actions[place - 1], actions[place]
            place -= 1
    return actions
