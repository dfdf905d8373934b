"""Keeps sprites on one hidden canvas of a bounded size, so that each is sent only once."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ghostwidgets.drawing.flatten import Transform
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.widgets.stage.canvases import Surface
from ghostwidgets.widgets.stage.pen import DENSITY, Pen, number

SIDE = 4096
"""The largest canvas that a tablet allows."""

_FIRST_SLACK = 512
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

    def fits(self, width: int, height: int) -> bool:
        return height <= self.height and self.used + width <= SIDE


class Atlas:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._cells: dict[tuple[str, int], Cell | None] = {}
        self._shelves: list[_Shelf] = []
        self._spares: Sequence[Sprite] = ()
        self._height = 0
        self._slack = _FIRST_SLACK

    def cell(self, sprite: Sprite, scale: float) -> Cell | None:
        """None for a sprite that found no room."""
        return self._cells.get((sprite.key, _density(scale)))

    def stock(self, pen: Pen, needs: Sequence[Need], spares: Sequence[Sprite]) -> None:
        """Paints the sprites that are missing. A full atlas starts again with only these."""
        wanted = [*needs, *((sprite, 1) for sprite in spares if spares is not self._spares)]
        self._spares = spares
        missing = [need for need in wanted if (need[0].key, _density(need[1])) not in self._cells]
        if not missing:
            return
        pen.commands.append(self._surface.select)
        mark = len(pen.commands)
        if self._cells and self._add(pen, missing):
            return
        del pen.commands[mark:]
        pen.call("clear")
        self._cells.clear()
        self._shelves.clear()
        self._height = SIDE
        self._add(pen, needs)
        self._add(pen, [(sprite, 1) for sprite in spares])
        # A canvas loses its pixels when it is resized, so only now can the height be chosen.
        self._height = min(SIDE, self._bottom() + self._slack)
        self._slack = min(SIDE, 2 * self._slack)
        self._surface.resize(SIDE, self._height)

    def _add(self, pen: Pen, needs: Sequence[Need]) -> bool:
        with pen.saved():
            pen.round_ends()
            tallest_first = sorted(needs, key=lambda need: -_size(*need)[1])
            painted = [self._paint(pen, *need) for need in tallest_first]
        return all(painted)

    def _paint(self, pen: Pen, sprite: Sprite, scale: float) -> bool:
        """False if the atlas is too full for it."""
        density = _density(scale)
        if (sprite.key, density) in self._cells:
            return True
        self._cells[sprite.key, density] = None
        width, height = _size(sprite, scale)
        if not 0 < min(width, height) <= max(width, height) <= SIDE - _GAP:
            return True
        corner = self._room_for(width + _GAP, height + _GAP)
        if corner is None:
            return False
        self._cells[sprite.key, density] = Cell(*corner, width, height, density)
        with pen.saved():
            pen.transform(Transform(*corner, density))
            pen.clip([(0, 0, sprite.width, sprite.height)])
            pen.draw(sprite.shapes)
        return True

    def _room_for(self, width: int, height: int) -> tuple[int, int] | None:
        roomy = (shelf for shelf in self._shelves if shelf.fits(width, height))
        shelf = min(roomy, key=lambda shelf: shelf.height, default=None)
        if shelf is None:
            shelf = _Shelf(self._bottom(), height)
            if shelf.top + height > self._height:
                return None
            self._shelves.append(shelf)
        shelf.used += width
        return shelf.used - width, shelf.top

    def _bottom(self) -> int:
        return sum(shelf.height for shelf in self._shelves)


def _density(scale: float) -> int:
    return DENSITY * max(1, math.ceil(number(scale) / _STRETCH))


def _size(sprite: Sprite, scale: float) -> tuple[int, int]:
    density = _density(scale)
    return math.ceil(number(sprite.width) * density), math.ceil(number(sprite.height) * density)
