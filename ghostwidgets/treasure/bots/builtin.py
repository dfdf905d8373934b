"""The built-in bots. Like the rules, they run as they stand and compiled."""

from __future__ import annotations

from ghostwidgets.core.engine import BuiltInBot
from ghostwidgets.core.luck import Purpose, luck
from ghostwidgets.treasure.bots.expert import (
    Judge,
    expert_judge,
    is_trained_for,
    merit,
    value_after,
    value_between_turns,
)
from ghostwidgets.treasure.bots.planner import scores_of, taking_worth
from ghostwidgets.treasure.rules.state import FAR, NO_DIE, STAY, Action, Phase, Setup, State
from ghostwidgets.treasure.rules.walking import (
    destinations,
    may_move_to,
    must_wait,
    nearby,
    nearby_count,
)


def bot_action(bot: int, state: State, setup: Setup, chance: int) -> Action:
    if bot == BuiltInBot.EXPERT and is_trained_for(setup):
        return judged_action(expert_judge(state, setup), state, setup)
    return untrained_action(bot, state, setup, chance)


def untrained_action(bot: int, state: State, setup: Setup, chance: int) -> Action:
    """The choice of a bot that needs no network. The planner stands in for the expert."""
    if bot == BuiltInBot.RANDOM:
        return random_action(state, setup, chance)
    if bot == BuiltInBot.GREEDY:
        return greedy_action(state, setup)
    return planner_action(state, setup)


def move_action(state: State, place: int) -> Action:
    return Action(state.phase, STAY if place == state.at[state.active] else place, NO_DIE)


def take_action(state: State, takes: bool) -> Action:
    return Action(state.phase, int(takes), NO_DIE)


def random_action(state: State, setup: Setup, chance: int) -> Action:
    """Every legal move is equally likely. Trying nearby places is quicker than listing them."""
    if state.phase == Phase.TAKE:
        return take_action(state, chance % 2 == 1)
    choices = nearby_count(state, setup)
    place = nearby(state, setup, chance % choices)
    tries = 0
    while not may_move_to(state, setup, place):
        tries += 1
        place = nearby(state, setup, luck(chance, tries, Purpose.BOT, 0) % choices)
    return move_action(state, place)


def greedy_action(state: State, setup: Setup) -> Action:
    """Goes for the nearest jewel and carries it out, with no thought for ghosts."""
    if state.phase == Phase.TAKE:
        return take_action(state, is_worth_taking(state, setup, state.at[state.active]))
    best, least = state.at[state.active], FAR + 1.0
    for place in destinations(state, setup):
        steps = steps_to_goal(state, setup, place)
        if steps < least:
            best, least = place, steps
    return move_action(state, best)


def is_worth_taking(state: State, setup: Setup, room: int) -> bool:
    """Any jewel is, except one that would leave no backpack free for the next number."""
    if state.jewel_number[room] <= state.delivered + 1:
        return state.jewel[room] == 1
    waiting = 0
    for hunter in range(setup.hunters):
        waiting += must_wait(state, setup, hunter)
    return waiting < setup.hunters - 1


def steps_to_goal(state: State, setup: Setup, place: int) -> float:
    steps = float(FAR)
    if not state.carrying[state.active]:
        for room in range(setup.rooms):
            if is_worth_taking(state, setup, room):
                steps = min(steps, setup.to_room[0][place][room])
    return setup.to_outside[0][place] if steps == FAR else steps


def planner_action(state: State, setup: Setup) -> Action:
    if state.phase == Phase.TAKE:
        return take_action(state, taking_worth(state, setup, state.at[state.active]) > 0)
    places = destinations(state, setup)
    if len(places) == 1:
        return move_action(state, places[0])
    return move_action(state, places[index_of_best(scores_of(state, setup, places))])


def decisions(state: State, setup: Setup) -> list[Action]:
    if state.phase == Phase.TAKE:
        return [take_action(state, takes == 1) for takes in range(2)]
    return [move_action(state, place) for place in destinations(state, setup)]


def judged_action(judge: Judge, state: State, setup: Setup) -> Action:
    actions = decisions(state, setup)
    if len(actions) == 1:
        return actions[0]
    merits = [merit(value_after(judge, state, setup, action), judge.haste) for action in actions]
    return actions[index_of_best(merits)]


def index_of_best(scores: list[float]) -> int:
    best = 0
    for index in range(1, len(scores)):
        if scores[index] > scores[best]:
            best = index
    return best


def estimate(state: State, setup: Setup, seat: int) -> float:
    """Between turns, by the expert's network."""
    return value_between_turns(expert_judge(state, setup), state, setup).win


def shortlist(state: State, setup: Setup) -> list[Action]:
    """Every legal decision, in the planner's order."""
    if state.phase == Phase.TAKE:
        best = planner_action(state, setup)
        return [best, take_action(state, not best.value)]
    places = destinations(state, setup)
    scores = scores_of(state, setup, places)
    actions = []
    while len(places):
        index = index_of_best(scores)
        scores.pop(index)
        actions.append(move_action(state, places.pop(index)))
    return actions
