"""Keeps sprites on one hidden canvas of a fixed size, so that each is sent only once."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ghostwidgets.drawing.flatten import Transform
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.widgets.stage.canvases import Surface
from ghostwidgets.widgets.stage.pen import DENSITY, Pen, number

SIDE = 2560
# Keeps a neighbour from bleeding in when a sprite is drawn small.
_GAP = 8
# A sprite is stretched this much before it is painted again, larger.
_STRETCH = 1.25

Need = tuple[Sprite, float]
"""A sprite, and the scale at which it will be shown."""


class Cell(NamedTuple):
    """Where a sprite is on the atlas, in canvas pixels."""

    x: int
    y: int
    width: int
    height: int
    density: int


@dataclass(slots=True)
class _Shelf:
    top: int
    height: int
    used: int = 0


class Atlas:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._cells: dict[tuple[str, int], Cell] = {}
        self._shelves: list[_Shelf] = []

    def cell(self, sprite: Sprite, scale: float) -> Cell | None:
        """None for a sprite that found no room."""
        return self._cells.get((sprite.key, _density(scale)))

    def stock(self, pen: Pen, needs: Sequence[Need]) -> None:
        """Paints the sprites that are missing. A full atlas starts again with only these."""
        missing = [need for need in needs if not self.cell(*need) and _fits(*need)]
        if not missing:
            return
        mark, was_empty = len(pen.commands), not self._cells
        if not self._add(pen, missing) and not was_empty:
            del pen.commands[mark:]
            self._cells.clear()
            self._shelves.clear()
            self.stock(pen, needs)

    def _add(self, pen: Pen, needs: Sequence[Need]) -> bool:
        self._surface.resize(SIDE, SIDE)
        pen.commands.append(self._surface.select)
        if not self._cells:
            pen.call("clear")
        with pen.saved():
            pen.round_ends()
            tallest_first = sorted(needs, key=lambda need: -_size(*need)[1])
            painted = [self._paint(pen, *need) for need in tallest_first]
        return all(painted)

    def _paint(self, pen: Pen, sprite: Sprite, scale: float) -> bool:
        if self.cell(sprite, scale):
            return True
        width, height = _size(sprite, scale)
        corner = self._room_for(width + _GAP, height + _GAP)
        if corner is None:
            return False
        density = _density(scale)
        self._cells[sprite.key, density] = Cell(*corner, width, height, density)
        with pen.saved():
            pen.transform(Transform(*corner, density))
            pen.clip([(0, 0, sprite.width, sprite.height)])
            pen.draw(sprite.shapes)
        return True

    def _room_for(self, width: int, height: int) -> tuple[int, int] | None:
        for shelf in self._shelves:
            if height <= shelf.height <= 1.5 * height and shelf.used + width <= SIDE:
                break
        else:
            shelf = _Shelf(sum(shelf.height for shelf in self._shelves), height)
            if shelf.top + height > SIDE:
                return None
            self._shelves.append(shelf)
        shelf.used += width
        return shelf.used - width, shelf.top


def _density(scale: float) -> int:
    return DENSITY * max(1, math.ceil(number(scale) / _STRETCH))


def _size(sprite: Sprite, scale: float) -> tuple[int, int]:
    density = _density(scale)
    return math.ceil(number(sprite.width) * density), math.ceil(number(sprite.height) * density)


def _fits(sprite: Sprite, scale: float) -> bool:
    return all(0 < side <= SIDE - _GAP for side in _size(sprite, scale))
