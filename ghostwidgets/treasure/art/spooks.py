"""Ghosts and hauntings."""

from __future__ import annotations

from functools import cache

from ghostwidgets.drawing.art.pen import SHADOW, WHITE, dot, figure, inked, placed, rimmed, slab
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Shape, Text, on_circle, polyline
from ghostwidgets.drawing.theme import OUTLINE

MINT = "#a9ecdf"
WRAITH = "#7a2a8f"
AURA = "#ff9de6"
_GLOW = "#eaff6b"
_TONGUE = "#ff7d9c"

_SHEET = (
    "M 50 6 C 70 6 81 21 81 42 Q 88 38 92 32 Q 99 35 95 46 Q 91 56 82 61 L 85 82 Q 84 91 76 86 "
    "Q 70 80 66 86 Q 59 95 52 86 Q 48 80 43 86 Q 36 95 30 86 Q 27 81 23 86 Q 14 91 15 81 "
    "L 18 61 Q 9 56 5 46 Q 1 35 8 32 Q 12 38 19 42 C 19 21 30 6 50 6 Z"
)
_SHEET_SHADE = (
    "M 66 11 Q 81 21 81 42 L 82 61 L 85 82 Q 84 91 76 86 Q 70 80 66 86 Q 59 95 52 86 "
    "Q 48 80 43 86 Q 36 95 30 86 Q 27 81 23 86 Q 14 91 15 81 Q 50 79 64 70 Q 78 48 66 11 Z"
)


def _eye(x: float) -> Group:
    return Group((Ellipse(x, 37, 5.5, 8, OUTLINE), dot(x - 1.5, 33.5, 2.2, WHITE)))


_FACES: tuple[tuple[Shape, ...], ...] = (
    (_eye(38), _eye(62), Ellipse(50, 57, 7, 9, OUTLINE), Ellipse(50, 61, 4, 3.4, _TONGUE)),
    (
        _eye(38),
        inked("M 55 38 Q 62 30 69 38", None, 4),
        inked("M 46 55 L 46 62 Q 52 71 58 62 L 58 54 Z", _TONGUE, 3),
        inked("M 37 51 Q 50 60 64 50", None, 4),
    ),
    (
        _eye(38),
        _eye(62),
        inked("M 37 51 Q 50 55 63 51 Q 61 67 50 67 Q 39 67 37 51 Z", OUTLINE, 2),
        Path("M 41 53 L 47 54 L 44 60 Z M 53 54 L 59 53 L 56 60 Z", WHITE),
    ),
)


def ghost_shapes(mood: int = 0, fill: str = WHITE) -> tuple[Shape, ...]:
    return (
        Path(_SHEET, fill),
        Path(_SHEET_SHADE, MINT),
        inked(_SHEET, None, 4),
        Ellipse(28, 49, 5, 3.2, "#ffc4d4"),
        Ellipse(72, 49, 5, 3.2, "#ffc4d4"),
        *_FACES[mood % len(_FACES)],
    )


def ghost(mood: int = 0, count: int = 1) -> Sprite:
    """One ghost, which stands for `count` of them. Any number picks a mood."""
    return _ghost(mood % len(_FACES), count)


@cache
def _ghost(mood: int, count: int) -> Sprite:
    shapes = [Ellipse(50, 94, 26, 5, SHADOW), *ghost_shapes(mood)]
    if count > 1:
        shapes.append(slab(30, 63, 66, 35, OUTLINE, 17))
        shapes.append(Text(63, 81, f"×{count}", 32, WHITE, bold=True, fit=56))
    return figure(f"ghost/{mood}/{count}", shapes)


CLOAK = (
    "M 50 13 Q 58 13 64 16 Q 73 13 75 3 Q 85 16 77 30 L 79 38 Q 84 36 85 27 L 90 32 L 95 25 "
    "Q 101 50 84 61 Q 85 78 93 91 Q 80 92 73 83 Q 71 92 64 96 Q 57 91 55 85 Q 50 94 40 96 "
    "Q 37 90 36 84 Q 24 94 8 91 Q 16 78 16 61 Q -1 50 5 25 L 10 32 L 15 27 Q 16 36 21 38 "
    "L 23 30 Q 15 16 25 3 Q 27 13 36 16 Q 42 13 50 13 Z"
)
HAUNTING: tuple[Shape, ...] = (
    Path(CLOAK, WRAITH),
    Path(
        "M 77 30 L 84 61 Q 85 78 93 91 Q 80 92 73 83 Q 71 92 64 96 Q 57 91 55 85 Q 50 94 40 96 "
        "Q 37 90 36 84 Q 80 80 77 30 Z",
        "#571c70",
    ),
    Path("M 31 27 Q 38 20 49 19", None, "#b765c9", 4),
    inked(CLOAK, None, 4),
    inked("M 27 34 L 46 43 Q 42 52 34 50 Q 26 46 27 34 Z", _GLOW, 2.5),
    inked("M 73 34 L 54 43 Q 58 52 66 50 Q 74 46 73 34 Z", _GLOW, 2.5),
    Ellipse(38, 44, 2, 4, OUTLINE),
    Ellipse(62, 44, 2, 4, OUTLINE),
    inked(
        "M 27 56 L 36 62 L 42 57 L 50 64 L 58 57 L 64 62 L 73 56 Q 71 69 63 75 L 57 70 L 50 78 "
        "L 43 70 L 37 75 Q 29 69 27 56 Z",
        _GLOW,
        2.5,
    ),
)


@cache
def haunting() -> Sprite:
    return figure("haunting", [placed([rimmed(HAUNTING, AURA)], 50, 50, 96)], 104)


def cobweb(x: float, y: float, size: float, angle: float, colour: str) -> Group:
    """A quarter of a web, spreading right and down from (x, y) before it is turned."""
    spokes = (0, 30, 60, 90)
    threads = [polyline([(0, 0), on_circle(0, 0, size, spoke)], colour, 1.2) for spoke in spokes]
    for radius in (size * 0.35, size * 0.6, size * 0.88):
        data = f"M {radius:.1f} 0"
        for spoke in spokes[1:]:
            sag, end = on_circle(0, 0, radius * 0.8, spoke - 15), on_circle(0, 0, radius, spoke)
            data += " Q {:.1f} {:.1f} {:.1f} {:.1f}".format(*sag, *end)
        threads.append(Path(data, None, colour, 1.2))
    return Group(tuple(threads), x, y, angle=angle)
