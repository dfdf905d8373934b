"""Keeps sprites on a few hidden canvases of a fixed size, so that each is sent only once."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from ghostwidgets.drawing.canvas.commands import ATLAS_PAGES, Command
from ghostwidgets.drawing.canvas.pen import DENSITY, Pen, number
from ghostwidgets.drawing.flatten import Transform
from ghostwidgets.drawing.scene import Sprite

_SIDE = 2048
# Keeps a neighbour from bleeding in when a sprite is drawn small.
_GAP = 8
# A sprite is stretched this much before it is painted again, larger.
_STRETCH = 1.25

Need = tuple[Sprite, float]
"""A sprite, and the scale at which it will be shown."""


class Cell(NamedTuple):
    """Where a sprite is on the atlas, in canvas pixels."""

    page: int
    x: int
    y: int
    width: int
    height: int
    density: int


@dataclass(slots=True)
class _Shelf:
    page: int
    top: int
    height: int
    used: int = 0

    def fits(self, width: int, height: int) -> bool:
        return height <= self.height <= 2 * height and self.used + width <= _SIDE


class Atlas:
    def __init__(self) -> None:
        self._sprites: dict[tuple[str, int], Sprite] = {}
        self._cells: dict[tuple[str, int], Cell | None] = {}
        self._shelves: list[_Shelf] = []

    def copy(self) -> Atlas:
        twin = Atlas()
        twin._sprites, twin._cells = dict(self._sprites), dict(self._cells)
        twin._shelves = [replace(shelf) for shelf in self._shelves]
        return twin

    def contents(self) -> Hashable:
        """Equal for two atlases that hold the same sprites in the same places."""
        return tuple(self._cells.items())

    def paint_all(self, pen: Pen) -> None:
        """Gives empty canvases all that this atlas holds."""
        for key, cell in self._cells.items():
            if cell is not None:
                _paint(pen, self._sprites[key], cell)

    def cell(self, sprite: Sprite, scale: float) -> Cell | None:
        """None for a sprite that found no room."""
        return self._cells.get(_key(sprite, scale))

    def stock(self, pen: Pen, needs: Sequence[Need]) -> None:
        """Paints the sprites that are missing. A full atlas starts again with only these."""
        mark, was_empty = len(pen.commands), not self._cells
        missing = [need for need in needs if _key(*need) not in self._cells]
        missing.sort(key=lambda need: -_size(*need)[1])
        found_room = [self._add(pen, *need) for need in missing]
        if not all(found_room) and not was_empty:
            del pen.commands[mark:]
            self._sprites.clear()
            self._cells.clear()
            self._shelves.clear()
            self.stock(pen, needs)

    def _add(self, pen: Pen, sprite: Sprite, scale: float) -> bool:
        """False if the atlas is too full for it."""
        key = _key(sprite, scale)
        if key in self._cells:
            return True
        self._cells[key] = None
        width, height = _size(sprite, scale)
        if not 0 < min(width, height) <= max(width, height) <= _SIDE - _GAP:
            return True
        shelf = self._shelf_for(width + _GAP, height + _GAP)
        if shelf is None:
            return False
        cell = self._cells[key] = Cell(shelf.page, shelf.used, shelf.top, width, height, key[1])
        shelf.used += width + _GAP
        self._sprites[key] = sprite
        _paint(pen, sprite, cell)
        return True

    def _shelf_for(self, width: int, height: int) -> _Shelf | None:
        if roomy := [shelf for shelf in self._shelves if shelf.fits(width, height)]:
            return min(roomy, key=lambda shelf: shelf.height)
        for page in range(len(ATLAS_PAGES)):
            top = sum(shelf.height for shelf in self._shelves if shelf.page == page)
            if top + height <= _SIDE:
                self._shelves.append(_Shelf(page, top, height))
                return self._shelves[-1]
        return None


def _paint(pen: Pen, sprite: Sprite, cell: Cell) -> None:
    page = ATLAS_PAGES[cell.page]
    pen.select(page)
    if cell.x == cell.y == 0:
        pen.sizes[page] = _SIDE, _SIDE
        pen.call("clear")
    pen.commands += _cell_commands(sprite, cell)


@lru_cache(maxsize=1024)
def _cell_commands(sprite: Sprite, cell: Cell) -> tuple[Command, ...]:
    """A class's phones put much the same art in the same places."""
    pen = Pen()
    with pen.saved():
        pen.round_ends()
        pen.sprite(sprite, Transform(cell.x, cell.y, cell.density))
    return tuple(pen.commands)


def _key(sprite: Sprite, scale: float) -> tuple[str, int]:
    return sprite.key, DENSITY * max(1, math.ceil(number(scale) / _STRETCH))


def _size(sprite: Sprite, scale: float) -> tuple[int, int]:
    _, density = _key(sprite, scale)
    return math.ceil(number(sprite.width) * density), math.ceil(number(sprite.height) * density)
