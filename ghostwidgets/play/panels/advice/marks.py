"""Tags on the canvas for the best moves. They differ in their sign as well as their colour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from ghostwidgets.analysis.advice.answers import RankedMove
from ghostwidgets.drawing.scene import Piece, Scene, Sprite
from ghostwidgets.drawing.shapes import Box, Rect, Shape, Text, on_circle, polygon, polyline
from ghostwidgets.drawing.theme import LIGHT, OUTLINE

Standing = Literal["best", "tied", "other"]

_WHITE = "#ffffff"
_HEIGHT, _SIGN, _FIGURE = 32, 22, 50
_LEVELS = 2
_TAGGED = 4
"""js/panels/advice/hints.js lists as many, until it is asked for more."""
_TIPS_A_TARGET = 2
_WORDS = {"best": "the best move", "tied": "about as good as the best", "other": "not the best"}


class MarkedMove(NamedTuple):
    ranked: RankedMove
    standing: Standing
    targets: tuple[str, ...]


def marked(scene: Scene, marks: Sequence[MarkedMove]) -> Scene:
    """A move's first target gets its win chance, and a line joins that to the others in its row.

    A move that would cover a better one stands above it, or else is left to the tips, as are all
    but the first few.
    """
    boxes = {
        target.id: target.box._replace(height=target.box.height * (1 - target.lettered))
        for target in scene.targets
    }
    tips: dict[str, list[str]] = {}
    taken: list[Box] = []
    items: list[Piece | Shape] = []
    for rank, mark in enumerate(marks):
        ids = [id_ for id_ in mark.targets if id_ in boxes]
        for id_ in ids:
            tips.setdefault(id_, []).append(_tip(mark))
        for level in range(_LEVELS if ids and rank < _TAGGED else 0):
            plates = [_placed(mark.standing, id_ == ids[0], boxes[id_], level) for id_ in ids]
            rows = _rows(plates)
            if not any(_overlap(row, other) for row in rows for other in taken):
                taken += rows
                items += [*_links(rows, mark.standing), *plates, _figure(mark, plates[0])]
                break
    targets = (
        replace(target, tip="\n".join([target.tip, *tips[target.id][:_TIPS_A_TARGET]]).strip())
        if target.id in tips
        else target
        for target in scene.targets
    )
    return replace(scene, items=(*scene.items, *items), targets=tuple(targets))


def _tip(mark: MarkedMove) -> str:
    ranked = mark.ranked
    return f"Hint: {ranked.move} wins {ranked.win_chance:.0%}, {_WORDS[mark.standing]}."


def _placed(standing: Standing, with_figure: bool, box: Box, level: int) -> Piece:
    """At the foot of the box, and no wider than it if the figure can still be read."""
    scale = round(max(0.75, min(1, box.width / (_HEIGHT + _FIGURE))), 2)
    y = box.y + box.height - _HEIGHT * scale * (level + 0.5)
    return Piece(_plate(standing, with_figure), box.centre[0], y, scale)


def _rows(plates: Sequence[Piece]) -> list[Box]:
    """The room that the plates take, with the lines between them."""
    rows = []
    for y, scale in dict.fromkeys((plate.y, plate.scale) for plate in plates):
        level = [plate for plate in plates if plate.y == y]
        left = min(plate.x - plate.sprite.width * scale / 2 for plate in level)
        right = max(plate.x + plate.sprite.width * scale / 2 for plate in level)
        rows.append(Box(left, y - _HEIGHT * scale / 2, right - left, _HEIGHT * scale))
    return rows


def _overlap(one: Box, other: Box) -> bool:
    (x, y), (other_x, other_y) = one.centre, other.centre
    across = 2 * abs(x - other_x) < one.width + other.width - 1
    return across and 2 * abs(y - other_y) < one.height + other.height - 1


def _links(rows: Sequence[Box], standing: Standing) -> Iterator[Rect]:
    fill, line = _colours(standing)
    for x, y, width, height in rows:
        yield Rect(x + height / 2, y + height / 2 - 4, width - height, 8, fill, line, 2)


def _figure(mark: MarkedMove, plate: Piece) -> Text:
    scale, (_, ink) = plate.scale, _colours(mark.standing)
    x = plate.x + (0 if mark.standing == "other" else scale * (_SIGN / 2 - 1))
    figure = f"{mark.ranked.win_chance:.0%}"
    return Text(x, plate.y + 1, figure, 20 * scale, ink, bold=True, fit=(_FIGURE - 4) * scale)


def _colours(standing: Standing) -> tuple[str, str]:
    return (_WHITE, OUTLINE) if standing == "other" else (LIGHT.good, _WHITE)


@cache
def _plate(standing: Standing, with_figure: bool) -> Sprite:
    middle, (fill, line) = _HEIGHT / 2, _colours(standing)
    width = _HEIGHT + (_FIGURE - _SIGN * (standing == "other") if with_figure else 0)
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
