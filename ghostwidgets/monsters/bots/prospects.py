"""How the table looks to the seat to play. Nothing here reads a card that the seat cannot see."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.piles import known_by
from ghostwidgets.monsters.rules.seats import neighbour
from ghostwidgets.monsters.rules.state import (
    CARDS_TO_CAPTURE,
    INFINITY,
    VALUES,
    Action,
    ActionKind,
    Setup,
    State,
)

CLEAR_LEAD = 5

SETS = VALUES
RUNS = 2 * VALUES
ANY_VALUE = (1 << VALUES) - 1
ANY_NUMBER = (1 << INFINITY) - 1


class Holding(NamedTuple):
    """What some cards allow. A lay is the bit of its first value, moved up by SETS or RUNS."""

    lays: int
    captures: int
    ready: int
    """A bit for each number that is part of a set or a run of three."""
    cards: int


class Prospects(NamedTuple):
    """What is the same for every move of a turn. Points are counted in average cards."""

    stack_points: float
    lead: float
    """Over the best rival, with each unseen card taken as an average one."""
    edge: float
    """The lead, pressed into the range from -1 to 1."""
    late: float
    """1 when a rival holds one last card, 1/2 when two, and so on. Less while cards are drawn."""
    own: Holding
    next: Holding
    """Of the cards that the next player is known to hold."""
    later_captures: int
    """Those that the other rivals are known to hold. Only the outlook asks for them."""


def prospects_of(state: State, setup: Setup) -> Prospects:
    seat = state.active
    stack_points = 0
    for place in range(state.stack_size):
        stack_points += setup.points[state.stack[place]]
    following = neighbour(state, setup, seat)
    best, fewest = apparent_score(state, setup, following), cards_left(state, following)
    first, later_captures = known_by(setup, seat), 0
    for rival in range(setup.players):
        if rival != seat and rival != following:
            best = max(best, apparent_score(state, setup, rival))
            fewest = min(fewest, cards_left(state, rival))
            if not setup.has_default_cards:
                later_captures |= holding(setup, state.known[first + rival]).captures
    lead = (apparent_score(state, setup, seat) - best) * setup.cards_a_point
    return Prospects(
        stack_points * setup.cards_a_point,
        lead,
        lead / (abs(lead) + CLEAR_LEAD),
        1 / (max(1, fewest) + state.draw_size / setup.players),  # A step may take a last card.
        holding(setup, state.hand[seat]),
        holding(setup, state.known[first + following]),
        later_captures,
    )


def cards_left(state: State, seat: int) -> int:
    return state.hand_size[seat] + state.face_up_size[seat] + state.face_down_size[seat]


def apparent_score(state: State, setup: Setup, seat: int) -> float:
    row = known_by(setup, state.active) + seat
    known = state.hand[seat] if seat == state.active else state.known[row]
    total, unseen = state.bonus[seat], state.hand_size[seat] + state.face_down_size[seat]
    for title in range(setup.titles):
        total += (state.captured[seat][title] - known[title]) * setup.points[title]
        unseen -= known[title]
    for place in range(state.face_up_size[seat]):
        total -= setup.points[state.face_up[seat][place]]
    return total - unseen * setup.average_points


def holding(setup: Setup, cards: list[int]) -> Holding:
    """Of cards that are counted by title."""
    once = twice = thrice = seizing = equals = count = 0
    for title in range(setup.titles):
        if cards[title] > 0:
            bit = 1 << setup.value[title]
            equals = cards[title] + (equals if once & bit & ANY_NUMBER else 0)
            once |= bit
            twice |= bit * (equals > 1)
            if equals >= CARDS_TO_CAPTURE and not setup.traits[title] & traits.BURN:
                thrice |= bit
            seizing |= setup.odds.seizing[title]
            count += cards[title]
    numbers = once & ANY_NUMBER
    pairs = numbers & numbers >> 1
    runs = pairs & numbers >> 2
    lays = once | twice << SETS | pairs << RUNS
    ready = thrice & ANY_NUMBER | runs | runs << 1 | runs << 2
    return Holding(lays, lays & seizing | thrice << SETS | runs << RUNS, ready, count)


def reach(setup: Setup, cards: list[int]) -> int:
    """The highest top card on which these cards could capture the stack, or -1."""
    lays = holding(setup, cards).captures
    values, highest = (lays | lays >> SETS | lays >> RUNS) & ANY_VALUE, -1
    while values >> highest + 1:
        highest += 1
    return highest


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


def hand_after(state: State, setup: Setup, action: Action) -> list[int]:
    """After a lay, a gift or picking up, and before any step or draw."""
    hand = [0] * setup.titles
    for title in range(setup.titles):
        hand[title] = state.hand[state.active][title]
    if action.kind == ActionKind.PICK_UP:
        for place in range(state.stack_size):
            hand[state.stack[place]] += 1
        return hand
    hand[action.title] -= 1
    value = setup.value[action.title]
    for depth in range(1, action.size):
        title = setup.first_title[value - depth if action.kind == ActionKind.RUN else value]
        while hand[title] == 0 or (value == INFINITY and title != action.title):
            title += 1
        hand[title] -= 1
    return hand


def seat_to_follow(state: State, setup: Setup, found: int) -> int:
    """After a lay with these traits that captures nothing."""
    if found & traits.AGAIN:
        return state.active
    direction = -state.direction if found & traits.REVERSE else state.direction
    seat = state.active + direction * (2 if found & traits.SKIP else 1)
    return seat + setup.players if seat < 0 else seat - setup.players * (seat >= setup.players)
