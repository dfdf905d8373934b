"""What the rules let a few cards do on a stack. Hints and puzzles both tell of it."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.monsters.rules import legal, piles, turn
from ghostwidgets.monsters.rules.state import Action, ActionKind, Setup, State, empty_state


def fitting_cards(setup: Setup, cards: Sequence[int], table: State) -> list[int]:
    """Those that can top a lay of these cards on the table's stack."""
    tops = {lay.title for lay in _lays(_holding(setup, cards, table), setup)}
    return [title for title in cards if title in tops]


def capturing_lays(
    setup: Setup, cards: Sequence[int], table: State | None = None
) -> list[list[int]]:
    """The lays among these cards that capture the table's stack, the richest first.

    With no table, the stack is empty.
    """

    def rank(lay: list[int]) -> tuple[int, bool, int]:
        # A tie goes to a set, and then to the earlier cards. It can decide a puzzle's topic.
        is_set = lay[0] == lay[-1]
        place = cards.index(lay[0]) if is_set else setup.value[lay[0]]
        return sum([setup.points[title] for title in lay]), is_set, -place

    state = _holding(setup, cards, table)
    lays = [
        _cards_laid(state, setup, lay)
        for lay in _lays(state, setup)
        if turn.captures(state, setup, lay)
    ]
    return sorted(lays, key=rank, reverse=True)


def _lays(state: State, setup: Setup) -> list[Action]:
    return [each for each in legal.legal_actions(state, setup) if each.kind != ActionKind.PICK_UP]


def _holding(setup: Setup, hand: Sequence[int], table: State | None) -> State:
    """A table with this hand and that stack, and no other card, so that no hidden one can count."""
    state = empty_state(setup)
    for title in hand:
        piles.add_to_hand(state, setup, state.active, title)
    if table:
        state.stack, state.stack_size = table.stack.copy(), table.stack_size
        state.next_lay = table.next_lay
    return state


def _cards_laid(state: State, setup: Setup, lay: Action) -> list[int]:
    """Bottom first. They are put down and taken back, which is quicker than a copy of the table."""
    bottom = state.stack_size
    piles.put_down(state, setup, lay)
    cards, state.stack_size = state.stack[bottom : state.stack_size], bottom
    for title in cards:
        piles.add_to_hand(state, setup, state.active, title)
    return cards
