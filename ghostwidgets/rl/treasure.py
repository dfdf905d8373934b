"""Treasure Hunters in numbers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from ghostwidgets.rl.encoding import one_hot, present
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.model.moves import TreasureMove, card_names
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.rules.state import DIE_SIDES

_MOST_COPIES = 2


class TreasureEncoding:
    def __init__(self, options: Mapping[str, Any]) -> None:
        self._house: House = options["house"]
        self._ghosts_to_haunt: int = options["ghosts_to_haunt"]
        self._cards = list(card_names(self._house).values())
        self.actions: tuple[str, ...] = (
            "stay",
            "take",
            "leave",
            *(f"move {at}" for at in self._house.places),
        )

    def action_name(self, move: TreasureMove, seat: int) -> str:
        return str(move)

    def features(self, view: TreasureView, seat: int) -> Iterator[float]:
        rooms, jewels = self._house.rooms, len(self._house.jewels)
        yield from one_hot(view.phase, ("move", "take"))
        yield from one_hot(view.roll, range(1, DIE_SIDES + 1))
        yield from one_hot(view.locked, ("blue", "green"))
        yield view.delivered / jewels
        yield from (view.ghosts.get(room, 0) / self._ghosts_to_haunt for room in rooms)
        yield from present(view.haunted, rooms)
        yield from present(view.jewels, rooms)
        yield from ((view.jewels.get(room) or 0) / jewels for room in rooms)
        yield from (view.pile.count(card) / _MOST_COPIES for card in self._cards)
        # The active hunter comes first, so that one policy can serve every seat.
        for hunter in view.hunters[view.active :] + view.hunters[: view.active]:
            yield from one_hot(hunter.at, self._house.places)
            yield from (hunter.seat == seat, hunter.carrying, (hunter.number or 0) / jewels)
