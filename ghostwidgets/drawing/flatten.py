"""Turns shapes into straight-edged outlines, for painters that know no curves."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Point, Rect, on_circle, segments

_CURVE_STEPS = 14


class Transform(NamedTuple):
    """Scale (mirrored if `flip`), turn clockwise by `angle` degrees, then move to (x, y)."""

    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0
    flip: bool = False

    def of(self, points: list[Point]) -> list[Point]:
        cos, sin = on_circle(0, 0, self.scale, self.angle)
        side = -1 if self.flip else 1
        return [
            (self.x + side * x * cos - y * sin, self.y + side * x * sin + y * cos)
            for x, y in points
        ]

    def inside(self, group: Group) -> Transform:
        [(x, y)] = self.of([(group.x, group.y)])
        angle = self.angle + (-group.angle if self.flip else group.angle)
        return Transform(x, y, self.scale * group.scale, angle, self.flip != group.flip)


def outlines(shape: Rect | Ellipse | Path) -> Iterator[list[Point]]:
    """One list of points for each part. A closed part ends on its first point."""
    if isinstance(shape, Rect):
        yield _rect(shape)
    elif isinstance(shape, Ellipse):
        steps = 32 if max(shape.rx, shape.ry) < 12 else 72
        circle = (on_circle(0, 0, 1, 360 * step / steps) for step in range(steps + 1))
        yield [(shape.x + x * shape.rx, shape.y + y * shape.ry) for x, y in circle]
    else:
        yield from _path(shape.data)


def _rect(rect: Rect) -> list[Point]:
    radius = max(0, min(rect.radius, rect.width / 2, rect.height / 2))
    left, right = rect.x + radius, rect.x + rect.width - radius
    top, bottom = rect.y + radius, rect.y + rect.height - radius
    points = [
        on_circle(x, y, radius, 90 * quarter + degrees)
        for quarter, (x, y) in enumerate(
            [(right, bottom), (left, bottom), (left, top), (right, top)]
        )
        for degrees in (range(0, 91, 10) if radius else [0])
    ]
    return [*points, points[0]]


def _path(data: str) -> Iterator[list[Point]]:
    part: list[Point] = []
    for command, points in segments(data):
        if command == "M" and part:
            yield part
            part = []
        if command == "Z":
            part.append(part[0])
        elif command in "ML":
            part += points
        else:
            controls = [part[-1], *points]
            part += [_bezier(controls, (step + 1) / _CURVE_STEPS) for step in range(_CURVE_STEPS)]
    if part:
        yield part


def _bezier(controls: list[Point], along: float) -> Point:
    degree = len(controls) - 1
    x = y = 0.0
    for index, (control_x, control_y) in enumerate(controls):
        weight = math.comb(degree, index) * along**index * (1 - along) ** (degree - index)
        x += weight * control_x
        y += weight * control_y
    return x, y
