"""Where a scene has words, so that marks that are added later can keep clear of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ghostwidgets.drawing.art.lettering import text_width
from ghostwidgets.drawing.scene import Piece, Scene, Sprite
from ghostwidgets.drawing.shapes import Box, Group, Shape, Text

_SHARE_LEFT_OF_X = {"left": 0, "center": 0.5, "right": 1}


def text_boxes(scene: Scene) -> list[Box]:
    """A box round each line of text. Text that is turned or mirrored is taken as upright."""
    return [*_in_sprite(scene.backdrop), *_among(scene.items)]


@lru_cache(maxsize=256)
def _in_sprite(sprite: Sprite) -> tuple[Box, ...]:
    return tuple(_among(sprite.shapes))


def _among(items: Iterable[Piece | Shape]) -> Iterator[Box]:
    for item in items:
        if isinstance(item, Text) and item.text:
            width = text_width(item.text, item.size, item.bold)
            width = min(width, item.fit or width)
            left = item.x - width * _SHARE_LEFT_OF_X[item.align]
            yield Box(left, item.y - item.size / 2, width, item.size)
        elif isinstance(item, Group):
            yield from _moved(_among(item.shapes), item.x, item.y, item.scale)
        elif isinstance(item, Piece):
            sprite, scale = item.sprite, item.scale
            left, top = item.x - sprite.width * scale / 2, item.y - sprite.height * scale / 2
            yield from _moved(_in_sprite(sprite), left, top, scale)


def _moved(boxes: Iterable[Box], x: float, y: float, scale: float) -> Iterator[Box]:
    for box in boxes:
        yield Box(x + box.x * scale, y + box.y * scale, box.width * scale, box.height * scale)
