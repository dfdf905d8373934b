"""Portraits of the monsters with wings."""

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
    scalloped,
    stroke,
    whole,
)
from ghostwidgets.drawing.shapes import Group, Path
from ghostwidgets.monsters.art.features import SHADE, Portrait, eye, fang

_DUSK = "#4c4266"
MOTHMAN = Portrait(
    "#2f8790",
    (
        pair(
            inked("M 8 20 L 40 16 C 50 34 38 48 14 46 Z", "#8f7cc0"),
            inked("M 8 6 C 20 -18 38 -28 48 -24 C 52 0 46 22 10 28 Z", "#b7a4e4"),
            ball(37, -3, 6.5, 9, CREAM, 1.8),
            dot(37, -2, 3.4, "#a34f86"),
            dot(32, 34, 4, CREAM),
        ),
        inked(whole("M 0 10 Q 20 16 17 50 L 0 50"), _DUSK),
        stroke("M -13 42 Q 0 46 13 42", "#8f7cc0", 2.4),
        inked(scalloped(0, 14, 20, 11, 7), "#e4dcf5"),
        pair(
            inked("M 7 -25 C 4 -40 14 -48 25 -48 C 26 -36 18 -27 7 -25 Z", CREAM, 1.8),
            stroke(
                "M 5 -22 L 20 -43 M 11 -30 L 10 -37 M 11 -30 L 18 -32 M 15 -36 L 21 -38", line=1.3
            ),
        ),
        ball(0, -5, 26, 22, _DUSK),
        pair(dot(11.5, -6, 12, "#ff4d5e50"), ball(11.5, -6, 9, 9.5, "#ff4d5e", 1.8)),
        pair(dot(11.5, -5, 5, "#ff9a8a")),
        *(dot(x, -9.5, 2.6, WHITE) for x in (-14.5, 8.5)),
        pair(fang(3.4, 9, 5, 2.2)),
    ),
)

_TAWNY = "#dca050"
GRIFFIN = Portrait(
    "#4a86c0",
    (
        inked(
            "M 4 20 C 12 -6 26 -30 47 -38 Q 51 -24 43 -16 L 49 -15 Q 49 -2 41 3 L 47 6 "
            "Q 45 18 35 21 L 39 25 Q 30 36 14 34 Z",
            "#9a6238",
        ),
        stroke("M 24 4 L 42 -16 M 24 13 L 40 3 M 24 22 L 35 21", line=1.5),
        inked("M -24 50 Q -28 16 0 14 Q 34 18 36 50 Z", _TAWNY),
        inked("M 2 -32 L 19 -48 L 19 -22 Z", _TAWNY),
        inked(
            "M -22 -22 C -16 -40 10 -40 17 -26 L 25 -22 L 20 -17 Q 22 4 28 22 L 18 19 L 15 32 "
            "L 6 24 L -2 36 L -9 25 L -19 32 L -20 21 L -28 23 Q -18 4 -22 -22 Z",
            WHITE,
        ),
        Path("M 12 -18 Q 20 -12 20 0 L 25 19 L 17 16 L 14 28 L 8 22 Q 16 4 12 -18 Z", SHADE),
        stroke("M -12 11 Q -9 16 -5 12 M 0 9 Q 3 14 7 10", "#b0a8cc", 1.8),
        inked("M -14 -7 L -36 -6 Q -30 5 -15 1 Z", "#e5a832", 2),
        inked(
            "M -20 -23 C -40 -26 -49 -12 -43 3 Q -38 -7 -28 -6 L -11 -5 Q -12 -17 -20 -23 Z", GOLD
        ),
        stroke("M -39 -14 Q -36 -19 -30 -19", SHINE, 2.2),
        dot(-23, -16, 1.4),
        eye(-3, -18, 6.4, "#fff2a8", -1.4),
        stroke("M -12 -22 L 6 -27", line=3.4),
        *(
            Group(
                (
                    inked("M -11 0 C -13 -15 13 -15 11 0 Z", "#eebf76"),
                    stroke("M -4 -5 L -4 0 M 4 -5 L 4 0", line=1.8),
                ),
                x,
                50,
            )
            for x in (-19, 14)
        ),
    ),
)

_FLAME_WING = (
    "M 6 20 C 30 28 44 14 47 2 L 39 5 Q 50 -6 49 -18 L 42 -12 Q 49 -26 42 -40 C 38 -18 22 -16 6 0 Z"
)
PHOENIX = Portrait(
    "#7a2850",
    (
        pair(inked("M 2 22 C 16 28 22 40 36 36 C 34 52 10 50 2 36 Z", "#f0562f")),
        inked(whole("M 0 20 C 16 32 8 42 0 50"), GOLD),
        pair(
            inked(_FLAME_WING, "#f0562f"),
            Path(
                "M 8 17 Q 30 20 37 8 L 30 9 Q 41 0 41 -9 L 35 -4 L 38 -19 Q 24 -8 8 2 Z", "#ff9d33"
            ),
            Path("M 10 14 Q 24 14 30 -3 Q 20 2 10 3 Z", "#ffe066"),
        ),
        inked(whole("M 0 -8 C 18 -2 17 22 0 33"), "#ff8a30"),
        Path(whole("M 0 4 Q 13 12 0 27"), "#ffe066"),
        inked(
            "M -10 -24 Q -17 -34 -11 -42 Q -9 -36 -5 -35 Q -6 -45 4 -50 Q 2 -41 7 -36 "
            "Q 12 -37 14 -43 Q 19 -32 10 -24 Z",
            "#ffe066",
        ),
        ball(0, -14, 17, 15.5, "#ff8a30"),
        pair(eye(8, -16, 4.8, glance=-0.6), stroke("M 11 -20 L 16 -23", line=1.8)),
        inked("M -5 -10 Q 0 -14 5 -10 Q 3 -3 0 0 Q -3 -3 -5 -10 Z", "#ffe066", 1.8),
    ),
)

_STORM = "#4f8fe6"
THUNDERBIRD = Portrait(
    "#343a6e",
    (
        inked(whole("M 0 24 L 8 24 L 17 46 L 7 43 L 0 50"), "#3563b8"),
        pair(
            inked("M 30 16 L 42 16 L 37 28 L 46 28 L 28 49 L 32 35 L 24 35 Z", "#ffe94a", 2),
            inked(
                "M 8 -6 Q 24 -26 49 -29 Q 50 -19 44 -14 L 49 -12 Q 48 -2 41 0 L 45 4 "
                "Q 41 13 33 11 L 34 17 Q 20 22 8 18 Z",
                _STORM,
            ),
            stroke("M 17 4 L 25 -9 L 29 0 L 40 -17", "#ffe94a", 3.2),
            stroke("M 20 14 L 29 10", "#bfe4ff", 2.4),
        ),
        inked(whole("M 0 -10 C 22 -4 18 26 0 34"), "#3563b8"),
        inked("M -1 7 L 7 7 L 3 15 L 8 15 L -4 29 L -1 19 L -7 19 Z", "#ffe94a", 1.4),
        inked(whole("M 0 -49 L 5 -37 L 16 -44 L 14 -26 L 0 -26"), "#bfe4ff"),
        inked(whole("M 0 -34 C 18 -34 20 -20 19 -12 L 22 -3 L 13 -4 L 9 4 L 0 0"), _STORM),
        pair(eye(9, -19, 5.2, "#fff9c4", -0.8), stroke("M 2 -21 L 16 -27", line=3.2)),
        inked(whole("M 0 -16 Q 5 -16 7.5 -11 Q 6 -2 0 4"), GOLD, 2),
    ),
)
