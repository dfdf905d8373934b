"""Works out a scene's motions for js/board/motion.js, which plays them in the browser."""

from __future__ import annotations

import math
from typing import Any

from ghostwidgets.drawing.canvas.atlas import Atlas, Need
from ghostwidgets.drawing.canvas.pen import number
from ghostwidgets.drawing.scene import Motion, Piece, Scene, Sprite

# More than this explain nothing further.
_MOST_MOTIONS = 24
_SAME_PLACE = 12


class Flights:
    def __init__(self, scene: Scene, animate: bool) -> None:
        motions = scene.motions if animate else ()
        self._motions = [motion for motion in motions if motion.path][:_MOST_MOTIONS]
        self._pieces = [item for item in scene.items if isinstance(item, Piece)]
        names = {motion.becomes for motion in self._motions} - {""}
        self.arrivals = {piece.id: piece for piece in self._pieces if piece.id in names}
        """The pieces that stay hidden until a motion brings them, by id."""

    def needs(self) -> list[Need]:
        return [
            *((motion.sprite, motion.scale) for motion in self._motions),
            *((piece.sprite, piece.scale) for piece in self.arrivals.values()),
        ]

    def messages(self, atlas: Atlas) -> list[dict[str, Any]]:
        if not all(atlas.cell(*need) for need in self.needs()):
            return []
        return [flight for motion in self._motions for flight in self._flights(motion, atlas)]

    def _flights(self, motion: Motion, atlas: Atlas) -> list[dict[str, Any]]:
        piece = self.arrivals.get(motion.becomes)
        path = [*motion.path[:-1], (piece.x, piece.y)] if piece else motion.path
        flight = {
            **_art(atlas, motion.sprite, motion.scale),
            "style": motion.style,
            "beat": motion.beat,
            "path": [[number(x, 1), number(y, 1)] for x, y in path],
        }
        if self._waits(motion):
            flight["waits"] = True
        if piece is None:
            handed_on = any(_leads_to(motion, later) for later in self._motions)
            return [flight | {"then": "go" if handed_on else "fade"}]
        if piece.angle:
            flight["angle"] = number(piece.angle)
        if piece.sprite.width == motion.sprite.width and piece.scale != motion.scale:
            flight["growth"] = number(piece.scale / (motion.scale or 1), 3)
        if piece.sprite.key == motion.sprite.key:
            return [flight]
        resting = flight | _art(atlas, piece.sprite, piece.scale) | {"style": "rest", "growth": 1}
        return [flight | {"then": "go"}, resting | {"waits": False}]

    def _waits(self, motion: Motion) -> bool:
        """Whether it is seen at its start until its beat comes.

        It is not if another motion brings it there, or if it comes out of something, like a deck.
        """
        if any(_leads_to(earlier, motion) for earlier in self._motions):
            return False
        if motion.style not in ("fly", "hop"):
            return motion.style in ("walk", "vanish")
        start = motion.path[0]
        return all(math.dist(start, (piece.x, piece.y)) > _SAME_PLACE for piece in self._pieces)


def _art(atlas: Atlas, sprite: Sprite, scale: float) -> dict[str, Any]:
    cell = atlas.cell(sprite, scale)
    assert cell is not None
    return {
        "page": cell.page,
        "cell": cell[1:5],
        "width": number(cell.width / cell.density * scale),
    }


def _leads_to(first: Motion, second: Motion) -> bool:
    """Whether the second carries on with the thing that the first has brought."""
    return (
        first.beat < second.beat
        and first.sprite.key == second.sprite.key
        and math.dist(first.path[-1], second.path[0]) < _SAME_PLACE
    )
