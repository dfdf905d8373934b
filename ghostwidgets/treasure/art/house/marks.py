"""What is laid over the house: the gloom of a haunted room, reach, warnings and odds."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache

from ghostwidgets.drawing.art.pen import AMBER, RED, WHITE, figure, inked, placed, slab
from ghostwidgets.drawing.scene import Piece, Sprite
from ghostwidgets.drawing.shapes import Box, Group, Path, Rect, Shape, Text
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.treasure.art.house.building import (
    door_shapes,
    floor_data,
    trail_shapes,
    wall_shapes,
)
from ghostwidgets.treasure.art.house.grid import Grid, path_data
from ghostwidgets.treasure.art.house.signs import PLATE_HEIGHT, Sign, inner_floor, sign_shapes
from ghostwidgets.treasure.art.spooks import HAUNTING, WRAITH, cobweb, ghost_shapes

ODDS_WIDTH = 70
_BARE_ODDS_WIDTH = 46
"""Without its picture."""


def _over(grid: Grid, place: str | None, key: str, shapes: Iterable[Shape]) -> Piece:
    """Shapes in the grid's own coordinates, cut out round one place or the whole plan."""
    box = grid.bounds(place).grown(12.5 * grid.trim)
    moved = Group(tuple(shapes), -box.x, -box.y)
    art = Sprite(f"{grid.key}/{key}", box.width, box.height, (moved,))
    return Piece(art, *box.centre)


@lru_cache(maxsize=256)
def gloom(grid: Grid, room: str) -> Piece:
    x, y, width, height = inner_floor(grid, room).grown(4 * grid.trim)
    web = min(44 * grid.trim, width / 3, height / 3)
    shapes = [
        Path(floor_data(grid, room), "#330f5cd0"),
        cobweb(x + width, y, web, 90, "#e9d5ffb0"),
        cobweb(x, y + height, web, 270, "#e9d5ffb0"),
        *wall_shapes(grid, path_data(grid.border(room))),
        *door_shapes(grid, grid.doors_of(room)),
        *sign_shapes(grid, room),
    ]
    return _over(grid, room, f"gloom/{room}", shapes)


@lru_cache(maxsize=1024)
def reach(grid: Grid, place: str, loses: bool) -> Piece:
    """A bright frame round a place where the hunter may stop."""
    colour = RED if loses else AMBER
    if place.isdigit():
        # Squares of one size share a sprite.
        box = grid.floors[place]
        width, height = round(box.width, 1), round(box.height, 1)
        ring = Box(0, 0, width, height).grown(-min(7 * grid.trim + 2, 11 * grid.scale))
        shapes = [
            Rect(*ring, fill, stroke, line * grid.trim, 12 * grid.scale)
            for fill, stroke, line in ((None, OUTLINE, 9), (None, colour, 6))
        ]
        key = f"{grid.key}/reach/{width}x{height}/{loses}"
        return Piece(Sprite(key, width, height, tuple(shapes)), *box.centre)
    frame = path_data(grid.border(place, 5 * grid.trim))
    return _over(
        grid,
        place,
        f"reach/{place}/{loses}",
        [
            Path(frame, None, OUTLINE, 10 * grid.trim),
            Path(frame, None, colour, 7 * grid.trim),
            *door_shapes(grid, grid.doors_of(place)),
            *sign_shapes(grid, place),
        ],
    )


@lru_cache(maxsize=16)
def trails(grid: Grid) -> tuple[Piece, ...]:
    """The passages' trails once more, since gloom and frames would break them up."""
    if not grid.passages:
        return ()
    return (_over(grid, None, "trails", trail_shapes(grid)),)


@cache
def warning() -> Sprite:
    sign = "M 44 12 Q 50 3 56 12 L 91 77 Q 95 88 84 88 L 16 88 Q 5 88 9 77 Z"
    shapes: list[Shape] = [
        Path(sign, None, WHITE, 12),
        inked(sign, RED, 4),
        Text(50, 57, "!", 62, WHITE, bold=True),
    ]
    return figure("warning", shapes)


@cache
def _odds_plate(haunts: bool, width: int) -> Sprite:
    height = PLATE_HEIGHT + 4
    shapes: list[Shape] = [slab(1, 1, width - 2, height - 2, "#ffd3f1" if haunts else OUTLINE, 9)]
    if width >= ODDS_WIDTH:
        shapes.append(
            placed(HAUNTING if haunts else ghost_shapes(), width / 2 - 20, height / 2, 22)
        )
    return Sprite(f"odds/{haunts}/{width}", width, height, tuple(shapes))


@lru_cache(maxsize=1024)
def odds_tag(sign: Sign, haunts: bool) -> tuple[Piece, Text]:
    """The plate for a room's chance of a ghost or a haunting, and its text, still empty."""
    strip = sign.odds
    width = ODDS_WIDTH if strip.width > 60 else _BARE_ODDS_WIDTH
    if sign.name and sign.name.width + width > strip.width:
        width = max(width, round(strip.width))  # There is no room for both: cover the name.
    scale = round(min(1, strip.width / width, strip.height / PLATE_HEIGHT), 3)
    x, y = round(strip.x + strip.width - width * scale / 2, 1), round(strip.centre[1], 1)
    shift = 12 * scale if width >= ODDS_WIDTH else 0
    text = Text(
        x + shift, y, "", 18 * scale, WRAITH if haunts else WHITE, bold=True, fit=36 * scale
    )
    return Piece(_odds_plate(haunts, width), x, y, scale), text
