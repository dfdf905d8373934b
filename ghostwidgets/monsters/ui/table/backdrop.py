"""What never changes during a game."""

from __future__ import annotations

from functools import lru_cache

from ghostwidgets.drawing.art.pen import GOLD, star
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Box, Group, Rect, Shape, Text
from ghostwidgets.drawing.theme import DARK, OUTLINE, Theme
from ghostwidgets.monsters.art.investigators import investigator, seat_colour
from ghostwidgets.monsters.art.parlour import parlour
from ghostwidgets.monsters.art.scenery import moor
from ghostwidgets.monsters.ui.table.layout import SeatArea, layout

CAPTION = 16
FELT_GLASS = "#14102ab8"
_HOLLOW = "#17394b"


@lru_cache(maxsize=64)
def backdrop(players: int, narrow: bool, theme: Theme) -> Sprite:
    places = layout(players, narrow, False)
    shapes: list[Shape] = [
        Rect(0, 0, places.width, places.height, theme.page),
        moor(places.felt, theme == DARK, narrow),
        Rect(*places.draw.grown(-2), _HOLLOW, "#ffffff70", 2, 10),
        Rect(*places.top.grown(-3), _HOLLOW, "#ffffff70", 2, 12),
        Rect(*places.plaque, FELT_GLASS, "#ffffff40", 1.5, 16),
        parlour(places.tray, theme == DARK),
    ]
    for seat, panel in enumerate(places.panels):
        shapes += _panel(seat, panel, theme)
    key = f"monsters table {players} {narrow} {theme.name}"
    return Sprite(key, places.width, places.height, tuple(shapes))


def score_box(panel: SeatArea) -> Box:
    x, y, width, _ = panel.header
    across = 54 if panel.compact else 78
    return Box(x + width - across - 7, y + 8, across, 30)


def _panel(seat: int, panel: SeatArea, theme: Theme) -> list[Shape]:
    x, y, width, height = panel.header
    score = score_box(panel)
    return [
        Rect(*panel.box, theme.panel, theme.edge, 2, 16),
        Rect(x + 3, y + 3, width - 6, height - 4, seat_colour(seat) + "58", radius=13),
        Rect(*panel.hand, theme.edge + "40", radius=7),
        Rect(*panel.exits, theme.edge + "40", radius=7),
        Group(investigator(seat).shapes, x + 5, y + 2, 0.41),
        Rect(*score, OUTLINE, radius=15),
        star(
            score.x + (12 if panel.compact else 17), score.y + 15, 8 if panel.compact else 11, GOLD
        ),
        Text(panel.exits.x + 2, panel.exits.y - 10, "Exit cards", CAPTION, theme.faint, "left"),
        Rect(*panel.captured.grown(-1), theme.edge + "50", theme.edge, 1.5, 7),
        star(*panel.captured.centre, 12, theme.edge),
    ]
