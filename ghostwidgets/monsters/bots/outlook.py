"""What the planner also weighs in any deck but the default: the hand it keeps, and the odds."""

from __future__ import annotations

from ghostwidgets.monsters.bots.prospects import (
    ANY_NUMBER,
    ANY_VALUE,
    RUNS,
    SETS,
    Holding,
    Prospects,
    cards_left,
    holding,
    points_laid,
    seat_to_follow,
)
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.piles import known_by
from ghostwidgets.monsters.rules.state import CARDS_TO_CAPTURE, Action, Setup, State
from ghostwidgets.monsters.rules.turn import captures, lay_traits

LONG_QUIET = 20
"""Turns without progress. The choice of a lay shifts as they pass, so that play leaves a circle."""


def hand_outlook(setup: Setup, seen: Prospects, hand: list[int], kept: Holding) -> float:
    """Cards are ready if they are part of a capture, and paired if they lack one card for it."""
    weights, pairs = setup.weights, kept.lays >> RUNS
    paired = (kept.lays >> SETS | pairs | pairs << 1) & ANY_NUMBER
    total = height = 0.0
    for title in range(setup.titles):
        copies, value = hand[title], setup.value[title]
        if copies > 0:
            points, height = setup.points[title] * setup.cards_a_point, setup.odds.height[title]
            seizes = kept.lays & setup.odds.seizing[title]
            if kept.ready >> value & 1 or copies >= CARDS_TO_CAPTURE or seizes:
                total += (weights.ready_cards + weights.ready_points * points) * copies
            elif paired >> value & 1 or copies > 1:
                total += (weights.paired_cards + weights.paired_points * points) * copies
    total += weights.keeping_a_capture * (kept.captures != 0)
    total += weights.keeping_a_seize * (kept.captures & ANY_VALUE != 0)
    return (total + weights.keeping_height * height) * (1 + weights.keeping_late * seen.late)


def lay_outlook(
    state: State, setup: Setup, seen: Prospects, action: Action, kept: Holding
) -> float:
    """What a lay does to the pace of the game, and what is likely to be done with the stack."""
    weights, title = setup.weights, action.title
    quiet, shed = state.quiet_turns / LONG_QUIET, weights.cards_shed_by_lead * seen.edge
    if state.draw_size == 0:
        shed = weights.cards_shed_by_lead_once_deck_is_empty * seen.edge
        shed += weights.cards_shed_once_deck_is_empty
    total = shed * action.size + weights.emptying_the_hand * (kept.cards == 0)
    if captures(state, setup, action):
        total += weights.capture_once_deck_is_empty * (state.draw_size == 0)
        return total + weights.capture_by_lead * seen.edge + weights.capture_when_quiet * quiet
    total += weights.height_when_quiet * quiet * setup.odds.height[title]
    total += weights.recipe_when_quiet * quiet * (setup.step_count[title] > 0)
    found = lay_traits(state, setup, action)
    if found & traits.BURN:
        return total

    stake, case = (
        seen.stack_points + points_laid(state, setup, action),
        int(found != setup.traits[title]),
    )
    answers, is_open = setup.odds.answers[title][case], not found & traits.GUARD
    following, is_in_reach = seat_to_follow(state, setup, found), kept.captures & answers != 0
    if following == state.active:
        total += weights.again_to_capture * stake * (is_open and is_in_reach)
        return total + weights.again_to_pick_up * (kept.lays & answers == 0)

    known = seen.next
    if found & (traits.SKIP | traits.REVERSE):
        known = holding(setup, state.known[known_by(setup, state.active) + following])
    stuck, safe = 1.0 * (known.lays & answers == 0), 1.0 * (known.captures & answers == 0)
    for _ in range(state.hand_size[following] - known.cards):
        stuck *= 1 - setup.odds.answer_chance[title][case]
        safe *= 1 - setup.odds.capture_chance[title][case]
    lost = (1 - safe) * is_open
    if_stuck = (
        weights.rival_picks_up
        + weights.rival_picks_up_cards * (state.stack_size + action.size)
        + (weights.rival_picks_up_points + weights.rival_picks_up_points_late * seen.late) * stake
        + weights.rival_picks_up_nearly_out
        * seen.edge
        / (cards_left(state, following) + state.draw_size)
    )
    if_it_stays = (
        weights.stack_stays
        + weights.stack_stays_within_own_reach * is_in_reach
        + weights.stack_stays_open_to_others * (seen.later_captures & answers != 0)
    )
    total += lost * (weights.rival_captures + weights.rival_captures_points * stake)
    return total + stuck * if_stuck + (1 - lost - stuck) * if_it_stays * stake
