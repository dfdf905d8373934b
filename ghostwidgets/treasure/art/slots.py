"""Spots for any number of things in a box, none covering another."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ghostwidgets.drawing.shapes import Box, Point


class Slots(NamedTuple):
    size: float
    spots: tuple[Point, ...]
    """In reading order. There may be more than were asked for."""


@lru_cache(maxsize=4096)
def slots_in(box: Box, count: int, largest: float, spare: bool = True) -> Slots:
    """The largest squares, up to `largest`, of which `count` fit.

    With `spare`, rows are filled up, so that things stay put until the box gets crowded.
    """

    def size_with(rows: int) -> float:
        return min(largest, box.height / rows, box.width / -(-count // rows))

    rows = max(range(1, count + 1), key=size_with)
    size, columns = size_with(rows), -(-count // rows)
    if spare:
        columns = max(columns, int(box.width / size))
        rows = max(rows, int(box.height / size))
    spots = tuple(
        (
            round(box.x + box.width * (column + 0.5) / columns, 1),
            round(box.y + box.height * (row + 0.5) / rows, 1),
        )
        for row in range(rows)
        for column in range(columns)
    )
    return Slots(size, spots)
