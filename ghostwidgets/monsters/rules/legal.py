"""Which moves there are. Lays are counted and numbered, so that a bot needs no list of them."""

from __future__ import annotations

from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.state import (
    INFINITY,
    Action,
    ActionKind,
    Phase,
    Setup,
    State,
)


def lowest_allowed(state: State, setup: Setup) -> int:
    """Rule `equal-or-higher`: the least value that a lay may start with."""
    if state.stack_size == 0 or state.next_lay & (traits.RESET | traits.LOWER):
        return 0
    return setup.value[state.stack[state.stack_size - 1]]


def broken_bindings(state: State, setup: Setup, action: Action) -> int:
    """Rule `next-lay`: the traits that hold for this lay and that it does not meet."""
    is_run = action.kind == ActionKind.RUN
    first = setup.value[action.title] - (action.size - 1 if is_run else 0)
    met = traits.RUN if is_run else traits.SET if action.size > 1 else traits.SINGLE
    if first != INFINITY:
        met |= traits.ODD if first % 2 else traits.EVEN
    if state.stack_size > 0 and first < setup.value[state.stack[state.stack_size - 1]]:
        met |= traits.LOWER
    return state.next_lay & traits.BINDINGS & ~met


def largest_set(state: State, setup: Setup, title: int) -> int:
    """Rule `set`: numbered cards of one value, or infinity cards of one title."""
    value = setup.value[title]
    if value == INFINITY:
        return state.hand[state.active][title]
    return state.hand_by_value[state.active][value]


def longest_run(state: State, setup: Setup, title: int, lowest: int) -> int:
    """Rule `run`: consecutive values that rise to this card. Infinity is in no run."""
    value = setup.value[title]
    if value == INFINITY:
        return 1
    first = value
    while first > lowest and state.hand_by_value[state.active][first - 1] > 0:
        first -= 1
    return value - first + 1


def count_lays(state: State, setup: Setup, title: int, lowest: int) -> int:
    """How many lays have this top card, which is at least `lowest`. Some may break a binding."""
    if state.hand[state.active][title] == 0:
        return 0
    return largest_set(state, setup, title) + longest_run(state, setup, title, lowest) - 1


def nth_lay(state: State, setup: Setup, title: int, number: int) -> Action:
    """From 0: the single card, the sets by size, and then the runs by length."""
    sets = largest_set(state, setup, title)
    if number < sets:
        return Action(int(ActionKind.SET), title, number + 1, 0, 0)
    return Action(int(ActionKind.RUN), title, number - sets + 2, 0, 0)


def is_free_lay(state: State) -> bool:
    """Whether a lay is due that no step binds. Then every lay that is counted is legal."""
    return state.phase == Phase.LAY and not state.next_lay & traits.BINDINGS


def count_moves(state: State, setup: Setup, lowest: int) -> int:
    """Of a free lay: the lays, and picking up if there is a stack."""
    moves = 1 if state.stack_size > 0 else 0
    for title in range(setup.first_title[lowest], setup.titles):
        moves += count_lays(state, setup, title, lowest)
    return moves


def nth_move(state: State, setup: Setup, lowest: int, number: int) -> Action:
    """Of a free lay: from 0, in the order of `lays_and_pick_up`."""
    for title in range(setup.first_title[lowest], setup.titles):
        lays = count_lays(state, setup, title, lowest)
        if number < lays:
            return nth_lay(state, setup, title, number)
        number -= lays
    return picking_up()


def picking_up() -> Action:
    return Action(int(ActionKind.PICK_UP), 0, 0, 0, 0)


def legal_actions(state: State, setup: Setup) -> list[Action]:
    """The decisions of a game that is not over."""
    if state.phase == Phase.LAY:
        return lays_and_pick_up(state, setup)
    if state.phase == Phase.GIVE:
        return gifts(state, setup)
    return raids(state, setup) if state.phase == Phase.RAID else exits(state)


def lays_and_pick_up(state: State, setup: Setup) -> list[Action]:
    actions = []
    lowest, is_free = lowest_allowed(state, setup), is_free_lay(state)
    hand = state.hand[state.active]
    for title in range(setup.first_title[lowest], setup.titles):
        if hand[title] == 0:
            continue
        for number in range(count_lays(state, setup, title, lowest)):
            action = nth_lay(state, setup, title, number)
            if is_free or not broken_bindings(state, setup, action):
                actions.append(action)
    if state.stack_size > 0:
        actions.append(picking_up())
    return actions


def raids(state: State, setup: Setup) -> list[Action]:
    actions = []
    for seat in range(setup.players):
        if seat != state.active:
            for place in range(different_face_up(state, seat)):
                actions.append(Action(int(ActionKind.RAID), state.face_up[seat][place], 0, seat, 0))
    return actions


def gifts(state: State, setup: Setup) -> list[Action]:
    actions = []
    for title in range(setup.titles):
        if state.hand[state.active][title] > 0:
            actions.append(Action(int(ActionKind.GIVE), title, 0, state.receiver, 0))
    return actions


def exits(state: State) -> list[Action]:
    seat = state.active
    actions = []
    for place in range(different_face_up(state, seat)):
        actions.append(Action(int(ActionKind.EXIT_UP), state.face_up[seat][place], 0, 0, 0))
    if state.face_down_size[seat] > 0:
        actions.append(Action(int(ActionKind.EXIT_DOWN), 0, 0, 0, 0))
    return actions


def different_face_up(state: State, seat: int) -> int:
    """How many face-up cards there are to choose from. Two of a title are one choice."""
    if state.face_up_size[seat] == 2 and state.face_up[seat][0] == state.face_up[seat][1]:
        return 1
    return state.face_up_size[seat]
