"""The movement die and the battle dice."""

from __future__ import annotations

from functools import cache

from ghostwidgets.drawing.art.pen import CREAM, SHINE, dot, figure, placed, shade
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Path, Rect, Shape, Text
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.treasure.art.spooks import HAUNTING, ghost_shapes

DIE = 84
_BATTLE = "#4fc9bd"
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))


def _cube(colour: str) -> list[Shape]:
    return [
        Rect(4, 4, 92, 92, shade(colour, 0.28), radius=20),
        Rect(4, 4, 88, 84, colour, radius=19),
        Path("M 12 28 Q 12 12 28 12", None, SHINE, 4),
        Rect(4, 4, 92, 92, None, OUTLINE, 4, 20),
    ]


def pips(count: int, x: float, y: float, spacing: float) -> list[Shape]:
    spots = _CORNERS[: count - count % 2] + ((0, 0),) * (count % 2)
    radius = spacing * (0.6 if count == 1 else 0.38)
    return [
        dot(x + across * spacing, y + down * spacing, radius, OUTLINE) for across, down in spots
    ]


@cache
def movement_die(roll: int, has_ghost: bool) -> Sprite:
    face = pips(roll, 49, 47, 23)
    if has_ghost:
        face = [*pips(roll, 36, 36, 16), placed(ghost_shapes(), 73, 70, 42)]
    return figure(f"die/{roll}/{has_ghost}", [*_cube(CREAM), *face], DIE)


@cache
def waiting_die(battle: bool = False) -> Sprite:
    mark = Text(49, 47, "?", 62, OUTLINE, bold=True)
    return figure(f"die/waiting/{battle}", [*_cube(_BATTLE if battle else CREAM), mark], DIE)


@cache
def battle_die(face: str) -> Sprite:
    art = {"ghost": ghost_shapes(2), "haunting": HAUNTING, "blank": ()}[face]
    return figure(f"battle/{face}", [*_cube(_BATTLE), placed(art, 49, 47, 70)], DIE)
