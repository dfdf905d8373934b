"""How far a hunter has to walk. Hints and puzzles both tell of it."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.treasure.rules.state import FAR, Setup, State
from ghostwidgets.treasure.rules.walking import carrier_steps, is_trapped


def steps_of(state: State, setup: Setup, hunter: int) -> Sequence[int]:
    """To each place as the house stands, or FAR. With a jewel the walk goes round hauntings."""
    start = state.at[hunter]
    if not state.carrying[hunter]:
        return setup.distance[state.locked][start]
    return carrier_steps(state, setup, start, 0 if is_trapped(state, setup, hunter) else FAR)
