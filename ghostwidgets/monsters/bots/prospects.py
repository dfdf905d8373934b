"""How the table looks to the seat to play. Nothing here reads a card that the seat cannot see."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.seats import neighbour
from ghostwidgets.monsters.rules.state import CARDS_TO_CAPTURE, INFINITY, Setup, State

NO_REACH = -1


class Prospects(NamedTuple):
    """What is the same for every move of a turn. Points are counted in average cards."""

    stack_points: float
    lead: float
    """Over the best rival, with each unseen card taken as an average one."""
    late: float
    """1 when a rival holds one last card, 1/2 when two, and so on. Less while cards are drawn."""
    own_reach: int
    next_reach: int
    """The `reach` of the cards that the next player is known to hold."""


def prospects_of(state: State, setup: Setup) -> Prospects:
    seat = state.active
    stack_points = 0
    for place in range(state.stack_size):
        stack_points += setup.points[state.stack[place]]
    following = neighbour(state, setup, seat)
    best, fewest = apparent_score(state, setup, following), cards_left(state, following)
    for rival in range(setup.players):
        if rival != seat and rival != following:
            best = max(best, apparent_score(state, setup, rival))
            fewest = min(fewest, cards_left(state, rival))
    return Prospects(
        stack_points * setup.cards_a_point,
        (apparent_score(state, setup, seat) - best) * setup.cards_a_point,
        1 / (max(1, fewest) + state.draw_size / setup.players),
        reach(setup, state.hand[seat]),
        reach(setup, state.known[following]),
    )


def cards_left(state: State, seat: int) -> int:
    return state.hand_size[seat] + state.face_up_size[seat] + state.face_down_size[seat]


def apparent_score(state: State, setup: Setup, seat: int) -> float:
    known = state.hand[seat] if seat == state.active else state.known[seat]
    total, unseen = 0, state.hand_size[seat] + state.face_down_size[seat]
    for title in range(setup.titles):
        total += (state.captured[seat][title] - known[title]) * setup.points[title]
        unseen -= known[title]
    for place in range(state.face_up_size[seat]):
        total -= setup.points[state.face_up[seat][place]]
    return total - unseen * setup.average_points


def reach(setup: Setup, cards: list[int]) -> int:
    """The highest top card on which these cards, counted by title, could capture the stack."""
    highest, last_value, equals, run = NO_REACH, NO_REACH, 0, 0
    for title in range(setup.titles):
        if cards[title] > 0:
            value = setup.value[title]
            if value == INFINITY:
                equals, run = cards[title], 0
            elif value == last_value:
                equals += cards[title]
            else:
                equals, run = cards[title], run + 1 if value == last_value + 1 else 1
            last_value = value
            if equals >= CARDS_TO_CAPTURE or setup.traits[title] & traits.SEIZE:
                highest = value
            elif run >= CARDS_TO_CAPTURE:
                highest = max(highest, value - CARDS_TO_CAPTURE + 1)
    return highest


def held(state: State, value: int) -> int:
    """How many numbered cards of this value are in hand."""
    return state.hand_by_value[state.active][value] if 0 <= value < INFINITY else 0


def is_in_a_capture(state: State, value: int) -> bool:
    """Whether a numbered card in hand is part of a set or a run of three."""
    below, above = held(state, value - 1) > 0, held(state, value + 1) > 0
    return (
        held(state, value) >= CARDS_TO_CAPTURE
        or (below and (above or held(state, value - 2) > 0))
        or (above and held(state, value + 2) > 0)
    )
