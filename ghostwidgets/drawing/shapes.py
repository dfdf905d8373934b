"""The few shapes that every painter knows. Lengths are logical pixels, with y running down.

Colours are "#rrggbb" or "#rrggbbaa". Strokes have round caps and joins.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def shared_area(self, other: Box) -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return across * down if across > 0 and down > 0 else 0

    def grown(self, margin: float) -> Box:
        return Box(
            self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin
        )


@dataclass(frozen=True, slots=True)
class Rect:
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    line: float = 1
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Ellipse:
    """Centred on (x, y)."""

    x: float
    y: float
    rx: float
    ry: float
    fill: str | None = None
    stroke: str | None = None
    line: float = 1


@dataclass(frozen=True, slots=True)
class Path:
    """SVG path data, limited to the absolute commands M, L, Q, C and Z. It has no holes."""

    data: str
    fill: str | None = None
    stroke: str | None = None
    line: float = 1


@dataclass(frozen=True, slots=True)
class Text:
    """One line of sans-serif, centred vertically on y, and squeezed if wider than `fit`."""

    x: float
    y: float
    text: str
    size: float
    fill: str
    align: Literal["left", "center", "right"] = "center"
    bold: bool = False
    fit: float | None = None


@dataclass(frozen=True, slots=True)
class Group:
    """Shapes that are scaled (mirrored if `flip`), turned clockwise in degrees, then moved."""

    shapes: tuple[Shape, ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0
    flip: bool = False


Shape = Rect | Ellipse | Path | Text | Group

_POINTS_AFTER = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}
_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")


def polygon(
    points: Iterable[Point], fill: str | None = None, stroke: str | None = None, line: float = 1
) -> Path:
    return Path(_through(points) + " Z", fill, stroke, line)


def polyline(points: Iterable[Point], stroke: str, line: float = 1) -> Path:
    return Path(_through(points), None, stroke, line)


def _through(points: Iterable[Point]) -> str:
    return "M " + " L ".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in points)


def segments(data: str) -> Iterator[tuple[str, list[Point]]]:
    """Each command of a path, with its points."""
    for command, rest in _COMMAND.findall(data):
        numbers = [float(number) for number in _NUMBER.findall(rest)]
        if command not in _POINTS_AFTER or len(numbers) != 2 * _POINTS_AFTER[command]:
            raise ValueError(f"cannot draw the path command {command + rest!r}")
        yield command, list(zip(numbers[::2], numbers[1::2], strict=True))


def infinity(x: float, y: float, width: float, colour: str) -> Group:
    """The infinity sign as a shape, so that it depends on no font."""
    loops = (
        "M 0 0 C 18 -30 46 -24 46 0 C 46 24 18 30 0 0 C -18 -30 -46 -24 -46 0 C -46 24 -18 30 0 0"
    )
    return Group((Path(loops, None, colour, 13),), x, y, width / 105)


def on_circle(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at that angle, clockwise from three o'clock."""
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)
