"""The planner plays the move with the highest worth, a sum of features times `MoveWeights`."""

from __future__ import annotations

from ghostwidgets.monsters.bots.prospects import (
    NO_REACH,
    Prospects,
    apparent_score,
    cards_left,
    held,
    is_in_a_capture,
    reach,
)
from ghostwidgets.monsters.rules import recipes, traits
from ghostwidgets.monsters.rules.legal import lowest_allowed
from ghostwidgets.monsters.rules.state import (
    CARDS_TO_CAPTURE,
    INFINITY,
    Action,
    ActionKind,
    Setup,
    State,
)
from ghostwidgets.monsters.rules.turn import captures, lay_traits, shape_of


def worth(state: State, setup: Setup, seen: Prospects, action: Action) -> float:
    if action.kind == ActionKind.PICK_UP:
        return pick_up_worth(state, setup, seen)
    if action.kind == ActionKind.RAID:
        return raid_worth(state, setup, action)
    if action.kind == ActionKind.EXIT_DOWN:
        return setup.weights.exit_face_down
    if action.kind == ActionKind.EXIT_UP:
        return exit_worth(state, setup, action.title)
    if action.kind == ActionKind.GIVE:
        return gift_worth(setup, action.title)
    return lay_worth(state, setup, seen, action)


def lay_worth(state: State, setup: Setup, seen: Prospects, action: Action) -> float:
    weights = setup.weights
    points = points_laid(state, setup, action)
    if captures(state, setup, action):
        total = capture_worth(setup, seen, action, points)
        lead = seen.lead + 2 * points + seen.stack_points
    else:
        total = shedding_worth(state, setup, seen, action, points)
        total += leaving_worth(state, setup, seen, action, seen.stack_points + points)
        lead = seen.lead + points
    if setup.step_count[action.title] > 0:
        total += recipe_worth(state, setup, action)
    if state.draw_size == 0 and cards_left(state, state.active) == action.size:
        total += weights.going_out_ahead if lead > 0 else weights.going_out_behind
    return total


def recipe_worth(state: State, setup: Setup, action: Action) -> float:
    """Each kind of step knows its own worth."""
    title, total = action.title, 0.0
    steps = recipes.steps_that_apply(setup, title, shape_of(action), state.stack_size + action.size)
    for place in range(setup.step_count[title]):
        if steps >> place & 1:
            step = recipes.step_of(setup, title, place)
            total += recipes.worth_of_kind(step.kind, state, setup, step)
    return total


def points_laid(state: State, setup: Setup, action: Action) -> float:
    """Where titles share a value, the cards of a set are taken to be like its top card."""
    if action.kind == ActionKind.SET:
        return action.size * setup.points[action.title] * setup.cards_a_point
    points, value = setup.points[action.title], setup.value[action.title]
    for lower in range(value - action.size + 1, value):
        title = setup.first_title[lower]
        while state.hand[state.active][title] == 0:
            title += 1
        points += setup.points[title]
    return points * setup.cards_a_point


def capture_worth(setup: Setup, seen: Prospects, action: Action, points: float) -> float:
    weights = setup.weights
    total = (
        weights.capture
        + weights.capture_stack_points * seen.stack_points
        + weights.capture_own_points * points
        + weights.capture_cards * action.size
        + weights.capture_late * seen.late
        + weights.capture_height * height(setup, action.title)
    )
    if setup.traits[action.title] & traits.SEIZE:
        total += (weights.spending_seize + weights.spending_seize_late * seen.late) * action.size
    return total


def shedding_worth(
    state: State, setup: Setup, seen: Prospects, action: Action, points: float
) -> float:
    """What a lay that captures nothing does to the hand."""
    weights, value = setup.weights, setup.value[action.title]
    total = (weights.cards_shed + weights.cards_shed_when_ahead * (seen.lead > 0)) * action.size
    total += (weights.points_shed + weights.points_shed_late * seen.late) * points
    steepness = weights.height if state.draw_size > 0 else weights.height_once_deck_is_empty
    total += steepness * height(setup, action.title)
    if setup.traits[action.title] & traits.SEIZE:
        total += weights.wasting_seize * action.size
    if value == INFINITY:
        twins = state.hand[state.active][action.title] - action.size
        return total + weights.infinity + weights.parting_from_infinity_twin * (twins > 0)
    first = value - action.size + 1 if action.kind == ActionKind.RUN else value
    each = action.size if action.kind == ActionKind.SET else 1
    for laid in range(first, value + 1):
        total += weights.parting_from_equals * (held(state, laid) > each)
        total += weights.breaking_a_capture * is_in_a_capture(state, laid)
    if held(state, first - 1) + held(state, value + 1) > 0:
        total += weights.parting_from_neighbours
    return total


def leaving_worth(
    state: State, setup: Setup, seen: Prospects, action: Action, stake: float
) -> float:
    """What may become of the stack, worth `stake`, after a lay that does not capture it."""
    weights, found = setup.weights, lay_traits(state, setup, action)
    if found & traits.BURN:
        return 0.0
    if found & traits.GUARD:
        return weights.guard * stake
    bar = 0 if found & traits.RESET else setup.value[action.title]
    following = seat_to_follow(state, setup, found)
    if following == state.active:
        at_once = weights.stack_within_reach_at_once * stake * (seen.own_reach >= bar)
        return weights.again + at_once
    known = seen.next_reach
    if found & (traits.SKIP | traits.REVERSE):
        known = reach(setup, state.known[following])
    hard = bar / INFINITY * bar / INFINITY
    size = state.hand_size[following]
    fate = (
        weights.stack_open_to_known_capture * (known >= bar)
        + weights.stack_open_to_unseen_cards * (1 - hard) * (size >= CARDS_TO_CAPTURE)
        + weights.stack_within_own_reach * (seen.own_reach >= bar)
        + (weights.stack_hard_to_follow + weights.stack_hard_to_follow_late * seen.late) * hard
    )
    blocking = hard / (cards_left(state, following) + state.draw_size)
    total = fate * stake + weights.blocking_a_rival_nearly_out * blocking
    return total + weights.reset * (found & traits.RESET > 0)


def seat_to_follow(state: State, setup: Setup, found: int) -> int:
    if found & traits.AGAIN:
        return state.active
    direction = -state.direction if found & traits.REVERSE else state.direction
    seat = state.active + direction * (2 if found & traits.SKIP else 1)
    return seat + setup.players if seat < 0 else seat - setup.players * (seat >= setup.players)


def pick_up_worth(state: State, setup: Setup, seen: Prospects) -> float:
    weights = setup.weights
    hand = [state.hand[state.active][title] for title in range(setup.titles)]
    before = capturable_points(setup, hand)
    for place in range(state.stack_size):
        hand[state.stack[place]] += 1
    makes_capture = seen.own_reach == NO_REACH and reach(setup, hand) != NO_REACH
    return (
        (weights.pick_up if state.draw_size > 0 else weights.pick_up_once_deck_is_empty)
        + weights.pick_up_when_ahead * (seen.lead > 0)
        + weights.pick_up_per_quiet_turn * state.quiet_turns
        + weights.pick_up_cards * state.stack_size
        + (weights.pick_up_points + weights.pick_up_points_late * seen.late) * seen.stack_points
        + weights.pick_up_makes_capture * makes_capture
        + weights.pick_up_capturable_points * (capturable_points(setup, hand) - before)
    )


def capturable_points(setup: Setup, hand: list[int]) -> float:
    """Of the titles that capture without help: three of a kind, or a card that seizes."""
    points = 0
    for title in range(setup.titles):
        if hand[title] >= CARDS_TO_CAPTURE or setup.traits[title] & traits.SEIZE:
            points += hand[title] * setup.points[title]
    return points * setup.cards_a_point


def raid_worth(state: State, setup: Setup, action: Action) -> float:
    """The richest card, and of equals the one that helps the weakest rival: it loses a debt."""
    standing = apparent_score(state, setup, action.rival)
    return setup.points[action.title] - 0.5 * standing / (1 + abs(standing))


def exit_worth(state: State, setup: Setup, title: int) -> float:
    weights = setup.weights
    return (
        weights.exit_points * setup.points[title] * setup.cards_a_point
        + weights.exit_can_be_laid * (setup.value[title] >= lowest_allowed(state, setup))
        + weights.exit_height * height(setup, title)
        + weights.exit_seize * (setup.traits[title] & traits.SEIZE > 0)
    )


def gift_worth(setup: Setup, title: int) -> float:
    return setup.points[title] * setup.cards_a_point - height(setup, title)


def height(setup: Setup, title: int) -> float:
    """From 0 for the value 0 to 1 for infinity."""
    return setup.value[title] / INFINITY
