"""Where the active hunter may go: the rules move, sharing, trapped, locked-doors and passages."""

from __future__ import annotations

from ghostwidgets.treasure.rules.state import FAR, PASSAGES_OPEN, Setup, State


def ways_now(state: State, setup: Setup) -> int:
    """locked-doors, passages: which routes hold. The roll alone opens or shuts the passages."""
    return state.locked + setup.ways_on_roll[state.roll]


def best_ways(state: State, setup: Setup) -> int:
    """The routes that hold on a lucky roll."""
    return state.locked + (PASSAGES_OPEN if setup.passage_sides else 0)


def is_haunted(state: State, setup: Setup, place: int) -> bool:
    return place < setup.rooms and state.haunted[place] == 1


def is_trapped(state: State, setup: Setup, hunter: int) -> bool:
    """trapped: a hunter with a jewel in a haunted room cannot move."""
    return state.carrying[hunter] == 1 and is_haunted(state, setup, state.at[hunter])


def stops_carrier(state: State, setup: Setup, place: int) -> bool:
    """trapped, deliver: a carrier may enter a haunted room or step outside, but not go on."""
    return place == setup.outside or is_haunted(state, setup, place)


def others_at(state: State, setup: Setup, place: int) -> int:
    """How many hunters are there, not counting the active one."""
    count = 0
    for hunter in range(setup.hunters):
        if hunter != state.active and state.at[hunter] == place:
            count += 1
    return count


def is_occupied(state: State, setup: Setup, place: int) -> bool:
    """sharing: rooms and the outside are shared, and hallway squares are not."""
    return setup.rooms <= place < setup.outside and others_at(state, setup, place) > 0


def must_wait(state: State, setup: Setup, hunter: int) -> bool:
    """numbered-jewels: only the next jewel in order may leave the house."""
    return state.carried_number[hunter] > state.delivered + 1


def carrier_steps(state: State, setup: Setup, ways: int, start: int, most: int) -> list[int]:
    """How many steps a carrier needs to each place, going round what stops it. Past `most`, FAR."""
    steps = [FAR] * (setup.outside + 1)
    queue = [start] * (setup.outside + 1)
    steps[start] = 0
    done, found = 0, 1
    while done < found and steps[queue[done]] < most:
        place = queue[done]
        done += 1
        if place != start and stops_carrier(state, setup, place):
            continue
        for rank in range(1, setup.within[ways][place][1]):
            neighbour = setup.nearest[ways][place][rank]
            if steps[neighbour] == FAR:
                steps[neighbour] = steps[place] + 1
                queue[found] = neighbour
                found += 1
    return steps


def needs_detour(state: State, setup: Setup, ways: int, start: int, place: int) -> bool:
    """Whether the shortest way crosses something that stops a carrier."""
    crossed = setup.previous[ways][start][place]
    while crossed != start:
        if stops_carrier(state, setup, crossed):
            return True
        crossed = setup.previous[ways][start][crossed]
    return False


def steps_to(state: State, setup: Setup, place: int, most: int) -> int:
    """move, locked-doors: a room is one step and so is a square, and locked doors are shut.

    A way round that takes more than `most` steps is not looked for.
    """
    ways, start = ways_now(state, setup), state.at[state.active]
    if state.carrying[state.active] and needs_detour(state, setup, ways, start, place):
        return carrier_steps(state, setup, ways, start, most)[place]
    return setup.distance[ways][start][place]


def may_stop_at(state: State, setup: Setup, place: int) -> bool:
    if place == setup.outside:
        return not must_wait(state, setup, state.active)
    return not is_occupied(state, setup, place)


def may_move_to(state: State, setup: Setup, place: int) -> bool:
    """For one of the nearby places."""
    if not may_stop_at(state, setup, place):
        return False
    return (
        not state.carrying[state.active] or steps_to(state, setup, place, state.roll) <= state.roll
    )


def nearby_count(state: State, setup: Setup) -> int:
    """How many places the roll reaches, if only locked doors are in the way. One, if trapped."""
    if is_trapped(state, setup, state.active):
        return 1
    return setup.within[ways_now(state, setup)][state.at[state.active]][state.roll]


def nearby(state: State, setup: Setup, rank: int) -> int:
    """One of those places. Rank 0 is where the hunter stands."""
    return setup.nearest[ways_now(state, setup)][state.at[state.active]][rank]


def destinations(state: State, setup: Setup) -> list[int]:
    """Every place where the move may end, the nearest first."""
    # Filled and then cut, because growing a list is slow in compiled code.
    places = [state.at[state.active]] * nearby_count(state, setup)
    nearest = setup.nearest[ways_now(state, setup)][places[0]]
    found = 1
    for rank in range(1, len(places)):
        places[found] = nearest[rank]
        found += may_move_to(state, setup, places[found])
    del places[found:]
    return places


def path_to(state: State, setup: Setup, place: int) -> list[int]:
    """A shortest way for the active hunter to a place that it can reach, both ends included."""
    ways, start = ways_now(state, setup), state.at[state.active]
    if state.carrying[state.active] and needs_detour(state, setup, ways, start, place):
        return _detour_to(state, setup, place)
    path = [place]
    while path[-1] != start:
        path.append(setup.previous[ways][start][path[-1]])
    return path[::-1]


def _detour_to(state: State, setup: Setup, place: int) -> list[int]:
    ways, start = ways_now(state, setup), state.at[state.active]
    steps = carrier_steps(state, setup, ways, start, FAR)
    path = [place]
    for step in range(steps[place] - 1, 0, -1):
        for rank in range(1, setup.within[ways][path[-1]][1]):
            neighbour = setup.nearest[ways][path[-1]][rank]
            if steps[neighbour] == step and not stops_carrier(state, setup, neighbour):
                path.append(neighbour)
                break
    path.append(start)
    return path[::-1]
