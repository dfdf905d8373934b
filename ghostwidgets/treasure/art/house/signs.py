"""A room's letter, name and hatches, and the space that they leave for figures."""

from __future__ import annotations

import math
from typing import NamedTuple

from ghostwidgets.drawing.art.lettering import text_width
from ghostwidgets.drawing.art.pen import CREAM, WHITE, dot, placed, slab
from ghostwidgets.drawing.shapes import Box, Rect, Shape, Text
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.treasure.art.house.grid import Grid, around, is_room
from ghostwidgets.treasure.art.house.hatches import COLOURS, hatch_shapes, opening_rolls
from ghostwidgets.treasure.art.slots import slots_in
from ghostwidgets.treasure.model.floorplan import OUTSIDE
from ghostwidgets.treasure.rules.state import DIE_SIDES

_NAME_SIZE = 16
PLATE_HEIGHT = 25
_HATCH_SIZE = 56
_MOST_FOR_HATCHES = 0.42
"""Of a room's floor."""


class Hatch(NamedTuple):
    leads_to: str
    colour: str
    box: Box


class Sign(NamedTuple):
    letter: Box
    odds: Box
    """The strip at whose right end the room's odds go."""
    name: Box | None
    """None where the room is too small for its name."""
    words: str
    stage: Box
    """Where figures stand."""
    hatches: tuple[Hatch, ...]
    rolls: Box | None
    """For the dice that open the hatches. None if every roll does, or none."""

    @property
    def boxes(self) -> list[Box]:
        """All that has to be read."""
        hatches = (hatch.box for hatch in self.hatches)
        return [box for box in (self.letter, self.name, self.rolls, *hatches) if box]


def inner_floor(grid: Grid, place: str) -> Box:
    return grid.floors[place].grown(-(10 if is_room(place) else 5) * grid.trim)


def _fitted(name: str, width: float) -> str:
    """The name, cut short if squeezing is not enough. Empty if too little would be left."""
    cuts = (f"{name[:length].rstrip()}…" for length in range(len(name) - 1, 5, -1))
    versions = (name, name.removesuffix(" room"), *cuts)
    return next((text for text in versions if _plate_width(text) * 0.85 <= width), "")


def _plate_width(name: str) -> float:
    return text_width(name, _NAME_SIZE, bold=True) + 12


def _set_aside(floor: Box, count: int, largest: float) -> tuple[Box, list[Box]]:
    """What is left of a floor, and so many squares at its right end or, if it is tall, its foot."""
    if not count:
        return floor, []
    x, y, width, height = floor
    long, short = max(width, height), min(width, height)
    sizes = {
        lines: min(largest, long * _MOST_FOR_HATCHES / lines, short / math.ceil(count / lines))
        for lines in range(1, count + 1)
    }
    # Slightly smaller hatches are worth it, if they leave more room for figures.
    depth = min(lines * size for lines, size in sizes.items() if size > 0.8 * max(sizes.values()))
    if width >= height:
        rest, strip = floor._replace(width=width - depth), Box(x + width - depth, y, depth, height)
    else:
        rest, strip = (
            floor._replace(height=height - depth),
            Box(x, y + height - depth, width, depth),
        )
    size, spots = slots_in(strip, count, largest, spare=False)
    return rest, [around(spot, size, size) for spot in spots[:count]]


def _hatches(grid: Grid, place: str, floor: Box) -> tuple[Box, tuple[Hatch, ...], Box | None]:
    """What they leave of the floor, the hatches, and the box for their dice."""
    passages = grid.passages_of(place)
    has_dice = bool(passages) and 0 < len(grid.passage_rolls) < DIE_SIDES
    largest = _HATCH_SIZE * min(max(grid.scale, 0.9), 1.42)
    rest, boxes = _set_aside(floor, len(passages) + has_dice, largest)
    # The dice go farthest from the other rooms, so that no trail has to cross them.
    boxes.sort(key=lambda box: sum(math.dist(box.centre, grid.floors[r].centre) for r in passages))
    hatches = tuple(
        Hatch(room, COLOURS[number], box)
        for (room, number), box in zip(passages.items(), boxes, strict=False)
    )
    return rest, hatches, boxes[-1] if has_dice else None


def sign_of(grid: Grid, place: str) -> Sign:
    floor = inner_floor(grid, place)
    rest, hatches, rolls = _hatches(grid, place, floor)
    x, y, width, height = rest
    spread = 3.5 * grid.trim
    if rest.height < floor.height:  # The stage must not spread onto the hatches below it.
        height -= spread
    side = min(
        40 * min(max(grid.scale, 0.88), 1.4), min(width, height) * 0.55, max(width, height) * 0.45
    )
    lettered = side * is_room(place)
    beside = Box(x + lettered, y + (side - PLATE_HEIGHT) / 2, width - lettered, PLATE_HEIGHT)
    words = _fitted(grid.decors[place].name if is_room(place) else "Outside", beside.width)
    name = None
    if words and side > PLATE_HEIGHT and height > 2.2 * (lettered or PLATE_HEIGHT + 8):
        name = beside._replace(width=min(_plate_width(words), beside.width))
    stage = Box(x, y + side - spread / 2, width, height - side + 1.5 * spread)
    if place == OUTSIDE:
        name = name and name._replace(x=x + (width - name.width) / 2, y=y + height - PLATE_HEIGHT)
        stage = Box(x, y, width, height - (PLATE_HEIGHT if name else 0))
    elif not name and (width - side) * height > width * (height - side) * 1.1:
        # A long, low room: the letter and the odds share its left end.
        stage = Box(x + side * 1.15, y, width - side * 1.15, height)
        beside = Box(x, y + side, side * 1.15, min(PLATE_HEIGHT + 4, height - side))
    return Sign(Box(x, y, lettered, lettered), beside, name, words, stage, hatches, rolls)


def sign_shapes(grid: Grid, place: str) -> list[Shape]:
    sign = sign_of(grid, place)
    shapes: list[Shape] = []
    if sign.name:
        x, y, width, height = sign.name
        tucked = sign.letter.width / 2
        shapes.append(slab(x - tucked, y, width + tucked, height, CREAM, 8))
        shapes.append(
            Text(*sign.name.centre, sign.words, _NAME_SIZE, OUTLINE, bold=True, fit=width - 8)
        )
    if is_room(place):
        side = sign.letter.width
        shapes.append(Rect(*sign.letter, CREAM, radius=side / 2))
        shapes.append(dot(*sign.letter.centre, side * 0.46, OUTLINE))
        shapes.append(Text(*sign.letter.centre, place, side * 0.72, WHITE, bold=True))
    for room, colour, box in sign.hatches:
        art = hatch_shapes(colour, room, shut=not grid.passage_rolls)
        shapes.append(placed(art, *box.centre, box.width))
    if sign.rolls:
        shapes += opening_rolls(sign.rolls, grid.passage_rolls)
    return shapes
