"""The end of a passage: a hatch that names the other room, and the dice that open it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cache

from ghostwidgets.drawing.art.pen import CREAM, WHITE, figure, inked, placed, shade, slab
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Box, Path, Rect, Shape, Text
from ghostwidgets.treasure.art.dice import pips

# One for each passage. None is the blue or the green of a door, or the amber of a place in reach.
COLOURS = (
    *("#35e0e0", "#ff7ad9", "#d4f542", "#ff7a33", "#b79bff", "#ffffff"),
    *("#ff5c6c", "#8fffc0", "#fff07a", "#c98f5a", "#a9d4ff", "#b9b9c4"),
)
_ARCH = "M 8 94 L 8 48 C 8 -8 92 -8 92 48 L 92 94 Z"
_OPENING = "M 21 94 L 21 49 C 21 9 79 9 79 49 L 79 94 Z"


def hatch_shapes(colour: str, leads_to: str, shut: bool = False) -> list[Shape]:
    """Stairs under an arch, or a wooden door, on the square from (0, 0) to (100, 100)."""
    shapes: list[Shape] = [Path(_ARCH, None, WHITE, 11), inked(_ARCH, colour, 5)]
    if shut:
        shapes += [
            inked(_OPENING, "#8a5a36", 4),
            Path("M 40 24 L 40 92 M 60 24 L 60 92", None, "#6b4226", 3),
            slab(13, 72, 74, 13, "#dcd8ea", 3, 4),
        ]
    else:
        shapes.append(inked(_OPENING, "#1b1230", 4))
        for step in range(3):
            half, tone = 27 - 6 * step, shade(colour, 0.08 + 0.24 * step)
            shapes.append(Rect(50 - half, 85 - 8.5 * step, 2 * half, 6.5, tone, radius=1.5))
    return [*shapes, Text(50, 46, leads_to, 44, WHITE, bold=True, fit=44)]


@cache
def shut_hatch(colour: str, leads_to: str) -> Sprite:
    return figure(f"hatch/{colour}/{leads_to}", hatch_shapes(colour, leads_to, shut=True))


def opening_rolls(box: Box, rolls: Sequence[int]) -> Iterator[Shape]:
    """A die for each roll that opens the passages."""
    across = math.ceil(math.sqrt(len(rolls)))
    rows = [rolls[first : first + across] for first in range(0, len(rolls), across)]
    (x, y), size = box.centre, box.width * min(0.7, 1 / across)
    for down, row in enumerate(rows):
        for index, roll in enumerate(row):
            die = [slab(5, 5, 90, 90, CREAM, 18, 7), *pips(roll, 50, 50, 24)]
            right, below = index - (len(row) - 1) / 2, down - (len(rows) - 1) / 2
            yield placed(die, x + right * size, y + below * size, size)
