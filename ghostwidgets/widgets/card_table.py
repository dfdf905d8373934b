"""The widget for Monsters."""

from __future__ import annotations

from ghostwidgets.core.access import rules_of
from ghostwidgets.monsters.game import Monsters
from ghostwidgets.widgets.game_widget import Bots, GameWidget


class CardTable(GameWidget[Monsters]):
    """Monsters, played by clicking. With no game it seats you against two bots.

        table = gw.CardTable(gw.Monsters(players=3), bots={2: "greedy"}, mode="play")

    People who share the screen take turns behind a curtain. Each keyword but `layout` is also a
    trait, which can be set and observed, and the trait `view` is what is shown, as a dict.
    """

    _game_type = Monsters

    def _usual_bots(self) -> Bots:
        return dict.fromkeys(range(1, self.game.players), rules_of(self.game).default_bot)
