"""Portraits of the monsters that walk the land."""

from __future__ import annotations

from ghostwidgets.drawing.art.pen import (
    CREAM,
    GOLD,
    SHINE,
    WHITE,
    ball,
    dot,
    inked,
    pair,
    stroke,
    tube,
    whole,
)
from ghostwidgets.drawing.shapes import Ellipse, Group, Path
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.monsters.art.features import (
    BLUSH,
    BONE,
    MOUTH,
    PINK,
    SHADE,
    Portrait,
    bead,
    eye,
    fang,
)

_HARE = "#d9a56f"
JACKALOPE = Portrait(
    "#3f8a66",
    (
        pair(tube("M 7 -14 Q 8 -32 20 -45 M 10 -29 L 4 -40 M 14 -36 L 26 -34", BONE, 3.6)),
        pair(
            inked("M 13 -10 C 20 -28 38 -30 47 -24 C 46 -8 32 1 19 1 Z", _HARE),
            Path("M 21 -7 C 26 -19 34 -22 41 -21 C 38 -11 31 -7 21 -7 Z", PINK),
        ),
        inked(whole("M 0 20 Q 24 22 27 50 L 0 50"), _HARE),
        Path(whole("M 0 28 Q 14 32 13 49 L 0 49"), CREAM),
        inked(whole("M 0 -18 C 16 -18 22 -6 24 4 L 31 11 L 27 13 L 30 19 Q 20 33 0 33"), _HARE),
        stroke("M -15 -8 Q -12 -13 -6 -14", SHINE, 3),
        pair(bead(12, 4, 5.4), dot(20, 15, 4, BLUSH)),
        inked("M -4.5 21 L 4.5 21 L 4 30 L -4 30 Z M 0 22 L 0 30", WHITE, 1.5),
        pair(
            ball(6, 18.5, 7, 5.5, CREAM, 1.6), stroke("M 24 19 L 39 21 M 22 23 L 35 28", line=1.3)
        ),
        inked("M -4 11 L 4 11 L 0 16 Z", PINK, 1.6),
        pair(ball(12, 44, 6.5, 5.5, _HARE, 2)),
    ),
)

_HIDE = "#a3ad9c"
CHUPACABRA = Portrait(
    "#a34f6e",
    (
        inked(whole("M 0 -47 L 6 -31 L 15 -39 L 16 -18 L 0 -18"), "#6fe0c4"),
        pair(inked("M 18 20 L 36 20 L 28 30 L 42 34 L 31 41 L 42 49 L 20 49 Z", "#6fe0c4")),
        inked(whole("M 0 14 Q 26 16 30 50 L 0 50"), "#85917f"),
        pair(
            inked("M 17 -17 Q 32 -29 47 -27 Q 45 -3 25 4 Z", _HIDE),
            Path("M 26 -13 Q 33 -21 41 -22 Q 38 -9 27 -4 Z", PINK),
        ),
        inked(whole("M 0 -26 C 22 -26 30 -12 29 2 C 28 18 16 33 0 33"), _HIDE),
        stroke("M -18 -16 Q -14 -21 -7 -22", SHINE, 3),
        pair(
            inked("M 4 1 Q 7 -12 23 -12 Q 26 5 4 1 Z", "#ff5c5c", 2),
            Ellipse(14, -4.5, 2, 4.5, OUTLINE),
            dot(18.5, -7.5, 1.6, WHITE),
            stroke("M 2 7 L 4 6", line=2.4),
        ),
        inked("M -18 10 Q 0 18 18 10 C 14 30 -14 30 -18 10 Z", MOUTH, 2),
        inked("M -5 21 Q 0 18 5 21 C 8 38 -6 38 -5 21 Z", PINK, 1.6),
        pair(fang(11, 13, 13, 3.4)),
        pair(
            ball(16, 43, 8, 5.5, _HIDE, 2),
            *(fang(x, 44.5, 5.5, 1.9) for x in (11.5, 16, 20.5)),
        ),
    ),
)

_SNOW, _ICE = "#f6f8ff", "#86c3ec"
YETI = Portrait(
    "#4468b5",
    (
        pair(
            inked("M 14 40 L 36 -16 L 49 12 L 49 40 Z", "#7f9bdc", 1.6),
            Path("M 36 -15 L 42 -1 L 37 -4 L 34 1 L 31 -3 Z", WHITE),
        ),
        inked(
            whole("M 0 0 L 26 6 Q 40 10 46 24 L 41 23 Q 49 34 49 42 L 45 39 L 47 50 L 0 50"), _SNOW
        ),
        Path(whole("M 0 10 L 30 16 L 27 33 L 20 31 L 15 42 L 8 38 L 0 47"), "#c9d4f2"),
        inked(
            whole(
                "M 0 -48 L 6 -39 L 14 -43 L 15 -35 Q 26 -32 32 -22 L 27 -22 Q 36 -12 37 -2 "
                "L 32 -5 Q 36 8 32 19 L 28 14 Q 26 26 17 31 L 15 27 Q 9 35 0 38"
            ),
            _SNOW,
        ),
        inked(whole("M 0 -15 C 10 -27 26 -20 21 -3 C 30 16 16 25 0 25"), _ICE, 2),
        pair(eye(10, -8, 5.6, glance=-0.8), stroke("M 4 -17 L 18 -20", _SNOW, 5)),
        inked("M -5 -1 Q 0 -4 5 -1 Q 0 6 -5 -1 Z", "#3d4f9a", 1.4),
        inked("M -17 5 Q 0 10 17 5 C 16 25 -16 25 -17 5 Z", MOUTH, 2),
        Ellipse(0, 16.5, 6, 3, PINK),
        pair(fang(9.5, 17.5, -9, 3), stroke("M 30 38 L 30 49", line=2)),
    ),
)

_LION, _LAPIS = "#eeb866", "#2f5fc0"
SPHINX = Portrait(
    "#b0604f",
    (
        inked(whole("M 0 10 Q 34 16 38 50 L 0 50"), _LION),
        inked(whole("M 0 -41 C 22 -41 30 -30 42 8 L 25 18 L 24 34 L 13 34 L 11 16 L 0 16"), GOLD),
        pair(
            stroke(
                "M 9 -29 L 13 -37 M 18 -23 L 25 -27 M 20 -12 L 32 -14 M 20 -2 L 36 -2", _LAPIS, 4
            ),
            stroke("M 18 8 L 33 9 M 15 20 L 22 20 M 16 28 L 21 28", _LAPIS, 4),
        ),
        inked(whole("M 0 -24 L 19 -22 C 23 6 14 21 0 21"), _LION),
        inked("M -20 -26 Q 0 -32 20 -26 L 20 -19 Q 0 -24 -20 -19 Z", "#3fc2b4", 2),
        ball(0, -29, 4.5, 6.5, "#e2484d", 2),
        pair(
            inked("M 4 -7 Q 10 -12 17 -8 Q 11 0 4 -7 Z", WHITE, 1.6),
            dot(10, -6.5, 2.8),
            stroke("M 3.5 -7.5 Q 10 -11 20 -9", line=2.6),
            stroke("M 5 -15 Q 11 -17 16 -15", line=1.6),
            dot(13, 4, 3.4, BLUSH),
        ),
        inked("M -3.5 2 L 3.5 2 L 0 6 Z", "#a5573a", 1.4),
        stroke("M -6 11 Q 2 14 8 8.5"),
        inked("M -3.5 21 L 3.5 21 L 5 33 L -5 33 Z", _LAPIS, 1.8),
        pair(
            inked("M 11 50 C 8 33 42 33 39 50 Z", "#f7cf8a"),
            stroke("M 20 44 L 20 49 M 30 44 L 30 49"),
        ),
    ),
)

_BULL = "#a5653f"
MINOTAUR = Portrait(
    "#565a9c",
    (
        inked(whole("M 0 4 C 30 4 47 22 48 50 L 0 50"), "#875033"),
        stroke("M -30 20 L 12 47", OUTLINE, 7),
        stroke("M -30 20 L 12 47", "#d8484d", 4),
        pair(
            inked("M 16 -24 C 32 -21 37 -30 33 -46 C 52 -32 46 -8 20 -11 Z", BONE),
            inked("M 20 -9 Q 34 -12 42 -1 Q 30 8 20 1 Z", _BULL),
            Ellipse(31, -2.5, 5, 2.4, PINK),
        ),
        inked(whole("M 0 -30 C 26 -30 27 -8 21 16 L 0 16"), _BULL),
        inked(whole("M 0 -38 L 5 -33 L 13 -35 L 15 -23 L 9 -24 L 7 -17 L 0 -21"), "#4a2c33", 2),
        pair(eye(11, -5, 5.6, glance=-1), stroke("M 4 -9 L 19 -14", line=3.8)),
        ball(0, 16, 23, 14.5, "#efbb9a"),
        stroke("M -14 8 Q -10 5 -4 5", SHINE, 2.6),
        stroke("M 13 22 Q 17 21 18 18", line=1.8),
        tube("M -6 16 C -17 39 17 39 6 16", GOLD, 2.6),
        pair(Ellipse(8, 13, 4, 4.6, OUTLINE)),
        pair(stroke("M 27 17 Q 33 15 38 19 M 27 23 Q 32 23 35 27", "#ffffffb0", 2.4)),
    ),
)

_SCALES = "#63c466"
_HYDRA_HEAD = (
    pair(inked("M 5 -10 L 14 -20 L 13 -5 Z", BONE, 1.8)),
    inked(whole("M 0 -13 C 13 -13 16 -4 13 2 C 19 17 6 18 0 18"), _SCALES),
    pair(eye(6.5, -3, 4.4, "#fff2a8"), dot(3, 5, 1.1), fang(6, 11, 6, 2.2)),
    stroke("M -10 9 Q 0 14 10 9", line=1.8),
)
HYDRA = Portrait(
    "#6d55b0",
    (
        pair(tube("M 12 44 C 44 38 16 16 31 0", "#47a458", 11)),
        pair(Group(_HYDRA_HEAD, 32, -3, 0.95, 16)),
        inked(whole("M 0 30 Q 28 30 33 50 L 0 50"), _SCALES),
        tube("M 0 38 C 14 16 -12 6 0 -20", _SCALES, 13),
        Path(whole("M 0 33 Q 22 33 24 48 L 0 48"), _SCALES),
        stroke("M 0 45 L 1 36 C 12 16 -10 6 -1 -16", "#e8f0a0", 5.5),
        pair(dot(19, 41, 2.4, SHADE), dot(25, 46, 1.8, SHADE), dot(13, 46, 1.8, SHADE)),
        Group((*_HYDRA_HEAD, pair(stroke("M 2 -6 L 11 -10", line=2.4))), 0, -25, 1.14),
    ),
)

_SERPENT = "#a6cf4a"
BASILISK = Portrait(
    "#472f78",
    (
        tube("M 28 38 C 52 30 34 14 44 2", "#7fae3f", 6),
        inked("M 38 4 L 48 -9 L 49 8 Z", "#e2484d", 2),
        tube("M -32 41 Q 0 45 30 41", "#7fae3f", 12),
        tube("M -22 28 Q 0 36 22 27", _SERPENT, 12),
        pair(inked("M 16 -20 L 38 -24 Q 32 -14 41 -7 Q 32 -3 35 8 Q 26 5 16 14 Z", "#e2484d")),
        pair(stroke("M 22 -12 L 33 -19 M 22 -6 L 35 -7 M 22 1 L 31 4", SHADE, 2)),
        tube("M 0 0 Q -8 16 -3 25", _SERPENT, 17),
        stroke("M -11 21 L 3 22 M -9 27 L 3 28", "#f4f0a8", 3),
        *(
            Path(f"M {x - 4} 42 L {x} 38 L {x + 4} 42 L {x} 46 Z", "#f4f0a8")
            for x in (-27, -14, 14, 27)
        ),
        stroke("M 2 8 Q 10 14 12 19 L 11 24 M 12 19 L 17 21", "#e2484d", 2.6),
        inked(whole("M 0 -31 C 20 -31 28 -18 25 -7 Q 19 13 0 13"), _SERPENT),
        inked(whole("M 0 -49 L 6 -38 L 16 -45 L 13 -27 Q 6 -29 0 -29"), GOLD),
        dot(0, -35, 2.6, "#e2484d"),
        pair(
            ball(11.5, -13, 8, 8, "#ffe94a", 2),
            Ellipse(11, -13, 2, 6, OUTLINE),
            stroke("M 3 -18 L 20 -23", line=3),
            dot(3, -2, 1.2),
            fang(8, 4, 8, 2.4),
        ),
        stroke("M -15 0 Q 0 9 15 0"),
    ),
)
