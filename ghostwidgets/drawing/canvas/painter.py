"""Paints scenes with canvas commands, sending only what has changed since the last scene."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from ghostwidgets.drawing.canvas.atlas import Atlas, Cell
from ghostwidgets.drawing.canvas.commands import ATLAS_PAGES, BACKDROP, COVER, VISIBLE, Command
from ghostwidgets.drawing.canvas.damage import Area, Placed, damage, place
from ghostwidgets.drawing.canvas.flights import Flights
from ghostwidgets.drawing.canvas.pen import DENSITY, Pen, number
from ghostwidgets.drawing.flatten import Transform
from ghostwidgets.drawing.scene import Piece, Scene, Sprite
from ghostwidgets.drawing.shapes import Rect

Paint = dict[str, Any]
"""`commands`, and where needed the canvases' `sizes` and the motions' `flights` and `patches`."""


class Painting:
    """What a browser's canvases hold. It never changes, so browsers that hold the same share it."""

    def __init__(self, scene: Scene, placed: Sequence[Placed], atlas: Atlas) -> None:
        self.scene, self.placed, self.atlas = scene, placed, atlas

    def shows(self, scene: Scene) -> bool:
        """Whether the scene differs from this one in nothing but its targets and its words."""
        return scene.items is self.scene.items and scene.backdrop is self.scene.backdrop

    def contents(self) -> Hashable:
        """Equal for two paintings of one scene object that can stand in for each other."""
        return id(self.scene.items), self.scene.backdrop.key, self.atlas.contents()

    def from_nothing(self) -> Paint:
        """Brings empty canvases to exactly this."""
        pen = Pen()
        whole = _paint_backdrop(pen, self.scene.backdrop)
        self.atlas.paint_all(pen)
        self.repaint(pen, VISIBLE, [whole], self.placed)
        return _as_paint(pen)

    def repaint(
        self, pen: Pen, canvas: int, areas: Sequence[Area], items: Sequence[Placed]
    ) -> None:
        if not areas:
            return
        pen.select(canvas)
        with pen.saved():
            pen.transform(Transform(scale=DENSITY))
            pen.clip(area.box for area in areas)
            pen.round_ends()
            pen.image(BACKDROP, *_whole(self.scene.backdrop).box)
            for item, _, area in items:
                if not area.touches(areas):
                    continue
                if isinstance(item, Piece):
                    pen.commands += _piece_commands(item, self.atlas.cell(item.sprite, item.scale))
                else:
                    pen.draw([item])


def paint(old: Painting | None, scene: Scene, *, animate: bool) -> tuple[Painting, Paint]:
    """What the canvases hold afterwards, and how they get there. `old` is None if they are empty.

    Raises ValueError for a scene that a browser could not draw.
    """
    pen, before = Pen(), old.placed if old else ()
    new = Painting(scene, place(scene.items, before), old.atlas.copy() if old else Atlas())
    if old and old.scene.backdrop.key == scene.backdrop.key:
        areas = damage(before, new.placed)
    else:
        areas = [_paint_backdrop(pen, scene.backdrop)]
    flights = Flights(scene, animate)
    pieces = [(item.sprite, item.scale) for item in scene.items if isinstance(item, Piece)]
    new.atlas.stock(pen, pieces + flights.needs())
    motion = _prepare_motion(pen, new, flights)
    new.repaint(pen, VISIBLE, areas, new.placed)
    return new, _as_paint(pen) | motion


@lru_cache(maxsize=4096)
def _piece_commands(piece: Piece, cell: Cell | None) -> tuple[Command, ...]:
    """Most pieces that are painted again lie where they lay before."""
    pen, sprite = Pen(), piece.sprite
    centred = Transform(piece.x, piece.y, piece.scale, piece.angle)
    [(x, y)] = centred.of([(-sprite.width / 2, -sprite.height / 2)])
    # On whole canvas pixels a sprite is copied, not resampled, and so stays sharp.
    corner = centred._replace(x=round(x * DENSITY) / DENSITY, y=round(y * DENSITY) / DENSITY)
    with pen.saved():
        if piece.opacity < 1:
            pen.set("globalAlpha", number(max(0, piece.opacity)))
        if cell is None:
            pen.sprite(sprite, corner)
        else:
            # ipycanvas cannot draw a part of an image, so the whole page goes through a clip.
            pen.transform(corner._replace(scale=piece.scale / cell.density))
            pen.clip([(0, 0, cell.width, cell.height)])
            pen.image(ATLAS_PAGES[cell.page], -cell.x, -cell.y)
    return tuple(pen.commands)


def _as_paint(pen: Pen) -> Paint:
    sizes = {str(canvas): size for canvas, size in pen.sizes.items()}
    return {"commands": pen.commands} | ({"sizes": sizes} if sizes else {})


def _whole(backdrop: Sprite) -> Area:
    width, height = (max(1, math.ceil(number(side))) for side in (backdrop.width, backdrop.height))
    return Area(0, 0, width, height)


def _paint_backdrop(pen: Pen, backdrop: Sprite) -> Area:
    whole = _whole(backdrop)
    for canvas in (VISIBLE, BACKDROP, COVER):
        pen.sizes[canvas] = whole.right * DENSITY, whole.bottom * DENSITY
    pen.select(BACKDROP)
    with pen.saved():
        pen.transform(Transform(scale=DENSITY))
        pen.round_ends()
        pen.draw([Rect(*whole.box, "#ffffff")])
        pen.art(backdrop)
    return whole


def _prepare_motion(pen: Pen, painting: Painting, flights: Flights) -> Paint:
    """The visible canvas gets the true picture at once. Patches hide what has yet to arrive."""
    messages = flights.messages(painting.atlas)
    if not messages:
        return {}
    patches, present = [], []
    for placed in painting.placed:
        if isinstance(placed.item, Piece) and placed.item.id in flights.arrivals:
            patches.append(placed.area)
        else:
            present.append(placed)
    painting.repaint(pen, COVER, patches, present)
    return {"flights": messages, "patches": [patch.box for patch in patches]}
