"""The little that a widget has to be told about its game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ghostwidgets.core.game import AnyGame


@dataclass(frozen=True)
class Kind:
    game_type: type[AnyGame]
    players: int
    """In the game of a widget that was given none."""
    opponents: bool
    """Whether bots fill every seat but the first in that game."""
    variants: Mapping[str, Mapping[str, object]]
    """The ways to play that New game offers, each with the options that it sets."""
    roller: Callable[[Any], int | None] | None = None
    """For a game with chance steps: a view gives the seat that rolls this one for
    itself, or None if it comes by itself."""
