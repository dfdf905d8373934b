"""How the game is won and lost."""

from __future__ import annotations

from ghostwidgets.core.engine import Log
from ghostwidgets.treasure.rules.state import EndReason, Phase, Setup, State
from ghostwidgets.treasure.rules.walking import is_trapped, must_wait


def escaped(state: State, setup: Setup) -> bool:
    """escaped: every jewel is delivered and every hunter is outside."""
    if state.delivered < setup.jewels:
        return False
    outside = 0
    for hunter in range(setup.hunters):
        outside += state.at[hunter] == setup.outside
    return outside == setup.hunters


def overrun(state: State, setup: Setup) -> bool:
    """overrun: the last haunting is on the board."""
    return state.hauntings >= setup.hauntings_to_lose


def all_trapped(state: State, setup: Setup) -> bool:
    """all-trapped: every hunter is trapped, and no two share a room."""
    for hunter in range(setup.hunters):
        if not is_trapped(state, setup, hunter):
            return False
        for other in range(hunter):
            if state.at[other] == state.at[hunter]:
                return False
    return True


def deadlock(state: State, setup: Setup) -> bool:
    """deadlock: every hunter carries a jewel, and none is the next number."""
    waiting = 0
    for hunter in range(setup.hunters):
        waiting += must_wait(state, setup, hunter)
    return waiting == setup.hunters


def ending_of(state: State, setup: Setup) -> EndReason:
    if overrun(state, setup):
        return EndReason.OVERRUN
    if all_trapped(state, setup):
        return EndReason.ALL_TRAPPED
    if setup.numbered and deadlock(state, setup):
        return EndReason.DEADLOCK
    return EndReason.ESCAPED if escaped(state, setup) else EndReason.NONE


def ends_now(state: State, setup: Setup, log: Log | None) -> bool:
    """Ends the game if one of these rules says so."""
    ending = ending_of(state, setup)
    if ending == EndReason.NONE:
        return False
    state.phase = Phase.OVER
    state.ending = ending
    if log is not None:
        log.append(("ended", ending))
    return True
