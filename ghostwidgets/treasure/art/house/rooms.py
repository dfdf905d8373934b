"""What each room is called, and how it is floored and furnished."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.core.wording.phrases import (
    phrase_for,
)
from ghostwidgets.drawing.shapes import Point
from ghostwidgets.treasure.art.house import furniture as f


class Floor(NamedTuple):
    """A pattern for one cell, as lines (or filled tiles) through points from 0 to 12."""

    strokes: tuple[tuple[Point, ...], ...]
    filled: bool = False


def _floor(pattern: str, filled: bool = False) -> Floor:
    strokes = ([float(number) for number in part.split()] for part in pattern.split(","))
    return Floor(tuple(tuple(zip(row[::2], row[1::2], strict=True)) for row in strokes), filled)


_PLANKS = _floor("0 0 12 0, 0 3 12 3, 0 6 12 6, 0 9 12 9, 3 0 3 3, 9 3 9 6, 5 6 5 9, 11 9 11 12")
_BOARDS = _floor("0 0 0 12, 3 0 3 12, 6 0 6 12, 9 0 9 12, 0 4 3 4, 3 9 6 9, 6 2 9 2, 9 7 12 7")
_BRICKS = _floor(
    "0 0 12 0, 0 4 12 4, 0 8 12 8, 2 0 2 4, 8 0 8 4, 5 4 5 8, 11 4 11 8, 2 8 2 12, 8 8 8 12"
)
_TILES = _floor("0 0 12 0, 0 4 12 4, 0 8 12 8, 0 0 0 12, 4 0 4 12, 8 0 8 12")
_TRELLIS = _floor("0 0 12 12, 12 0 0 12, 6 0 12 6 6 12 0 6 6 0")
_ZIGZAG = _floor("0 0 3 3 6 0 9 3 12 0, 0 4 3 7 6 4 9 7 12 4, 0 8 3 11 6 8 9 11 12 8")
_SLABS = _floor("0 0 12 0, 0 0 0 12, 0 7 7 7 7 0, 7 4 12 4, 4 7 4 12, 7 7 12 7")
_CHECKS = _floor("0 0 6 0 6 6 0 6, 6 6 12 6 12 12 6 12", filled=True)
_DIAMONDS = _floor("6 0 12 6 6 12 0 6", filled=True)
_STRIPES = _floor("0 0 3 0 3 12 0 12, 6 0 9 0 9 12 6 12", filled=True)
_SPRIGS = _floor("3 2 4 3 3 4 2 3, 9 8 10 9 9 10 8 9", filled=True)
_PENNANTS = _floor("0 0 6 0 0 6, 6 6 12 6 6 12, 6 0 12 0 6 6, 0 6 6 6 0 12", filled=True)


class Decor(NamedTuple):
    name: str
    colour: str
    floor: Floor
    furniture: tuple[tuple[f.Item, float, float], ...]
    """Each item, and how far across and down the room it would like to stand, from 0 to 1."""


# Translators: the rooms' names go on signs, which hold 14 letters, and 9 on a phone. A longer name
# is left off. In English each begins with its room's letter, which yours need not.
_ATTIC = phrase_for("a room", "Attic")
_A = Decor(_ATTIC, "#d3b08c", _PLANKS, ((f.TRUNK, 0.9, 0), (f.CRATES, 1, 1), (f.NIGHTSTAND, 0, 1)))
_B = Decor(
    phrase_for("a room", "Bedroom"),
    "#e6b3cf",
    _SPRIGS,
    ((f.BED, 1, 1), (f.NIGHTSTAND, 0.9, 0), (f.rug("#c58ac2"), 0, 1)),
)
_C = Decor(
    phrase_for("a room", "Cellar"),
    "#a7a6c4",
    _BRICKS,
    ((f.BARRELS, 1, 0), (f.BOTTLES, 0.4, 1), (f.BARREL, 0, 1)),
)
_D = Decor(
    phrase_for("a room", "Dining"), "#e3a79b", _ZIGZAG, ((f.DINNER, 0.9, 0.7), (f.FERN, 1, 0))
)
_E = Decor(
    phrase_for("a room", "Elixir lab"),
    "#93c9c1",
    _SLABS,
    ((f.CAULDRON, 0.65, 0.7), (f.POTIONS, 1, 0), (f.BOTTLES, 0, 1), (f.BARREL, 1, 1)),
)
_F = Decor(
    phrase_for("a room", "Fireside"),
    "#dcb79b",
    _BOARDS,
    ((f.HEARTH, 1, 0), (f.rug("#c9818b"), 0.5, 0.7), (f.ARMCHAIR, 0, 1), (f.ARMCHAIR, 1, 1)),
)
_G = Decor(
    phrase_for("a room", "Games room"),
    "#b9a5e0",
    _DIAMONDS,
    ((f.BILLIARDS, 0.7, 0.6), (f.CHESS, 1, 0), (f.ARMCHAIR, 1, 1), (f.ARMCHAIR, 0, 1)),
)
_H = Decor(
    phrase_for("a room", "Hothouse"),
    "#b3d69c",
    _TRELLIS,
    ((f.POND, 0.6, 0.75), (f.FERNS, 1, 0), (f.FERN, 0, 1), (f.FERN, 1, 1)),
)
_I = Decor(
    phrase_for("a room", "Icy bath"),
    "#aed6f0",
    _TILES,
    ((f.BATH, 1, 0.6), (f.BASIN, 0, 1), (f.FERN, 1, 0)),
)
_J = Decor(
    phrase_for("a room", "Jazz room"),
    "#9fb0e6",
    _PENNANTS,
    ((f.PIANO, 1, 0.1), (f.DRUMS, 0.45, 0.7), (f.FERN, 0, 1)),
)
_K = Decor(
    phrase_for("a room", "Kitchen"),
    "#eddcb4",
    _CHECKS,
    ((f.STOVE, 0.9, 0), (f.PIE_TABLE, 0.45, 0.85), (f.CRATES, 0, 1), (f.BARREL, 1, 1)),
)
_L = Decor(
    phrase_for("a room", "Library"),
    "#c7a3ba",
    _STRIPES,
    (
        (f.BOOKS, 0.6, 0),
        (f.DESK, 0.55, 0.85),
        (f.BOOKS, 1, 1),
        (f.GLOBE, 1, 0.4),
        (f.ARMCHAIR, 0.25, 1),
    ),
)


def _like(furnished: Decor, name: str, floored: Decor) -> Decor:
    return Decor(name, floored.colour, floored.floor, furnished.furniture)


_DECORS = {
    decor.name[0]: decor
    for decor in (
        *(_A, _B, _C, _D, _E, _F, _G, _H, _I, _J, _K, _L),
        _like(_J, phrase_for("a room", "Music room"), _D),
        _like(_B, phrase_for("a room", "Nursery"), _H),
        _like(_L, phrase_for("a room", "Office"), _I),
        _like(_F, phrase_for("a room", "Parlour"), _G),
        _like(_B, phrase_for("a room", "Quiet room"), _J),
        _like(_L, phrase_for("a room", "Reading room"), _E),
        _like(_K, phrase_for("a room", "Scullery"), _C),
        _like(_A, phrase_for("a room", "Trunk room"), _L),
        _like(_C, phrase_for("a room", "Undercroft"), _E),
        _like(_A, phrase_for("a room", "Vault"), _C),
        _like(_I, phrase_for("a room", "Washroom"), _K),
        _like(_E, phrase_for("a room", "X-ray lab"), _G),
        _like(_F, phrase_for("a room", "Yarn room"), _B),
        _like(_H, phrase_for("a room", "Zen garden"), _A),
    )
}
_HINTS = {"bath": _I, "bed": _B, "lab": _E, "loft": _A, "pantry": _K, "study": _L}


def decor_of(letter: str, name: str | None = None) -> Decor:
    """A room with a name of its own is furnished to suit it, if the name is one that we know."""
    if name is None:
        return _DECORS[letter]
    name = " ".join(name.split())
    known = (decor for decor in _DECORS.values() if decor.name.lower() in name.lower())
    hinted = (decor for word, decor in _HINTS.items() if word in name.lower())
    return next(known, next(hinted, _DECORS[letter]))._replace(name=name)
