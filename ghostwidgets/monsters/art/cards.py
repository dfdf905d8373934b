"""The faces and the back of a card, at full size and small."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

from ghostwidgets.drawing.art.lettering import fits, halved, two_lines, wrap
from ghostwidgets.drawing.art.pen import CREAM, GOLD, ball, dot, inked, pair, sparkle, star, whole
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Group, Path, Rect, Shape, Text, infinity
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.monsters.art.effects import icon
from ghostwidgets.monsters.art.features import BONE
from ghostwidgets.monsters.art.portraits import portrait
from ghostwidgets.monsters.model.cards import Card, recipe_of, usual_points
from ghostwidgets.monsters.model.recipes import Recipe, on_card

WIDTH, HEIGHT = 140, 196
SMALL_WIDTH, SMALL_HEIGHT = 84, 112

_RULE_SIZES = (14, 13, 12, 11, 10, 9, 8)
_RULE_HEIGHTS = (0, 52, 74, 92, 106)
"""The most that a rule may take, by its number of steps."""
_DIVIDER = "#2b214050"
_MOONLIGHT = "#ffffff2e"
_STARLIGHT = "#ffffffb0"
BACK_COLOUR = "#46327f"
_BACK_TRIM = "#a892e8"


@lru_cache(maxsize=512)
def card(face: Card) -> Sprite:
    sky, figure = portrait(face.title)
    rule, rule_top = _rule(recipe_of(face))
    scroll_y = rule_top - 18 if rule else 168
    # The portrait shrinks as the rule grows.
    middle, scale = (scroll_y / 2 + 2.5, (scroll_y - 22) * 1.04 / 115) if rule else (93, 1.22)
    shapes: list[Shape] = [
        _blank(WIDTH, HEIGHT, _paper(face)),
        Rect(8, 8, WIDTH - 16, scroll_y - 8 if rule else HEIGHT - 16, sky, OUTLINE, 2, 8),
        dot(70, middle - 2, 46 * scale, _MOONLIGHT),
        sparkle(119, 22, 6, _STARLIGHT),
        sparkle(124, 36, 3, _STARLIGHT),
        Group(figure, 70 + (5 if rule else 0), middle, scale),
        Group(_scroll(face.title), 70, scroll_y),
        _value(face, 26, 26, 22),
        *rule,
    ]
    if face.points != usual_points(face.value):
        shapes.append(Group(_points(face.points), 111, 19))
    return Sprite(f"monsters card {_printed(face)}", WIDTH, HEIGHT, tuple(shapes))


@lru_cache(maxsize=512)
def small_card(face: Card) -> Sprite:
    sky, figure = portrait(face.title)
    shapes: list[Shape] = [
        _blank(SMALL_WIDTH, SMALL_HEIGHT, _paper(face)),
        Rect(6, 6, SMALL_WIDTH - 12, SMALL_HEIGHT - 12, sky, radius=7),
        dot(42, 70, 33, _MOONLIGHT),
        Group(figure, 42, 70.5, 0.7),
        _value(face, 23, 23, 21),
    ]
    recipe = recipe_of(face)
    radius = 15 if len(recipe) < 3 else 12.5
    shapes += [
        icon(step, 79 - radius, 5 + radius * (1 + 2 * place), radius)
        for place, step in enumerate(recipe)
    ]
    if face.points != usual_points(face.value):
        shapes.append(Group(_points(face.points), 28, 96))
    return Sprite(f"monsters small card {_printed(face)}", SMALL_WIDTH, SMALL_HEIGHT, tuple(shapes))


def _rule(recipe: Recipe) -> tuple[list[Shape], float]:
    """A row for each step at the foot of a card, in the largest type that fits, and their top."""
    for size in _RULE_SIZES:
        radius = size - 0.5
        left = 13 + 2 * radius
        room = WIDTH - 8 - left
        rows = [_lines(on_card(step), room, size) for step in recipe]
        heights = [max(len(lines) * size * 8 / 7, 2 * radius) + 2 for lines in rows]
        if sum(heights) <= _RULE_HEIGHTS[len(recipe)]:
            break
    shapes: list[Shape] = []
    top = y = HEIGHT - 7 - max(sum(heights), 34)
    y += max(0, 34 - sum(heights)) / 2
    for step, lines, height in zip(recipe, rows, heights, strict=True):
        if y > top + 4:
            shapes.append(Rect(left + 4, y - 0.3, room - 8, 0.6, _DIVIDER))
        shapes.append(icon(step, 8.5 + radius, y + height / 2, radius))
        for number, line in enumerate(lines):
            middle = y + height / 2 + (number - (len(lines) - 1) / 2) * size * 8 / 7
            shapes.append(Text(left + room / 2, middle, line, size, OUTLINE, bold=True, fit=room))
        y += height
    return shapes, top


def _lines(words: str, room: float, size: float) -> Sequence[str]:
    """Two even lines if they can be squeezed in, and otherwise as many as it takes."""
    if " " in words and all(fits(line, room * 1.08, size) for line in halved(words)):
        return [words] if fits(words, room / 1.2, size) else halved(words)
    return wrap(words, room * 1.1, size, bold=True)


def value_mark(value: float, x: float, y: float, size: float, colour: str) -> Shape:
    if value == math.inf:
        return infinity(x, y, size * 1.12, colour)
    return Text(x, y, str(value), size, colour, bold=True, fit=size * 1.05)


def _printed(face: Card) -> str:
    return f"{face.value} {face.effect} {face.points} {face.title}"


def _paper(face: Card) -> str:
    return "#dccfff" if face.value == math.inf else CREAM


def _blank(width: float, height: float, fill: str) -> Rect:
    return Rect(1.5, 1.5, width - 3, height - 3, fill, OUTLINE, 2.6, 12)


def _value(face: Card, x: float, y: float, radius: float) -> Group:
    fill, ink = (BACK_COLOUR, CREAM) if face.value == math.inf else (CREAM, OUTLINE)
    disc = ball(x, y, radius, radius, fill)
    return Group((disc, value_mark(face.value, x, y, radius * 1.5, ink)))


def _points(points: int) -> tuple[Shape, ...]:
    return (
        Rect(-25, -13, 50, 26, OUTLINE, CREAM, 1.5, 13),
        star(-13, 0, 8.5, GOLD),
        Text(8, 0, str(points).replace("-", "−"), 17, CREAM, bold=True, fit=25),
    )


def _scroll(title: str) -> tuple[Shape, ...]:
    room = 106
    if size := next((size for size in (18, 15) if fits(title, room, size)), None):
        lines = [Text(0, 0, title, size, OUTLINE, bold=True, fit=room)]
    else:
        parts = two_lines(title, room, 12.5)
        lines = [
            Text(0, 13 * row - 6.5 * (len(parts) - 1), part, 12.5, OUTLINE, bold=True, fit=room)
            for row, part in enumerate(parts)
        ]
    return (
        Rect(-58, -15, 116, 30, "#fffbee", OUTLINE, 2),
        Rect(-57, 10, 114, 4, BONE),
        pair(Rect(56, -18, 10, 36, BONE, OUTLINE, 2, 5), ball(61, -14, 2, 1.6, "#c9a86a", 1)),
        *lines,
    )


def _back(width: float, height: float) -> Sprite:
    """A pair of eyes and two horns, rising in front of the moon."""
    lurker = (
        ball(0, 0, 40, 40, "#d9ccff", 3),
        inked(
            whole("M 0 -12 Q 9 -12 15 -8 Q 22 -14 21 -26 Q 34 -14 25 2 Q 30 14 28 28 Q 16 40 0 40"),
            OUTLINE,
        ),
        pair(Path("M 4 12 Q 8 2 19 4 Q 18 17 4 12 Z", "#7df0d4")),
        pair(Path("M 3 23 L 10 22 L 7 30 Z", CREAM)),
    )
    corners = (
        sparkle(width * 0.28, side * height * 0.35, width / 18, _BACK_TRIM) for side in (-1, 1)
    )
    inset = width / 14
    shapes = (
        _blank(width, height, BACK_COLOUR),
        Rect(inset, inset, width - 2 * inset, height - 2 * inset, None, _BACK_TRIM, 2, 7),
        Group((pair(*corners), Group(lurker, scale=width / 118)), width / 2, height / 2),
    )
    return Sprite(f"monsters back {width}", width, height, shapes)


BACK = _back(WIDTH, HEIGHT)
SMALL_BACK = _back(SMALL_WIDTH, SMALL_HEIGHT)
