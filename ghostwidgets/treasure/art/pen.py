"""The house style: flat colours, a plum outline, and figures drawn on a square of 100."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Rect, Shape, Text, on_circle, polygon
from ghostwidgets.drawing.theme import OUTLINE

FIGURE = 72
"""The side of a figure's sprite."""

WHITE = "#ffffff"
CREAM = "#fff8e7"
AMBER = "#ffb627"
RED = "#d92b45"
SHADOW = "#2b214040"
SHINE = "#ffffff70"


def mixed(colour: str, other: str, share: float) -> str:
    pairs = ((int(colour[at : at + 2], 16), int(other[at : at + 2], 16)) for at in (1, 3, 5))
    return "#" + "".join(f"{round(old + (new - old) * share):02x}" for old, new in pairs)


def shade(colour: str, share: float = 0.25) -> str:
    return mixed(colour, "#35205e", share)


def tint(colour: str, share: float = 0.4) -> str:
    return mixed(colour, WHITE, share)


def inked(data: str, fill: str | None = None, line: float = 4) -> Path:
    return Path(data, fill, OUTLINE, line)


def shaded(data: str, fill: str, shadow: str, line: float = 4) -> Group:
    """An outlined shape, with the path `shadow` in a darker tone."""
    return Group((Path(data, fill), Path(shadow, shade(fill, 0.2)), inked(data, None, line)))


def dot(x: float, y: float, radius: float, fill: str | None, line: float = 0) -> Ellipse:
    return Ellipse(x, y, radius, radius, fill, OUTLINE if line else None, line)


def star(x: float, y: float, radius: float, fill: str, line: float = 0) -> Path:
    """A twinkle with four points."""
    points = (on_circle(x, y, radius / (3 if step % 2 else 1), 45 * step) for step in range(8))
    return polygon(points, fill, OUTLINE if line else None, line)


def slab(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 4, line: float = 2
) -> Rect:
    return Rect(x, y, width, height, fill, OUTLINE, line, radius)


def placed(shapes: Iterable[Shape], x: float, y: float, size: float, angle: float = 0) -> Group:
    """A drawing on the square of 100, centred on (x, y) and `size` across."""
    return Group((Group(tuple(shapes), -50, -50),), x, y, size / 100, angle)


def rimmed(shapes: Sequence[Shape], colour: str = WHITE) -> Group:
    """A figure with a rim like a sticker's, so that it stands out on any floor."""
    return placed((*_rim(shapes, colour, 7), *shapes), 50, 50, 95)


def _rim(shapes: Iterable[Shape], colour: str, width: float) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield replace(shape, shapes=tuple(_rim(shape.shapes, colour, width / shape.scale)))
        elif not isinstance(shape, Text) and shape.stroke == OUTLINE:
            yield replace(shape, fill=None, stroke=colour, line=shape.line + width)


def sprite(key: str, width: float, height: float, shapes: Iterable[Shape]) -> Sprite:
    return Sprite(f"treasure/{key}", width, height, tuple(shapes))


def figure(key: str, shapes: Iterable[Shape], side: float = FIGURE) -> Sprite:
    return sprite(key, side, side, [Group(tuple(shapes), scale=side / 100)])
