"""The widget for Treasure Hunters."""

from __future__ import annotations

from ghostwidgets.treasure.game import TreasureHunters
from ghostwidgets.widgets.game_widget import GameWidget


class HouseBoard(GameWidget[TreasureHunters]):
    """Treasure Hunters, played by clicking. With no game it starts a basic one for four people.

        board = gw.HouseBoard(gw.TreasureHunters(players=3), bots={2: "planner"}, mode="play")

    Each keyword but `layout` is also a trait, which can be set and observed, and the trait `view`
    is what is shown, as a dict.
    """

    _game_type = TreasureHunters
