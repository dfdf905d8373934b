"""How likely a fight is to succeed. Hints and puzzles both tell of it."""

from __future__ import annotations

from fractions import Fraction

from ghostwidgets.treasure.model.moves import battle_odds
from ghostwidgets.treasure.rules.state import Setup, State
from ghostwidgets.treasure.rules.turn import foes_removed


def battle_chance(state: State, setup: Setup, room: int, dice: int) -> Fraction:
    """That so many dice clear the room's haunting, or else remove at least one ghost."""
    throws = battle_odds(setup, dice).items()
    return Fraction(sum(chance for faces, chance in throws if foes_removed(state, room, *faces)))
