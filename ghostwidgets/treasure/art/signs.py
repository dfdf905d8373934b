"""A room's letter and name, and the space that they leave for figures."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.drawing.fonts import text_width
from ghostwidgets.drawing.shapes import Box, Rect, Shape, Text
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.treasure.art.floorplan import OUTSIDE, Floorplan, is_room
from ghostwidgets.treasure.art.pen import CREAM, WHITE, dot, slab
from ghostwidgets.treasure.art.rooms import decor_of

_NAME_SIZE = 16
PLATE_HEIGHT = 25


class Sign(NamedTuple):
    letter: Box
    beside: Box
    """The strip between the letter and the far wall."""
    name: Box | None
    """None where the room is too small for its name."""
    stage: Box
    """Where figures stand."""


def inner_floor(plan: Floorplan, place: str) -> Box:
    return plan.floors[place].grown(-(5 if place.isdigit() else 10) * plan.trim)


def name_of(place: str) -> str:
    return decor_of(place).name if is_room(place) else "Outside"


def sign_of(plan: Floorplan, place: str) -> Sign:
    x, y, width, height = inner_floor(plan, place)
    side = min(42 * max(plan.trim, 0.88), min(width, height) * 0.55, max(width, height) * 0.45)
    lettered = side * is_room(place)
    beside = Box(x + lettered, y + (side - PLATE_HEIGHT) / 2, width - lettered, PLATE_HEIGHT)
    needed = text_width(name_of(place), _NAME_SIZE, bold=True) + 12
    name = None
    if needed * 0.85 <= beside.width and side > PLATE_HEIGHT and height > 2.2 * side:
        name = beside._replace(width=min(needed, beside.width))
    stage = Box(x, y + side, width, height - side)
    if place == OUTSIDE:
        name = name and name._replace(x=x + (width - name.width) / 2, y=y + height - PLATE_HEIGHT)
        stage = Box(x, y, width, height - (PLATE_HEIGHT if name else 0))
    elif not name and (width - side) * height > width * (height - side) * 1.1:
        stage = Box(x + side, y, width - side, height)
    return Sign(Box(x, y, lettered, lettered), beside, name, stage)


def sign_shapes(plan: Floorplan, place: str) -> list[Shape]:
    sign = sign_of(plan, place)
    shapes: list[Shape] = []
    if sign.name:
        x, y, width, height = sign.name
        tucked = sign.letter.width / 2
        shapes.append(slab(x - tucked, y, width + tucked, height, CREAM, 8))
        shapes.append(
            Text(*sign.name.centre, name_of(place), _NAME_SIZE, OUTLINE, bold=True, fit=width - 8)
        )
    if is_room(place):
        side = sign.letter.width
        shapes.append(Rect(*sign.letter, CREAM, radius=side / 2))
        shapes.append(dot(*sign.letter.centre, side * 0.46, OUTLINE))
        shapes.append(Text(*sign.letter.centre, place, side * 0.72, WHITE, bold=True))
    return shapes
