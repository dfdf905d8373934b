"""What the expert tells a hint. This runs as plain Python only."""

from __future__ import annotations

from ghostwidgets.treasure.bots.builtin import decisions
from ghostwidgets.treasure.bots.expert import (
    HASTE,
    expert_judge,
    merit,
    value_after,
    value_from_reveal,
)
from ghostwidgets.treasure.rules.state import Action, Phase, Setup, State


def ranking(state: State, setup: Setup) -> list[tuple[Action, float]]:
    judge = expert_judge(state, setup)
    values = {
        action: value_after(judge, state, setup, action) for action in decisions(state, setup)
    }
    order = sorted(values, key=lambda action: -merit(values[action], HASTE))
    return [(action, values[action].win) for action in order]


def win_chance(state: State, setup: Setup, seat: int) -> float:
    """While a ghost card is due, this is the chance from before the roll, to stay quick."""
    if state.phase in (Phase.MOVE, Phase.TAKE):
        return ranking(state, setup)[0][1]
    return value_from_reveal(expert_judge(state, setup), state, setup).win
