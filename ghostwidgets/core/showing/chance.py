"""The results of the next die or card, totalled by what they do."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from ghostwidgets.core.moves import Move


class ChanceGroup(NamedTuple):
    """The results that do the same thing."""

    words: str
    """What they do, such as "clears the haunting"."""
    chance: Fraction
    moves: tuple[Move, ...]


class DiceGrid(NamedTuple):
    """Every way in which two equal dice can fall. All cells are equally likely."""

    faces: tuple[str, ...]
    """One for each side of a die. They head both the rows and the columns."""
    cells: tuple[tuple[int, ...], ...]
    """By row and then column, the index of the group that this pair of faces belongs to."""


class ChanceGroups(NamedTuple):
    """`groups` is empty if no die or card is due. `grid` is there for two dice."""

    groups: tuple[ChanceGroup, ...] = ()
    grid: DiceGrid | None = None
