"""The small services that a simulation asks of any game."""

from __future__ import annotations

from ghostwidgets.treasure.rules.state import CARD_KINDS, EndReason, Phase, Setup, State


def redeal(state: State, setup: Setup, seat: int, seed: int) -> None:
    """Nothing is hidden: cards and jewel numbers are decided only when they are turned."""


def copy_into(target: State, source: State, setup: Setup) -> None:
    target.phase = source.phase
    target.turn = source.turn
    target.active = source.active
    target.roll = source.roll
    target.ending = source.ending
    target.delivered = source.delivered
    target.hauntings = source.hauntings
    target.locked = source.locked
    target.draws_left = source.draws_left
    target.discarded = source.discarded
    for index in range(source.discarded):
        target.discards[index] = source.discards[index]
    for card in range(CARD_KINDS):
        target.pile[card] = source.pile[card]
    for hunter in range(setup.hunters):
        target.at[hunter] = source.at[hunter]
        target.carrying[hunter] = source.carrying[hunter]
        target.carried_number[hunter] = source.carried_number[hunter]
    for room in range(setup.rooms):
        target.ghosts[room] = source.ghosts[room]
        target.haunted[room] = source.haunted[room]
        target.jewel[room] = source.jewel[room]
        target.jewel_number[room] = source.jewel_number[room]


def turns(state: State) -> int:
    """The turn in which the game ended counts as played."""
    return state.turn + 1 if state.phase == Phase.OVER else state.turn


def reason(state: State) -> int:
    return state.ending


def win_share(state: State, setup: Setup, seat: int) -> float:
    return 1.0 if state.ending == EndReason.ESCAPED else 0.0


def score(state: State, setup: Setup, seat: int) -> int:
    return state.delivered


def tally(state: State, setup: Setup, counts: list[int]) -> None:
    for room in range(setup.rooms):
        counts[room] += state.haunted[room]
