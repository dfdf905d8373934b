"""What sentences call the hunters and the options."""

from __future__ import annotations

from ghostwidgets.core.wording.names import Naming
from ghostwidgets.treasure.rules.state import Setup
from ghostwidgets.treasure.rules.turn import seat_of


def hunter_name(naming: Naming, setup: Setup, hunter: int, noun: str = "Hunter") -> str:
    """Its player's name, or "Red" or "Hunter 0". A player of several has "name (Red)"."""
    player, unnamed = naming.name_of(seat_of(setup, hunter)), naming.unnamed(hunter, noun)
    if player is None:
        return unnamed
    return player if setup.players == setup.hunters else f"{player} ({unnamed})"


def option_name(keyword: str, naming: Naming) -> str:
    """The keyword of an advanced rule, or for widgets the rule in words."""
    return naming.either(keyword, f"the rule “{keyword.replace('_', ' ')}”")
