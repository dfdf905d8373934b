"""A position of Monsters while it is being set up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ghostwidgets.monsters.model.view import MonstersView

Cards = tuple[str | None, ...]
"""None is any card: one that is dealt at random when play starts."""

SEAT_PILES = ("hand", "face_up", "face_down", "captured")


@dataclass(frozen=True, slots=True)
class Draft:
    piles: Mapping[str, Cards]
    """By "draw", "stack", "burnt" and names such as "hand:0", each in a position's order."""
    rest_to_draw: bool
    """Whether the cards that are nowhere else lie under the draw deck."""
    origin: MonstersView
    """It holds the turn, and what else is no pile. Its own piles are those before the edits."""

    @property
    def size(self) -> int:
        return sum(map(len, self.piles.values()))

    def named(self, *, but: str = "") -> Counter[str]:
        piles = (cards for pile, cards in self.piles.items() if pile != but)
        return Counter(title for cards in piles for title in cards if title)

    def holding(self, pile: str, cards: Cards) -> Draft:
        return replace(self, piles={**self.piles, pile: cards})
