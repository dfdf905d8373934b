"""The garden at night, round the house and in its gaps."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator

from ghostwidgets.drawing.art.pen import (
    SHADOW,
    dot,
    inked,
    mixed,
    placed,
    shade,
    shaded,
    slab,
    tint,
)
from ghostwidgets.drawing.shapes import Box, Ellipse, Path, Point, Rect, Shape
from ghostwidgets.drawing.theme import DARK, OUTLINE, Theme
from ghostwidgets.treasure.art.house.grid import Grid, around, overlap, path_data
from ghostwidgets.treasure.art.house.signs import inner_floor, sign_of
from ghostwidgets.treasure.model.floorplan import OUTSIDE

_CROWN = (
    "M 24 24 Q 34 2 54 12 Q 76 4 81 28 Q 100 40 88 58 Q 94 82 69 83 Q 54 100 38 85 "
    "Q 12 88 14 64 Q -2 42 24 24 Z"
)
_CROWN_SHADE = "M 81 28 Q 100 40 88 58 Q 94 82 69 83 Q 54 100 38 85 Q 12 88 14 64 Q 70 84 81 28 Z"


def _bush(colour: str, berry: str) -> tuple[Shape, ...]:
    return (
        shaded(_CROWN, colour, _CROWN_SHADE),
        Path("M 26 40 Q 30 28 42 28 M 52 24 Q 62 20 67 30", None, tint(colour, 0.3), 4),
        *(dot(x, y, 4, berry) for x, y in ((38, 54), (60, 44), (58, 66))),
    )


_PUMPKIN: tuple[Shape, ...] = (
    Ellipse(50, 84, 36, 8, SHADOW),
    inked("M 45 34 L 47 19 L 58 16 L 55 34 Z", "#5d9b53", 3.5),
    Ellipse(50, 58, 37, 28, "#ee7d3c", OUTLINE, 4),
    Ellipse(50, 58, 18, 26, "#f79452"),
    inked("M 30 54 L 37 43 L 44 54 Z M 56 54 L 63 43 L 70 54 Z", "#fff3bf", 2.5),
    inked("M 30 63 L 42 66 L 50 62 L 58 66 L 70 63 Q 50 88 30 63 Z", "#fff3bf", 2.5),
)
_HEADSTONE: tuple[Shape, ...] = (
    Ellipse(50, 84, 36, 9, SHADOW),
    shaded(
        "M 26 84 L 24 40 C 24 6 74 6 76 40 L 76 84 Z",
        "#b4aed0",
        "M 62 18 Q 75 24 76 40 L 76 84 L 65 84 Z",
    ),
    Path("M 52 28 C 32 28 32 54 54 52 Q 42 42 52 28 Z", "#736a99"),
    Path("M 37 62 L 57 62 M 37 71 L 51 71", None, "#736a99", 3.5),
    inked("M 16 86 L 18 73 L 25 80 L 30 71 L 35 86 Z", "#5fb58a", 3),
)
_TOADSTOOLS: tuple[Shape, ...] = (
    Ellipse(50, 82, 34, 7, SHADOW),
    slab(34, 48, 16, 34, "#efe6f5", 7, 3.5),
    slab(66, 64, 10, 18, "#efe6f5", 5, 3.5),
    inked("M 14 54 C 16 14 68 14 70 54 Q 42 62 14 54 Z", "#b66ad6", 4),
    inked("M 56 68 C 57 46 85 46 86 68 Q 71 72 56 68 Z", "#b66ad6", 3.5),
    *(
        dot(x, y, size, "#f5e3ff")
        for x, y, size in ((32, 42, 5), (50, 37, 4), (58, 49, 3), (71, 60, 3))
    ),
)
_BUSHES = (_bush("#3f9d84", "#bff5e1"), _bush("#6f62bd", "#ffc4d4"))
_ORNAMENTS = (_PUMPKIN, _HEADSTONE, _BUSHES[0], _TOADSTOOLS, _BUSHES[1])


def garden_shapes(grid: Grid, area: Box, theme: Theme) -> Iterator[Shape]:
    lawn = "#1d4450" if theme is DARK else "#35707a"
    luck = random.Random(0)
    yield Rect(*area, lawn, OUTLINE, 3, 18)
    blades = (
        [(x - 4, y - 3), (x - 2, y + 2), (x, y - 5), (x + 2, y + 2), (x + 4, y - 3)]
        for x, y in _scattered(area.grown(-8), 34, luck)
        if grid.cell_at((x, y)) not in grid.places
    )
    yield Path(path_data(blades), None, tint(lawn, 0.16), 1.5)

    yield from _hedge(area, lawn)

    size = 62 * min(max(grid.scale, 0.6), 1)
    ornaments = itertools.cycle(_ORNAMENTS)
    built = grid.bounds()
    for spot in _scattered(area.grown(-size * 0.6), size * 1.7, luck):
        if not overlap(around(spot, size, size), built) and luck.random() < 0.6:
            yield placed(luck.choice(_ORNAMENTS), *spot, size)
    gaps = [cell for cell in itertools.product(grid.columns, grid.rows) if cell not in grid.places]
    for cell in gaps if len(gaps) <= 12 else luck.sample(gaps, min(12 + len(gaps) // 6, 40)):
        yield placed(next(ornaments), *grid.box(cell).centre, 60 * min(grid.scale, 1.4))
    yield from _terrace(grid, lawn, luck)
    if plate := sign_of(grid, OUTSIDE).name:
        size = min((inner_floor(grid, OUTSIDE).width - plate.width) / 2 + 3, 40)
        for x in (plate.x - size / 2, plate.x + plate.width + size / 2) if size > 24 else ():
            yield placed(_PUMPKIN, x, plate.centre[1] - 2, size)


def _hedge(area: Box, lawn: str) -> Iterator[Shape]:
    """A row of round bushes along the edge, each one a dot of a very thick pen."""
    x, y, width, height = area.grown(-11)
    across, down = round(width / 17), round(height / 17)
    spots = [
        (x + width * step / across, y + side) for step in range(across + 1) for side in (0, height)
    ]
    spots += [
        (x + side, y + height * step / down) for step in range(1, down) for side in (0, width)
    ]
    leaf = mixed(lawn, "#3fae86", 0.55)
    for colour, size, lift in (
        (OUTLINE, 22, 0),
        (shade(leaf), 18, 0),
        (leaf, 13, 2),
        (tint(leaf, 0.3), 3.5, 4),
    ):
        dots = ([(x - lift, y - lift), (x - lift + 0.5, y - lift)] for x, y in spots)
        yield Path(path_data(dots), None, colour, size)


def _terrace(grid: Grid, lawn: str, luck: random.Random) -> Iterator[Shape]:
    """Flagstones, where the hunters wait."""
    tiles = list(grid.tiles(OUTSIDE))
    if len(tiles) < len(grid.cells[OUTSIDE]):  # The cells are too small for stones of their own.
        yield from (Rect(*box, tint(lawn, 0.18)) for box in grid.cover(OUTSIDE))
    for x, y, width, height in tiles:
        split = luck.uniform(0.38, 0.62)
        for top, left, share in (
            (0, 0, split),
            (0, split, 1 - split),
            (0.5, 0, 1 - split),
            (0.5, 1 - split, split),
        ):
            stone = Box(x + left * width, y + top * height, share * width, height / 2)
            colour = tint(lawn, luck.uniform(0.2, 0.3))
            yield Rect(
                *stone.grown(-1.8 * grid.scale),
                colour,
                shade(lawn, 0.15),
                1.5 * grid.scale,
                8 * grid.scale,
            )


def _scattered(area: Box, spacing: float, luck: random.Random) -> Iterator[Point]:
    columns, rows = max(1, int(area.width / spacing)), max(1, int(area.height / spacing))
    for column, row in itertools.product(range(columns), range(rows)):
        yield (
            area.x + (column + luck.uniform(0.2, 0.8)) * area.width / columns,
            area.y + (row + luck.uniform(0.2, 0.8)) * area.height / rows,
        )
