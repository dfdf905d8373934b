"""Which seats a step means."""

from __future__ import annotations

from enum import IntEnum

from ghostwidgets.monsters.rules.state import Setup, State


class Who(IntEnum):
    PLAYER = 0
    NEXT = 1
    PREVIOUS = 2
    OTHERS = 3
    FOLLOWING = 4
    """Whoever would play next as things stand. A recipe cannot name this."""


def neighbour(state: State, setup: Setup, seat: int) -> int:
    """The next seat in the direction of play."""
    seat += state.direction
    if seat < 0:
        return setup.players - 1
    return 0 if seat == setup.players else seat


def count_targets(setup: Setup, who: int) -> int:
    return setup.players - 1 if who == Who.OTHERS else 1


def nth_target(state: State, setup: Setup, who: int, number: int) -> int:
    """From 0. The others are taken in the direction of play."""
    if who == Who.FOLLOWING:
        return state.next_seat
    ahead = 0 if who == Who.PLAYER else -1 if who == Who.PREVIOUS else number + 1
    return (state.active + ahead * state.direction) % setup.players
