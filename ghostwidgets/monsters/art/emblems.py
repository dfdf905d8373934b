"""A coat of arms for a monster that has no portrait, put together from its title."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import TypeVar

from ghostwidgets.drawing.art.pen import (
    GOLD,
    SHINE,
    WHITE,
    ball,
    dot,
    inked,
    pair,
    scalloped,
    stroke,
    tube,
    whole,
)
from ghostwidgets.drawing.shapes import Group, Path, Shape
from ghostwidgets.monsters.art.features import BLUSH, BONE, MOUTH, PINK, Portrait, bead, eye, fang

Part = TypeVar("Part")

_SKIES = ("#6d55b0", "#2f8790", "#a34f86", "#4468b5", "#3f8a66", "#b0604f", "#565a9c")
_FIELDS = ("#3a2c6b", "#17505e", "#6b2447", "#24407c", "#24523f")
_SKINS = ("#9be07f", "#ffb066", "#8fd8f5", "#f9a8c9", "#cdb4ff", "#ffe27a", "#f4f1ff", "#6fe0c4")
_SHIELDS = (
    whole("M 0 -46 Q 20 -36 40 -39 C 44 4 34 32 0 47"),
    whole("M 0 -43 L 28 -43 Q 29 -31 41 -30 L 41 14 C 41 36 12 36 0 47"),
    scalloped(0, 0, 41, 14, 9),
    whole("M 0 -47 L 41 -25 L 41 25 L 0 47"),
)
_HEADS = (
    whole("M 0 -20 C 32 -20 34 24 0 24"),
    whole("M 0 -22 C 18 -22 23 -8 23 4 L 25 24 Q 18 17 13 25 Q 6 17 0 25"),
    scalloped(0, 2, 21, 11, 8),
    whole("M 0 -19 C 14 -19 24 -16 24 -4 L 29 6 L 22 8 Q 14 25 0 26"),
    whole("M 0 -20 Q 20 -20 20 -4 C 32 18 18 24 0 24"),
)
_EYES = (
    pair(eye(9, -3, 6.5, glance=-1)),
    eye(0, -5, 9.5),
    Group((pair(eye(12, -1, 5)), eye(0, -8, 5.5))),
    pair(bead(10, -2, 4.2), dot(16, 6, 3.5, BLUSH)),
    pair(eye(9, -2, 6, GOLD), stroke("M 3 -7 L 16 -11", line=3)),
)
_MOUTHS: tuple[Shape, ...] = (
    Group((pair(fang(5.5, 11.5, 6)), stroke("M -10 10 Q 0 14 10 10"))),
    Group((inked("M -9 9 L 9 9 C 8 21 -8 21 -9 9 Z", MOUTH, 1.8), dot(0, 15, 2.6, PINK))),
    Group((pair(fang(7, 14, -7)), stroke("M -11 14 Q 0 16 11 14"))),
    inked("M -6 9 Q 0 4 6 9 L 0 19 Z", GOLD, 1.8),
    stroke("M -10 11 L -5 15 L 0 11 L 5 15 L 10 11"),
)


def emblem(title: str) -> Portrait:
    dice = iter(hashlib.sha256(title.casefold().encode(errors="replace")).digest())

    def one_of(parts: Sequence[Part]) -> Part:
        return parts[next(dice) % len(parts)]

    shield, skin = one_of(_SHIELDS), one_of(_SKINS)
    beast = (
        one_of(_crests(skin)),
        inked(one_of(_HEADS), skin),
        stroke("M -15 -11 Q -12 -15 -7 -16", SHINE, 2.5),
        one_of(_EYES),
        one_of(_MOUTHS),
    )
    return Portrait(
        one_of(_SKIES),
        (
            inked(shield, one_of((GOLD, "#d9dcf2", "#e8a870"))),
            Group((inked(shield, one_of(_FIELDS), 2),), scale=0.86),
            Path(scalloped(0, -2, 32, one_of((8, 10, 12)), -22), "#ffffff30"),
            Group(beast, 0, -1, 1.02),
            inked(whole("M 0 30 L 6 30 L 10 36 L 0 47"), one_of(_SKINS), 1.8),
            stroke("M -5 36 L -3 33.5 L 1 33.5", WHITE, 1.6),
        ),
    )


def _crests(skin: str) -> tuple[Shape, ...]:
    return (
        pair(inked("M 8 -17 Q 20 -22 19 -35 Q 32 -22 19 -8 Z", BONE)),
        pair(inked("M 6 -17 L 24 -32 L 22 -6 Z", skin), Path("M 14 -18 L 21 -25 L 20 -13 Z", PINK)),
        pair(tube("M 7 -16 Q 8 -27 15 -29", skin, 2), ball(16, -29, 4.5, 4.5, GOLD, 2)),
        inked(whole("M 0 -36 L 6 -26 L 15 -33 L 13 -14 L 0 -14"), GOLD),
        pair(inked("M 17 -8 Q 24 -24 39 -22 Q 34 -15 37 -7 Q 30 -8 30 1 Q 24 -2 19 6 Z", PINK)),
        pair(tube("M 9 -16 Q 12 -26 21 -32 M 13 -25 L 9 -33 M 15 -26 L 25 -23", BONE, 2.6)),
    )
