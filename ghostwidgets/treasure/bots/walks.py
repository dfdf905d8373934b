"""How far a hunter has to walk. Hints and puzzles both tell of it."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.treasure.rules.state import FAR, Setup, State
from ghostwidgets.treasure.rules.walking import best_ways, carrier_steps, is_trapped


def steps_of(state: State, setup: Setup, hunter: int, passages: bool = True) -> Sequence[int]:
    """To each place as the house stands, or FAR. With a jewel the walk goes round hauntings.

    It takes the passages if any roll opens them, unless `passages` is False.
    """
    start, ways = state.at[hunter], best_ways(state, setup) if passages else state.locked
    if not state.carrying[hunter]:
        return setup.distance[ways][start]
    return carrier_steps(state, setup, ways, start, 0 if is_trapped(state, setup, hunter) else FAR)
