"""Where the rooms, squares, walls and doors of any house lie on the page."""

from __future__ import annotations

import hashlib
import itertools
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ghostwidgets.drawing.shapes import Box, Point
from ghostwidgets.treasure.art.rooms import decor_of
from ghostwidgets.treasure.model.floorplan import OUTSIDE
from ghostwidgets.treasure.model.house import House

_USUAL_CELL = 70
_LARGEST_CELL = 160
_MOST_STRETCH = 1.35
_MOST_PARTS = 8

Cell = tuple[int, int]
"""(column, row)"""
Line = tuple[Point, Point]

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Doorway(NamedTuple):
    places: tuple[str, str]
    colour: str
    at: Point
    upright: bool
    """Whether its wall runs down the page."""


class Grid:
    """A house fitted into an area. Equal keys mean equal drawings."""

    def __init__(self, house: House, area: Box) -> None:
        self.cells = {
            place: [(column, row) for row, column in sorted(cells)]
            for place, cells in house.cells.items()
        }
        self.places = places = {cell: place for place, own in self.cells.items() for cell in own}
        self.rooms = house.rooms
        self.decors = {room: decor_of(room, house.room_names.get(room)) for room in house.rooms}

        across, down = zip(*places, strict=True)
        self.columns = range(min(across), max(across) + 1)
        self.rows = range(min(down), max(down) + 1)
        width = min(area.width / len(self.columns), _LARGEST_CELL)
        height = min(area.height / len(self.rows), _LARGEST_CELL)
        self._width = min(width, height * _MOST_STRETCH)
        self._height = min(height, width * _MOST_STRETCH)
        self._left = area.centre[0] - self._width * (self.columns.start + self.columns.stop) / 2
        self._top = area.centre[1] - self._height * (self.rows.start + self.rows.stop) / 2
        self.scale = min(self._width, self._height) / _USUAL_CELL
        """The size of a cell, against that of the usual house."""
        self.trim = min(self.scale**0.5, self.scale * 1.5, 1.3)
        """The scale of walls and frames, which change more slowly than the cells."""
        self.door_scale = min(self.trim, self.scale * 1.15)

        self.parts = {place: list(self._parts(cells)) for place, cells in self.cells.items()}
        """Each place as rectangles, the largest first."""
        self.floors = {place: parts[0] for place, parts in self.parts.items()}
        """The largest rectangle in each place."""
        self.doors = [self._door(*door) for door in house.doors]
        facts = repr((house.to_dict(), area)).encode()
        self.key = hashlib.sha1(facts, usedforsecurity=False).hexdigest()[:10]

    def point(self, column: float, row: float) -> Point:
        return self._left + column * self._width, self._top + row * self._height

    def cell_at(self, point: Point) -> Cell:
        x, y = point
        return int((x - self._left) // self._width), int((y - self._top) // self._height)

    def box(self, cell: Cell, columns: int = 1, rows: int = 1) -> Box:
        return Box(*self.point(*cell), columns * self._width, rows * self._height)

    def bounds(self, place: str | None = None) -> Box:
        """Of one place, or of the whole plan."""
        across, down = zip(*(self.cells[place] if place else self.places), strict=True)
        left, top = min(across), min(down)
        return self.box((left, top), max(across) + 1 - left, max(down) + 1 - top)

    def border(self, place: str, inset: float = 0) -> Iterator[Line]:
        """The outline of a place, one line for each side of a cell, moved inwards."""
        for column, row in self.cells[place]:
            for out_x, out_y in _SIDES:
                if self.places.get((column + out_x, row + out_y)) == place:
                    continue
                ends = []
                for x, y in ((out_y, -out_x), (-out_y, out_x)):
                    goes_on = self.places.get((column + x, row + y)) == place
                    turns_out = self.places.get((column + x + out_x, row + y + out_y)) == place
                    longer = inset * turns_out if goes_on else -inset
                    corner = self.point(column + (1 + out_x + x) / 2, row + (1 + out_y + y) / 2)
                    ends.append(
                        (
                            corner[0] - out_x * inset + x * longer,
                            corner[1] - out_y * inset + y * longer,
                        )
                    )
                yield ends[0], ends[1]

    def walls(self) -> Iterator[Line]:
        for column, row in itertools.product(
            range(self.columns.start, self.columns.stop + 1),
            range(self.rows.start, self.rows.stop + 1),
        ):
            here = self._enclosure((column, row))
            if here != self._enclosure((column, row - 1)):
                yield self.point(column, row), self.point(column + 1, row)
            if here != self._enclosure((column - 1, row)):
                yield self.point(column, row), self.point(column, row + 1)

    def doors_of(self, place: str) -> list[Doorway]:
        return [door for door in self.doors if place in door.places]

    def bends(self, place: str, start: Point, end: Point) -> list[Point]:
        """Where to turn between two points of a place, so as to go round its corners."""
        if len(self.parts[place]) == 1:
            return []
        first, last = (
            min(self.cells[place], key=lambda cell: math.dist(self.box(cell).centre, point))
            for point in (start, end)
        )
        onward, waiting = {last: last}, [last]
        for column, row in waiting:
            for x, y in _SIDES:
                cell = column + x, row + y
                if cell not in onward and self.places.get(cell) == place:
                    onward[cell] = column, row
                    waiting.append(cell)
        if first not in onward:
            return []  # The outside can be in separate pieces.
        way = [first]
        while way[-1] != last:
            way.append(onward[way[-1]])
        turns = (
            b
            for a, b, c in zip(way, way[1:], way[2:], strict=False)
            if a[0] != c[0] and a[1] != c[1]
        )
        return [self.box(cell).centre for cell in dict.fromkeys((first, *turns, last))]

    def _enclosure(self, cell: Cell) -> str:
        place = self.places.get(cell, OUTSIDE)
        return "hallway" if place.isdigit() else place

    def _parts(self, cells: list[Cell]) -> Iterator[Box]:
        for _ in range(_MOST_PARTS):
            if not cells:
                return
            part = self._largest_box(cells)
            cells = [
                cell for cell in cells if not overlap(around(self.box(cell).centre, 0, 0), part)
            ]
            yield part

    def _largest_box(self, cells: list[Cell]) -> Box:
        # How far the place stretches to the right of each cell.
        reach: dict[Cell, int] = {}
        for column, row in reversed(cells):
            reach[column, row] = 1 + reach.get((column + 1, row), 0)
        boxes = []
        for column, top in cells:
            columns, rows = reach[column, top], 0
            while (column, top + rows) in reach:
                columns = min(columns, reach[column, top + rows])
                rows += 1
                boxes.append(self.box((column, top), columns, rows))
        # A thin strip is of less use than a square of the same area.
        return max(boxes, key=lambda box: box.width * box.height * min(box[2:]) ** 0.5)

    def _door(self, one: str, other: str, colour: str) -> Doorway:
        """In the middle of the longest straight wall between the two places."""
        shared = {
            (column + (1 + x) / 2, row + (1 + y) / 2, y == 0)
            for column, row in self.cells[one]
            for x, y in _SIDES
            if self.places.get((column + x, row + y)) == other
        }
        stretches = []
        for column, row, upright in sorted(shared):
            x, y, length = int(not upright), int(upright), 0
            while (column + x * (length + 1), row + y * (length + 1), upright) in shared:
                length += 1
            stretches.append(
                (length, self.point(column + x * length / 2, row + y * length / 2), upright)
            )
        _, at, upright = max(stretches)
        return Doorway((one, other), colour, at, upright)


def is_room(place: str) -> bool:
    return len(place) == 1 and place.isalpha()


def path_data(strokes: Iterable[Iterable[Point]], closed: bool = False) -> str:
    """Many lines as one path, which is far cheaper to send and paint than one path each."""
    return " ".join(
        "M " + " L ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in stroke) + " Z" * closed
        for stroke in strokes
    )


def overlap(one: Box, other: Box) -> bool:
    return (
        one.x < other.x + other.width
        and other.x < one.x + one.width
        and one.y < other.y + other.height
        and other.y < one.y + one.height
    )


def around(centre: Point, width: float, height: float) -> Box:
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)
