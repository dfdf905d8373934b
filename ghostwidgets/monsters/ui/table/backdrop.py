"""What never changes during a game."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ghostwidgets.core.showing.colours import seat_colour
from ghostwidgets.drawing.art.pen import GOLD, star
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Group, Rect, Shape, Text
from ghostwidgets.drawing.theme import DARK, OUTLINE, Theme
from ghostwidgets.monsters.art.investigators import investigator
from ghostwidgets.monsters.art.parlour import parlour
from ghostwidgets.monsters.art.scenery import moor
from ghostwidgets.monsters.ui.table.layout import SeatArea, layout

CAPTION = 17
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
    for seat, area in enumerate(places.seats):
        shapes += _seat(seat, area, theme)
        if not area.tall and area.box.y == places.seats[0].box.y:
            shapes += _headings(area, theme)
    key = f"monsters table {players} {narrow} {theme.name}"
    return Sprite(key, places.width, places.height, tuple(shapes))


def _seat(seat: int, area: SeatArea, theme: Theme) -> Iterator[Shape]:
    face, points = investigator(seat), area.points
    yield Rect(*area.box, theme.panel, theme.edge, 2, 12)
    yield Rect(*area.label, seat_colour(seat) + "66", radius=10)
    yield Rect(*area.hand, theme.edge + "40", radius=7)
    yield Rect(*area.exits, theme.edge + "40", radius=7)
    yield Group(face.shapes, area.portrait.x, area.portrait.y, area.portrait.width / face.width)
    yield Rect(*points, OUTLINE, radius=11)
    yield star(points.x + 13, points.y + 11.5, 8.5, GOLD)
    yield Rect(*area.captured.grown(-1), theme.edge + "50", theme.edge, 1.5, 7)
    yield star(*area.captured.centre, 12, theme.edge)
    if area.tall:
        yield Text(area.exits.x + 2, area.exits.y - 9, "Exit cards", CAPTION, theme.faint, "left")


def _headings(area: SeatArea, theme: Theme) -> Iterator[Shape]:
    y, right = area.box.y - 11, area.box.x + area.box.width
    roomy = area.hand.width > 120
    for words, left, width in (
        ("Points caught, held" if roomy else "Caught, held", area.label.x + 2, area.label.width),
        ("Hand", area.hand.x, area.hand.width + 4),
        ("Exit cards", area.exits.x + (2 if roomy else 16), area.exits.width - 14),
    ):
        yield Text(left, y, words, CAPTION, theme.faint, "left", fit=width)
    yield Text(right - 2, y, "Captured" if roomy else "Pile", CAPTION, theme.faint, "right", fit=72)
