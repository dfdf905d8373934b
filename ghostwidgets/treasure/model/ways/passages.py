"""Passages in words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from ghostwidgets.core.wording.words import listed
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.rules.state import DIE_SIDES, Setup


def open_rolls(setup: Setup) -> tuple[int, ...]:
    """The rolls that open the passages. A house without any has none."""
    return tuple(roll for roll, ways in enumerate(setup.ways_on_roll) if ways)


def passages_on(house: House, path: Sequence[str]) -> list[tuple[str, str]]:
    """The passages that a walk takes, each from the room where it is entered."""
    return [(a, b) for a, b in pairwise(path) if (min(a, b), max(a, b)) in house.passages]


def passages_taken(house: House, path: Sequence[str]) -> list[str]:
    """A sentence for each passage on a walk."""
    return [
        f"The way leads through the passage from room {start} to room {end}."
        for start, end in passages_on(house, path)
    ]


def when_open(setup: Setup) -> str:
    """A sentence, for a house that has passages."""
    rolls = open_rolls(setup)
    if not rolls:
        return "No roll opens the passages in this game."
    if len(rolls) == DIE_SIDES:
        return "Passages are open on every roll."
    return f"Passages are open on a roll of {listed(rolls, 'or')}."
