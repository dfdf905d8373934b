"""Portraits of the monsters of river, swamp and sea."""

from __future__ import annotations

from ghostwidgets.drawing.art.pen import (
    GOLD,
    SHINE,
    WHITE,
    ball,
    dot,
    inked,
    pair,
    star,
    stroke,
    tube,
    whole,
)
from ghostwidgets.drawing.shapes import Ellipse, Group, Rect
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.monsters.art.features import BLUSH, BONE, PINK, SHADE, Portrait, bead, eye


def _water(colour: str) -> Group:
    waves = whole("M 0 36 Q 10 46 20 36 Q 30 46 40 36 Q 44 41 50 41 L 50 50 L 0 50")
    return Group((inked(waves, colour, 2), pair(stroke("M 17 44 L 23 44", SHINE, 2))))


_POND = "#8fd36a"
KAPPA = Portrait(
    "#2f8790",
    (
        inked(whole("M 0 2 C 32 2 42 26 41 50 L 0 50"), "#7a6a3a"),
        pair(stroke("M 24 16 L 30 14 M 28 28 L 38 27 M 30 41 L 40 41", "#4d4226", 2)),
        inked(whole("M 0 10 Q 27 14 28 50 L 0 50"), _POND),
        inked(whole("M 0 22 Q 17 24 17 50 L 0 50"), "#f6e59a", 2),
        stroke("M -14 36 L 14 36 M 0 24 L 0 49", "#c2a94f", 1.8),
        ball(0, -4, 30, 27, _POND),
        inked(
            whole("M 0 -36 Q 28 -36 38 -11 L 28 -16 L 26 -8 L 19 -19 L 12 -13 L 6 -21 L 0 -15"),
            "#27594f",
        ),
        ball(0, -34, 20, 8, WHITE),
        Ellipse(0, -35, 14.5, 4.4, "#6cc8f5"),
        inked("M 12 -50 C 19 -42 6 -40 12 -50 Z", "#a8e2ff", 1.2),
        pair(eye(13, -3, 7.2, glance=-1), dot(23, 8, 3.6, BLUSH)),
        inked(whole("M 0 3 Q 7 4 14 10 Q 9 19 0 20"), GOLD, 2),
        stroke("M -12 10 Q 0 15 12 10", line=1.6),
        tube("M 27 44 Q 38 34 40 18", "#3f9a48", 7),
        stroke("M 33 36 L 34 35 M 38 27 L 38 26 M 39 20 L 39 19", "#c8f0a0", 2),
        ball(28, 39, 7, 6, _POND, 2),
    ),
)

_MUD = "#8a6f8f"
BUNYIP = Portrait(
    "#4f8a58",
    (
        pair(
            stroke("M 43 42 Q 46 18 43 -2", "#1f4a38", 2.4),
            tube("M 43.5 2 L 42.5 -8", "#a5653f", 4),
        ),
        inked(whole("M 0 0 Q 32 6 36 46 L 0 46"), "#6f5878"),
        pair(inked("M 18 -28 C 40 -36 42 -8 34 4 Q 26 -8 20 -12 Z", "#54425f")),
        inked(whole("M 0 -35 C 24 -35 29 -14 29 0 L 33 12 L 28 11 Q 24 28 0 28"), _MUD),
        inked("M -16 -32 Q 0 -43 16 -32 L 5 -31 L 8 -26 Q -8 -25 -16 -32 Z", "#7fd06a", 2),
        inked(whole("M 0 -47 L 3 -41 L 9 -44 Q 8 -34 0 -34"), PINK, 1.6),
        pair(eye(12, -13, 7.4, "#fff2a8", -1)),
        pair(inked("M 6 14 L 16 12 Q 18 28 10 37 Q 9 26 6 14 Z", BONE, 2)),
        pair(
            ball(11, 8, 13, 9.5, "#d2bccb", 2),
            *(dot(x, y, 1) for x, y in ((11, 9), (16, 6), (16, 11))),
            stroke("M 23 6 L 35 3 M 23 11 L 36 16", line=1.3),
        ),
        inked("M -7 -3 Q 0 -7 7 -3 Q 6 5 0 5 Q -6 5 -7 -3 Z", OUTLINE, 1),
        stroke("M -3 -2.5 L 1 -3", SHINE, 1.6),
        _water("#3f9c94"),
    ),
)

_SEAL = "#b4c2d8"
SELKIE = Portrait(
    "#3a6fb0",
    (
        inked(
            "M 28 44 Q 38 32 36 22 Q 27 16 30 7 Q 38 9 40 15 Q 43 8 49 8 Q 51 18 44 23 L 44 44 Z",
            _SEAL,
        ),
        inked(whole("M 0 -46 C 26 -46 32 -24 32 -2 Q 36 24 32 46 L 0 46"), _SEAL),
        pair(dot(26, -14, 2, SHADE), dot(28, 0, 2.6, SHADE), dot(21, -26, 1.6, SHADE)),
        stroke("M -21 -32 Q -17 -39 -11 -41", SHINE, 3),
        inked(
            whole("M 0 -22 C 26 -22 25 2 24 12 C 30 24 20 28 25 42 L 12 40 L 9 22 L 0 22"),
            "#d8613c",
            2,
        ),
        inked(whole("M 0 -14 Q 7 -4 18 -2 C 20 16 10 24 0 24"), "#ffdcbc", 2),
        pair(bead(8, 5, 3.6), dot(13, 12, 3.2, BLUSH), stroke("M 11 3 L 14 1", line=1.4)),
        stroke("M -4 15 Q 0 19 4 15", line=1.8),
        pair(
            bead(12, -33, 3.6),
            ball(5, -23, 6.5, 5, "#eef2fa", 1.6),
            stroke("M 12 -25 L 24 -27 M 12 -22 L 23 -19", line=1.1),
        ),
        inked("M -3.6 -29 L 3.6 -29 L 0 -25 Z", OUTLINE, 1.6),
        star(-20, -4, 7, GOLD, OUTLINE),
        *(ball(x, 31 - x * x / 20, 2.4, 2.4, WHITE, 1.1) for x in (-8, 8, -4, 4, 0)),
        _water("#5fc8dc"),
    ),
)

_SQUID = "#ea6a7c"
KRAKEN = Portrait(
    "#1d4f78",
    (
        pair(
            tube("M 18 34 C 50 30 44 6 38 -6 C 34 -18 44 -22 45 -14", "#cf4f6c", 6.5),
            *(dot(x, y, 1.7, "#ffd6d0") for x, y in ((36, 27), (41, 18), (41, 8), (38, -2))),
        ),
        pair(tube("M 15 14 Q 22 36 34 40", _SQUID, 9), tube("M 6 16 Q 6 34 12 42", _SQUID, 9)),
        inked(whole("M 0 -47 C 30 -47 35 -16 25 -2 C 32 14 20 26 0 26"), _SQUID),
        stroke("M -19 -28 Q -16 -38 -7 -41", SHINE, 3.4),
        *(dot(x, y, r, SHADE) for x, y, r in ((10, -34, 4), (19, -24, 2.8), (7, -23, 2.2))),
        pair(
            ball(12.5, 1, 8.5, 8.5, "#fff2a8", 2),
            Rect(6.5, -0.5, 11, 5, OUTLINE, radius=2.5),
            stroke("M 3 -5 L 21 -11", line=3.4),
        ),
        stroke("M -7 16 Q 0 21 8 14"),
        _water("#3aa5c4"),
        Group(
            (
                inked("M 0 -2 L 0 -19 Q 13 -10 10 -3 Z", WHITE, 1.6),
                inked("M -12 0 L 13 0 L 8 8 L -8 8 Z", "#b9773f", 1.8),
            ),
            -33,
            36,
            angle=-18,
        ),
    ),
)
