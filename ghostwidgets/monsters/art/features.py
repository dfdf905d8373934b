"""Eyes, fangs and colours for monsters. A monster stands in a square from -50 to 50, facing us."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.drawing.art.pen import WHITE, ball, dot
from ghostwidgets.drawing.shapes import Group, Path, Shape, polygon
from ghostwidgets.drawing.theme import OUTLINE

BONE = "#f3e2b8"
PINK = "#f79ab0"
MOUTH = "#6b2447"
BLUSH = "#ff7d9c70"
SHADE = "#2b214028"


class Portrait(NamedTuple):
    sky: str
    shapes: tuple[Shape, ...]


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
