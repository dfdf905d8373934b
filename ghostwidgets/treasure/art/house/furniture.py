"""Furniture seen from above, at the size that suits a cell of 70."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.drawing.art.pen import CREAM, SHINE, WHITE, shade, tint
from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Rect, Shape, on_circle

# Softer than the outline of the figures, which must stand out from the furniture.
_INK = "#4d3a63"
_OAK, _WALNUT, _IRON, _BRASS = "#c08d5e", "#8d5f4d", "#625a80", "#ecd08a"
_LEAF, _WATER, _VELVET = "#4fa86e", "#8fdcec", "#c75b72"
_BRIGHTS = ("#d9667a", "#5fb3c9", "#ecd08a", "#7fbf7a", "#a587d9")


class Item(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]


def _item(width: float, height: float, *shapes: Shape) -> Item:
    return Item(width, height, shapes)


def _box(x: float, y: float, width: float, height: float, fill: str, radius: float = 3) -> Rect:
    return Rect(x, y, width, height, fill, _INK, 1.5, radius)


def _disc(x: float, y: float, radius: float, fill: str) -> Ellipse:
    return Ellipse(x, y, radius, radius, fill, _INK, 1.5)


def _lines(data: str, colour: str = _INK, line: float = 1.5) -> Path:
    return Path(data, None, colour, line)


def _candle(x: float, y: float) -> Group:
    flame = Path("M 0 -7 Q 5 0 0 1 Q -5 0 0 -7 Z", "#ff9440")
    return Group((Ellipse(0, 0, 11, 11, "#fff3bf66"), _disc(0, 1, 4.5, CREAM), flame), x, y)


def _barrel(x: float, y: float) -> Group:
    staves = _lines("M -4 -10 L -4 10 M 4 -10 L 4 10", _WALNUT)
    return Group((_disc(0, 0, 15, _IRON), _disc(0, 0, 11.5, _OAK), staves), x, y)


def _crate(x: float, y: float, angle: float) -> Group:
    slats = (
        _box(-10, -10, 20, 20, shade(_OAK, 0.12), 0),
        _lines("M -10 -10 L 10 10 M 10 -10 L -10 10"),
    )
    return Group((_box(-14, -14, 28, 28, _OAK, 2), *slats), x, y, angle=angle)


def _fern(x: float, y: float, scale: float, bloom: str) -> Group:
    leaf = "M 0 0 Q 9 -9 20 0 Q 9 9 0 0 Z"
    leaves = (
        Group((Path(leaf, tint(_LEAF, 0.25 * (turn % 2)), _INK, 1.3),), angle=turn * 45 + 10)
        for turn in (0, 2, 4, 6, 1, 3, 5, 7)
    )
    return Group((_disc(0, 0, 13, "#cf7d5c"), *leaves, _disc(0, 0, 4.5, bloom)), x, y, scale)


def _flask(x: float, colour: str) -> Group:
    glass = "M -2.5 -9 L 2.5 -9 L 2.5 -3 L 7 6 Q 7 8 5 8 L -5 8 Q -7 8 -7 6 L -2.5 -3 Z"
    return Group((Path(glass, colour, _INK, 1.3), _lines("M -3 5 L -1 1", WHITE)), x, 13)


TRUNK = _item(
    58,
    36,
    _box(0, 0, 58, 36, _WALNUT, 6),
    _lines("M 2 12 L 56 12 M 2 24 L 56 24", shade(_WALNUT)),
    _box(9, 0, 7, 36, _BRASS, 1),
    _box(42, 0, 7, 36, _BRASS, 1),
    _box(24, 27, 10, 9, _BRASS, 2),
)
CRATES = _item(62, 38, _crate(15, 22, 0), _crate(45, 19, 14))
BED = _item(
    88,
    56,
    _box(0, 0, 88, 56, _WALNUT, 5),
    _box(4, 4, 77, 48, CREAM, 5),
    _box(64, 8, 14, 18, WHITE, 5),
    _box(64, 30, 14, 18, WHITE, 5),
    _box(3, 2, 54, 52, "#7d78d1", 5),
    _lines("M 5 19 L 48 19 M 5 37 L 48 37 M 18 4 L 18 52 M 33 4 L 33 52", "#aaa6ec"),
    _box(48, 2, 11, 52, "#d9d6ff"),
)
NIGHTSTAND = _item(24, 24, _box(0, 0, 24, 24, _OAK), _candle(12, 12))
BARRELS = _item(62, 57, _barrel(15, 15), _barrel(47, 15), _barrel(46, 42))
BARREL = _item(30, 30, _barrel(15, 15))
BOTTLES = _item(
    60,
    24,
    _box(0, 0, 60, 20, _WALNUT),
    *(
        Path(
            "M {0} 3 L {1} 3 L {1} 14 L {2} 17 L {2} 24 L {3} 24 L {3} 17 L {0} 14 Z".format(
                x, x + 9, x + 6, x + 3
            ),
            colour,
            _INK,
            1.2,
        )
        for x, colour in zip((5, 19, 33, 47), (_LEAF, _VELVET) * 2, strict=True)
    ),
)
DINNER = _item(
    124,
    66,
    *(_box(x, y, 22, 16, _VELVET, 5) for x in (18, 51, 84) for y in (0, 50)),
    _box(0, 10, 124, 46, _WALNUT, 16),
    Rect(1, 27, 122, 12, "#f3e3d0"),
    *(_disc(x, y, 6, WHITE) for x in (29, 62, 95) for y in (19, 47)),
    _candle(45, 33),
    _candle(79, 33),
)
CAULDRON = _item(
    62,
    56,
    _box(0, 22, 62, 12, _IRON, 6),
    _disc(31, 28, 26, _IRON),
    _disc(31, 28, 20, "#8fe06b"),
    _lines("M 18 28 Q 20 16 32 16", "#d6ffb8", 2.5),
    _disc(37, 33, 6, "#c4f7a1"),
    _disc(25, 35, 3.5, "#c4f7a1"),
    _disc(39, 20, 3, "#c4f7a1"),
)
POTIONS = _item(
    78,
    27,
    _box(0, 0, 78, 27, _OAK),
    *(
        _flask(12 + 18 * at, colour)
        for at, colour in enumerate(("#ff8fb0", _WATER, "#b8f08c", "#c9a8ff"))
    ),
)
HEARTH = _item(
    66,
    40,
    Ellipse(33, 26, 33, 20, "#ffd98a55"),
    _box(2, 0, 62, 32, "#a9a1bd"),
    _box(13, 7, 40, 25, "#3d3154", 5),
    _lines("M 2 11 L 13 11 M 2 21 L 13 21 M 53 11 L 64 11 M 53 21 L 64 21"),
    Path(
        "M 21 29 Q 16 20 25 14 L 28 19 Q 29 11 35 8 Q 37 16 40 18 L 43 14 Q 50 23 45 29 Z",
        "#ff8445",
    ),
    Path("M 28 29 Q 26 23 33 18 Q 40 24 38 29 Z", "#ffe38a"),
    _box(19, 28, 28, 5, _WALNUT, 2.5),
)
ARMCHAIR = _item(
    38,
    36,
    _box(3, 2, 32, 30, tint(_VELVET, 0.25), 6),
    _box(0, 5, 9, 28, _VELVET, 4.5),
    _box(29, 5, 9, 28, _VELVET, 4.5),
    _box(2, 26, 34, 10, _VELVET, 5),
)
BILLIARDS = _item(
    104,
    60,
    _box(0, 0, 104, 60, _WALNUT, 8),
    _box(7, 7, 90, 46, "#45a07e"),
    *(Ellipse(x, y, 4, 4, _INK) for x in (8, 52, 96) for y in (8, 52)),
    *(
        _disc(x, y, 3.6, colour)
        for (x, y), colour in zip(
            ((68, 30), (75, 26), (75, 34), (83, 20), (58, 42)), _BRIGHTS, strict=True
        )
    ),
    _disc(40, 28, 3.6, WHITE),
    _lines("M 12 44 L 34 31", _BRASS, 2.5),
)
CHESS = _item(
    34,
    34,
    _box(0, 0, 34, 34, _OAK),
    Rect(5, 5, 24, 24, CREAM),
    *(Rect(5 + 6 * x, 5 + 6 * y, 6, 6, _INK) for x in range(4) for y in range(4) if (x + y) % 2),
)
POND = _item(
    84,
    58,
    Ellipse(42, 29, 42, 29, "#c5c1d6", _INK, 1.5),
    Ellipse(42, 29, 35, 22, _WATER, _INK, 1.5),
    Path("M 28 26 L 37 22 C 32 11 16 18 19 29 C 22 38 36 38 38 29 Z", _LEAF, _INK, 1.2),
    _disc(26, 25, 3.5, "#ffc4d4"),
    Path("M 46 35 Q 54 26 61 33 L 67 28 L 67 38 L 61 35 Q 54 42 46 35 Z", "#ff9460"),
    _lines("M 48 18 Q 54 15 60 19", WHITE),
)
FERN = _item(40, 40, _fern(20, 20, 1, "#ffc4d4"))
FERNS = _item(66, 40, _fern(46, 20, 1, _BRASS), _fern(14, 16, 0.7, "#c9a8ff"))
BATH = _item(
    90,
    48,
    _box(0, 0, 90, 48, WHITE, 22),
    _box(7, 7, 74, 34, _WATER, 16),
    _box(75, 21, 14, 6, _BRASS),
    *(_disc(x, y, size, WHITE) for x, y, size in ((18, 19, 6), (26, 15, 4), (19, 29, 4.5))),
    Path("M 40 27 L 44 28 L 58 26 Q 59 36 49 36 Q 41 36 40 27 Z", "#ffe066", _INK, 1.2),
    Path("M 58 20 L 65 23 L 58 25 Z", "#ff8445"),
    _disc(55, 22, 4.5, "#ffe066"),
    Ellipse(56, 21, 1, 1, _INK),
)
BASIN = _item(
    32,
    26,
    _box(0, 0, 32, 26, WHITE, 8),
    Ellipse(16, 12, 11, 7.5, _WATER, _INK, 1.2),
    _box(14, 16, 4, 9, _BRASS, 2),
)
PIANO = _item(
    66,
    82,
    _box(19, 69, 28, 13, _VELVET, 5),
    Path(
        "M 0 66 L 0 40 Q 0 30 12 28 Q 24 26 26 14 Q 29 0 46 0 Q 66 0 66 20 L 66 66 Z",
        "#4a3f6b",
        _INK,
        1.5,
    ),
    _lines("M 33 18 Q 35 7 46 7", SHINE, 2.5),
    _box(24, 36, 20, 12, CREAM, 1),
    _lines("M 27 40 L 41 40 M 27 44 L 41 44", _INK, 1),
    _box(3, 53, 60, 13, WHITE, 1),
    *(Rect(7 + 6 * key, 53, 3.5, 8, _INK) for key in (0, 1, 3, 4, 5, 7, 8)),
)
DRUMS = _item(
    62,
    46,
    _disc(19, 27, 18, _VELVET),
    _disc(19, 27, 14, CREAM),
    _disc(47, 14, 13, _BRASS),
    _disc(47, 14, 3, _OAK),
    _disc(48, 36, 10, _VELVET),
    _disc(48, 36, 7, CREAM),
    _lines("M 8 38 L 22 22 M 30 39 L 16 21", _WALNUT, 2),
)
STOVE = _item(
    112,
    34,
    _box(0, 0, 112, 34, _OAK),
    _box(6, 6, 34, 23, "#d9dcea", 6),
    _box(10, 10, 26, 15, _WATER, 4),
    _box(21, 1, 4, 12, _BRASS, 2),
    _box(52, 0, 60, 34, _IRON),
    _disc(68, 17, 10, "#3d3154"),
    Ellipse(68, 17, 5.5, 5.5, None, "#ff8445", 2),
    _lines("M 94 17 L 108 31", "#3d3154", 4),
    _disc(94, 16, 11, "#3d3154"),
    Ellipse(94, 16, 7, 6, WHITE),
    Ellipse(95, 16, 3, 3, "#ffd24d"),
)
PIE_TABLE = _item(
    84,
    54,
    _disc(9, 27, 9, _WALNUT),
    _disc(75, 27, 9, _WALNUT),
    _disc(42, 27, 27, _OAK),
    _disc(42, 27, 16, WHITE),
    _disc(42, 27, 12, "#eab873"),
    _lines("M 34 23 L 50 23 M 34 31 L 50 31 M 38 19 L 38 35 M 46 19 L 46 35", _VELVET, 2),
)
BOOKS = _item(
    84,
    26,
    _box(0, 0, 84, 26, _WALNUT, 2),
    *(
        Rect(4 + 7 * at, 4 + at * 5 % 3 * 2, 6, 18 - at * 5 % 3 * 2, _BRIGHTS[at * 2 % 5], radius=1)
        for at in range(11)
    ),
)
DESK = _item(
    74,
    50,
    _box(20, 32, 26, 18, "#45a07e", 7),
    _box(0, 0, 74, 38, _OAK, 5),
    Path("M 14 9 Q 23 5 32 10 Q 41 5 50 9 L 50 30 Q 41 26 32 31 Q 23 26 14 30 Z", CREAM, _INK, 1.3),
    _lines(
        "M 32 10 L 32 31 M 18 14 L 28 14 M 18 20 L 28 20 M 36 14 L 46 14 M 36 20 L 46 20", _INK, 1
    ),
    _candle(62, 14),
)
GLOBE = _item(
    30,
    30,
    _disc(15, 15, 15, _BRASS),
    _disc(15, 15, 11.5, "#5fb3c9"),
    Path(
        "M 8 10 Q 14 4 17 9 Q 14 13 17 17 Q 13 24 11 17 Z M 20 14 Q 26 12 24 20 Q 20 22 20 14 Z",
        "#9ad68c",
    ),
)


def rug(colour: str) -> Item:
    tufts = (on_circle(0, 0, 1, degrees) for degrees in range(0, 360, 30))
    return _item(
        92,
        54,
        Ellipse(46, 27, 46, 27, colour, shade(colour), 1.5),
        Ellipse(46, 27, 28, 13, shade(colour, 0.12), tint(colour), 2),
        *(Ellipse(46 + 38 * x, 27 + 20 * y, 2, 2, tint(colour, 0.6)) for x, y in tufts),
    )
