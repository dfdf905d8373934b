"""The house from above: floors, furniture, walls, doors and signs."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator

from ghostwidgets.drawing.shapes import Box, Group, Path, Rect, Shape, Text
from ghostwidgets.drawing.theme import DARK, OUTLINE, Theme
from ghostwidgets.treasure.art.doors import DOOR_WIDTH, doorway
from ghostwidgets.treasure.art.floorplan import OUTSIDE, Door, Floorplan, around, overlap, path_data
from ghostwidgets.treasure.art.garden import garden_shapes
from ghostwidgets.treasure.art.pen import shade, tint
from ghostwidgets.treasure.art.rooms import decor_of
from ghostwidgets.treasure.art.signs import inner_floor, sign_of, sign_shapes

_HALLWAY = "#ded7f0"
_WALL = "#5f4b8f"


def house_shapes(plan: Floorplan, area: Box, theme: Theme, furnished: bool = True) -> list[Shape]:
    dusk = 0.14 if theme is DARK else 0
    walls = path_data(plan.walls())
    shapes = [*garden_shapes(plan, area, theme)]
    for place in plan.cells:
        if place.isdigit():
            shapes += _square(plan, place, shade(_HALLWAY, dusk))
    for room in plan.rooms:
        shapes += _floor(plan, room, shade(decor_of(room).colour, dusk))
        if furnished:
            shapes += _furniture(plan, room)
    shapes += [
        Group((Path(walls, None, "#2b214030", 13 * plan.trim),), 2 * plan.trim, 5 * plan.trim),
        Path(walls, None, OUTLINE, 12 * plan.trim),
        Path(walls, None, _WALL, 6.5 * plan.trim),
        *door_shapes(plan, plan.doors),
    ]
    for place in (*plan.rooms, OUTSIDE):
        shapes += sign_shapes(plan, place)
    return shapes


def door_shapes(plan: Floorplan, doors: Iterable[Door]) -> list[Shape]:
    scale = min(plan.trim, plan.scale * 1.15)
    return [doorway(door, scale) for door in doors]


def floor_data(plan: Floorplan, place: str) -> str:
    corners = ((0, 0), (1, 0), (1, 1), (0, 1))
    cells = ([plan.point(x + i, y + j) for i, j in corners] for x, y in plan.cells[place])
    return path_data(cells, closed=True)


def square_number(plan: Floorplan, place: str, colour: str) -> Text:
    box = plan.floors[place]
    size = min(26 * plan.trim, min(box[2:]) * 0.5)
    return Text(*box.centre, place, size, colour, bold=True, fit=box.width * 0.72)


def _square(plan: Floorplan, place: str, colour: str) -> Iterator[Shape]:
    yield Path(floor_data(plan, place), shade(colour, 0.22))
    tile = plan.floors[place].grown(-2 * plan.scale)
    yield Rect(*tile, tint(colour, 0.35 * (int(place) % 2)), radius=7 * plan.scale)
    yield square_number(plan, place, "#54477a")


def _floor(plan: Floorplan, room: str, colour: str) -> Iterator[Shape]:
    floor = decor_of(room).floor
    yield Path(floor_data(plan, room), colour)
    strokes = (
        [plan.point(column + x / 12, row + y / 12) for x, y in stroke]
        for column, row in plan.cells[room]
        for stroke in floor.strokes
    )
    if floor.filled:
        yield Path(path_data(strokes, closed=True), shade(colour, 0.08))
    else:
        yield Path(path_data(strokes), None, shade(colour, 0.14), 1.5 * plan.trim)


def _furniture(plan: Floorplan, room: str) -> Iterator[Shape]:
    """Each item goes as near as it can to where it likes, clear of doors, the sign and the rest."""
    floor, sign = inner_floor(plan, room), sign_of(plan, room)
    scale = min(plan.trim, plan.scale * 1.2)
    taken = [sign.letter, sign.name or sign.letter]
    for door in plan.doors_of(room):
        along, across = (DOOR_WIDTH + 4) * scale, 32 * scale
        taken.append(around(door.at, *((across, along) if door.upright else (along, across))))
    for item, across, down in decor_of(room).furniture:
        width, height = item.width * scale, item.height * scale
        spare_x, spare_y = floor.width - width, floor.height - height
        if min(spare_x, spare_y) < 0:
            continue
        spots = sorted(
            itertools.product([step / 16 for step in range(17)], [step / 8 for step in range(9)]),
            key=lambda spot: abs(spot[0] - across) * spare_x + abs(spot[1] - down) * spare_y,
        )
        for x, y in spots:
            box = Box(floor.x + x * spare_x, floor.y + y * spare_y, width, height)
            if not any(overlap(box, other) for other in taken):
                taken.append(box.grown(2 * scale))
                yield Group(item.shapes, box.x, box.y, scale)
                break
