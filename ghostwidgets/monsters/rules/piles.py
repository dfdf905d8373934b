"""Moving cards between piles. The rules say when."""

from __future__ import annotations

from collections.abc import Iterable

from ghostwidgets.core.limits import MAX_TITLES
from ghostwidgets.monsters.rules.state import INFINITY, Action, ActionKind, Setup, State


def add_to_hand(state: State, setup: Setup, seat: int, title: int) -> None:
    state.hand[seat][title] += 1
    state.hand_by_value[seat][setup.value[title]] += 1
    state.hand_size[seat] += 1


def add_in_plain_sight(state: State, setup: Setup, seat: int, title: int) -> None:
    add_to_hand(state, setup, seat, title)
    row = seat
    while row < setup.knowers * setup.players:
        state.known[row][title] += 1
        row += setup.players


def remove_from_hand(state: State, setup: Setup, seat: int, title: int) -> None:
    state.hand[seat][title] -= 1
    state.hand_by_value[seat][setup.value[title]] -= 1
    state.hand_size[seat] -= 1


def remove_in_plain_sight(state: State, setup: Setup, seat: int, title: int) -> None:
    """Whoever knew of such a card in that hand takes it to be this one."""
    remove_from_hand(state, setup, seat, title)
    row = seat
    while row < setup.knowers * setup.players:
        state.known[row][title] = max(0, state.known[row][title] - 1)
        row += setup.players


def known_by(setup: Setup, viewer: int) -> int:
    """The row of `State.known` from which on a seat, or NOBODY, has its knowledge of each hand."""
    return (viewer + 1) * setup.players if viewer >= 0 and setup.knowers > 1 else 0


def take_from_draw(state: State) -> int:
    state.draw_size -= 1
    return state.draw[state.draw_size]


def put_on_draw(state: State, title: int) -> None:
    state.draw[state.draw_size] = title
    state.draw_size += 1


def take_face_up(state: State, seat: int, title: int) -> int:
    """Removes the first such card, and returns its place in the row."""
    place = 0
    while state.face_up[seat][place] != title:
        place += 1
    state.face_up_size[seat] -= 1
    for later in range(place, state.face_up_size[seat]):
        state.face_up[seat][later] = state.face_up[seat][later + 1]
    return place


def take_face_down(state: State, seat: int) -> int:
    title = state.face_down[seat][0]
    state.face_down_size[seat] -= 1
    for later in range(state.face_down_size[seat]):
        state.face_down[seat][later] = state.face_down[seat][later + 1]
    return title


def put_down(state: State, setup: Setup, action: Action) -> None:
    """Moves the cards of a lay from the hand to the stack."""
    seat, top = state.active, state.stack_size + action.size - 1
    remove_in_plain_sight(state, setup, seat, action.title)
    state.stack[top] = action.title
    under = action.under
    for place in range(state.stack_size, top):
        if action.under:
            title = under % MAX_TITLES
            under //= MAX_TITLES
        else:
            title = card_under(setup, action, top - place, state.hand[seat])
        remove_in_plain_sight(state, setup, seat, title)
        state.stack[place] = title
    state.stack_size = top + 1


def card_under(setup: Setup, action: Action, depth: int, hand: list[int]) -> int:
    """The first title in the hand that fits this far under the top card of a lay."""
    value = setup.value[action.title]
    if value == INFINITY:
        return action.title
    title = setup.first_title[value - depth if action.kind == ActionKind.RUN else value]
    while hand[title] == 0:
        title += 1
    return title


def spelled_out(titles: list[int]) -> int:
    """An action's `under` for any cards, bottom first: they are the digits of one number."""
    under = 1
    for title in titles[::-1]:
        under = under * MAX_TITLES + title
    return under


def spread(copies: Iterable[int]) -> list[int]:
    """A pile that is kept as a count for each title, card by card and by rising value."""
    return [title for title, count in enumerate(copies) if count for _ in range(count)]


def copy_row(target: list[int], source: list[int], length: int) -> None:
    for place in range(length):
        target[place] = source[place]
