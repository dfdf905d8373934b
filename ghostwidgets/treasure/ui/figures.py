"""Who and what stands where in the house."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache

from ghostwidgets.drawing.scene import Piece, Sprite
from ghostwidgets.drawing.shapes import Box
from ghostwidgets.treasure.art import hunters, jewels, spooks
from ghostwidgets.treasure.art.house import marks
from ghostwidgets.treasure.art.slots import slots_in
from ghostwidgets.treasure.model.view import Hunter, TreasureView
from ghostwidgets.treasure.ui.board import Board, sized

MOST_GHOSTS_DRAWN = 4
"""More than this in one room are one ghost with a number."""
_FIGURE_SIZE = 63

_Named = tuple[str, Sprite]


def figures_of(board: Board, view: TreasureView, warned: Collection[str] = ()) -> dict[str, Piece]:
    """The pieces by id: pawn:0, load:0, cage:0, jewel:C, ghost:C:0, haunting:C, warning:C."""
    # Friends fill a room from its first spot and foes from its last, so few ever change places.
    friends: defaultdict[str, list[_Named]] = defaultdict(list)
    for room, number in view.jewels.items():
        label = str(number or jewels.FACE_DOWN * board.numbered)
        friends[room].append((f"jewel:{room}", jewels.jewel(label)))
    for index, hunter in enumerate(view.hunters):
        friends[hunter.at].append((f"pawn:{index}", hunters.hunter(index)))
    for place in warned:
        friends[place].append((f"warning:{place}", marks.warning()))
    foes = {room: _ghosts(room, count) for room, count in view.ghosts.items()}
    foes |= {room: ((f"haunting:{room}", spooks.haunting()),) for room in view.haunted}
    pieces = {
        piece.id: piece
        for place in {**foes, **friends}
        for piece in _arranged(
            board, place, tuple(friends[place]), foes.get(place, ()), place in view.haunted
        )
    }
    for index, hunter in enumerate(view.hunters):
        pawn = pieces[f"pawn:{index}"]
        pieces |= {piece.id: piece for piece in _gear(index, hunter, pawn)}
    return pieces


def _gear(index: int, hunter: Hunter, pawn: Piece) -> Iterator[Piece]:
    if hunter.trapped:
        yield replace(pawn, sprite=hunters.cage(), id=f"cage:{index}")
    if (load := load_of(hunter)) is not None:
        size = pawn.sprite.width * pawn.scale
        on_backpack = pawn.x + size * 0.3, pawn.y + size * 0.05
        yield sized(jewels.jewel(load), on_backpack, size * 0.5, f"load:{index}")


def load_of(hunter: Hunter) -> str | None:
    return str(hunter.number or "") if hunter.carrying else None


def ghost_ids(room: str, count: int) -> list[str]:
    return [f"ghost:{room}:{index}" for index in range(1 if count > MOST_GHOSTS_DRAWN else count)]


@lru_cache(maxsize=256)
def _ghosts(room: str, count: int) -> tuple[_Named, ...]:
    names = ghost_ids(room, count)
    each = count // len(names)
    return tuple(
        (name, spooks.ghost(ord(room) * 4 // 3 + index, each)) for index, name in enumerate(names)
    )


@lru_cache(maxsize=2048)
def _arranged(
    board: Board, place: str, friends: tuple[_Named, ...], foes: tuple[_Named, ...], haunted: bool
) -> tuple[Piece, ...]:
    """A step changes few places, so the others are kept for the next."""
    pieces = []
    stage = board.signs[place].stage if place in board.signs else board.grid.floors[place].grown(-1)
    largest = _FIGURE_SIZE * min(max(board.grid.scale, 0.9), 1.42)
    slots = slots_in(stage, len(friends) + len(foes), largest)
    if haunted:
        # A haunting looms larger than the rest, unless that would squeeze them.
        side = min(stage.height, stage.width * 0.7, largest * 1.4)
        rest = stage._replace(width=stage.width - side)
        others = slots_in(rest, max(1, len(friends)), largest)
        if side > slots.size and (not friends or others.size >= slots.size * 0.85):
            lair = Box(stage.x + rest.width, stage.y, side, stage.height)
            [(name, art)], foes, slots = foes, (), others
            pieces.append(sized(art, lair.centre, side, name))
    for group, spots in ((foes, slots.spots[::-1]), (friends, slots.spots)):
        for (name, art), spot in zip(group, spots, strict=False):
            pieces.append(sized(art, spot, slots.size, name))
    return tuple(pieces)
