"""How promising a position is under any house and rules, so that playouts can stop early."""

from __future__ import annotations

from ghostwidgets.core.network import logistic
from ghostwidgets.treasure.bots.planner import (
    cards_landing_in,
    is_one_short,
    missing_before,
    needed_is_face_down,
    steps_between,
)
from ghostwidgets.treasure.bots.weights import Outlook
from ghostwidgets.treasure.rules.measures import win_share
from ghostwidgets.treasure.rules.state import DIE_SIDES, Phase, Setup, SpecialCard, State
from ghostwidgets.treasure.rules.turn import is_face_down
from ghostwidgets.treasure.rules.walking import is_haunted, is_trapped

_MOST_WORK = 6.0
_MOST_SPARE = 6
"""Beyond these the fitted model would only be guessing, so larger values count as these."""


def outlook_chance(state: State, setup: Setup) -> float:
    if state.phase == Phase.OVER:
        return win_share(state, setup, 0)
    log_odds = 0.0
    for index, value in enumerate(outlook_of(state, setup)):
        log_odds += setup.outlook[index] * value
    return logistic(log_odds)


def work_left(state: State, setup: Setup) -> float:
    """There and back for each jewel in a room, and out for each that is carried."""
    from_door, steps, fetching = setup.distance[0][setup.outside], 0, 0
    for room in range(setup.rooms):
        steps += state.jewel[room] * (2 * from_door[room] + 4)
        fetching += state.jewel[room]
    for hunter in range(setup.hunters):
        out = steps_between(state, setup, setup.outside, state.at[hunter])
        if state.carrying[hunter]:
            steps += out + 2
        elif fetching:
            steps += max(-out, steps_to_a_jewel(state, setup, state.at[hunter]))
            fetching -= 1
        else:
            steps += out // 2
    pace = setup.ghost_sides / (DIE_SIDES - 1)
    return min(_MOST_WORK, pace * steps / 40)


def steps_to_a_jewel(state: State, setup: Setup, place: int) -> int:
    """The most that starting here saves (below zero) on starting from the door."""
    extra = setup.distance[0][setup.outside][place]
    for room in range(setup.rooms):
        if state.jewel[room]:
            from_door = setup.distance[0][room][setup.outside]
            extra = min(extra, setup.distance[0][room][place] - from_door)
    return extra


def steps_to_help(state: State, setup: Setup, waiting: int) -> int:
    """From the nearest friend who can come, or is there."""
    room, steps = state.at[waiting], 2 * DIE_SIDES
    for hunter in range(setup.hunters):
        if hunter != waiting and (state.at[hunter] == room or not is_trapped(state, setup, hunter)):
            steps = min(steps, steps_between(state, setup, room, state.at[hunter]))
    return steps


def outlook_of(state: State, setup: Setup) -> Outlook:
    jewels = haunted_jewels = face_down = last = early = haunting_cards = 0.0
    for room in range(setup.rooms):
        jewels += state.jewel[room]
        haunted_jewels += state.jewel[room] * state.haunted[room]
        face_down += is_face_down(state, setup, room)
        if is_one_short(state, setup, room):
            last += 1
            haunting_cards += cards_landing_in(state, setup, room)[0]
        else:
            early += state.ghosts[room] + 2 == setup.ghosts_to_haunt > 2

    carried = trapped = in_hauntings = to_help = out_of_turn = farthest = 0.0
    for hunter in range(setup.hunters):
        carried += state.carrying[hunter]
        in_hauntings += is_haunted(state, setup, state.at[hunter])
        farthest = max(farthest, steps_between(state, setup, setup.outside, state.at[hunter]))
        if is_trapped(state, setup, hunter):
            trapped += 1
            to_help += steps_to_help(state, setup, hunter) / DIE_SIDES
        if state.carried_number[hunter]:
            out_of_turn += min(3, missing_before(state, setup, state.carried_number[hunter]))

    work = work_left(state, setup)
    spare = float(min(_MOST_SPARE, setup.hauntings_to_lose - state.hauntings))
    danger = 1 / spare
    pile = setup.deck_size - state.discarded
    next_haunts = haunting_cards / pile
    homeward = 0.0 if jewels else farthest / 10
    searching = 1.0 if face_down and needed_is_face_down(state, setup) else 0.0
    return Outlook(
        constant=1.0,
        work=work,
        jewels_in_rooms=jewels,
        jewels_carried=carried,
        homeward=homeward,
        danger=danger,
        spare_hauntings=spare,
        spare_times_work=spare * work,
        danger_times_work=danger * work,
        last_ghosts=last,
        last_ghosts_times_work=last * work,
        last_ghosts_times_danger=last * danger,
        next_card_haunts=next_haunts,
        next_card_haunts_times_danger=next_haunts * danger,
        early_ghosts=early,
        early_ghosts_times_work=early * work,
        trapped=trapped,
        haunted_jewels=haunted_jewels,
        hunters_in_hauntings=in_hauntings,
        steps_to_help=to_help,
        face_down=face_down,
        needed_is_face_down=searching,
        carried_out_of_turn=out_of_turn,
        harmless_cards=(state.pile[SpecialCard.BLUE.value] + state.pile[SpecialCard.GREEN.value])
        / pile,
    )
