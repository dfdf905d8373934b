"""Each special rule as an icon."""

from __future__ import annotations

from ghostwidgets.drawing.art.pen import WHITE, ball, dot, pair, stroke, whole
from ghostwidgets.drawing.shapes import Group, Path, Rect, Shape


def _white(data: str) -> Path:
    return Path(data, WHITE, WHITE, 1)


_LOOP = (
    stroke("M 6.5 3 C 3 10 -7 8 -7 0 C -7 -6 -1 -9 4 -5.5", WHITE, 3),
    _white("M 7 -9 L 8.5 -1.5 L 1 -2.5 Z"),
)
_ARROW = (stroke("M -7 -4 L 3 -4", WHITE, 2.8), _white("M 3 -8 L 9 -4 L 3 0 Z"))
_FAST_FORWARD = (
    _white("M -8 -6 L -1 0 L -8 6 Z M -1 -6 L 6 0 L -1 6 Z"),
    stroke("M 7 -6 L 7 6", WHITE, 2.4),
)
_MASK = _white(whole("M 0 -4 Q 7 -8 11 -4 Q 11 6 4 6 Q 2 6 0 3"))
_CLAW = _white("M 3 -8 Q 3 3 -3 8 Q -1 0 3 -8 Z")
_SHIELD = _white(whole("M 0 -9 Q 4 -6 7.5 -6 Q 8 5 0 9.5"))

_ICONS: dict[str, tuple[str, tuple[Shape, ...]]] = {
    "again": ("#1f8a55", _LOOP),
    "reverse": ("#2673c4", (*_ARROW, Group(_ARROW, angle=180))),
    "skip": ("#c8501e", _FAST_FORWARD),
    "curse": (
        "#8a3fc0",
        (
            _white(whole("M 0 -8.5 C 10 -8.5 10 3 4.5 4 L 4.5 8.5 L 0 8.5")),
            pair(dot(3.4, -1, 2.4, "#8a3fc0"), stroke("M 1.6 6 L 1.6 9", "#8a3fc0", 1)),
        ),
    ),
    "raid": ("#b92d5d", (_MASK, pair(dot(5, 0, 2.4, "#b92d5d")))),
    "seize": ("#c22f35", tuple(Group((_CLAW,), x, 0, 1.05 - abs(x) / 30) for x in (-6, 0, 6))),
    "guard": ("#55607f", (_SHIELD, stroke("M 0 -5 L 0 5", "#55607f"))),
    "reset": (
        "#0f8487",
        (
            stroke("M 0 -8 L 0 -2", WHITE, 3.2),
            _white("M -5.5 -2 L 5.5 -2 L 0 4 Z"),
            Rect(-7, 5.5, 14, 2.8, WHITE, radius=1.4),
        ),
    ),
}


def icon(effect: str, x: float, y: float, radius: float) -> Group:
    colour, glyph = _ICONS[effect]
    return Group((ball(0, 0, 14, 14, colour, 2), *glyph), x, y, radius / 14)
