"""Rule `score`: captured cards count for a player, and cards still held count against."""

from __future__ import annotations

from ghostwidgets.monsters.rules.state import Setup, State


def score(state: State, setup: Setup, seat: int) -> int:
    total = state.bonus[seat]
    for title in range(setup.titles):
        total += (state.captured[seat][title] - state.hand[seat][title]) * setup.points[title]
    for place in range(state.face_up_size[seat]):
        total -= setup.points[state.face_up[seat][place]]
    for place in range(state.face_down_size[seat]):
        total -= setup.points[state.face_down[seat][place]]
    return total


def all_scores(state: State, setup: Setup) -> list[int]:
    return [score(state, setup, seat) for seat in range(setup.players)]


def win_share(state: State, setup: Setup, seat: int) -> float:
    """The highest score wins, whoever went out, and a tie is a shared win."""
    own = score(state, setup, seat)
    winners = 1
    for rival in range(setup.players):
        if rival != seat:
            theirs = score(state, setup, rival)
            if theirs > own:
                return 0.0
            if theirs == own:
                winners += 1
    return 1 / winners


def tally(state: State, setup: Setup, counts: list[int]) -> None:
    """Monsters has no heat map."""
