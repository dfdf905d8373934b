"""Jewels: plain, numbered and face down."""

from __future__ import annotations

from functools import cache

from ghostwidgets.drawing.art.pen import WHITE, dot, figure, inked, rimmed, shade, sparkle, tint
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Path, Shape, Text
from ghostwidgets.drawing.theme import OUTLINE

CUT = "M 27 16 L 73 16 L 94 42 L 50 92 L 6 42 Z"
FACE_DOWN = "?"
_RUBY = "#ff3d7f"
_SLATE = "#8f84c4"


def jewel_shapes(label: str = "") -> tuple[Shape, ...]:
    """The label is a number, FACE_DOWN or nothing."""
    colour = _SLATE if label == FACE_DOWN else _RUBY
    shapes: tuple[Shape, ...] = (
        Path(CUT, colour),
        Path("M 27 16 L 32 42 L 6 42 Z M 50 16 L 68 42 L 32 42 Z", tint(colour, 0.55)),
        Path("M 27 16 L 50 16 L 32 42 Z M 73 16 L 94 42 L 68 42 Z", tint(colour, 0.25)),
        Path("M 6 42 L 32 42 L 50 92 Z", tint(colour, 0.2)),
        Path("M 68 42 L 94 42 L 50 92 Z", shade(colour, 0.3)),
        inked(CUT, None, 5),
        sparkle(80, 19, 15, WHITE, 2),
    )
    if not label:
        return shapes
    return (*shapes, dot(50, 46, 25, WHITE, 3), Text(50, 46, label, 50, OUTLINE, bold=True, fit=40))


@cache
def jewel(label: str = "") -> Sprite:
    return figure(f"jewel/{label}", [rimmed(jewel_shapes(label))])
