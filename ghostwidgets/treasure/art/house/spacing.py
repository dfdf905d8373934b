"""How wide each column of a plan is drawn, and how high each row."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from ghostwidgets.drawing.shapes import Box
from ghostwidgets.treasure.art.house.cells import Cell

_LARGEST_CELL = 160
_MOST_STRETCH = 1.35


class Axis(NamedTuple):
    """The columns of a plan, or its rows."""

    lines: range
    edges: tuple[float, ...]
    """Where each line begins on the page, and then where the last one ends."""
    full: float
    """The size of a line that has a hallway square, and of those beyond the plan."""

    def position(self, line: float) -> float:
        index = line - self.lines.start
        if not 0 <= index < len(self.lines):
            edge = 0 if index < 0 else len(self.lines)
            return self.edges[edge] + (index - edge) * self.full
        begin, end = self.edges[int(index)], self.edges[int(index) + 1]
        return begin + (end - begin) * (index % 1)

    def line_at(self, position: float) -> int:
        if self.edges[0] <= position < self.edges[-1]:
            return self.lines.start + bisect_right(self.edges, position) - 1
        edge = 0 if position < self.edges[0] else len(self.lines)
        return self.lines.start + edge + math.floor((position - self.edges[edge]) / self.full)


def axes(places: Mapping[Cell, str], area: Box, thin: float) -> tuple[Axis, Axis]:
    """The columns and rows, centred in the area. Those with no hallway square shrink by `thin`."""
    squares = [cell for cell, place in places.items() if place.isdigit()]
    ranges = [range(min(lines), max(lines) + 1) for lines in zip(*places, strict=True)]
    shares = []
    for side, lines in enumerate(ranges):
        full = {cell[side] for cell in squares} or lines
        shares.append([0, *accumulate(1 if line in full else thin for line in lines)])
    width = min(area.width / shares[0][-1], _LARGEST_CELL)
    height = min(area.height / shares[1][-1], _LARGEST_CELL)
    sizes = min(width, height * _MOST_STRETCH), min(height, width * _MOST_STRETCH)
    columns, rows = (
        Axis(lines, tuple(middle + (edge - edges[-1] / 2) * size for edge in edges), size)
        for lines, edges, size, middle in zip(ranges, shares, sizes, area.centre, strict=True)
    )
    return columns, rows
