"""The planner plays the move with the highest worth, a sum of features times `MoveWeights`."""

from __future__ import annotations

from ghostwidgets.monsters.bots.outlook import hand_outlook, lay_outlook
from ghostwidgets.monsters.bots.prospects import (
    ANY_NUMBER,
    Prospects,
    apparent_score,
    cards_left,
    hand_after,
    holding,
    points_laid,
    seat_to_follow,
)
from ghostwidgets.monsters.rules import recipes, traits
from ghostwidgets.monsters.rules.legal import lowest_allowed
from ghostwidgets.monsters.rules.piles import known_by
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
    weights = setup.weights
    if action.kind == ActionKind.RAID:
        return raid_worth(state, setup, action)
    if action.kind == ActionKind.EXIT_DOWN:
        return weights.exit_face_down
    if action.kind == ActionKind.EXIT_UP:
        return exit_worth(state, setup, action.title)
    if action.kind == ActionKind.PICK_UP:
        total = pick_up_worth(state, setup, seen, action)
    elif action.kind == ActionKind.GIVE:
        points = setup.points[action.title] * setup.cards_a_point
        total = (weights.gift_points + weights.gift_points_late * seen.late) * points
        total += weights.gift_height * setup.odds.height[action.title]
    else:
        total = lay_worth(state, setup, seen, action)
    if setup.has_default_cards:
        return total
    hand = hand_after(state, setup, action)
    kept = holding(setup, hand)
    total += hand_outlook(setup, seen, hand, kept)
    if action.size > 0:
        total += lay_outlook(state, setup, seen, action, kept)
    return total


def lay_worth(state: State, setup: Setup, seen: Prospects, action: Action) -> float:
    weights = setup.weights
    points, found = points_laid(state, setup, action), lay_traits(state, setup, action)
    if captures(state, setup, action):
        total = capture_worth(setup, seen, action, points)
        lead = seen.lead + 2 * points + seen.stack_points
    else:
        total = shedding_worth(state, setup, seen, action, points)
        total += leaving_worth(state, setup, seen, action.title, found, seen.stack_points + points)
        lead = seen.lead + points
    if setup.odds.has_worth[action.title]:
        total += recipe_worth(state, setup, action)
    is_last = state.draw_size == 0 and cards_left(state, state.active) == action.size
    if is_last and not found & traits.PASSES_UNSEEN:
        total += weights.going_out_ahead if lead > 0 else weights.going_out_behind
    return total


def recipe_worth(state: State, setup: Setup, action: Action) -> float:
    """Each kind of step knows its own worth."""
    title, total = action.title, 0.0
    steps = recipes.steps_that_apply(setup, title, shape_of(action), state.stack_size + action.size)
    for place in range(setup.step_count[title]):
        if steps >> place & 1:
            step = recipes.step_of(setup, title, place)
            total += recipes.worth_of_kind(step.kind, state, setup, step, action)
    return total


def capture_worth(setup: Setup, seen: Prospects, action: Action, points: float) -> float:
    weights = setup.weights
    total = (
        weights.capture
        + weights.capture_stack_points * seen.stack_points
        + weights.capture_own_points * points
        + weights.capture_cards * action.size
        + weights.capture_late * seen.late
        + weights.capture_height * setup.odds.height[action.title]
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
    total += steepness * setup.odds.height[action.title]
    if setup.traits[action.title] & traits.SEIZE:
        total += weights.wasting_seize * action.size
    if value == INFINITY:
        twins = state.hand[state.active][action.title] - action.size
        return total + weights.infinity + weights.parting_from_infinity_twin * (twins > 0)
    first = value - action.size + 1 if action.kind == ActionKind.RUN else value
    each = action.size if action.kind == ActionKind.SET else 1
    for laid in range(first, value + 1):
        total += weights.parting_from_equals * (state.hand_by_value[state.active][laid] > each)
        total += weights.breaking_a_capture * (seen.own.ready >> laid & 1)
    if seen.own.lays & ANY_NUMBER & (1 << first >> 1 | 2 << value):
        total += weights.parting_from_neighbours
    return total


def leaving_worth(
    state: State, setup: Setup, seen: Prospects, title: int, found: int, stake: float
) -> float:
    """What may become of the stack, worth `stake`, after a lay that does not capture it."""
    weights = setup.weights
    if found & traits.BURN:
        return weights.burn * stake
    if found & traits.GUARD:
        return weights.guard * stake
    answers = setup.odds.answers[title][int(found != setup.traits[title])]
    is_in_reach = seen.own.captures & answers != 0
    following = seat_to_follow(state, setup, found)
    if following == state.active:
        at_once = weights.stack_within_reach_at_once * stake * is_in_reach
        return weights.again + at_once
    known = seen.next.captures
    if found & (traits.SKIP | traits.REVERSE):
        known = holding(setup, state.known[known_by(setup, state.active) + following]).captures
    hard = 0.0 if found & traits.RESET else setup.odds.hardness[title]
    size = state.hand_size[following]
    fate = (
        weights.stack_open_to_known_capture * (known & answers != 0)
        + weights.stack_open_to_unseen_cards * (1 - hard) * (size >= CARDS_TO_CAPTURE)
        + weights.stack_within_own_reach * is_in_reach
        + (weights.stack_hard_to_follow + weights.stack_hard_to_follow_late * seen.late) * hard
    )
    blocking = hard / (cards_left(state, following) + state.draw_size)
    total = fate * stake + weights.blocking_a_rival_nearly_out * blocking
    return total + weights.reset * (found & traits.RESET > 0)


def pick_up_worth(state: State, setup: Setup, seen: Prospects, action: Action) -> float:
    weights, hand = setup.weights, hand_after(state, setup, action)
    makes_capture = seen.own.captures == 0 and holding(setup, hand).captures != 0
    total = (
        (weights.pick_up if state.draw_size > 0 else weights.pick_up_once_deck_is_empty)
        + weights.pick_up_when_ahead * (seen.lead > 0)
        + weights.pick_up_per_quiet_turn * state.quiet_turns
        + weights.pick_up_cards * state.stack_size
        + (weights.pick_up_points + weights.pick_up_points_late * seen.late) * seen.stack_points
        + weights.pick_up_makes_capture * makes_capture
        + weights.pick_up_capturable_points * capturable_gain(state, setup, hand)
    )
    if setup.has_default_cards:
        return total
    for place in range(state.stack_size):
        if setup.odds.has_worth[state.stack[place]]:
            single = Action(int(ActionKind.SET), state.stack[place], 1, 0, 0)
            total += weights.pick_up_recipes * recipe_worth(state, setup, single)
    return total + weights.pick_up_by_lead * seen.edge


def capturable_gain(state: State, setup: Setup, hand: list[int]) -> float:
    """In the points of titles that capture without help: three of a kind, or a card that seizes."""
    before = after = 0
    for title in range(setup.titles):
        fewest = 1 if setup.traits[title] & traits.SEIZE else CARDS_TO_CAPTURE
        held = state.hand[state.active][title]
        before += (held >= fewest) * held * setup.points[title]
        after += (hand[title] >= fewest) * hand[title] * setup.points[title]
    return after * setup.cards_a_point - before * setup.cards_a_point


def raid_worth(state: State, setup: Setup, action: Action) -> float:
    """The richest card, and of equals the one that helps the weakest rival: it loses a debt."""
    standing = apparent_score(state, setup, action.rival)
    return setup.points[action.title] - 0.5 * standing / (1 + abs(standing))


def exit_worth(state: State, setup: Setup, title: int) -> float:
    weights = setup.weights
    return (
        weights.exit_points * setup.points[title] * setup.cards_a_point
        + weights.exit_can_be_laid * (setup.value[title] >= lowest_allowed(state, setup))
        + weights.exit_height * setup.odds.height[title]
        + weights.exit_seize * (setup.traits[title] & traits.SEIZE > 0)
    )
