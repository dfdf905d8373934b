"""Doorways and padlocks. Blue always comes with circles, and green with triangles."""

from __future__ import annotations

from functools import cache

from ghostwidgets.drawing.art.pen import CREAM, SHINE, WHITE, dot, figure, inked, placed, slab
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Box, Group, Path, Rect, Shape, polygon
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.treasure.art.house.grid import Doorway, around
from ghostwidgets.treasure.model.floorplan import OUTSIDE

COLOURS = {"blue": "#2673e8", "green": "#12934f"}
SYMBOLS = {"blue": "circles", "green": "triangles"}
DOOR_WIDTH = 46


def _symbol(colour: str, x: float, y: float, size: float) -> Shape:
    if colour == "blue":
        return dot(x, y, size * 0.9, WHITE)
    corners = (x, y - size), (x + size * 1.1, y + size * 0.85), (x - size * 1.1, y + size * 0.85)
    return polygon(corners, WHITE)


def doorway(door: Doorway, scale: float) -> Group:
    colour, front = door.colour, OUTSIDE in door.places
    half = DOOR_WIDTH / 2
    shapes: list[Shape]
    if colour in COLOURS:
        shapes = [slab(-half, -8, DOOR_WIDTH, 16, COLOURS[colour], 3)]
        shapes += [_symbol(colour, along, 0, 4.4) for along in (-12, 0, 12)]
    elif front:
        shapes = [slab(-half, -9, DOOR_WIDTH, 18, "#c4475f", 3), inked("M 0 -9 L 0 9", None, 2)]
        shapes += [dot(knob, 0, 3, "#ffe9a8", 1) for knob in (-6, 6)]
    else:
        shapes = [
            Rect(-half, -7, DOOR_WIDTH, 14, "#f3dcae"),
            Path(f"M {-half} -2.5 L {half} -2.5 M {-half} 2.5 L {half} 2.5", None, "#d2b078", 1.2),
        ]
    for post in (-half, half):
        if front:
            shapes += [dot(post, 0, 12, "#fff3bf66"), dot(post, 0, 7, "#fff3bf", 2.5)]
        else:
            shapes.append(slab(post - 3.5, -9, 7, 18, CREAM, 2.5))
    return Group(tuple(shapes), *door.at, scale, -90 if door.upright else 0)


def door_box(door: Doorway, scale: float, depth: float) -> Box:
    """The door, and so much of the floor across its wall."""
    along, across = (DOOR_WIDTH + 4) * scale, depth * scale
    return around(door.at, *((across, along) if door.upright else (along, across)))


def padlock_shapes(colour: str | None) -> tuple[Shape, ...]:
    """Without a colour, the padlock hangs open."""
    shackle = "M 31 46 L 31 31 C 31 5 69 5 69 31 L 69 46"
    if colour is None:
        shackle = "M 31 46 L 31 27 C 31 3 65 1 69 24"
    body = Rect(14, 42, 72, 51, COLOURS[colour] if colour else "#b3a9cf", OUTLINE, 6, 12)
    return (
        Path(shackle, None, WHITE, 24),
        Rect(14, 42, 72, 51, None, WHITE, 13, 12),
        inked(shackle, None, 17),
        Path(shackle, None, "#dcd8ea", 7),
        body,
        Path("M 23 53 L 23 66", None, SHINE, 5),
        _symbol(colour, 50, 67, 15) if colour else inked("M 50 62 L 50 74", None, 10),
    )


@cache
def padlock(colour: str | None) -> Sprite:
    return figure(f"padlock/{colour}", [placed(padlock_shapes(colour), 50, 52, 92)], 48)
