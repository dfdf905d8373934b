"""The planner gives each place in reach a score, and goes to the best.

    score = what stopping there gains now
          + how well it lies for the hunter's errand (a jewel, or the way out)
          + how near it is to trouble that the hunter could deal with next turn

What each thing is worth is in weights.py.
"""

from __future__ import annotations

from ghostwidgets.treasure.rules.ghosts import landing_room
from ghostwidgets.treasure.rules.state import DIE_SIDES, FAR, Face, Setup, State
from ghostwidgets.treasure.rules.turn import is_face_down
from ghostwidgets.treasure.rules.walking import (
    best_ways,
    carrier_steps,
    is_trapped,
    must_wait,
    needs_detour,
    others_at,
)

NEVER = -1e6
"""The worth of what must not be done."""
_WAIT_FOR_A_DOOR = 6
"""A locked door opens in the end, so it is never thought to cost more steps than this."""


def scores_of(state: State, setup: Setup, places: list[int]) -> list[float]:
    scores = [0.0] * len(places)
    add_trouble(state, setup, places, scores)
    if state.carrying[state.active]:
        add_way_out(state, setup, places, scores)
    elif not add_way_to_jewel(state, setup, places, scores):
        add_way_home(state, setup, places, scores)
    if wins_by_leaving(state, setup):
        for index, place in enumerate(places):
            scores[index] -= NEVER * (place == setup.outside)
    return scores


def wins_by_leaving(state: State, setup: Setup) -> bool:
    if state.delivered + state.carrying[state.active] < setup.jewels:
        return False
    return others_at(state, setup, setup.outside) == setup.hunters - 1


def steps_to_room(state: State, setup: Setup, place: int, room: int) -> float:
    unlocked = setup.to_room[0][place][room]
    return min(setup.to_room[state.locked][place][room], unlocked + _WAIT_FOR_A_DOOR)


def steps_home(state: State, setup: Setup, place: int) -> float:
    return min(setup.to_outside[state.locked][place], setup.to_outside[0][place] + _WAIT_FOR_A_DOOR)


def reach_chance(steps: float) -> float:
    """That one roll is enough."""
    return max(0.0, DIE_SIDES + 1 - max(1.0, steps)) / DIE_SIDES


# Trouble: ghosts and hauntings


def trouble_by_room(state: State, setup: Setup) -> list[float]:
    """What it would be worth to remove a ghost, or the haunting, from each room."""
    w = setup.weights
    danger = 1 / (setup.hauntings_to_lose - state.hauntings)
    progress = state.delivered / setup.jewels
    pace = setup.ghost_sides / (DIE_SIDES - 1)
    ghosts = pace * max(0.0, 1 + w.ghosts_in_danger * danger + w.ghosts_late_in_game * progress)
    hauntings = max(0.0, 1 + w.hauntings_in_danger * danger + w.hauntings_late_in_game * progress)
    trouble = [0.0] * setup.rooms
    for room in range(setup.rooms):
        if state.haunted[room]:
            trouble[room] = hauntings * haunting_worth(state, setup, room)
        elif state.ghosts[room]:
            trouble[room] = ghosts * ghost_worth(state, setup, room)
    return trouble


def cards_landing_in(state: State, setup: Setup, room: int) -> tuple[int, int]:
    """How many cards of the pile would send a ghost here, and how many rooms overflow into it."""
    cards, overflowing = state.pile[room], 0
    before = room - 1 if room else setup.rooms - 1
    while state.haunted[before]:
        cards += state.pile[before]
        overflowing += 1
        before = before - 1 if before else setup.rooms - 1
    return cards, overflowing


def is_one_short(state: State, setup: Setup, room: int) -> bool:
    return state.ghosts[room] + 1 == setup.ghosts_to_haunt


def ghost_worth(state: State, setup: Setup, room: int) -> float:
    w = setup.weights
    cards, overflowing = cards_landing_in(state, setup, room)
    likely = cards * setup.deck_size / (setup.deck_size - state.discarded + 2)
    if is_one_short(state, setup, room):
        worth = w.last_ghost + w.last_ghost_card * likely + w.last_ghost_overflow * overflowing
        return worth + w.last_ghost_by_jewel * state.jewel[room]
    short = setup.ghosts_to_haunt - state.ghosts[room]
    worth = w.early_ghost + w.early_ghost_card * likely + w.early_ghost_overflow * overflowing
    return worth * 4 / (short * short)


def haunting_worth(state: State, setup: Setup, room: int) -> float:
    w = setup.weights
    worth = w.haunting + w.haunting_over_jewel * state.jewel[room]
    if is_one_short(state, setup, landing_room(state, setup, room)):
        worth += w.haunting_feeds_last_ghost
    for hunter in range(setup.hunters):
        if hunter != state.active and state.at[hunter] == room and state.carrying[hunter]:
            worth += w.haunting_traps_friend
    return worth * chance_of(setup, Face.HAUNTING.value, 2)


def chance_of(setup: Setup, face: int, dice: int) -> float:
    """That at least one of one or two battle dice shows this face."""
    miss = 1 - setup.sides_showing[face] / setup.battle_sides
    return 1 - (miss if dice == 1 else miss * miss)


def help_coming(state: State, setup: Setup, room: int) -> float:
    """The chance that a friend can get there before this hunter's next turn."""
    nobody = 1.0
    for hunter in range(setup.hunters):
        if hunter != state.active and not is_trapped(state, setup, hunter):
            nobody *= 1 - reach_chance(setup.to_room[state.locked][state.at[hunter]][room])
    return 1 - nobody


def friends_all_trapped(state: State, setup: Setup) -> bool:
    trapped = 0
    for hunter in range(setup.hunters):
        trapped += hunter != state.active and is_trapped(state, setup, hunter)
    return trapped == setup.hunters - 1


def gain_at(state: State, setup: Setup, room: int, trouble: float) -> float:
    gain = jewel_gain(state, setup, room) if state.jewel[room] else 0.0
    if state.haunted[room]:
        gain += haunting_gain(state, setup, room, trouble)
    elif state.ghosts[room]:
        gain += fight_gain(state, setup, room, trouble)
    return gain


def fight_gain(state: State, setup: Setup, room: int, worth: float) -> float:
    w = setup.weights
    hit = chance_of(setup, Face.GHOST.value, 1)
    if others_at(state, setup, room):
        gain = worth * chance_of(setup, Face.GHOST.value, 2)
        if state.ghosts[room] > 1:
            gain += worth * w.second_ghost * hit * hit
    else:
        gain = worth * hit * (1 + w.fight_with_help_coming * help_coming(state, setup, room))
    if state.carrying[state.active] and is_one_short(state, setup, room):
        gain += w.carrier_risks_trap * cards_landing_in(state, setup, room)[0]
    return gain


def haunting_gain(state: State, setup: Setup, room: int, worth: float) -> float:
    w, carrying = setup.weights, state.carrying[state.active]
    if carrying and not setup.sides_showing[Face.HAUNTING.value]:
        return NEVER
    if others_at(state, setup, room):
        return worth + carrying * w.trapped_in_company
    if carrying and friends_all_trapped(state, setup):
        return NEVER
    share = w.waiting_alone + w.waiting_with_help_coming * help_coming(state, setup, room)
    return worth * share + carrying * w.trapped_alone


def pull_of_trouble(state: State, setup: Setup, room: int, trouble: float) -> float:
    w = setup.weights
    if not state.haunted[room]:
        pull = trouble * w.near_ghosts
    elif others_at(state, setup, room):
        pull = trouble * w.near_waiting_friend
    else:
        pull = trouble * w.near_lonely_haunting
    if must_wait(state, setup, state.active) and is_face_down(state, setup, room):
        pull += w.near_face_down_while_loaded
    return max(0.0, pull)


def add_trouble(state: State, setup: Setup, places: list[int], scores: list[float]) -> None:
    worth = trouble_by_room(state, setup)
    for index in range(len(places)):
        if places[index] < setup.rooms:
            scores[index] += gain_at(state, setup, places[index], worth[places[index]])
    for room in range(setup.rooms):
        worth[room] = pull_of_trouble(state, setup, room, worth[room])
    fading = setup.weights.nearness_lost_per_step
    for index in range(len(places)):
        steps, strongest = setup.to_room[state.locked][places[index]], 0.0
        for room in range(setup.rooms):
            strongest = max(strongest, worth[room] * (1 - steps[room] * fading))
        scores[index] += strongest


# Errands: jewels, and the way out


def missing_before(state: State, setup: Setup, number: int) -> int:
    """How many of the jewels that must leave before this one are in nobody's backpack."""
    missing = number - state.delivered - 1
    for hunter in range(setup.hunters):
        missing -= 0 < state.carried_number[hunter] < number
    return missing


def needed_is_face_down(state: State, setup: Setup) -> bool:
    """Whether the lowest number that nobody carries has yet to be found."""
    for room in range(setup.rooms):
        if state.jewel_number[room] and not missing_before(state, setup, state.jewel_number[room]):
            return False
    return True


def taking_worth(state: State, setup: Setup, room: int) -> float:
    """Of a plain or face-up jewel. The planner takes it if this is above zero."""
    w, number = setup.weights, state.jewel_number[room]
    worth = w.jewel
    if state.haunted[room]:
        if others_at(state, setup, room):
            worth += w.jewel_haunted_in_company
        elif friends_all_trapped(state, setup):
            return NEVER
        else:
            worth += w.jewel_haunted_alone
    if number <= state.delivered + 1:
        return worth + w.jewel_is_next * setup.numbered
    waiting = loaded = 0
    for hunter in range(setup.hunters):
        waiting += must_wait(state, setup, hunter)
        loaded += state.carrying[hunter]
    if waiting == setup.hunters - 1:
        return NEVER
    missing = missing_before(state, setup, number)
    if missing:
        worth += w.jewel_out_of_turn + w.jewel_per_missing_number * missing
        worth += w.jewel_fills_last_backpack * (loaded == setup.hunters - 1)
    return worth


def jewel_gain(state: State, setup: Setup, room: int) -> float:
    w, carrying = setup.weights, state.carrying[state.active]
    if is_face_down(state, setup, room):
        return w.scouting_while_loaded if carrying else w.turning_face_up
    return 0.0 if carrying else w.taking_now * max(0.0, taking_worth(state, setup, room))


def friend_is_nearer(state: State, setup: Setup, room: int) -> bool:
    own = setup.to_room[0][state.at[state.active]][room]
    for hunter in range(setup.hunters):
        if not state.carrying[hunter] and setup.to_room[0][state.at[hunter]][room] < own:
            return True
    return False


def jewel_pull(state: State, setup: Setup, room: int) -> float:
    w = setup.weights
    if is_face_down(state, setup, room):
        pull = w.face_down_jewel + w.face_down_may_be_needed * needed_is_face_down(state, setup)
    else:
        worth = taking_worth(state, setup, room)
        if worth <= 0:
            return NEVER
        pull = w.jewel_pull * worth
    pull += w.jewel_far_from_door * setup.to_outside[0][room]
    return pull + w.jewel_nearer_to_friend * friend_is_nearer(state, setup, room)


def add_way_to_jewel(state: State, setup: Setup, places: list[int], scores: list[float]) -> bool:
    """False if no jewel is worth going for."""
    w = setup.weights
    best = [NEVER] * len(places)
    for room in range(setup.rooms):
        pull = jewel_pull(state, setup, room) if state.jewel[room] else NEVER
        if pull > NEVER:
            for index in range(len(places)):
                steps = steps_to_room(state, setup, places[index], room)
                near = w.jewel_within_a_roll * reach_chance(steps) + w.step_to_jewel * steps
                best[index] = max(best[index], pull + near)
    if best[0] == NEVER:
        return False
    for index in range(len(places)):
        scores[index] += best[index]
    return True


def steps_round_hauntings(state: State, setup: Setup, ways: int, places: list[int]) -> list[float]:
    """From each of the places to the outside, or FAR."""
    steps = [0.0] * len(places)
    way_round = places[:0]  # Searched for only if it is needed.
    for index in range(len(places)):
        steps[index] = setup.distance[ways][setup.outside][places[index]]
        if needs_detour(state, setup, ways, setup.outside, places[index]):
            if not len(way_round):
                way_round = carrier_steps(state, setup, ways, setup.outside, FAR)
            steps[index] = way_round[places[index]]
    return steps


def carrier_steps_out(state: State, setup: Setup, places: list[int]) -> list[float]:
    """On foot, or by the passages and the wait for a roll that opens them."""
    steps = steps_round_hauntings(state, setup, state.locked, places)
    if setup.passage_sides:
        ways = best_ways(state, setup)
        lucky = steps_round_hauntings(state, setup, ways, places)
        for index, place in enumerate(places):
            shortest = setup.distance[ways][setup.outside][place]
            wait = setup.to_outside[state.locked][place] - shortest
            steps[index] = min(steps[index], lucky[index] + wait)
    return steps


def add_way_out(state: State, setup: Setup, places: list[int], scores: list[float]) -> None:
    w = setup.weights
    per_step, near_door = w.step_with_jewel, w.door_within_a_roll
    if must_wait(state, setup, state.active):
        per_step = w.step_with_jewel_due_soon
        if missing_before(state, setup, state.carried_number[state.active]):
            per_step, near_door = w.step_with_jewel_due_late, 0.0
    way_out = carrier_steps_out(state, setup, places)
    for index in range(len(places)):
        place, steps = places[index], way_out[index]
        if steps >= FAR:
            steps = setup.to_outside[0][place] + _WAIT_FOR_A_DOOR
        scores[index] += per_step * steps + near_door * reach_chance(steps)
        if place == setup.outside:
            scores[index] += w.delivering


def add_way_home(state: State, setup: Setup, places: list[int], scores: list[float]) -> None:
    w = setup.weights
    finished = state.delivered == setup.jewels
    per_step = w.step_home_at_the_end if finished else w.step_home_early
    for index, place in enumerate(places):
        scores[index] += per_step * steps_home(state, setup, place)
        if finished and place == setup.outside:
            scores[index] += w.home_at_the_end
