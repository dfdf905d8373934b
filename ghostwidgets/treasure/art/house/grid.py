"""Where the rooms, squares, walls and doors of any house lie on the page."""

from __future__ import annotations

import hashlib
import itertools
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ghostwidgets.drawing.shapes import Box, Point
from ghostwidgets.treasure.art.house.cells import (
    SIDES,
    Block,
    Cell,
    Line,
    blocks_covering,
    joined,
    large_blocks,
    simplified,
    ways_from,
)
from ghostwidgets.treasure.art.house.rooms import decor_of
from ghostwidgets.treasure.art.house.spacing import axes
from ghostwidgets.treasure.model.floorplan import OUTSIDE
from ghostwidgets.treasure.model.house import EVERY_ROLL, House

_USUAL_CELL = 70
_THIN = 0.7
_WORTH_TURNING = 1.1
_MOST_PARTS = 8
_MOST_BENDS = 24
_SMALLEST_TILE = 32


class Doorway(NamedTuple):
    places: tuple[str, str]
    colour: str
    at: Point
    upright: bool
    """Whether its wall runs down the page."""


class Grid:
    """A house fitted into an area. Equal keys mean equal drawings.

    `for_fingers` makes the hallway squares as large as can be: other columns and rows are drawn
    thinner, and the plan is given a quarter turn clockwise if that helps. `passage_rolls` are
    drawn beside the passages.
    """

    def __init__(
        self,
        house: House,
        area: Box,
        for_fingers: bool = False,
        passage_rolls: tuple[int, ...] = EVERY_ROLL,
    ) -> None:
        thin = _THIN if for_fingers else 1
        places = {
            (column, row): place
            for place, own in house.cells.items()
            for row, column in sorted(own)
        }
        self._across, self._down = axes(places, area, thin)
        if for_fingers:
            last = self._down.lines[-1]
            turned = {(last - row, column): place for (column, row), place in places.items()}
            across, down = axes(turned, area, thin)
            if min(across.full, down.full) > self._side * _WORTH_TURNING:
                places, self._across, self._down = turned, across, down
        self.places, self.columns, self.rows = places, self._across.lines, self._down.lines
        self.cells: dict[str, list[Cell]] = {place: [] for place in house.cells}
        for cell in sorted(places, key=lambda cell: cell[::-1]):
            self.cells[places[cell]].append(cell)
        self._drawn = simplified(places)
        self._drawn_cells: dict[str, set[Cell]] = {place: set() for place in self.cells}
        for cell, place in self._drawn.items():
            self._drawn_cells[place].add(cell)
        self._ways_from = lru_cache(maxsize=4)(
            lambda cell: ways_from(cell, set(self.cells[places[cell]]))
        )
        self.rooms = house.rooms
        self.decors = {room: decor_of(room, house.room_names.get(room)) for room in house.rooms}

        self.scale = self._side / _USUAL_CELL
        """The size of a cell, against that of the usual house."""
        self.trim = min(self.scale**0.5, self.scale * 1.5, 1.3)
        """The scale of walls and frames, which change more slowly than the cells."""
        self.door_scale = min(self.trim, self.scale * 1.15)

        self.parts = {place: list(self._parts(cells)) for place, cells in self.cells.items()}
        """Each place as rectangles, the largest first."""
        self.floors = {place: parts[0] for place, parts in self.parts.items()}
        """The largest rectangle in each place."""
        self.doors = [self._door(*door) for door in house.doors]
        self.passages = house.passages
        self.passage_rolls = passage_rolls if house.passages else EVERY_ROLL
        facts = repr((house.to_dict(), area, for_fingers, self.passage_rolls)).encode()
        self.key = hashlib.sha1(facts, usedforsecurity=False).hexdigest()[:10]

    @property
    def _side(self) -> float:
        """The shorter side of a hallway square."""
        return min(self._across.full, self._down.full)

    def point(self, column: float, row: float) -> Point:
        return self._across.position(column), self._down.position(row)

    def cell_at(self, point: Point) -> Cell:
        return self._across.line_at(point[0]), self._down.line_at(point[1])

    def box(self, cell: Cell, columns: int = 1, rows: int = 1) -> Box:
        (x, y), (right, foot) = self.point(*cell), self.point(cell[0] + columns, cell[1] + rows)
        return Box(x, y, right - x, foot - y)

    def bounds(self, place: str | None = None) -> Box:
        """Of one place, or of the whole plan."""
        across, down = zip(*(self.cells[place] if place else self.places), strict=True)
        left, top = min(across), min(down)
        return self.box((left, top), max(across) + 1 - left, max(down) + 1 - top)

    def cover(self, place: str) -> Iterator[Box]:
        """The whole of a place, as rectangles that do not overlap."""
        return (self.box(*block) for block in blocks_covering(self._drawn_cells[place]))

    def tiles(self, place: str) -> Iterator[Box]:
        """Where to repeat a floor's pattern: on each cell, or on blocks if cells are tiny."""
        side = math.ceil(_SMALLEST_TILE / self._side)
        (left, top), own = self.cells[place][0], self._drawn_cells[place]
        for column, row in self.cells[place]:
            block = Block((column, row), side, side)
            if (column - left) % side == (row - top) % side == 0 and own.issuperset(block.cells()):
                yield self.box(*block)

    def border(self, place: str, inset: float = 0) -> Iterator[Line]:
        """The outline of a place, moved inwards."""
        return joined(self._sides(self._drawn_cells[place], inset))

    def _sides(self, cells: set[Cell], inset: float) -> Iterator[Line]:
        for column, row in sorted(cells):
            for out_x, out_y in SIDES:
                if (column + out_x, row + out_y) in cells:
                    continue
                ends = []
                for x, y in ((out_y, -out_x), (-out_y, out_x)):
                    goes_on = (column + x, row + y) in cells
                    turns_out = (column + x + out_x, row + y + out_y) in cells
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
        return joined(self._wall_pieces())

    def _wall_pieces(self) -> Iterator[Line]:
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

    def passages_of(self, place: str) -> dict[str, int]:
        """The rooms to which its passages lead, each with the number of that passage."""
        ends = enumerate(self.passages)
        return {a if b == place else b: number for number, (a, b) in ends if place in (a, b)}

    def bends(self, place: str, start: Point, end: Point) -> list[Point]:
        """Where to turn between two points of a place, so as to go round its corners."""
        if len(self.parts[place]) == 1:
            return []
        first, last = self._nearest(place, start), self._nearest(place, end)
        before = self._ways_from(first)
        if last not in before:
            return []  # The outside can be in separate pieces.
        way = [last]
        while way[-1] != first:
            way.append(before[way[-1]])
        way.reverse()
        turns = [
            b
            for a, b, c in zip(way, way[1:], way[2:], strict=False)
            if a[0] != c[0] and a[1] != c[1]
        ]
        turns = turns[:: 1 + len(turns) // _MOST_BENDS]
        return [self.box(cell).centre for cell in dict.fromkeys((first, *turns, last))]

    def _nearest(self, place: str, point: Point) -> Cell:
        column, row = self.cell_at(point)
        around_it = Block((column - 1, row - 1), 3, 3).cells()
        near = [cell for cell in around_it if self.places.get(cell) == place] or self.cells[place]
        return min(near, key=lambda cell: math.dist(self.box(cell).centre, point))

    def _enclosure(self, cell: Cell) -> str:
        place = self._drawn.get(cell, OUTSIDE)
        return "hallway" if place.isdigit() else place

    def _parts(self, cells: list[Cell]) -> Iterator[Box]:
        left = set(cells)
        for _ in range(_MOST_PARTS):
            if not left:
                return
            part = max(large_blocks(left), key=self._usefulness)
            left.difference_update(part.cells())
            yield self.box(*part)

    def _usefulness(self, block: Block) -> tuple[float, ...]:
        """A thin strip is of less use than a square of its area. Of equals, the top left wins."""
        column, row = block.corner
        width, height = block.columns * self._across.full, block.rows * self._down.full
        return width * height * min(width, height) ** 0.5, -row, -column, -block.rows

    def _door(self, one: str, other: str, colour: str) -> Doorway:
        """In the middle of the longest straight wall between the two places."""
        smaller, larger = sorted((one, other), key=lambda place: len(self.cells[place]))
        shared = {
            (column + (1 + x) / 2, row + (1 + y) / 2, y == 0)
            for column, row in self.cells[smaller]
            for x, y in SIDES
            if self.places.get((column + x, row + y)) == larger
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
