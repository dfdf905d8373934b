"""The ways in which cards move. Each keeps track of who knows what, and writes its log entry.

A step that is made of these has its events and its motion with no further work.
"""

from __future__ import annotations

from enum import IntEnum

from ghostwidgets.core.engine import Log
from ghostwidgets.core.luck import Purpose, luck
from ghostwidgets.monsters.rules import piles
from ghostwidgets.monsters.rules.seats import neighbour
from ghostwidgets.monsters.rules.state import LUCK_LIMIT, VALUES, Setup, State


class Cause(IntEnum):
    """Why cards are drawn."""

    SHORT_HAND = 0
    CURSE = 1
    STEP = 2


def draw(state: State, setup: Setup, seat: int, wanted: int, cause: Cause, log: Log | None) -> None:
    """Up to `wanted` cards, while the draw deck lasts."""
    before = state.draw_size
    for _ in range(min(wanted, before)):
        piles.add_to_hand(state, setup, seat, piles.take_from_draw(state))
        state.quiet_turns = 0
    if log is not None and before > 0:
        log.append(("drew", seat, cause, *state.draw[state.draw_size : before][::-1]))


def show_hand(state: State, setup: Setup, seat: int, log: Log | None) -> None:
    for knower in range(setup.knowers):
        piles.copy_row(state.known[knower * setup.players + seat], state.hand[seat], setup.titles)
    if log is not None:
        log.append(("showed", seat, *piles.spread(state.hand[seat])))


def give_face_up(state: State, setup: Setup, receiver: int, title: int, log: Log | None) -> None:
    piles.remove_in_plain_sight(state, setup, state.active, title)
    piles.add_in_plain_sight(state, setup, receiver, title)
    if log is not None:
        log.append(("gave", state.active, receiver, title))


def take_blind(state: State, setup: Setup, victim: int, wanted: int, log: Log | None) -> None:
    """Up to `wanted` cards at random, from a hand that is not empty. Only these two see them."""
    seat, players, is_all = state.active, setup.players, wanted >= state.hand_size[victim]
    if log is not None:
        log.append(("taken", victim, seat))
    for _ in range(min(wanted, state.hand_size[victim])):
        state.luck = luck(state.luck, 0, Purpose.TAKE, 0) % LUCK_LIMIT
        title, place = 0, state.luck % state.hand_size[victim]
        while place >= state.hand[victim][title]:
            place -= state.hand[victim][title]
            title += 1
        piles.remove_from_hand(state, setup, victim, title)
        piles.add_to_hand(state, setup, seat, title)
        for knower in range(setup.knowers):
            left = state.known[knower * players + victim]
            if knower - 1 == seat or knower - 1 == victim or (is_all and left[title] > 0):
                state.known[knower * players + seat][title] += 1
                left[title] = max(0, left[title] - 1)
            elif not is_all:  # Any of the cards that it knew may be the one that went.
                for other in range(setup.titles):
                    left[other] = max(0, left[other] - 1)
        if log is not None:
            log[-1] += (title,)


def pass_hands_on(state: State, setup: Setup, first: int, rivals: int, log: Log | None) -> None:
    """The player's hand goes to `first`, and so on for this many rivals. The last comes back."""
    seat, players = state.active, setup.players
    for holder in range(players):  # Each seat will still know the hand that it had.
        own = state.known[(holder + 1) * players + holder]
        piles.copy_row(own, state.hand[holder], setup.titles)
    giver, receiver = seat, first
    for _ in range(rivals):
        if log is not None:
            log.append(("passed", giver, receiver, *piles.spread(state.hand[seat])))
        exchange(state.hand[seat], state.hand[receiver], setup.titles)
        exchange(state.hand_by_value[seat], state.hand_by_value[receiver], VALUES)
        sizes = state.hand_size
        sizes[seat], sizes[receiver] = sizes[receiver], sizes[seat]
        for row in range(0, setup.knowers * players, players):
            exchange(state.known[row + seat], state.known[row + receiver], setup.titles)
        giver, receiver = receiver, neighbour(state, setup, receiver)
    if log is not None:
        log.append(("passed", giver, seat, *piles.spread(state.hand[seat])))


def exchange(one: list[int], other: list[int], length: int) -> None:
    for place in range(length):
        one[place], other[place] = other[place], one[place]


def clear_stack(state: State, pile: list[int]) -> None:
    """Moves the stack to a pile from which no card comes back."""
    for place in range(state.stack_size):
        pile[state.stack[place]] += 1
    state.stack_size = state.next_lay = state.quiet_turns = 0
