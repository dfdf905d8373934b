"""Geometry on a plan's cells, at a cost that stays low on the largest plan."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from ghostwidgets.drawing.shapes import Point

Cell = tuple[int, int]
"""(column, row)"""
Line = tuple[Point, Point]

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_MOST_CORNERS = 4_000


class Block(NamedTuple):
    """A rectangle of cells."""

    corner: Cell
    columns: int
    rows: int

    def cells(self) -> Iterator[Cell]:
        left, top = self.corner
        return itertools.product(range(left, left + self.columns), range(top, top + self.rows))


def _runs(cells: Iterable[Cell]) -> dict[int, set[tuple[int, int]]]:
    """For each row, the first column and the length of each unbroken run of cells."""
    columns = defaultdict(list)
    for column, row in cells:
        columns[row].append(column)
    runs = defaultdict(set)
    for row, own in columns.items():
        for _, run in itertools.groupby(enumerate(sorted(own)), lambda pair: pair[1] - pair[0]):
            first, *others = run
            runs[row].add((first[1], 1 + len(others)))
    return runs


def blocks_covering(cells: Iterable[Cell]) -> Iterator[Block]:
    """The cells as a few blocks that do not overlap."""
    runs = _runs(cells)
    for top in sorted(runs):
        for run in sorted(runs[top]):
            rows = 1
            while run in runs[top + rows]:
                runs[top + rows].remove(run)
                rows += 1
            yield Block((run[0], top), run[1], rows)


def large_blocks(cells: Iterable[Cell]) -> Iterator[Block]:
    """Blocks within the cells, among which is every one that cannot be made larger."""
    heights: dict[int, int] = {}
    runs = _runs(cells)
    for row in range(min(runs), max(runs) + 1):
        above, heights = heights, {}
        for first, length in runs[row]:
            rising: list[tuple[int, int]] = []  # The first column and height of open blocks.
            for column in range(first, first + length + 1):
                height = heights[column] = (
                    above.get(column, 0) + 1 if column < first + length else 0
                )
                left = column
                while rising and rising[-1][1] > height:
                    left, rows = rising.pop()
                    yield Block((left, row + 1 - rows), column - left, rows)
                if not rising or rising[-1][1] < height:
                    rising.append((left, height))


def joined(lines: Iterable[Line]) -> Iterator[Line]:
    """Level and upright lines, with those that continue one another made into one."""
    spans = defaultdict(list)
    for (x1, y1), (x2, y2) in lines:
        upright = abs(x1 - x2) < abs(y1 - y2)
        spans[upright, round(x1 if upright else y1, 3)].append(
            sorted((y1, y2) if upright else (x1, x2))
        )
    for (upright, at), own in spans.items():
        merged: list[list[float]] = []
        for start, end in sorted(own):
            if merged and start <= merged[-1][1] + 1e-6:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        for start, end in merged:
            yield ((at, start), (at, end)) if upright else ((start, at), (end, at))


def simplified(places: Mapping[Cell, str]) -> Mapping[Cell, str]:
    """The plan itself, unless it has thousands of corners, each a few pixels from the next.

    Then each small block of cells goes to the place that has most of it.
    """
    plan, side = places, 1
    while _corners(plan) > _MOST_CORNERS:
        side += 2
        votes: dict[Cell, Counter[str]] = defaultdict(Counter)
        for (column, row), place in places.items():
            if not place.isdigit():
                votes[column - column % side, row - row % side][place] += 1
        columns, rows = (max(line) + 1 for line in zip(*places, strict=True))
        plan = {
            cell: place
            for (left, top), counts in votes.items()
            for place, _ in counts.most_common(1)
            for cell in Block((left, top), min(side, columns - left), min(side, rows - top)).cells()
        } | {cell: place for cell, place in places.items() if place.isdigit()}
    return plan


def _corners(places: Mapping[Cell, str]) -> int:
    at = places.get
    return sum(
        at((column - 1, row)) != place != at((column, row - 1))
        or at((column + 1, row)) != place != at((column, row + 1))
        for (column, row), place in places.items()
    )


def ways_from(start: Cell, cells: Collection[Cell]) -> dict[Cell, Cell]:
    """For each cell that can be reached, the one before it on a shortest way from `start`."""
    before, waiting = {start: start}, [start]
    for column, row in waiting:
        for x, y in SIDES:
            cell = column + x, row + y
            if cell not in before and cell in cells:
                before[cell] = column, row
                waiting.append(cell)
    return before
