"""Tags on the canvas for the best moves. They differ in their sign as well as their colour."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from ghostwidgets.analysis.hints import RankedMove
from ghostwidgets.drawing.scene import Piece, Scene, Sprite, Target
from ghostwidgets.drawing.shapes import Box, Rect, Shape, Text, on_circle, polygon, polyline
from ghostwidgets.drawing.theme import LIGHT, OUTLINE

Standing = Literal["best", "tied", "other"]

_WHITE = "#ffffff"
_HEIGHT, _SIGN, _FIGURE = 32, 22, 50
_WORDS = {"best": "the best move", "tied": "tied for best", "other": "not the best"}


class Mark(NamedTuple):
    ranked: RankedMove
    standing: Standing
    targets: tuple[str, ...]


def marked(scene: Scene, marks: Sequence[Mark]) -> Scene:
    """A move's first target gets its win chance, and any other only its sign.

    Where moves share a target the best of them is drawn, and the tip names them all.
    """
    by_target: dict[str, list[Mark]] = {}
    for mark in marks:
        for id_ in mark.targets:
            by_target.setdefault(id_, []).append(mark)
    tags: list[Piece | Shape] = []
    targets = []
    for target in scene.targets:
        if here := by_target.get(target.id):
            tags += _tag(target, here[0], scene)
            target = replace(target, tip="\n".join(filter(None, [target.tip, *map(_tip, here)])))
        targets.append(target)
    return replace(scene, items=(*scene.items, *tags), targets=tuple(targets))


def _tip(mark: Mark) -> str:
    return f"Hint: {mark.ranked.move} wins {mark.ranked.win_chance:.0%}, {_WORDS[mark.standing]}."


def _tag(target: Target, mark: Mark, scene: Scene) -> list[Piece | Shape]:
    leads, plain = target.id == mark.targets[0], mark.standing == "other"
    if plain and not leads:
        return []
    plate = _plate(mark.standing, leads)
    x, y, scale = _spot(target.box, plate, scene)
    piece = Piece(plate, x, y, scale)
    if not leads:
        return [piece]
    x += 0 if plain else scale * (_SIGN / 2 - 1)
    figure, ink = f"{mark.ranked.win_chance:.0%}", OUTLINE if plain else _WHITE
    return [piece, Text(x, y + 1, figure, 20 * scale, ink, bold=True, fit=(_FIGURE - 4) * scale)]


def _spot(box: Box, plate: Sprite, scene: Scene) -> tuple[float, float, float]:
    """At the foot of the box, and no wider than it if the figure can still be read."""
    scale = round(max(0.75, min(1, box.width / plate.width)), 2)
    half = plate.width * scale / 2
    x = min(max(box.centre[0], half), scene.width - half)
    return x, box.y + box.height - _HEIGHT * scale / 2, scale


@cache
def _plate(standing: Standing, with_figure: bool) -> Sprite:
    plain, middle = standing == "other", _HEIGHT / 2
    width = _HEIGHT - _SIGN * plain + _FIGURE * with_figure
    fill, line = (_WHITE, OUTLINE) if plain else (LIGHT.good, _WHITE)
    shapes: list[Shape] = [
        Rect(0, 0, width, _HEIGHT, OUTLINE, radius=middle),
        Rect(2, 2, width - 4, _HEIGHT - 4, fill, line, 2, middle - 2),
    ]
    if standing == "best":
        tips = (on_circle(middle, middle, (10, 4.4)[n % 2], 36 * n - 90) for n in range(10))
        shapes.append(polygon(tips, _WHITE))
    elif standing == "tied":
        for y in (middle - 3.5, middle + 3.5):
            shapes.append(polyline([(middle - 5, y), (middle + 6, y)], _WHITE, 3))
    return Sprite(f"hint/{standing}/{with_figure}", width, _HEIGHT, tuple(shapes))
