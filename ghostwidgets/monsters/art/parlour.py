"""The wall of a parlour, against which a hand of cards stands."""

from __future__ import annotations

from ghostwidgets.drawing.art.pen import SHINE, ball, dot, inked, pair, sparkle, stroke, whole
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Box, Group, Path, Rect, Shape
from ghostwidgets.drawing.theme import OUTLINE

_DAY = ("#57458f", "#614f9c", "#43336f")
_NIGHT = ("#2f2652", "#362c5e", "#221b3d")
_SHELF = 26

_COBWEB = stroke(
    "M 0 0 L -84 8 M 0 0 L -66 44 M 0 0 L -36 68 M 0 0 L -6 82 "
    "M -74 7 Q -56 18 -58 39 Q -38 42 -32 60 Q -16 58 -5 72 "
    "M -48 5 Q -37 12 -38 25 Q -25 27 -21 39 Q -10 38 -3 47 "
    "M -24 2 Q -18 6 -19 13 Q -12 14 -10 20 Q -5 19 -2 24",
    "#ffffff38",
    1.6,
)
_CANDLE = (
    dot(0, -88, 30, "#bff5e612"),
    dot(0, -88, 18, "#bff5e61c"),
    Rect(-9, -70, 18, 58, "#b9aee0", OUTLINE, 2.4, 4),
    Path("M -7 -68 L 7 -68 L 7 -54 Q 4 -48 2 -58 Q -2 -44 -4 -60 L -7 -60 Z", "#ddd5f7"),
    inked(whole("M 0 -102 C 12 -84 8 -75 0 -75"), "#9ff0d8", 2),
    inked(whole("M 0 -16 L 22 -16 Q 18 -6 7 -5 L 14 0 L 0 0"), "#7c6cb8"),
)
_BOOKS = (
    Rect(-44, -20, 88, 20, "#2f7680", OUTLINE, 2.4, 4),
    Rect(-36, -38, 76, 18, "#8a4478", OUTLINE, 2.4, 4),
    stroke("M -32 -17 L -32 -3 M 32 -17 L 32 -3 M -24 -35 L -24 -23 M -6 -29 L 22 -29", SHINE, 2.4),
)
_SPECIMEN_JAR = (
    Rect(-28, -76, 56, 76, "#3f7f92", OUTLINE, 2.4, 16),
    Rect(-19, -88, 38, 14, "#7c6cb8", OUTLINE, 2.4, 4),
    inked(whole("M 0 -58 C 18 -58 17 -36 17 -16 Q 12 -24 8 -15 Q 4 -23 0 -15"), "#c8e6ea", 2),
    pair(dot(6, -42, 2.6)),
    ball(0, -33, 2, 2.6, OUTLINE, 1),
    stroke("M -22 -52 Q -22 -66 -14 -69", SHINE, 2.6),
)

_LEFT = (Group(_BOOKS, 110, 146), Group(_CANDLE, 112, 108, 0.8), Group(_CANDLE, 32, 150))
_RIGHT = (Group(_SPECIMEN_JAR, 56, 148, 1.1), Group(_CANDLE, 128, 150, 0.9))
ORNAMENTS = (
    Sprite("monsters ornaments left", 160, 154, _LEFT),
    Sprite("monsters ornaments right", 160, 154, _RIGHT),
)
"""For the two ends of the shelf, while a hand leaves room for them."""


def parlour(box: Box, dark: bool) -> Group:
    wall, pattern, shelf = _NIGHT if dark else _DAY
    width, height = box.width, box.height
    floor = height - _SHELF
    shapes: list[Shape] = [Rect(0, 0, width, height, wall, radius=20)]
    for column, x in enumerate(range(48, int(width) - 20, 90)):
        shapes.append(Rect(x - 22, 0, 44, floor, pattern))
        shapes.append(sparkle(x, 70 + 60 * (column % 2), 11, wall))
    shapes += [
        Rect(0, floor - 14, width, _SHELF + 14, shelf, radius=20),
        Rect(0, floor - 14, width, 20, shelf),
        Rect(0, floor - 16, width, 3, OUTLINE),
        Group((_COBWEB,), width - 7, 5),
    ]
    shapes.append(Rect(0, 0, width, height, None, OUTLINE, 2.5, 20))
    return Group(tuple(shapes), box.x, box.y)
