"""The ghost cards."""

from __future__ import annotations

from functools import cache

from ghostwidgets.drawing.art.pen import CREAM, WHITE, dot, inked, placed, slab, sparkle, tint
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Group, Path, Rect, Shape, Text
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.treasure.art.doors import COLOURS, padlock_shapes
from ghostwidgets.treasure.art.spooks import MINT, ghost_shapes
from ghostwidgets.treasure.art.words import size_for

WIDTH, HEIGHT = 76, 104
NIGHT = "#54409b"
_ARROW = (
    inked("M 16 44 C 20 10 66 6 78 32", None, 15),
    inked("M 90 18 L 88 50 L 60 38 Z", "#2fb5a8", 5),
    Path("M 16 44 C 20 10 66 6 78 32", None, "#2fb5a8", 6),
)
_SHUFFLE = (placed(_ARROW, 50, 50, 100), placed(_ARROW, 50, 50, 100, 180))


def _blank(colour: str) -> list[Shape]:
    return [
        slab(2, 2, WIDTH - 4, HEIGHT - 4, CREAM, 9, 3),
        Rect(7, 7, WIDTH - 14, HEIGHT - 14, colour, radius=5),
    ]


def _titled(colour: str, title: str, *art: Shape) -> list[Shape]:
    return [
        *_blank(colour),
        *art,
        Rect(5, 76, WIDTH - 10, 22, CREAM, radius=4),
        Text(
            WIDTH / 2,
            88,
            title,
            size_for(title, WIDTH - 12, 17),
            OUTLINE,
            bold=True,
            fit=WIDTH - 12,
        ),
    ]


@cache
def card(name: str, title: str, colour: str = CREAM) -> Sprite:
    """`name` is a room's letter, "shuffle", "draw2", "draw3", "blue" or "green".

    `title` is printed as it is given. A room's card has the `colour` of its floor.
    """
    middle = WIDTH / 2
    if name in COLOURS:
        lock = placed(padlock_shapes(name), middle, 41, 56)
        shapes = _titled(tint(COLOURS[name], 0.6), title, lock)
    elif name == "shuffle":
        shapes = _titled(tint(MINT), title, placed(_SHUFFLE, middle, 42, 56))
    elif name.startswith("draw"):
        count = int(name[-1])
        spots = {2: ((26, 36), (50, 48)), 3: ((38, 27), (24, 54), (52, 54))}[count]
        crowd = (placed(ghost_shapes(mood), *spot, 36) for mood, spot in enumerate(spots))
        shapes = _titled("#c05a9c", title, *crowd)
    else:
        shapes = [
            *_blank(tint(colour, 0.25)),
            Text(middle, 32, name, 46, OUTLINE, bold=True),
            placed(ghost_shapes(ord(name)), middle, 74, 44),
        ]
    return Sprite(f"card/{name}/{title}/{colour}", WIDTH, HEIGHT, tuple(shapes))


@cache
def card_back() -> Sprite:
    moon = Group((dot(0, 0, 22, "#fff3bf", 2), dot(13, -9, 3.5, "#eadb9a")), WIDTH / 2, 50)
    stars = (sparkle(x, y, 5, WHITE) for x, y in ((18, 19), (58, 17), (17, 85), (59, 86)))
    shapes = [*_blank(NIGHT), moon, *stars, placed(ghost_shapes(1), WIDTH / 2 - 2, 56, 42, -10)]
    return Sprite("card/back", WIDTH, HEIGHT, tuple(shapes))
