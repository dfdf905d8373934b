"""All that stays the same through a game: the backdrop, and where things go on it."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ghostwidgets.drawing.scene import Piece, Sprite
from ghostwidgets.drawing.shapes import Box, Group, Point, Rect, Shape, Text
from ghostwidgets.drawing.theme import Theme
from ghostwidgets.treasure.art import cards, hunters, panels
from ghostwidgets.treasure.art.dice import DIE
from ghostwidgets.treasure.art.grid import Grid, around
from ghostwidgets.treasure.art.house import house_shapes
from ghostwidgets.treasure.art.signs import sign_of
from ghostwidgets.treasure.model.floorplan import OUTSIDE, described
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.ui.layout import BoardLayout, below, columns
from ghostwidgets.treasure.ui.slots import slots_in

PORTRAIT = 62

grid_of = lru_cache(maxsize=16)(Grid)


class Board:
    def __init__(self, rules: TreasureRules, layout: BoardLayout, theme: Theme) -> None:
        self.rules, self.layout, self.theme = rules, layout, theme
        house, options = rules.house, rules.options
        self.grid = grid = grid_of(house, layout.house)
        self.signs = {place: sign_of(grid, place) for place in (*house.rooms, OUTSIDE)}
        self.names = {place: _name(house, grid, place) for place in house.places}
        self._doors = {frozenset(door.places): door.at for door in grid.doors}

        self.numbered: bool = options["numbered_jewels"]
        self.jewels = len(house.jewels)
        self.hauntings: int = options["hauntings_to_lose"]
        self.jewel_track = slots_in(below(layout.jewels, 34), self.jewels, 48, spare=False)
        self.haunting_track = slots_in(below(layout.hauntings, 34), self.hauntings, 52, spare=False)
        self.team = columns(below(layout.team, 58), rules.setup.hunters)
        self.die, self.deck, self.card = columns(below(layout.turn, 6), 3)

        key = f"{grid.key}/{theme.name}/{self.hauntings}/{self.numbered}/{len(self.team)}"
        self.backdrop = Sprite(f"board/{key}", layout.width, layout.height, tuple(self._shapes()))

    def _shapes(self) -> Iterator[Shape]:
        layout, theme = self.layout, self.theme
        yield Rect(0, 0, layout.width, layout.height, theme.page)
        yield from house_shapes(self.grid, layout.garden, theme)
        for box in (layout.team, layout.turn, layout.action, layout.jewels, layout.hauntings):
            yield panels.frame(box, theme)
        yield panels.frame(layout.lock, theme)
        for index, tile in enumerate(self.team):
            (x, y), pack = team_spots(tile)
            art, half = hunters.hunter(index), PORTRAIT / 2
            yield Group(art.shapes, x - half, y - half, PORTRAIT / art.width)
            yield hunters.backpack(pack, 38)
        yield panels.well(around(on_tile(self.die), DIE - 10, DIE - 10), theme)
        for tile in (self.deck, self.card):
            yield panels.well(around(on_tile(tile), cards.WIDTH - 8, cards.HEIGHT - 8), theme)
        yield caption(self.card, "Last card", theme.faint)
        yield heading(layout.jewels, "Jewels out", theme)
        yield heading(layout.hauntings, "Hauntings", theme)
        size, spots = self.jewel_track
        for number, spot in enumerate(spots[: self.jewels], 1):
            yield panels.jewel_socket(spot, size, str(number) * self.numbered, theme)
        size, spots = self.haunting_track
        for number, spot in enumerate(spots[: self.hauntings], 1):
            yield panels.haunting_socket(spot, size, number == self.hauntings, theme)

    def middle(self, place: str) -> Point:
        return (self.signs[place].stage if place in self.signs else self.grid.floors[place]).centre

    def route(self, places: Sequence[str], start: Point, end: Point) -> tuple[Point, ...]:
        """The points of a walk, which passes through the doors and not the walls."""
        points = [start]
        for here, there in itertools.pairwise(places):
            goal = end if there == places[-1] else self.middle(there)
            if door := self._doors.get(frozenset((here, there))):
                points += [*self.grid.bends(here, points[-1], door), door]
                points += self.grid.bends(there, door, goal)
            points.append(goal)
        return tuple((round(x), round(y)) for x, y in points)


board_of = lru_cache(maxsize=32)(Board)


def _name(house: House, grid: Grid, place: str) -> str:
    if place in house.rooms:
        return f"Room {place}, {grid.decors[place].name}"
    return "Outside" if place == OUTSIDE else described(place).capitalize()


def heading(panel: Box, words: str, theme: Theme) -> Text:
    return Text(panel.x + 14, panel.y + 21, words, 20, theme.ink, "left", True, panel.width - 28)


def team_spots(tile: Box) -> tuple[Point, Point]:
    """Of a hunter's portrait, and of its backpack."""
    return (tile.centre[0], tile.y + 34), (tile.centre[0], tile.y + 84)


def on_tile(tile: Box) -> Point:
    """Where a die or a card lies, above its caption."""
    return tile.centre[0], tile.y + 60


def caption(tile: Box, words: str, colour: str) -> Text:
    x, y = tile.centre[0], tile.y + tile.height - 20
    return Text(x, y, words, 18, colour, bold=True, fit=tile.width - 8)


def sized(art: Sprite, at: Point, size: float, name: str = "") -> Piece:
    return Piece(art, round(at[0], 1), round(at[1], 1), round(size / art.width, 3), id=name)
