"""All that stays the same through a game: the backdrop, and where things go on it."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ghostwidgets.drawing.scene import Piece, Sprite, Target
from ghostwidgets.drawing.shapes import Box, Group, Point, Rect, Shape, Text
from ghostwidgets.drawing.theme import Theme
from ghostwidgets.treasure.art import cards, hunters, jewels, panels, spooks
from ghostwidgets.treasure.art.dice import DIE
from ghostwidgets.treasure.art.house.building import house_shapes
from ghostwidgets.treasure.art.house.grid import Grid, around
from ghostwidgets.treasure.art.house.signs import sign_of
from ghostwidgets.treasure.art.house.trails import trail
from ghostwidgets.treasure.art.slots import Slots, slots_in
from ghostwidgets.treasure.model.floorplan import OUTSIDE, described
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.ui.layout import BoardLayout, columns

Part = Piece | Shape | Target
"""Something that a scene is put together from."""

_LEGS_OF_A_PASSAGE = 5

grid_of = lru_cache(maxsize=16)(Grid)


class TeamTile(NamedTuple):
    """Where the team's panel shows one hunter."""

    box: Box
    size: float
    portrait: Point
    pack: Point
    name_y: float


class Board:
    """One house under one set of options, laid out for one screen and theme."""

    def __init__(self, rules: TreasureRules, layout: BoardLayout, theme: Theme) -> None:
        self.rules, self.layout, self.theme = rules, layout, theme
        house, options = rules.house, rules.options
        self.grid = grid = grid_of(house, layout.house, layout.compact, options["passage_rolls"])
        self.signs = {place: sign_of(grid, place) for place in (*house.rooms, OUTSIDE)}
        self.names = {place: _name(house, grid, place) for place in house.places}
        self._doors = {frozenset(door.places): door.at for door in grid.doors}

        self.numbered: bool = options["numbered_jewels"]
        self.jewels = len(house.jewels)
        self.hauntings: int = options["hauntings_to_lose"]
        self.jewel_track = self._track(layout.jewels, self.jewels, 48)
        self.haunting_track = self._track(layout.hauntings, self.hauntings, 52)
        row = layout.team if layout.compact else layout.inside(layout.team, 56)
        tiles = columns(row, rules.setup.hunters)
        self.team = [_team_tile(tile, layout.compact) for tile in tiles]
        self.die, self.deck, self.card = columns(layout.inside(layout.turn, 6), 3)
        self.art_scale = 0.56 if layout.compact else 1
        """Of the movement die and the cards."""

        key = f"{grid.key}/{theme.name}/{self.hauntings}/{self.numbered}/{len(self.team)}"
        self.backdrop = Sprite(f"board/{key}", layout.width, layout.height, tuple(self._shapes()))

    def _track(self, panel: Box, count: int, largest: float) -> Slots:
        """A compact panel has one spot for all, beside the count."""
        if self.layout.compact:
            return Slots(34, ((panel.x + 23, panel.y + 20),) * count)
        return slots_in(self.layout.inside(panel, 34), count, largest, spare=False)

    def _shapes(self) -> Iterator[Shape]:
        layout, theme = self.layout, self.theme
        yield Rect(0, 0, layout.width, layout.height, theme.page)
        yield from house_shapes(self.grid, layout.garden, theme)
        for box in (layout.team, layout.turn, layout.action, layout.jewels, layout.hauntings):
            yield panels.frame(box, theme)
        yield panels.frame(layout.lock, theme)
        for index, tile in enumerate(self.team):
            yield _pasted(hunters.hunter(index), tile.portrait, tile.size)
            yield hunters.backpack(tile.pack, tile.size * 0.62)
        sizes = (DIE - 10, DIE - 10), *[(cards.WIDTH - 8, cards.HEIGHT - 8)] * 2
        for box, (width, height) in zip((self.die, self.deck, self.card), sizes, strict=True):
            well = around(on_tile(box), width * self.art_scale, height * self.art_scale)
            yield panels.well(well, theme)
        yield caption(self.card, "Last card", theme.faint)
        yield from self._compact_tracks() if layout.compact else self._empty_tracks()

    def _empty_tracks(self) -> Iterator[Shape]:
        yield from self.heading(self.layout.jewels, "Jewels out")
        yield from self.heading(self.layout.hauntings, "Hauntings")
        size, spots = self.jewel_track
        for number, spot in enumerate(spots[: self.jewels], 1):
            yield panels.jewel_socket(spot, size, str(number) * self.numbered, self.theme)
        size, spots = self.haunting_track
        for number, spot in enumerate(spots[: self.hauntings], 1):
            yield panels.haunting_socket(spot, size, number == self.hauntings, self.theme)

    def _compact_tracks(self) -> Iterator[Shape]:
        for panel, words, art, (size, spots) in (
            (self.layout.jewels, "Jewels out", jewels.jewel(), self.jewel_track),
            (self.layout.hauntings, "Hauntings", spooks.haunting(), self.haunting_track),
        ):
            yield _pasted(art, spots[0], size)
            yield caption(panel.grown(-2), words, self.theme.faint)

    def heading(self, panel: Box, words: str) -> Iterator[Text]:
        """Nothing, if the layout is compact."""
        if not self.layout.compact:
            ink, fit = self.theme.ink, panel.width - 28
            yield Text(panel.x + 14, panel.y + 21, words, 20, ink, "left", True, fit)

    def middle(self, place: str) -> Point:
        return (self.signs[place].stage if place in self.signs else self.grid.floors[place]).centre

    def route(self, places: Sequence[str], start: Point, end: Point) -> tuple[Point, ...]:
        """The points of a walk, which passes through the doors and hatches, and not the walls."""
        points = [start]
        for here, there in itertools.pairwise(places):
            goal = end if there == places[-1] else self.middle(there)
            if door := self._doors.get(frozenset((here, there))):
                points += [*self.grid.bends(here, points[-1], door), door]
                points += self.grid.bends(there, door, goal)
            elif there in self.grid.passages_of(here):
                way = trail(self.grid, here, there, _LEGS_OF_A_PASSAGE)
                points += [*self.grid.bends(here, points[-1], way[0]), *way]
                points += self.grid.bends(there, way[-1], goal)
            points.append(goal)
        return tuple((round(x), round(y)) for x, y in points)


board_of = lru_cache(maxsize=32)(Board)


def _name(house: House, grid: Grid, place: str) -> str:
    if place in house.rooms:
        return f"Room {place}, {grid.decors[place].name}"
    return "Outside" if place == OUTSIDE else described(place).capitalize()


def _team_tile(box: Box, compact: bool) -> TeamTile:
    x = box.centre[0]
    if compact:
        return TeamTile(box, 36, (x - 13, box.y + 21), (x + 19, box.y + 23), box.y + 45)
    return TeamTile(box, 58, (x, box.y + 32), (x, box.y + 98), box.y + 70)


def _pasted(art: Sprite, at: Point, size: float) -> Group:
    return Group(art.shapes, at[0] - size / 2, at[1] - size / 2, size / art.width)


def on_tile(tile: Box) -> Point:
    """Where a die or a card lies, above its caption."""
    return tile.centre[0], round(tile.y + tile.height * 0.42 - 2)


def caption(tile: Box, words: str, colour: str) -> Text:
    x, y = tile.centre[0], round(tile.y + tile.height * 0.89 - 3.5)
    return Text(x, y, words, 18, colour, bold=True, fit=tile.width - 6)


@lru_cache(maxsize=2048)
def sized(art: Sprite, at: Point, size: float, name: str = "") -> Piece:
    """The art, `size` across. Few pieces move in one step, so they are kept for the next."""
    return Piece(art, round(at[0], 1), round(at[1], 1), round(size / art.width, 3), id=name)
