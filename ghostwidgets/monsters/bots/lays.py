"""What the rules let a few cards do on a stack. Hints and puzzles both tell of it."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.monsters.rules import legal, piles, turn
from ghostwidgets.monsters.rules.state import Action, ActionKind, Setup, State, empty_state


def fitting_cards(setup: Setup, cards: Sequence[int], stack: Sequence[int]) -> list[int]:
    """Those that may be laid on the stack."""
    lowest = legal.lowest_allowed(_table(setup, (), stack), setup)
    return [title for title in cards if setup.value[title] >= lowest]


def capturing_lays(
    setup: Setup, cards: Sequence[int], stack: Sequence[int] = ()
) -> list[list[int]]:
    """The lays among these cards that capture the stack, the richest first."""

    def rank(lay: list[int]) -> tuple[int, bool, int]:
        # A tie goes to a set, and then to the earlier cards. It can decide a puzzle's topic.
        is_set = lay[0] == lay[-1]
        place = cards.index(lay[0]) if is_set else setup.value[lay[0]]
        return sum([setup.points[title] for title in lay]), is_set, -place

    state = _table(setup, cards, stack)
    lays = [
        _cards_laid(state, setup, action)
        for action in legal.legal_actions(state, setup)
        if action.kind != ActionKind.PICK_UP and turn.captures(state, setup, action)
    ]
    return sorted(lays, key=rank, reverse=True)


def _table(setup: Setup, hand: Sequence[int], stack: Sequence[int]) -> State:
    """With no other cards on it, so that no hidden one can count."""
    state = empty_state(setup)
    for title in hand:
        piles.add_to_hand(state, setup, state.active, title)
    state.stack_size = len(stack)
    state.stack[: len(stack)] = stack
    return state


def _cards_laid(state: State, setup: Setup, lay: Action) -> list[int]:
    """Bottom first. They are put down and taken back, which is quicker than a copy of the table."""
    bottom = state.stack_size
    piles.put_down(state, setup, lay)
    cards, state.stack_size = state.stack[bottom : state.stack_size], bottom
    for title in cards:
        piles.add_to_hand(state, setup, state.active, title)
    return cards
