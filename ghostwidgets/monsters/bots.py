"""The built-in bots. They are handed the whole state, and read only what their seat can see."""

from __future__ import annotations

from enum import IntEnum

from ghostwidgets.monsters import legal
from ghostwidgets.monsters.rules import captures
from ghostwidgets.monsters.state import Action, Kind, Phase, Setup, State


class BuiltIn(IntEnum):
    RANDOM = 0
    GREEDY = 1


def bot_action(bot: int, state: State, setup: Setup, luck: int) -> Action:
    if bot == BuiltIn.RANDOM:
        return random_action(state, setup, luck)
    return greedy_action(state, setup)


def random_action(state: State, setup: Setup, luck: int) -> Action:
    """Any of the listed moves, each as likely as the next."""
    if state.phase != Phase.LAY:
        actions = legal.legal_actions(state, setup)
        return actions[luck % len(actions)]
    lowest = legal.lowest_allowed(state, setup)
    moves = 1 if state.stack_size > 0 else 0
    for title in range(setup.first_title[lowest], setup.titles):
        moves += legal.count_lays(state, setup, title, lowest)
    number = luck % moves
    for title in range(setup.first_title[lowest], setup.titles):
        lays = legal.count_lays(state, setup, title, lowest)
        if number < lays:
            return legal.nth_lay(state, setup, title, number)
        number -= lays
    return legal.picking_up()


def greedy_action(state: State, setup: Setup) -> Action:
    """Captures if it can, else lays the most cards, the lowest first. Picks up only if it must."""
    if state.phase != Phase.LAY:
        return richest_card(state, setup)
    best, best_rank = legal.picking_up(), (False, 0)
    lowest = legal.lowest_allowed(state, setup)
    for title in range(setup.first_title[lowest], setup.titles):
        for number in range(legal.count_lays(state, setup, title, lowest)):
            action = legal.nth_lay(state, setup, title, number)
            rank = (captures(state, setup, action), action.size)
            if rank > best_rank:
                best, best_rank = action, rank
    return best


def richest_card(state: State, setup: Setup) -> Action:
    """The face-up card with the most points, to raid or to take as an exit card."""
    actions = legal.legal_actions(state, setup)
    best = actions[0]
    for action in actions:
        if action.kind != Kind.EXIT_DOWN and setup.points[action.title] > setup.points[best.title]:
            best = action
    return best


def shortlist(state: State, setup: Setup) -> list[Action]:
    best = greedy_action(state, setup)
    return [best] + [action for action in legal.legal_actions(state, setup) if action != best]
