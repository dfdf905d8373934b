"""What the expert's network is told about the table, as one seat (the viewer) knows it.

A group of features has one for each combination of a few small numbers. Each slot of the list that
`features_of` makes holds the one that is true, or NO_FEATURE.

The viewer's own cards are read from `known`, like everybody's. See lookahead.py for why.
"""

from __future__ import annotations

from ghostwidgets.core.network import NO_FEATURE, Features
from ghostwidgets.monsters.bots.counting import (
    known_score,
    lead_of,
    likely_scores,
    unknown_in_hand,
    unseen_cards,
)
from ghostwidgets.monsters.bots.prospects import cards_left, reach
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.legal import lowest_allowed
from ghostwidgets.monsters.rules.state import (
    FACE_DOWN,
    FACE_UP,
    VALUES,
    Phase,
    Setup,
    State,
)

# Of the default deck.
TITLES = 15
NUMBERED_TITLES = 11
COPIES = 4
MOST_PLAYERS = 6

STEPS = 20  # See `step`.
ROUGH_STEPS = STEPS // 4
FEW = 10
LEADS = 2 * STEPS - 1
STAGES = 5  # See `stage_of`.
REACHES = VALUES + 1  # See `reach`.

# A seat's role is where it sits, counted from the viewer in the direction of play.
ROLES = 5
OWN, NEXT, PREVIOUS, SECOND, OTHER = range(ROLES)

# A seat's answer is what it could do on the stack. MAY_FOLLOW rests on cards that are not known.
ANSWERS = 4
CANNOT_FOLLOW, MAY_FOLLOW, FOLLOWS, CAPTURES = range(ANSWERS)

FEATURES = Features()
PLAYERS_AND_WAIT = FEATURES.group(MOST_PLAYERS + 1, MOST_PLAYERS)
DRAW_SIZE = FEATURES.group(STEPS)
QUIET_TURNS = FEATURES.group(STEPS)
UNSEEN_CARDS = FEATURES.group(TITLES, COPIES)
LEAD_BY_STAGE = FEATURES.group(STAGES, LEADS)
KNOWN_LEAD = FEATURES.group(2, LEADS)  # Whether the game is over, and the lead by `known_score`.

STACK_SIZE = FEATURES.group(STEPS)
STACK_CARDS = FEATURES.group(TITLES, COPIES)
TOP_CARD = FEATURES.group(2, TITLES)  # Whether the viewer is to play, and the title.
MOVER_ANSWER_AND_STAKE = FEATURES.group(2, ANSWERS, STEPS)  # The stake is the stack's points.
MOVER_REACH_AFTER_PICK_UP = FEATURES.group(2, REACHES)
UNFINISHED_TURN = FEATURES.group(2, 3, ROUGH_STEPS)  # An exit card, a raid, or a raid and capture.
LEAD_IF_VIEWER_CAPTURES = FEATURES.group(LEADS)
LEAD_IF_MOVER_CAPTURES = FEATURES.group(LEADS)

OWN_CARDS_ONCE_DECK_IS_EMPTY = FEATURES.group(TITLES, COPIES)
OWN_RUN = FEATURES.group(NUMBERED_TITLES, 2)  # Its top card, and whether it has more than two.
OWN_REACH_THAT_RIVALS_KNOW = FEATURES.group(REACHES)

# For each seat, by its role.
KNOWN_CARDS = FEATURES.group(ROLES, TITLES, COPIES)
UNKNOWN_IN_HAND = FEATURES.group(ROLES, 2, FEW)  # Whether the draw deck is empty, and how many.
HAND_SIZE = FEATURES.group(ROLES, STEPS)
FACE_UP_CARD = FEATURES.group(ROLES, TITLES)
EXIT_CARDS = FEATURES.group(ROLES, FACE_UP + 1, FACE_DOWN + 1)
REACH = FEATURES.group(ROLES, REACHES)
ANSWER_AND_STAKE = FEATURES.group(ROLES, ANSWERS, ROUGH_STEPS)
LEAD_ON_SEAT = FEATURES.group(ROLES, LEADS)
CARDS_TO_GO_OUT = FEATURES.group(ROLES, 2, FEW)  # Whether the seat is ahead, and how many.


def slots_for(players: int) -> int:
    """The length of the list of features."""
    table, each_seat = 13 + 3 * TITLES + NUMBERED_TITLES, 7 + TITLES + FACE_UP
    return table + players * each_seat - max(0, players - OTHER) * NUMBERED_TITLES


def features_of(state: State, setup: Setup, viewer: int, shown_reach: int) -> list[int]:
    """`shown_reach` is the `reach` of the part of the viewer's hand that its rivals know."""
    found = [NO_FEATURE] * slots_for(setup.players)
    unseen = unseen_cards(state, setup)
    known = [known_score(state, setup, seat) for seat in range(setup.players)]
    scores = likely_scores(state, setup, known, unseen)
    slot = put(found, 0, game_features(state, setup, viewer, known, scores))
    slot = put_cards(found, slot, UNSEEN_CARDS, unseen, 0)
    if state.phase == Phase.OVER:
        return found

    stack, stake = [0] * TITLES, 0
    for place in range(state.stack_size):
        stack[state.stack[place]] += 1
        stake += setup.points[state.stack[place]]
    slot = put_cards(found, slot, STACK_CARDS, stack, 0)
    slot = put(found, slot, stack_features(state, setup, viewer, scores, stack, stake))
    slot = put_own_hand(found, slot, state, viewer, shown_reach)
    for seat in range(setup.players):
        role = role_of(state, setup, viewer, seat)
        first = NUMBERED_TITLES if role == OTHER else 0  # Far away, only the dear cards matter.
        group = KNOWN_CARDS + role * TITLES * COPIES
        slot = put_cards(found, slot, group, state.known[seat], first)
        slot = put(found, slot, seat_features(state, setup, seat, role, stake))
        slot = put(found, slot, standing_features(state, viewer, seat, role, scores))
    return found


def game_features(
    state: State, setup: Setup, viewer: int, known: list[int], scores: list[int]
) -> tuple[int, ...]:
    wait = (state.active - viewer) * state.direction % setup.players
    known_lead = (state.phase == Phase.OVER) * LEADS + signed_step(lead_of(known, viewer))
    return (
        PLAYERS_AND_WAIT + setup.players * MOST_PLAYERS + wait,
        DRAW_SIZE + step(state.draw_size),
        QUIET_TURNS + step(state.quiet_turns // 2),
        LEAD_BY_STAGE + stage_of(state, setup) * LEADS + signed_step(lead_of(scores, viewer)),
        KNOWN_LEAD + known_lead if state.draw_size == 0 else NO_FEATURE,
    )


def stack_features(
    state: State, setup: Setup, viewer: int, scores: list[int], stack: list[int], stake: int
) -> tuple[int, ...]:
    mover, is_own_turn = state.active, state.active == viewer
    top = is_own_turn * TITLES + state.stack[max(0, state.stack_size - 1)]
    answer = answer_of(state, setup, mover, reach(setup, state.known[mover]))
    picked_up = [stack[title] + state.known[mover][title] for title in range(TITLES)]
    due = is_own_turn * 3 + (state.phase == Phase.RAID) + state.pending_capture
    unfinished = due * ROUGH_STEPS + step(stake) // 4
    lead = lead_of(scores, viewer)
    lead_if_taken = min(lead, scores[viewer] - scores[mover] - stake)
    return (
        STACK_SIZE + step(state.stack_size),
        TOP_CARD + top if state.stack_size > 0 else NO_FEATURE,
        MOVER_ANSWER_AND_STAKE + (is_own_turn * ANSWERS + answer) * STEPS + step(stake),
        MOVER_REACH_AFTER_PICK_UP + is_own_turn * REACHES + reach(setup, picked_up) + 1,
        NO_FEATURE if state.phase == Phase.LAY else UNFINISHED_TURN + unfinished,
        LEAD_IF_VIEWER_CAPTURES + signed_step(lead + stake),
        NO_FEATURE if is_own_turn else LEAD_IF_MOVER_CAPTURES + signed_step(lead_if_taken),
    )


def seat_features(state: State, setup: Setup, seat: int, role: int, stake: int) -> tuple[int, ...]:
    unknown = min(unknown_in_hand(state, setup, seat), FEW - 1)
    up, down = state.face_up_size[seat], state.face_down_size[seat]
    its_reach = reach(setup, state.known[seat])
    answer = answer_of(state, setup, seat, its_reach)
    return (
        UNKNOWN_IN_HAND + (role * 2 + (state.draw_size == 0)) * FEW + unknown,
        HAND_SIZE + role * STEPS + step(state.hand_size[seat]),
        EXIT_CARDS + (role * (FACE_UP + 1) + up) * (FACE_DOWN + 1) + down,
        FACE_UP_CARD + role * TITLES + state.face_up[seat][0] if up > 0 else NO_FEATURE,
        FACE_UP_CARD + role * TITLES + state.face_up[seat][1] if up > 1 else NO_FEATURE,
        REACH + role * REACHES + its_reach + 1,
        ANSWER_AND_STAKE + (role * ANSWERS + answer) * ROUGH_STEPS + step(stake) // 4,
    )


def standing_features(
    state: State, viewer: int, seat: int, role: int, scores: list[int]
) -> tuple[int, ...]:
    is_ahead, left = lead_of(scores, seat) > 0, min(step(cards_left(state, seat)), FEW - 1)
    to_go_out = CARDS_TO_GO_OUT + (role * 2 + is_ahead) * FEW + left
    return (
        LEAD_ON_SEAT + role * LEADS + signed_step(scores[viewer] - scores[seat]),
        to_go_out if state.draw_size == 0 else NO_FEATURE,
    )


# Each `put` writes features into `found` from `slot` on, and returns the next free slot.


def put(found: list[int], slot: int, features: tuple[int, ...]) -> int:
    for index in range(len(features)):
        found[slot + index] = features[index]
    return slot + len(features)


def put_cards(found: list[int], slot: int, group: int, copies: list[int], first: int) -> int:
    for title in range(first, TITLES):
        if copies[title] > 0:
            found[slot + title - first] = group + title * COPIES + copies[title] - 1
    return slot + TITLES - first


def put_own_hand(found: list[int], slot: int, state: State, viewer: int, shown_reach: int) -> int:
    hand, run = state.known[viewer], 0
    found[slot] = OWN_REACH_THAT_RIVALS_KNOW + shown_reach + 1
    slot += 1
    for title in range(NUMBERED_TITLES):
        run = run + 1 if hand[title] > 0 else 0
        if run > 1:
            found[slot + title] = OWN_RUN + title * 2 + (run > 2)
    slot += NUMBERED_TITLES
    if state.draw_size == 0:
        put_cards(found, slot, OWN_CARDS_ONCE_DECK_IS_EMPTY, hand, 0)
    return slot + TITLES


def answer_of(state: State, setup: Setup, seat: int, its_reach: int) -> int:
    lowest = lowest_allowed(state, setup)
    if its_reach >= lowest and not state.next_lay & traits.GUARD:
        return CAPTURES
    for title in range(setup.first_title[lowest], TITLES):
        if state.known[seat][title] > 0:
            return FOLLOWS
    return MAY_FOLLOW if unknown_in_hand(state, setup, seat) > 0 else CANNOT_FOLLOW


def role_of(state: State, setup: Setup, viewer: int, seat: int) -> int:
    after = (seat - viewer) * state.direction % setup.players
    if after <= NEXT:
        return after
    return PREVIOUS if after == setup.players - 1 else SECOND if after == 2 else OTHER


def stage_of(state: State, setup: Setup) -> int:
    """0 while cards are drawn, 1 to 3 as somebody comes close to going out, and 4 at the end."""
    if state.phase == Phase.OVER:
        return 4
    if state.draw_size > 0:
        return 0
    fewest = cards_left(state, 0)
    for seat in range(1, setup.players):
        fewest = min(fewest, cards_left(state, seat))
    return 1 if fewest > 5 else 2 if fewest > 2 else 3


def step(count: int) -> int:
    """A count as one of STEPS steps, which are exact up to 5 and then grow wider."""
    if count < 12:
        return min(count, 3 + count // 2)
    if count < 48:
        return min(5 + count // 3, 9 + count // 6)
    return min(14 + count // 16, STEPS - 1)


def signed_step(lead: int) -> int:
    return STEPS - 1 + (step(lead) if lead > 0 else -step(-lead))
