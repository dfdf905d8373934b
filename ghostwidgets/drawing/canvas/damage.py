"""Finds the parts of the canvas that differ from one scene to the next."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ghostwidgets.drawing.canvas.pen import number, widest
from ghostwidgets.drawing.flatten import Transform
from ghostwidgets.drawing.scene import Piece
from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Point, Rect, Shape, Text, segments

Item = Piece | Shape


class Area(NamedTuple):
    """In whole logical pixels, so that a clip has no soft edge."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.right - self.left, self.bottom - self.top

    def touches(self, areas: Iterable[Area]) -> bool:
        left, top, right, bottom = self
        for a, b, c, d in areas:  # noqa: SIM110  A generator takes twice as long, in a hot loop.
            if a < right and left < c and b < bottom and top < d:
                return True
        return False

    def within(self, areas: Iterable[Area]) -> bool:
        left, top, right, bottom = self
        for a, b, c, d in areas:  # noqa: SIM110  As in `touches`.
            if a <= left and right <= c and b <= top and bottom <= d:
                return True
        return False


class Placed(NamedTuple):
    item: Item
    look: Hashable
    """Equal for items that paint the same pixels."""
    area: Area


def place(items: Iterable[Item], before: Iterable[Placed]) -> list[Placed]:
    known = {placed.look: placed.area for placed in before}
    looks = ((item, _look(item)) for item in items)
    return [Placed(item, look, known.get(look) or _area(item)) for item, look in looks]


def damage(before: Sequence[Placed], after: Sequence[Placed]) -> list[Area]:
    """Areas that cover every item that came, went or changed its place in the order."""
    waiting: dict[Hashable, list[int]] = {}
    for index, placed in enumerate(before):
        waiting.setdefault(placed.look, []).append(index)
    changed, reached = [], -1
    for placed in after:
        indices = waiting.get(placed.look)
        if indices and indices[0] > reached:
            reached = indices.pop(0)
        else:
            changed.append(placed.area)
    changed += [before[index].area for indices in waiting.values() for index in indices]
    areas: list[Area] = []
    for area in sorted(changed, key=lambda area: -area.box[2] * area.box[3]):
        if not area.within(areas):
            areas.append(area)
    return areas


def _look(item: Item) -> Hashable:
    if isinstance(item, Piece):
        return item.sprite.key, item.x, item.y, item.scale, item.angle, item.opacity
    return item


@lru_cache(maxsize=4096)
def _area(item: Item) -> Area:
    if isinstance(item, Piece):
        half_width, half_height = item.sprite.width / 2, item.sprite.height / 2
        corners = _corners(-half_width, -half_height, half_width, half_height)
        points = Transform(item.x, item.y, item.scale, number(item.angle)).of(corners)
    else:
        points = list(_hull(item, Transform())) or [(0, 0)]
    xs, ys = [number(x) for x, _ in points], [number(y) for _, y in points]
    # One more pixel all round takes in the smoothing of edges.
    return Area(
        math.floor(min(xs)) - 1,
        math.floor(min(ys)) - 1,
        math.ceil(max(xs)) + 1,
        math.ceil(max(ys)) + 1,
    )


def _hull(shape: Shape, transform: Transform) -> Iterator[Point]:
    """Points that the shape lies among."""
    match shape:
        case Group():
            inner = transform.inside(shape)
            for part in shape.shapes:
                yield from _hull(part, inner)
            return
        case Text(x, y):
            width = widest(shape) + 1
            left = x - width * {"left": 0, "center": 0.5, "right": 1}[shape.align]
            points = [(left, y - 0.6 * shape.size), (left + width, y + 0.6 * shape.size)]
        case Rect(x, y, width, height):
            points = [(x, y), (x + width, y + height)]
        case Ellipse(x, y, rx, ry):
            points = [(x - rx, y - ry), (x + rx, y + ry)]
        case Path(data):
            points = [point for _, controls in segments(data) for point in controls]
    if points:
        margin = shape.size / 5 if isinstance(shape, Text) else shape.line / 2
        xs, ys = zip(*points, strict=True)
        yield from transform.of(
            _corners(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)
        )


def _corners(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
