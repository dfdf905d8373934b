"""The style of all our art: flat colours inside a plum outline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import (
    Ellipse,
    Group,
    Path,
    Rect,
    Shape,
    Text,
    on_circle,
    polygon,
    segments,
)
from ghostwidgets.drawing.theme import OUTLINE

LINE = 2.4
"""The usual width of an outline."""

WHITE = "#ffffff"
CREAM = "#fff7e4"
GOLD = "#f7cf5c"
AMBER = "#ffb627"
RED = "#d92b45"
SHADOW = "#2b214040"
SHINE = "#ffffff6c"

# Colours


def mixed(colour: str, other: str, share: float) -> str:
    """The colour that lies this share of the way to the other."""
    pairs = ((int(colour[at : at + 2], 16), int(other[at : at + 2], 16)) for at in (1, 3, 5))
    return "#" + "".join(f"{round(old + (new - old) * share):02x}" for old, new in pairs)


def shade(colour: str, share: float = 0.25) -> str:
    return mixed(colour, "#35205e", share)


def tint(colour: str, share: float = 0.4) -> str:
    return mixed(colour, WHITE, share)


# Shapes


def inked(data: str, fill: str | None = None, line: float = LINE) -> Path:
    """A path with an outline."""
    return Path(data, fill, OUTLINE, line)


def stroke(data: str, colour: str = OUTLINE, line: float = 2) -> Path:
    return Path(data, None, colour, line)


def shaded(data: str, fill: str, shadow: str, line: float = 4) -> Group:
    """An outlined shape, with the path `shadow` in a darker tone."""
    return Group((Path(data, fill), Path(shadow, shade(fill, 0.2)), inked(data, None, line)))


def tube(data: str, colour: str, width: float) -> Group:
    """A thick line with an outline: a neck, a tentacle or an antler."""
    return Group((stroke(data, OUTLINE, width + 2 * LINE), stroke(data, colour, width)))


def dot(x: float, y: float, radius: float, fill: str | None = OUTLINE, line: float = 0) -> Ellipse:
    """A circle, which has an outline only if `line` is given."""
    return Ellipse(x, y, radius, radius, fill, OUTLINE if line else None, line)


def ball(x: float, y: float, rx: float, ry: float, fill: str, line: float = LINE) -> Ellipse:
    """An ellipse with an outline."""
    return Ellipse(x, y, rx, ry, fill, OUTLINE, line)


def slab(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 4, line: float = 2
) -> Rect:
    """A rounded rectangle with an outline."""
    return Rect(x, y, width, height, fill, OUTLINE, line, radius)


def star(x: float, y: float, radius: float, fill: str, outline: str | None = None) -> Path:
    tips = (on_circle(x, y, radius * (0.5 if n % 2 else 1), 36 * n - 90) for n in range(10))
    return polygon(tips, fill, outline, radius / 7)


def sparkle(x: float, y: float, radius: float, fill: str, line: float = 0) -> Path:
    """A twinkle with four points."""
    return Path(scalloped(x, y, radius, 4, -radius * 0.8), fill, OUTLINE if line else None, line)


def scalloped(x: float, y: float, radius: float, lobes: int, bulge: float) -> str:
    """The outline of a mane or a ruff."""
    step = 360 / lobes
    data = f"M {x:g} {y - radius:g}"
    for lobe in range(lobes):
        control = on_circle(x, y, radius + bulge, step * (lobe + 0.5) - 90)
        end = on_circle(x, y, radius, step * (lobe + 1) - 90)
        data += " Q" + "".join(f" {number:.1f}" for number in (*control, *end))
    return data + " Z"


# Drawings that are the same on both sides of x = 0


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


# Drawings on the square from (0, 0) to (100, 100)


def placed(shapes: Iterable[Shape], x: float, y: float, size: float, angle: float = 0) -> Group:
    """The drawing, centred on (x, y) and `size` across."""
    return Group((Group(tuple(shapes), -50, -50),), x, y, size / 100, angle)


def rimmed(shapes: Sequence[Shape], colour: str = WHITE) -> Group:
    """The drawing with a rim like a sticker's, so that it stands out on any floor."""
    return placed((*_rim(shapes, colour, 7), *shapes), 50, 50, 95)


def _rim(shapes: Iterable[Shape], colour: str, width: float) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield replace(shape, shapes=tuple(_rim(shape.shapes, colour, width / shape.scale)))
        elif not isinstance(shape, Text) and shape.stroke == OUTLINE:
            yield replace(shape, fill=None, stroke=colour, line=shape.line + width)


def figure(key: str, shapes: Iterable[Shape], side: float = 72) -> Sprite:
    """The drawing as a square sprite."""
    return Sprite(key, side, side, (Group(tuple(shapes), scale=side / 100),))
