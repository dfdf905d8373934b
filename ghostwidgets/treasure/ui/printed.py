"""A house on paper: its board, and its ghost cards."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from ghostwidgets.core.showing.printouts import export_printout
from ghostwidgets.core.storage.files import FilePath
from ghostwidgets.drawing.printing import board_sheets, card_sheets
from ghostwidgets.drawing.scene import Scene, Sprite
from ghostwidgets.drawing.shapes import Ellipse, Group, Rect, Shape
from ghostwidgets.drawing.theme import LIGHT, OUTLINE
from ghostwidgets.treasure.art import cards, jewels, spooks
from ghostwidgets.treasure.art.house.building import house_shapes
from ghostwidgets.treasure.art.house.grid import Grid
from ghostwidgets.treasure.art.house.signs import sign_of
from ghostwidgets.treasure.art.slots import slots_in
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.model.moves import card_names
from ghostwidgets.treasure.model.options import TreasureOptions, read_options, setup_for
from ghostwidgets.treasure.ui.board import grid_of
from ghostwidgets.treasure.ui.layout import WIDE
from ghostwidgets.treasure.ui.sidebar import card_art

_USUAL_MILLIMETRES = 0.4
"""For each pixel of the usual house. That makes a square 28 mm wide, which holds a pawn."""
_START_SIZE = 46


def export_house(house: House, path: FilePath, passage_rolls: object) -> None:
    options = read_options(
        {"house": house, "passage_rolls": passage_rolls, "advanced": True, "hauntings_to_lose": 1}
    )
    grid = grid_of(house, WIDE.house, passage_rolls=options.passage_rolls)
    board = _board(house, grid)
    faces = [card_art(grid, name) for name in _ghost_deck(options)]
    sheets = chain(
        board_sheets(board, _USUAL_MILLIMETRES / min(1, grid.scale)),
        card_sheets(faces, cards.card_back(), cards.NIGHT),
    )
    export_printout(path, house.name, Scene(board, description=house.name), sheets)


def _ghost_deck(options: TreasureOptions) -> list[str]:
    """Every card's name, those of the advanced game included."""
    setup, house = setup_for(options), options.house
    return [name for card, name in card_names(house).items() for _ in range(setup.deck[card])]


def _board(house: House, grid: Grid) -> Sprite:
    garden = WIDE.garden
    width, height = garden.width + 2 * garden.x, garden.height + 2 * garden.y
    shapes = [Rect(0, 0, width, height, LIGHT.page), *house_shapes(grid, garden, LIGHT)]
    for room in house.rooms:
        shapes += _start_spots(house, grid, room)
    return Sprite(f"printed board/{grid.key}", width, height, tuple(shapes))


def _start_spots(house: House, grid: Grid, room: str) -> Iterator[Shape]:
    """Where a jewel and a ghost begin. They are pale, so that an empty spot looks empty."""
    arts = [jewels.jewel()] * (room in house.jewels) + [spooks.ghost(1)] * (room in house.ghosts)
    if not arts:
        return
    size, spots = slots_in(sign_of(grid, room).stage, len(arts), _START_SIZE)
    for art, (x, y) in zip(arts, spots, strict=False):
        scale, radius = 0.75 * size / art.width, size / 2
        yield Ellipse(x, y, radius, radius, "#ffffff")
        yield Group(art.shapes, x - art.width * scale / 2, y - art.height * scale / 2, scale)
        yield Ellipse(x, y, radius, radius, "#ffffff90", f"{OUTLINE}80", 1.5)
