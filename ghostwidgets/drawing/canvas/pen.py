"""Turns shapes into canvas commands, and refuses whatever would stop the browser's queue."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from ghostwidgets.drawing.art.lettering import text_width
from ghostwidgets.drawing.canvas.commands import Command
from ghostwidgets.drawing.flatten import Transform
from ghostwidgets.drawing.fonts import BASELINE_DROP, CSS_FAMILY
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Rect, Shape, Text, on_circle, segments

DENSITY = 2
"""Canvas pixels to a logical pixel. One would blur on a dense screen."""

_FARTHEST = 1e6
_FULL_TURN = 6.29
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?")
_PATH_COMMANDS = {
    "M": "moveTo",
    "L": "lineTo",
    "Q": "quadraticCurveTo",
    "C": "bezierCurveTo",
    "Z": "closePath",
}


@lru_cache(maxsize=16384)
def number(value: float, digits: int = 2) -> float:
    """The value, checked, in a form that is short in JSON."""
    if not -_FARTHEST < value < _FARTHEST:
        raise ValueError(f"Cannot draw with the number {value!r}.")
    rounded = round(float(value), digits)
    return int(rounded) if rounded.is_integer() else rounded


@lru_cache(maxsize=4096)
def widest(text: Text) -> float:
    """Text is squeezed into this, so that its bounds are known whatever the browser's font."""
    roomy = 1.3 * text_width(text.text, text.size, text.bold) + text.size
    return min(text.fit or roomy, roomy)


class Pen:
    """Collects commands, leaving out settings that are in force already."""

    def __init__(self) -> None:
        self.commands: list[Command] = []
        self._settings: dict[str, float | str] = {}
        self.sizes: dict[int, tuple[int, int]] = {}
        """The sizes that canvases need before these commands run."""

    def select(self, canvas: int) -> None:
        self.commands.append(("select", canvas))

    def call(self, name: str, *numbers: float) -> None:
        self.commands.append((name, *map(number, numbers)))

    def set(self, name: str, value: float | str) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            self.commands.append(("set", name, value))

    @contextmanager
    def saved(self) -> Iterator[None]:
        settings = dict(self._settings)
        self.call("save")
        yield
        self.call("restore")
        self._settings = settings

    def clip(self, boxes: Iterable[tuple[float, float, float, float]]) -> None:
        self.call("beginPath")
        for box in boxes:
            self.call("rect", *box)
        self.call("clip")

    def transform(self, by: Transform) -> None:
        if by.scale == 1 and not by.angle and not by.flip:
            self.call("translate", by.x, by.y)
            return
        cos, sin = on_circle(0, 0, number(by.scale, 4), number(by.angle))
        side = -1 if by.flip else 1
        matrix = (number(part, 4) for part in (side * cos, side * sin, -sin, cos))
        self.commands.append(("transform", *matrix, number(by.x), number(by.y)))

    def image(self, canvas: int, *box: float) -> None:
        self.commands.append(("drawImage", canvas, *map(number, box)))

    def round_ends(self) -> None:
        self.set("lineCap", "round")
        self.set("lineJoin", "round")

    def sprite(self, sprite: Sprite, corner: Transform) -> None:
        """Leaves the transform and the clip in force, so it belongs inside `saved`."""
        self.transform(corner)
        self.clip([(0, 0, sprite.width, sprite.height)])
        self.art(sprite)

    def art(self, sprite: Sprite) -> None:
        """Its shapes alone. It changes the settings, so it belongs inside `saved`."""
        self.commands += _commands_of(sprite)
        self._settings = {}

    def draw(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Group):
                with self.saved():
                    self.transform(Transform().inside(shape))
                    self.draw(shape.shapes)
            elif isinstance(shape, Text):
                self._text(shape)
            else:
                self._figure(shape)

    def _figure(self, shape: Rect | Ellipse | Path) -> None:
        stroke = shape.stroke if number(shape.line) > 0 else None
        if shape.fill:
            self.set("fillStyle", _colour(shape.fill))
        if stroke:
            self.set("strokeStyle", _colour(stroke))
            self.set("lineWidth", number(shape.line))
        steps = ["fill"] * bool(shape.fill) + ["stroke"] * bool(stroke)
        if isinstance(shape, Rect) and not shape.radius:
            for step in steps:
                self.call(f"{step}Rect", shape.x, shape.y, shape.width, shape.height)
            return
        self.call("beginPath")
        if isinstance(shape, Rect):
            self._rounded(shape)
        elif isinstance(shape, Path):
            self.commands += _path(shape.data)
        elif min(shape.rx, shape.ry) < 0:
            raise ValueError(f"Cannot draw a negative radius: {shape}.")
        else:
            self.call("ellipse", shape.x, shape.y, shape.rx, shape.ry, 0, 0, _FULL_TURN)
        for step in steps:
            self.call(step)

    def _rounded(self, rect: Rect) -> None:
        radius = max(0, min(number(rect.radius), rect.width / 2, rect.height / 2))
        left, top, right, bottom = rect.x, rect.y, rect.x + rect.width, rect.y + rect.height
        self.call("moveTo", left + radius, top)
        self.call("arcTo", right, top, right, bottom, radius)
        self.call("arcTo", right, bottom, left, bottom, radius)
        self.call("arcTo", left, bottom, left, top, radius)
        self.call("arcTo", left, top, right, top, radius)
        self.call("closePath")

    def _text(self, text: Text) -> None:
        self.set("font", f"{'bold ' * text.bold}{number(text.size)}px {CSS_FAMILY}")
        self.set("textAlign", text.align)
        self.set("fillStyle", _colour(text.fill))
        place = text.x, text.y + text.size * BASELINE_DROP, math.ceil(number(widest(text)))
        self.commands.append(("fillText", text.text, *map(number, place)))


@lru_cache(maxsize=512)
def _commands_of(sprite: Sprite) -> tuple[Command, ...]:
    """Every screen begins with the same art, and a class has hundreds of screens."""
    pen = Pen()
    pen.draw(sprite.shapes)
    return tuple(pen.commands)


def _colour(colour: str) -> str:
    if not _COLOUR.fullmatch(colour):
        raise ValueError(f"Cannot draw with the colour {colour!r}.")
    return colour


@lru_cache(maxsize=1024)
def _path(data: str) -> tuple[Command, ...]:
    return tuple(
        (_PATH_COMMANDS[letter], *(number(part) for point in points for part in point))
        for letter, points in segments(data)
    )
