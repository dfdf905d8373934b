"""Tags on the canvas for rated moves. They differ in their sign as well as their colour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple, Protocol

from ghostwidgets.analysis.advice.answers import RankedMove
from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.wording.phrases import joined, percent, phrase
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
_TIPS = {
    # Translators: {move} is a short label for a move, and {chance} a percentage.
    "best": phrase("Hint: {move} wins {chance}, the best move."),
    "tied": phrase("Hint: {move} wins {chance}, about as good as the best."),
    "other": phrase("Hint: {move} wins {chance}, not the best."),
}


class Mark(Protocol):
    @property
    def figure(self) -> str: ...
    @property
    def tip(self) -> str: ...
    @property
    def standing(self) -> Standing: ...
    @property
    def targets(self) -> tuple[str, ...]: ...


class MarkedMove(NamedTuple):
    """A hint's mark."""

    ranked: RankedMove
    label: str
    standing: Standing
    targets: tuple[str, ...]

    @property
    def figure(self) -> str:
        return percent(self.ranked.win_chance)

    @property
    def tip(self) -> str:
        return _TIPS[self.standing].filled(move=self.label, chance=self.figure)


def marked(
    scene: Scene, marks: Sequence[Mark], language: Language, colour: str = LIGHT.good
) -> Scene:
    """A move's first target gets its figure, and a line joins that to the others in its row.

    A move that would cover an earlier tag stands above it, or else is left to the tips, as are all
    but the first few.
    """
    boxes = {
        target.id: target.box._replace(height=target.box.height * (1 - target.lettered))
        for target in scene.targets
    }
    tips: dict[str, list[str]] = {}
    earlier = [each for each in scene.items if isinstance(each, Piece) and _is_plate(each)]
    taken = [row for plate in earlier for row in _rows([plate])]
    levels = _LEVELS + bool(earlier)
    items: list[Piece | Shape] = []
    for rank, mark in enumerate(marks):
        ids = [id_ for id_ in mark.targets if id_ in boxes]
        for id_ in ids:
            tips.setdefault(id_, []).append(mark.tip)
        for level in range(levels if ids and rank < _TAGGED else 0):
            plates = [
                _placed(_plate(mark.standing, colour, id_ == ids[0]), boxes[id_], level)
                for id_ in ids
            ]
            rows = _rows(plates)
            if not any(_overlap(row, other) for row in rows for other in taken):
                taken += rows
                items += [
                    *_links(rows, mark.standing, colour),
                    *plates,
                    _figure(language.say(mark.figure), mark.standing, colour, plates[0]),
                ]
                break
    targets = (
        replace(target, tip=joined([target.tip, *tips[target.id][:_TIPS_A_TARGET]], "\n"))
        if target.id in tips
        else target
        for target in scene.targets
    )
    return replace(scene, items=(*scene.items, *items), targets=tuple(targets))


def _is_plate(piece: Piece) -> bool:
    return piece.sprite.key.startswith("hint/")


def _placed(plate: Sprite, box: Box, level: int) -> Piece:
    """At the foot of the box, and no wider than it if the figure can still be read."""
    scale = round(max(0.75, min(1, box.width / (_HEIGHT + _FIGURE))), 2)
    y = box.y + box.height - _HEIGHT * scale * (level + 0.5)
    return Piece(plate, box.centre[0], y, scale)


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


def _links(rows: Sequence[Box], standing: Standing, colour: str) -> Iterator[Rect]:
    fill, line = _colours(standing, colour)
    for x, y, width, height in rows:
        yield Rect(x + height / 2, y + height / 2 - 4, width - height, 8, fill, line, 2)


def _figure(figure: str, standing: Standing, colour: str, plate: Piece) -> Text:
    scale, (_, ink) = plate.scale, _colours(standing, colour)
    x = plate.x + (0 if standing == "other" else scale * (_SIGN / 2 - 1))
    return Text(x, plate.y + 1, figure, 20 * scale, ink, bold=True, fit=(_FIGURE - 4) * scale)


def _colours(standing: Standing, colour: str) -> tuple[str, str]:
    """The fill, and that of the rim and the figure."""
    return (_WHITE, colour) if standing == "other" else (colour, _WHITE)


@cache
def _plate(standing: Standing, colour: str, with_figure: bool) -> Sprite:
    middle, (fill, line) = _HEIGHT / 2, _colours(standing, colour)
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
    return Sprite(f"hint/{standing}/{colour}/{with_figure}", width, _HEIGHT, tuple(shapes))
