"""Shorthand for drawing figures. A figure stands in a square from -50 to 50, facing us."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Shape, on_circle, polygon, segments
from ghostwidgets.drawing.theme import OUTLINE

LINE = 2.4
WHITE = "#ffffff"
CREAM = "#fff6e0"
BONE = "#f3e2b8"
GOLD = "#f7cf5c"
PINK = "#f79ab0"
MOUTH = "#6b2447"
BLUSH = "#ff7d9c70"
SHADE = "#2b214028"
SHINE = "#ffffff66"


class Portrait(NamedTuple):
    sky: str
    shapes: tuple[Shape, ...]


def solid(data: str, fill: str, line: float = LINE) -> Path:
    return Path(data, fill, OUTLINE, line)


def flat(data: str, fill: str) -> Path:
    return Path(data, fill)


def stroke(data: str, colour: str = OUTLINE, line: float = 2) -> Path:
    return Path(data, None, colour, line)


def ball(x: float, y: float, rx: float, ry: float, fill: str, line: float = LINE) -> Ellipse:
    return Ellipse(x, y, rx, ry, fill, OUTLINE, line)


def dot(x: float, y: float, radius: float, fill: str = OUTLINE) -> Ellipse:
    return Ellipse(x, y, radius, radius, fill)


def tube(data: str, colour: str, width: float) -> Group:
    """A thick line with an outline: a neck, a tentacle or an antler."""
    return Group((stroke(data, OUTLINE, width + 2 * LINE), stroke(data, colour, width)))


def pair(*shapes: Shape) -> Group:
    """The shapes and their mirror image."""
    return Group((*shapes, Group(shapes, flip=True)))


def whole(half: str) -> str:
    """The closed outline of which this path, from the axis and back to it, is one half."""
    steps = list(segments(half))
    back = []
    for (_, earlier), (command, points) in zip(steps[-2::-1], steps[:0:-1], strict=True):
        mirrored = [*points[-2::-1], earlier[-1]]
        back.append(command + "".join(f" {-x:g} {y:g}" for x, y in mirrored))
    return f"{half} {' '.join(back)} Z"


def eye(x: float, y: float, radius: float, white: str = WHITE, glance: float = 0) -> Group:
    pupil = radius * 0.56
    return Group(
        (
            ball(x, y, radius, radius * 1.08, white, 1.8),
            bead(x + glance, y + radius * 0.08, pupil),
        )
    )


def bead(x: float, y: float, radius: float) -> Group:
    """A dark eye with a spark in it."""
    return Group(
        (dot(x, y, radius), dot(x - radius * 0.3, y - radius * 0.38, radius * 0.36, WHITE))
    )


def fang(x: float, y: float, length: float, half_width: float = 2.6) -> Path:
    return polygon([(x - half_width, y), (x + half_width, y), (x, y + length)], WHITE, OUTLINE, 1.4)


def scalloped(x: float, y: float, radius: float, lobes: int, bulge: float) -> str:
    """The outline of a mane or a ruff."""
    step = 360 / lobes
    data = f"M {x:g} {y - radius:g}"
    for lobe in range(lobes):
        control = on_circle(x, y, radius + bulge, step * (lobe + 0.5) - 90)
        end = on_circle(x, y, radius, step * (lobe + 1) - 90)
        data += " Q" + "".join(f" {number:.1f}" for number in (*control, *end))
    return data + " Z"


def star(x: float, y: float, radius: float, fill: str, outline: str | None = None) -> Path:
    tips = (on_circle(x, y, radius * (0.5 if n % 2 else 1), 36 * n - 90) for n in range(10))
    return polygon(tips, fill, outline, radius / 7)


def sparkle(x: float, y: float, radius: float, fill: str) -> Path:
    return Path(scalloped(x, y, radius, 4, -radius * 0.85), fill)
