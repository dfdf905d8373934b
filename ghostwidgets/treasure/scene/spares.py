"""The costly sprites that a game may come to need, for a painter to prepare beforehand."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.treasure.art import cards, dice, doors, hunters, jewels, marks, spooks
from ghostwidgets.treasure.moves import card_names
from ghostwidgets.treasure.options import FACES
from ghostwidgets.treasure.scene.board import Board
from ghostwidgets.treasure.scene.sidebar import card_art
from ghostwidgets.treasure.state import DIE_SIDES


@lru_cache(maxsize=32)
def spares_of(board: Board) -> tuple[Sprite, ...]:
    return tuple({art.key: art for art in _sprites(board)}.values())


def _sprites(board: Board) -> Iterator[Sprite]:
    rules, grid = board.rules, board.grid
    yield from (cards.card_back(), dice.waiting_die(), dice.waiting_die(battle=True))
    yield from (spooks.haunting(), marks.warning(), jewels.jewel())
    yield from (hunters.cage(), hunters.sunburst(), hunters.full_backpack())
    yield from map(spooks.ghost, range(spooks.MOODS))
    yield from map(dice.battle_die, FACES)
    for roll in range(1, DIE_SIDES + 1):
        yield dice.movement_die(roll, roll in rules.options["ghost_rolls"])
    for card, name in card_names(rules.house).items():
        if rules.setup.deck[card]:
            yield card_art(board, name)
    if rules.options["locked_doors"]:
        yield from map(doors.padlock, (None, *doors.COLOURS))
    if board.numbered:
        yield from map(jewels.jewel, (jewels.FACE_DOWN, *map(str, range(1, board.jewels + 1))))
    for place in rules.house.places:
        yield marks.reach(grid, place, False).sprite
    for room in grid.rooms:
        yield marks.gloom(grid, room).sprite
        for haunts in (False, True):
            yield marks.odds_tag(board.signs[room], haunts)[0].sprite
