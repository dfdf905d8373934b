"""The dotted trail that joins the two hatches of a passage."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ghostwidgets.drawing.art.pen import dot
from ghostwidgets.drawing.shapes import Box, Point, Shape
from ghostwidgets.treasure.art.doors import door_box
from ghostwidgets.treasure.art.house.grid import Grid, around, is_room
from ghostwidgets.treasure.art.house.signs import Hatch, sign_of

_BOWS = (0.04, -0.04, 0.08, -0.08, 0.12, -0.12, 0)
"""How far a trail may bend from the straight line, as a share of its length."""
_SAMPLES = 40


def trail(grid: Grid, start: str, end: str, legs: int) -> list[Point]:
    """From the hatch in one room to that in the other. Both directions take the same curve."""
    if end < start:
        return trail(grid, end, start, legs)[::-1]
    one, other = _hatch(grid, start, end).box.centre, _hatch(grid, end, start).box.centre
    return _curve(one, other, _clearest_bow(grid, one, other), legs)


def trail_dots(grid: Grid, avoid: Sequence[Box]) -> Iterator[Shape]:
    """Every trail, without the dots that would cover a sign, a door or one of these boxes."""
    radius = max(5.5 * grid.trim, 2)
    avoid = [*avoid, *_signs_and_doors(grid)]
    for a, b in grid.passages:
        length, colour = math.dist(*trail(grid, a, b, 1)), _hatch(grid, a, b).colour
        for x, y in trail(grid, a, b, math.ceil(length / (2.9 * radius))):
            spot = Box(x, y, 0, 0).grown(radius)
            if not any(spot.shared_area(box) for box in avoid):
                yield dot(round(x, 1), round(y, 1), radius, colour, radius * 0.4)


def _hatch(grid: Grid, room: str, other: str) -> Hatch:
    return next(hatch for hatch in sign_of(grid, room).hatches if hatch.leads_to == other)


def _signs_and_doors(grid: Grid) -> list[Box]:
    signs = [box for room in grid.rooms for box in sign_of(grid, room).boxes]
    return signs + [door_box(door, grid.door_scale, 14) for door in grid.doors]


def _curve(one: Point, other: Point, bow: float, legs: int) -> list[Point]:
    (x, y), across, down = one, other[0] - one[0], other[1] - one[1]
    points = []
    for leg in range(legs + 1):
        share = leg / legs
        aside = bow * 4 * share * (1 - share)
        points.append((x + across * share - down * aside, y + down * share + across * aside))
    return points


@lru_cache(maxsize=256)
def _clearest_bow(grid: Grid, one: Point, other: Point) -> float:
    """Of the curves that stay on the plan, the one that runs most over bare floors of rooms."""
    covers, plan = _signs_and_doors(grid), grid.bounds()

    def hidden(point: Point) -> int:
        spot = around(point, 1, 1)
        if not spot.shared_area(plan):
            return _SAMPLES
        in_a_room = is_room(grid.places.get(grid.cell_at(point), ""))
        return not in_a_room or any(spot.shared_area(box) for box in covers)

    return min(_BOWS, key=lambda bow: sum(map(hidden, _curve(one, other, bow, _SAMPLES))))
