"""The frames, buttons and empty sockets beside the house."""

from __future__ import annotations

from functools import cache

from ghostwidgets.drawing.art.pen import AMBER, CREAM, SHINE, mixed, placed, shade
from ghostwidgets.drawing.scene import Piece, Sprite
from ghostwidgets.drawing.shapes import Box, Group, Path, Point, Rect, Shape, Text
from ghostwidgets.drawing.theme import OUTLINE, Theme
from ghostwidgets.treasure.art.jewels import CUT
from ghostwidgets.treasure.art.spooks import CLOAK
from ghostwidgets.treasure.art.words import size_for


def frame(box: Box, theme: Theme) -> Rect:
    return Rect(*box, theme.panel, theme.edge, 2, 14)


def _hollow(theme: Theme) -> str:
    return mixed(theme.panel, theme.edge, 0.4)


def well(box: Box, theme: Theme) -> Rect:
    """Where a die or a card will lie."""
    return Rect(*box, _hollow(theme), theme.edge, 2, 12)


def jewel_socket(at: Point, size: float, label: str, theme: Theme) -> Group:
    number = Text(50, 46, label, 52, theme.faint, bold=True, fit=56)
    return placed([Path(CUT, _hollow(theme), theme.edge, 5), number], *at, size)


def haunting_socket(at: Point, size: float, is_last: bool, theme: Theme) -> Group:
    shapes: list[Shape] = [Path(CLOAK, _hollow(theme), theme.danger if is_last else theme.edge, 4)]
    if is_last:
        shapes.append(Text(50, 52, "!", 56, theme.danger, bold=True))
    return placed(shapes, *at, size * 0.92)


def button(box: Box, label: str = "", plain: bool = False) -> Piece:
    """A raised tile with its label at the foot. It is amber, unless it is the `plain` choice."""
    return Piece(_button(box.width, box.height, label, plain), *box.centre)


@cache
def _button(width: float, height: float, label: str, plain: bool) -> Sprite:
    colour, size = CREAM if plain else AMBER, size_for(label, width - 14, 20)
    shapes: list[Shape] = [
        Rect(2, 2, width - 4, height - 4, shade(colour, 0.3), radius=13),
        Rect(2, 2, width - 4, height - 10, colour, radius=13),
        Path("M 8 20 Q 8 8 20 8", None, SHINE, 3),
        Rect(2, 2, width - 4, height - 4, None, OUTLINE, 3, 13),
        Text(
            width / 2,
            height - min(22, height / 4.4),
            label,
            size,
            OUTLINE,
            bold=True,
            fit=width - 14,
        ),
    ]
    return Sprite(f"button/{width}x{height}/{label}/{plain}", width, height, tuple(shapes))


@cache
def spotlight(box: Box, theme: Theme) -> Piece:
    """Round the hunter whose turn it is."""
    tile = Rect(1.5, 1.5, box.width - 3, box.height - 3, None, theme.ink, 3, 14)
    key = f"spotlight/{box.width}x{box.height}/{theme.name}"
    return Piece(Sprite(key, box.width, box.height, (tile,)), *box.centre)
