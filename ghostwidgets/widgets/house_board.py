"""The widget for Treasure Hunters."""

from __future__ import annotations

from ghostwidgets.treasure.game import TreasureHunters
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.widgets.base import GameWidget
from ghostwidgets.widgets.kind import Kind

_ADVANCED_RULES = ("advanced", "draw_cards", "locked_doors", "numbered_jewels")


def _roller(view: TreasureView) -> int | None:
    return view.hunters[view.active].seat if view.phase == "roll" else None


HOUSE = Kind(
    TreasureHunters,
    players=4,
    opponents=False,
    variants={
        "Basic": dict.fromkeys(_ADVANCED_RULES, False),
        "Advanced": dict.fromkeys(_ADVANCED_RULES, True),
    },
    roller=_roller,
)


class HouseBoard(GameWidget):
    """Treasure Hunters, played by clicking. With no game it starts a basic one for four people.

    `bots` gives seats to bots, as in `{1: "greedy", 2: my_bot}`. The other keywords are the
    traits `index`, `seat`, `autoplay`, `delay`, `theme`, `width` and `hints`.
    """

    _kind = HOUSE
