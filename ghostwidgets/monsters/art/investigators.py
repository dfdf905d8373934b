"""A portrait for each seat, with a hat in its colour. No two have the same hat and face."""

from __future__ import annotations

from functools import cache

from ghostwidgets.core.showing.colours import seat_colour
from ghostwidgets.drawing.art.pen import GOLD, WHITE, ball, dot, inked, pair, stroke, tube, whole
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Ellipse, Group, Rect, Shape
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.monsters.art.features import BLUSH

_LINE = 4
_SKINS = ("#ffdcbc", "#c48559", "#eeb98c", "#a66d47", "#f8cfa8")
_SMILE = stroke("M -7 29 Q 0 36 7 29", line=3.4)
_FACES = (
    (Ellipse(12, 15, 9.5, 9.5, "#ffffff70", OUTLINE, 3), _SMILE),
    (pair(inked("M 0 25 Q 8 20 13 27 Q 18 29 21 24 Q 18 38 0 30 Z", WHITE, 2.6)),),
    (pair(dot(19, 26, 5, BLUSH)), _SMILE),
    (pair(Ellipse(12, 15, 9.5, 9.5, "#ffffff70", OUTLINE, 3)), _SMILE),
)


@cache
def investigator(seat: int) -> Sprite:
    hats = _hats(seat_colour(seat))
    shapes = (
        ball(0, 14, 31, 30, _SKINS[seat % len(_SKINS)], _LINE),
        *_FACES[seat % len(_FACES)],
        pair(dot(12, 15, 4)),
        *hats[seat % len(hats)],
    )
    return Sprite(f"monsters investigator {seat}", 100, 100, (Group(shapes, 50, 52),))


def _hats(felt: str) -> tuple[tuple[Shape, ...], ...]:
    def hat(half: str) -> Shape:
        return inked(whole(half), felt, _LINE)

    band = Rect(-23, -19, 46, 10, GOLD, OUTLINE, 2.6)
    brim = tube("M -40 -7 Q 0 0 40 -7", felt, 6)
    return (
        (hat("M 0 -48 L 27 -48 L 23 -6 L 0 -6"), band, brim),
        (ball(0, -38, 6, 6, GOLD), hat("M 0 -36 C 24 -36 32 -22 33 -12 L 45 2 Q 20 -6 0 -2")),
        (hat("M 0 -49 Q 12 -30 25 -6 L 0 -6"), band, brim),
        (hat("M 0 -38 C 24 -38 28 -22 27 -6 L 0 -6"), brim),
        (hat("M 0 -38 L 20 -38 L 28 -4 L 0 -4"), tube("M 0 -40 Q 30 -48 33 -18", GOLD, 3)),
        (hat("M 0 -40 Q 18 -40 24 -22 L 46 -20 Q 36 4 0 -2"), ball(0, -20, 6, 6, GOLD)),
    )
