"""The four hunters: a round one, a square one, a pointed one and a diamond one."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from ghostwidgets.core.showing.colours import seat_colour
from ghostwidgets.drawing.art.pen import (
    CREAM,
    WHITE,
    dot,
    figure,
    inked,
    placed,
    rimmed,
    shade,
    shaded,
    slab,
    sparkle,
    star,
    stroke,
)
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import (
    Ellipse,
    Group,
    Path,
    Point,
    Rect,
    Shape,
    on_circle,
    polygon,
)
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.treasure.art.jewels import jewel_shapes
from ghostwidgets.treasure.art.spooks import AURA

_LEATHER = "#b9773f"
_RED, _BLUE, _GREEN, _PURPLE = map(seat_colour, range(4))


class _Outfit(NamedTuple):
    colour: str
    skin: str
    coat: str
    coat_shade: str
    behind: tuple[Shape, ...]
    hat: tuple[Shape, ...]


_OUTFITS = (
    _Outfit(
        _RED,
        "#ffd9b8",
        "M 50 48 C 86 48 86 93 50 93 C 14 93 14 48 50 48 Z",
        "M 68 53 C 85 67 77 93 50 93 Q 74 82 68 53 Z",
        (),
        (
            inked("M 28 27 C 28 -1 72 -1 72 27 Z", _RED, 3.5),
            slab(23, 22, 54, 7, shade(_RED), 3.5, 3),
            dot(50, 14, 7, "#fff6a8", 3),
        ),
    ),
    _Outfit(
        _BLUE,
        "#a96b45",
        "M 29 52 L 71 52 Q 75 52 75 56 L 75 88 Q 75 92 71 92 L 29 92 Q 25 92 25 88 L 25 56 "
        "Q 25 52 29 52 Z",
        "M 67 52 L 75 54 L 75 92 L 67 92 Z",
        (),
        (
            slab(32, 3, 36, 22, _BLUE, 3, 3.5),
            Rect(34, 15, 32, 6, WHITE),
            slab(23, 21, 54, 7, shade(_BLUE), 2, 3),
        ),
    ),
    _Outfit(
        _GREEN,
        "#f2c08e",
        "M 40 48 L 60 48 L 82 88 Q 83 92 78 92 L 22 92 Q 17 92 18 88 Z",
        "M 60 48 L 82 90 L 70 92 Z",
        (),
        (
            inked(
                "M 21 28 Q 30 24 34 20 L 53 2 L 66 20 Q 70 24 79 28 Q 50 33 21 28 Z", _GREEN, 3.5
            ),
            sparkle(51, 19, 7, WHITE),
        ),
    ),
    _Outfit(
        _PURPLE,
        "#d69a68",
        "M 50 42 L 81 70 L 50 97 L 19 70 Z",
        "M 73 63 L 81 70 L 50 97 L 45 92 Z",
        (dot(27, 15, 11, "#5b3566", 3.5), dot(73, 15, 11, "#5b3566", 3.5)),
        (
            inked("M 28 34 C 24 3 76 3 72 34 Q 58 31 50 23 Q 42 31 28 34 Z", "#5b3566", 3.5),
            inked("M 50 12 L 37 4 L 37 20 L 63 4 L 63 20 Z", _PURPLE, 3),
        ),
    ),
)

# Each coat has its own shape and its own trim, so that nobody has to go by colour.
_TRIMS: tuple[Shape, ...] = (
    star(50, 73, 14, WHITE),
    stroke("M 30 67 L 70 67 M 30 80 L 70 80", WHITE, 6),
    stroke("M 50 64 L 50 64.1 M 50 74 L 50 74.1 M 50 84 L 50 84.1", OUTLINE, 7),
    Path("M 50 84 C 28 68 44 56 50 67 C 56 56 72 68 50 84 Z", WHITE),
)
_PACK: tuple[Shape, ...] = (
    inked("M 38 22 Q 38 7 50 7 Q 62 7 62 22", None, 6),
    slab(5, 52, 90, 32, shade(_LEATHER), 9, 5),
    slab(15, 20, 70, 73, _LEATHER, 18, 5),
    inked("M 15 44 Q 15 20 35 20 L 65 20 Q 85 20 85 44 Q 50 62 15 44 Z", "#dc9d5d", 5),
    slab(32, 66, 36, 18, shade(_LEATHER, 0.15), 6, 4),
    slab(43, 44, 14, 15, CREAM, 4, 4),
)
_LANTERN: tuple[Shape, ...] = (
    inked("M 38 60 Q 26 57 16 59 M 15 60 L 15 68", None, 4),
    slab(8, 68, 14, 17, "#fff3bf", 4, 3),
    inked("M 8 68 L 22 68 M 8 85 L 22 85", None, 4.5),
    Ellipse(15, 77, 2.5, 4, "#ff9440"),
)
_DOME = "M 7 90 L 7 44 C 7 -10 93 -10 93 44 L 93 90"
_BELL_JAR: tuple[Shape, ...] = (
    Path(f"{_DOME} Z", f"{AURA}38", OUTLINE, 7),
    Path(_DOME, None, AURA, 3.5),
    Path("M 15 52 L 15 42 Q 16 28 23 21", None, WHITE, 3.5),
    slab(2, 88, 96, 10, AURA, 5, 3),
)


def _person(number: int) -> tuple[Shape, ...]:
    outfit = _OUTFITS[number]
    return (
        Ellipse(38, 93, 9, 4.5, OUTLINE),
        Ellipse(62, 93, 9, 4.5, OUTLINE),
        *_LANTERN,
        shaded(outfit.coat, outfit.colour, outfit.coat_shade),
        *outfit.behind,
        Ellipse(50, 36, 21, 18, outfit.skin, OUTLINE, 3.5),
        dot(42, 38, 3.2, OUTLINE),
        dot(58, 38, 3.2, OUTLINE),
        Ellipse(35.5, 44, 3.5, 2.3, "#ff6b8166"),
        Ellipse(64.5, 44, 3.5, 2.3, "#ff6b8166"),
        inked("M 45 45 Q 50 50 55 45", None, 2.5),
        *outfit.hat,
        _TRIMS[number],
    )


@cache
def hunter(number: int) -> Sprite:
    return figure(f"hunter/{number}", [rimmed([placed(_PACK, 78, 67, 38, 10), *_person(number)])])


@cache
def sunburst() -> Sprite:
    """Behind the hunter whose turn it is."""
    rays = (on_circle(50, 50, 40 if ray % 2 else 48, ray * 11.25) for ray in range(32))
    return figure(
        "sunburst", [polygon(rays, "#ffe27a", OUTLINE, 2.5), dot(50, 50, 34, "#fff6c4")], 90
    )


@cache
def cage() -> Sprite:
    """Over a hunter who is trapped."""
    return figure("cage", _BELL_JAR)


def backpack(at: Point, size: float) -> Group:
    return placed([rimmed(_PACK)], *at, size)


@cache
def full_backpack() -> Sprite:
    jewel = placed([rimmed(jewel_shapes())], 68, 32, 62)
    return figure("backpack", [backpack((42, 58), 82), jewel])
