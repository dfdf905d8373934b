"""The moonlit moor on which the stack lies."""

from __future__ import annotations

from ghostwidgets.drawing.art.pen import dot, pair, sparkle, stroke, whole
from ghostwidgets.drawing.shapes import Box, Group, Path, Rect, Shape
from ghostwidgets.drawing.theme import OUTLINE

_DAY = ("#2c8590", "#237480", "#1b616e", "#6a4fa8")
_NIGHT = ("#1d5563", "#184856", "#123a48", "#4a3884")
_BAT = whole("M 0 -3 L 3 -7 L 4 -2 Q 12 -10 22 -4 Q 16 -2 15 4 Q 10 0 7 5 Q 3 3 0 8")
_STARS = ((0.14, 30), (0.17, 80), (0.22, 140), (0.31, 28), (0.37, 44), (0.34, 112), (0.41, 84))


def moor(box: Box, dark: bool, narrow: bool) -> Group:
    moon = (170, 48, 0.55) if narrow else (290, 84, 1)
    moon_x = moon[0]
    sky, far, near, rim = _NIGHT if dark else _DAY
    width, height = box.width, box.height
    foot = height - 50
    shapes: list[Shape] = [
        Rect(0, 0, width, height, sky, radius=26),
        *(sparkle(share * width, y, 4 + y % 3, "#ffffff90") for share, y in _STARS),
        Group(_moon(near), *moon),
        _hills(width, height, foot - 40, 150, far),
        *(
            Group(_fir(near), moon_x + x, y, scale)
            for x, y, scale in ((72, foot - 4, 0.8), (104, foot, 1.1))
        ),
        Group(_bare_tree(near), moon_x - 78, foot + 6),
        _hills(width, height, foot, 210, near),
        Group((pair(Path("M 2 2 Q 5 -5 12 -4 Q 11 4 2 2 Z", "#b8f5d8")),), moon_x + 20, foot + 26),
        Rect(3, 3, width - 6, height - 6, None, rim, 8, 24),
        Rect(-1, -1, width + 2, height + 2, None, OUTLINE, 2.5, 28),
    ]
    return Group(tuple(shapes), box.x, box.y)


def _moon(bats: str) -> tuple[Shape, ...]:
    return (
        dot(0, 0, 68, "#ffffff10"),
        dot(0, 0, 50, "#ffffff14"),
        dot(0, 0, 36, "#e6f4ea"),
        *(dot(x, y, r, "#c4dfd6") for x, y, r in ((-12, -10, 7), (13, 8, 9), (-8, 17, 4))),
        Group((Path(_BAT, bats),), 34, -22, 1.1, -14),
        Group((Path(_BAT, bats),), 84, 8, 0.7, 12),
    )


def _hills(width: float, height: float, level: float, span: float, colour: str) -> Shape:
    count = round(width / span)
    step = (width - 8) / count
    crests = ""
    for hill in range(count):
        end = 4 + (hill + 1) * step
        crests += f" Q {end - step / 2:.0f} {level + (16 if hill % 2 else -26)} {end:.0f} {level}"
    low = height - 4
    foot = f"L {width - 4} {low - 14} L {width - 18} {low} L 18 {low} L 4 {low - 14} Z"
    return Path(f"M 4 {level}{crests} {foot}", colour)


def _fir(colour: str) -> tuple[Shape, ...]:
    return (Path(whole("M 0 -70 L 12 -46 L 6 -46 L 18 -24 L 10 -24 L 22 0 L 0 12"), colour),)


def _bare_tree(colour: str) -> tuple[Shape, ...]:
    return (
        Path("M -11 12 Q -2 -20 -7 -52 L 1 -54 Q 8 -20 11 12 Z", colour),
        stroke(
            "M -3 -50 Q -6 -72 8 -84 M 0 -34 Q 22 -40 26 -60 M -4 -42 Q -22 -48 -24 -66", colour, 6
        ),
        stroke("M 18 -44 L 36 -44 M -1 -72 L -12 -86 M -17 -51 L -33 -50", colour, 3.5),
    )
