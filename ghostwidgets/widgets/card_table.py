"""The widget for Monsters."""

from __future__ import annotations

from ghostwidgets.monsters.game import Monsters
from ghostwidgets.widgets.base import GameWidget
from ghostwidgets.widgets.kind import Kind

TABLE = Kind(
    Monsters,
    players=3,
    opponents=True,
    variants={"With special rules": {"effects": True}, "No special rules": {"effects": False}},
)


class CardTable(GameWidget):
    """Monsters, played by clicking. With no game it seats you against two bots.

    `bots` gives seats to bots, as in `{1: "greedy", 2: my_bot}`, and people who share the screen
    take turns behind a curtain. The other keywords are the traits `index`, `seat`, `autoplay`,
    `delay`, `theme`, `width` and `hints`.
    """

    _kind = TABLE
