"""Paints scenes on ipycanvas, sending only what has changed since the last one."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from ghostwidgets.drawing.flatten import Transform
from ghostwidgets.drawing.scene import Piece, Scene, Sprite
from ghostwidgets.drawing.shapes import Rect
from ghostwidgets.widgets.stage.atlas import Atlas
from ghostwidgets.widgets.stage.canvases import Canvases, Command, Surface
from ghostwidgets.widgets.stage.damage import Area, Placed, damage, place
from ghostwidgets.widgets.stage.flights import Flights
from ghostwidgets.widgets.stage.pen import DENSITY, Pen, number


class Painter:
    """Remembers what the browser holds. A new painter assumes nothing, and paints it all."""

    def __init__(self, canvases: Canvases) -> None:
        self._canvases = canvases
        self._atlas = Atlas(canvases.pages)
        self._backdrop_key: str | None = None
        self._placed: list[Placed] = []

    def paint(self, scene: Scene, animate: bool) -> tuple[list[Command], dict[str, Any]]:
        """The commands, and the motion for the overlay. After an error, take a new painter."""
        pen = Pen()
        placed = place(scene.items, self._placed)
        if scene.backdrop.key == self._backdrop_key:
            areas = damage(self._placed, placed)
        else:
            areas = [self._paint_backdrop(pen, scene.backdrop)]
        self._placed = placed

        flights = Flights(scene, animate)
        pieces = [(item.sprite, item.scale) for item in scene.items if isinstance(item, Piece)]
        self._atlas.stock(pen, pieces + flights.needs())
        motion = self._prepare_motion(pen, flights)
        self._repaint(pen, self._canvases.screen, areas, placed)
        return pen.commands, motion

    def _paint_backdrop(self, pen: Pen, backdrop: Sprite) -> Area:
        whole = Area(0, 0, math.ceil(number(backdrop.width)), math.ceil(number(backdrop.height)))
        for surface in (self._canvases.screen, self._canvases.backdrop, self._canvases.cover):
            surface.resize(max(1, whole.right * DENSITY), max(1, whole.bottom * DENSITY))
        pen.commands.append(self._canvases.backdrop.select)
        with pen.saved():
            pen.transform(Transform(scale=DENSITY))
            pen.round_ends()
            pen.draw([Rect(*whole.box, "#ffffff"), *backdrop.shapes])
        self._backdrop_key = backdrop.key
        return whole

    def _prepare_motion(self, pen: Pen, flights: Flights) -> dict[str, Any]:
        """The screen gets the true picture at once. Patches hide what has yet to arrive."""
        messages = flights.messages(self._atlas)
        if not messages:
            return {}
        patches, present = [], []
        for placed in self._placed:
            if isinstance(placed.item, Piece) and placed.item.id in flights.arrivals:
                patches.append(placed.area)
            else:
                present.append(placed)
        self._repaint(pen, self._canvases.cover, patches, present)
        return {"flights": messages, "patches": [patch.box for patch in patches]}

    def _repaint(
        self, pen: Pen, surface: Surface, areas: Sequence[Area], items: Sequence[Placed]
    ) -> None:
        if not areas:
            return
        pen.commands.append(surface.select)
        backdrop = self._canvases.backdrop
        with pen.saved():
            pen.transform(Transform(scale=DENSITY))
            pen.clip(area.box for area in areas)
            pen.round_ends()
            size = backdrop.widget.width / DENSITY, backdrop.widget.height / DENSITY
            pen.image(backdrop.reference, 0, 0, *size)
            for item, _, area in items:
                if not area.touches(areas):
                    continue
                if isinstance(item, Piece):
                    self._paint_piece(pen, item)
                else:
                    pen.draw([item])

    def _paint_piece(self, pen: Pen, piece: Piece) -> None:
        sprite, cell = piece.sprite, self._atlas.cell(piece.sprite, piece.scale)
        centred = Transform(piece.x, piece.y, piece.scale, piece.angle)
        [(x, y)] = centred.of([(-sprite.width / 2, -sprite.height / 2)])
        # On whole canvas pixels a sprite is copied, not resampled, and so stays sharp.
        corner = centred._replace(x=round(x * DENSITY) / DENSITY, y=round(y * DENSITY) / DENSITY)
        with pen.saved():
            if piece.opacity < 1:
                pen.set("global_alpha", number(max(0, piece.opacity)))
            if cell is None:
                pen.sprite(sprite, corner)
                return
            # ipycanvas cannot draw a part of an image, so the whole page goes through a clip.
            pen.transform(corner._replace(scale=piece.scale / cell.density))
            pen.clip([(0, 0, cell.width, cell.height)])
            pen.image(self._canvases.pages[cell.page].reference, -cell.x, -cell.y)
