"""A heat map of hauntings on the house."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ghostwidgets.drawing.art.pen import WHITE, mixed
from ghostwidgets.drawing.scene import Scene, Sprite
from ghostwidgets.drawing.shapes import Box, Path, Rect, Shape, Text
from ghostwidgets.drawing.theme import OUTLINE, Theme
from ghostwidgets.treasure.art.house.building import floor_data, house_shapes
from ghostwidgets.treasure.art.house.signs import sign_of
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.ui.board import grid_of
from ghostwidgets.treasure.ui.layout import WIDE
from ghostwidgets.treasure.ui.wording import percent

_TITLE = "Share of games in which each room is haunted"
_COLD, _WARM, _HOT = "#fff6dc", "#f58a7a", "#4d1263"
_LEGEND_STEPS = 10


def heat_map(
    house: House, passage_rolls: tuple[int, ...], shares: Sequence[float], theme: Theme
) -> Scene:
    grid, garden = grid_of(house, WIDE.house, passage_rolls=passage_rolls), WIDE.garden
    by_room = dict(zip(house.rooms, map(float, shares), strict=False))
    top = max(*by_room.values(), 0.01)
    width, height = garden.width + 2 * garden.x, WIDE.height + 52

    floors: list[Shape] = []
    for room, share in by_room.items():
        stage = sign_of(grid, room).stage
        ink = WHITE if share / top > 0.62 else OUTLINE
        size = min(46, stage.height * 0.8, stage.width * 0.42)
        floors.append(Path(floor_data(grid, room), _heat(share / top)))
        floors.append(Text(*stage.centre, percent(share), size, ink, bold=True, fit=stage.width))
    shapes = [
        Rect(0, 0, width, height, theme.page),
        *house_shapes(grid, garden, theme, floors),
        *_legend(Box(garden.x + 12, WIDE.height, garden.width - 24, 44), top, theme),
    ]
    key = f"heat/{grid.key}/{theme.name}/{','.join(map(repr, by_room.values()))}"
    figures = ", ".join(f"{room} {percent(share)}" for room, share in by_room.items())
    return Scene(Sprite(key, width, height, tuple(shapes)), description=f"{_TITLE}: {figures}.")


def _heat(level: float) -> str:
    return mixed(_COLD, _WARM, level * 2) if level < 0.5 else mixed(_WARM, _HOT, level * 2 - 1)


def _legend(box: Box, top: float, theme: Theme) -> Iterator[Shape]:
    y, step = box.centre[1], 22
    right = box.x + box.width - 64
    left = right - step * _LEGEND_STEPS
    yield Text(box.x, y, _TITLE, 22, theme.ink, "left", bold=True)
    yield Text(left - 8, y, "0%", 18, theme.ink, "right")
    yield Text(right + 8, y, percent(top), 18, theme.ink, "left")
    for index in range(_LEGEND_STEPS):
        yield Rect(left + index * step, y - 11, step + 1, 22, _heat(index / (_LEGEND_STEPS - 1)))
    yield Rect(left, y - 11, right - left + 1, 22, None, theme.faint, 2, 2)
