"""The motions that explain the last step.

A room's gloom has none: motions play above the picture, where it would hide the hunters.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from ghostwidgets.core.moves import Event
from ghostwidgets.drawing.scene import Motion, Piece
from ghostwidgets.drawing.shapes import Point
from ghostwidgets.treasure.art import cards, spooks
from ghostwidgets.treasure.model import events
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.ui.board import Board, on_tile
from ghostwidgets.treasure.ui.figures import figures_of, ghost_ids

_Style = Literal["walk", "hop", "fly", "tumble", "appear"]


class Animator:
    """Makes motions for one step's events, from the view before it to the pieces after it."""

    def __init__(self, board: Board, before: TreasureView, pieces: Mapping[str, Piece]) -> None:
        self._board, self._before = board, before
        self._old, self._new = figures_of(board, before), pieces

    def motions(self, happened: Sequence[Event]) -> tuple[Motion, ...]:
        return tuple(motion for event in happened for motion in self._motions(event))

    def _motions(self, event: Event) -> Iterator[Motion]:
        board, new = self._board, self._new
        match event:
            case events.Rolled():
                yield from self._tumble("die")
            case events.CardTurned() if "card" in new:
                yield _arrival(new["card"], "fly", (on_tile(board.deck),))
            case events.GhostPlaced():
                yield self._ghost(event)
            case events.Haunted(room=room, hauntings=count):
                yield from self._vanish(*ghost_ids(room, self._before.ghosts.get(room, 0)), beat=2)
                yield from self._appear(f"haunting:{room}", f"doom:{count}", beat=2)
            case events.Locked(colour=colour) if colour != self._before.locked:
                yield from self._appear(
                    "lock", *(n for n in new if n.startswith("padlock:")), beat=1
                )
            case events.Shuffled():
                yield Motion(
                    cards.card_back(), (on_tile(board.card), on_tile(board.deck)), "fly", beat=3
                )
            case events.Moved():
                yield from self._walk(event)
            case events.Trapped(hunter=hunter):
                yield from self._appear(f"cage:{hunter}", beat=2)
            case events.Freed(hunter=hunter):
                yield from self._vanish(f"cage:{hunter}", beat=1)
            case events.Revealed(room=room):
                yield from self._appear(f"jewel:{room}", beat=0)
            case events.Took(hunter=hunter, room=room):
                way = (_at(self._old[f"jewel:{room}"]),)
                yield _arrival(new[f"load:{hunter}"], "fly", way)
                yield _arrival(new[f"pack:{hunter}"], "fly", way)
            case events.Fought(room=room, removed=removed, ghosts=left):
                yield from self._tumble("battle:0", "battle:1")
                if removed:
                    names = ghost_ids(room, left + removed)
                    yield from self._vanish(*(names[left:] or names), beat=1)
            case events.FoughtHaunting(room=room, removed=removed):
                yield from self._tumble("battle:0", "battle:1")
                if removed:
                    yield from self._vanish(f"haunting:{room}", beat=1)

    def _tumble(self, *names: str) -> Iterator[Motion]:
        for name in names:
            if die := self._new.get(name):
                yield _arrival(die, "tumble", ((die.x - 40, die.y - 24),))

    def _appear(self, *names: str, beat: int) -> Iterator[Motion]:
        return (_arrival(self._new[name], "appear", (), beat) for name in names)

    def _vanish(self, *names: str, beat: int) -> Iterator[Motion]:
        return (_departure(self._old[name], beat) for name in names)

    def _ghost(self, event: events.GhostPlaced) -> Motion:
        *haunted, room = event.path
        hops = (_at(self._old[f"haunting:{other}"]) for other in haunted)
        way = (on_tile(self._board.card), *hops)
        style: _Style = "hop" if haunted else "fly"
        if haunting := self._new.get(f"haunting:{room}"):
            art = spooks.ghost()
            scale = haunting.scale * haunting.sprite.width / art.width * 0.8
            return Motion(art, (*way, _at(haunting)), style, scale=scale, beat=1)
        return _arrival(self._new[ghost_ids(room, event.ghosts)[-1]], style, way, beat=1)

    def _walk(self, event: events.Moved) -> Iterator[Motion]:
        start, end = self._old[f"pawn:{event.hunter}"], self._new[f"pawn:{event.hunter}"]
        way = self._board.route(event.path, _at(start), _at(end))
        yield _arrival(end, "walk", way[:-1])
        if load := self._old.get(f"load:{event.hunter}"):
            beside = tuple(
                (round(x + load.x - start.x), round(y + load.y - start.y)) for x, y in way
            )
            if kept := self._new.get(load.id):
                yield _arrival(kept, "walk", beside[:-1])
            else:
                yield Motion(load.sprite, beside, "walk", scale=load.scale)
                track = self._new[f"out:{self._before.delivered + 1}"]
                yield _arrival(track, "fly", beside[-1:], beat=1)


def _at(piece: Piece) -> Point:
    return piece.x, piece.y


def _arrival(piece: Piece, style: _Style, way: tuple[Point, ...], beat: int = 0) -> Motion:
    return Motion(piece.sprite, (*way, _at(piece)), style, piece.id, piece.scale, beat)


def _departure(piece: Piece, beat: int) -> Motion:
    return Motion(piece.sprite, (_at(piece),), "vanish", scale=piece.scale, beat=beat)
