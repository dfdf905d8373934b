"""The house from above: floors, furniture, walls, doors, passages and signs."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence

from ghostwidgets.drawing.art.pen import shade, tint
from ghostwidgets.drawing.shapes import Box, Group, Path, Rect, Shape, Text
from ghostwidgets.drawing.theme import DARK, OUTLINE, Theme
from ghostwidgets.treasure.art.doors import door_box, doorway
from ghostwidgets.treasure.art.house.garden import garden_shapes
from ghostwidgets.treasure.art.house.grid import Doorway, Grid, around, overlap, path_data
from ghostwidgets.treasure.art.house.signs import inner_floor, sign_of, sign_shapes
from ghostwidgets.treasure.art.house.trails import trail_dots
from ghostwidgets.treasure.model.floorplan import OUTSIDE

_HALLWAY = "#ded7f0"
_WALL = "#7460ad"


def house_shapes(grid: Grid, area: Box, theme: Theme, floors: Sequence[Shape] = ()) -> list[Shape]:
    """`floors`, if given, take the place of the rooms' own floors and furniture."""
    dusk = 0.14 if theme is DARK else 0
    walls = path_data(grid.walls())
    shapes = [*garden_shapes(grid, area, theme)]
    for place in grid.cells:
        if place.isdigit():
            shapes += _square(grid, place, shade(_HALLWAY, dusk))
    shapes += floors
    for room in () if floors else grid.rooms:
        colour = shade(grid.decors[room].colour, dusk)
        shapes += _floor(grid, room, colour)
        shapes += _furniture(grid, room)
        # A veil of the floor's colour keeps the furniture quieter than the figures.
        shapes.append(Path(floor_data(grid, room), f"{colour}48"))
    shapes += [
        Group((Path(walls, None, "#2b214030", 13 * grid.trim),), 2 * grid.trim, 5 * grid.trim),
        *wall_shapes(grid, walls),
        *trail_shapes(grid),
        *door_shapes(grid, grid.doors),
    ]
    for place in (*grid.rooms, OUTSIDE):
        shapes += sign_shapes(grid, place)
    return shapes


def wall_shapes(grid: Grid, data: str) -> list[Shape]:
    return [Path(data, None, OUTLINE, 12 * grid.trim), Path(data, None, _WALL, 6.5 * grid.trim)]


def door_shapes(grid: Grid, doors: Iterable[Doorway]) -> list[Shape]:
    return [doorway(door, grid.door_scale) for door in doors]


def floor_data(grid: Grid, place: str) -> str:
    corners = (
        [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        for x, y, width, height in grid.cover(place)
    )
    return path_data(corners, closed=True)


def square_number(grid: Grid, place: str, colour: str) -> Text:
    box = grid.floors[place]
    size = min(26 * grid.trim, min(box[2:]) * 0.5)
    return Text(*box.centre, place, size, colour, bold=True, fit=box.width * 0.72)


def trail_shapes(grid: Grid) -> Iterator[Shape]:
    """The passages' trails, which leave the numbers of the squares clear."""
    numbers = [square_number(grid, place, OUTLINE) for place in grid.cells if place.isdigit()]
    boxes = [around((n.x, n.y), 0.6 * n.size * len(n.text), 0.8 * n.size) for n in numbers]
    return trail_dots(grid, boxes)


def _square(grid: Grid, place: str, colour: str) -> Iterator[Shape]:
    yield Path(floor_data(grid, place), shade(colour, 0.22))
    tile = grid.floors[place].grown(-2 * grid.scale)
    yield Rect(*tile, tint(colour, 0.35 * (int(place) % 2)), radius=7 * grid.scale)
    inlay = tile.grown(-7 * grid.scale)
    yield Rect(*inlay, None, shade(colour, 0.07), 2 * grid.scale, 9 * grid.scale)
    yield square_number(grid, place, "#54477a")


def _floor(grid: Grid, room: str, colour: str) -> Iterator[Shape]:
    floor = grid.decors[room].floor
    yield Path(floor_data(grid, room), colour)
    strokes = (
        [(tile.x + tile.width * x / 12, tile.y + tile.height * y / 12) for x, y in stroke]
        for tile in grid.tiles(room)
        for stroke in floor.strokes
    )
    if floor.filled:
        yield Path(path_data(strokes, closed=True), shade(colour, 0.08))
    else:
        yield Path(path_data(strokes), None, shade(colour, 0.14), max(1.5 * grid.trim, 0.7))


def _furniture(grid: Grid, room: str) -> Iterator[Shape]:
    """Each item goes as near as it can to where it likes, clear of doors, the sign and the rest."""
    floor, sign = inner_floor(grid, room), sign_of(grid, room)
    scale = min(max(grid.trim, grid.scale * 0.95), grid.scale * 1.2)
    taken = sign.boxes + [door_box(door, grid.door_scale, 32) for door in grid.doors_of(room)]
    for item, across, down in grid.decors[room].furniture:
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
