"""A draft as a table on which every pile is spread out, with targets that edit it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from ghostwidgets.core.showing.colours import seat_colour
from ghostwidgets.core.showing.editing import ERASE
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.words import counted
from ghostwidgets.drawing.art.lettering import shortened
from ghostwidgets.drawing.art.pen import WHITE
from ghostwidgets.drawing.scene import Pick, Piece, Scene, Sprite, Target
from ghostwidgets.drawing.shapes import Box, Group, Rect, Shape, Text
from ghostwidgets.drawing.theme import OUTLINE, Theme
from ghostwidgets.monsters.art.cards import SMALL_BACK, SMALL_HEIGHT, SMALL_WIDTH, small_card
from ghostwidgets.monsters.art.fittings import badge, tag
from ghostwidgets.monsters.art.investigators import investigator
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.state import FACE_DOWN, FACE_UP
from ghostwidgets.monsters.ui import wording
from ghostwidgets.monsters.ui.editor.draft import SEAT_PILES, Draft

_Part = Piece | Shape | Target

_MARGIN, _GAP, _CAPTION = 12, 8, 28
_FELT, _HOLLOW = "#237480", "#17394b"
_VALUE_SHARE = 0.56
"""Of a card's width, which must show for its value to be read."""
_NAMES = {
    "draw": "Draw deck",
    "stack": "Stack",
    "burnt": "Burnt",
    "hand": "Hand",
    "face_up": "Face up",
    "face_down": "Face down",
    "captured": "Captured",
}
_ON_FELT = ("draw", "stack", "burnt")
_ORDERS = {"draw": ", top first", "stack": ", top last"}
_MOST = {"face_up": FACE_UP, "face_down": FACE_DOWN}


class _Layout(NamedTuple):
    width: float
    height: float
    felt: Box
    seats: tuple[Box, ...]
    labels: tuple[Box, ...]
    piles: Mapping[str, Box]


class _Heap(NamedTuple):
    """Equal cards that lie together."""

    title: str | None
    copies: int
    edit: tuple[str, ...]
    """That takes one away."""
    is_rest: bool = False


def _row(box: Box, *shares: float) -> list[Box]:
    unit, x, boxes = (box.width - _GAP * (len(shares) - 1)) / sum(shares), box.x, []
    for share in shares:
        boxes.append(Box(round(x), box.y, round(share * unit), box.height))
        x += share * unit + _GAP
    return boxes


@cache
def _layout(players: int, narrow: bool, burns: bool) -> _Layout:
    two_rows = narrow and players <= 3
    width, seat_height = 600 if narrow else 1200, 224 if two_rows else 140 if players <= 3 else 112
    felt = Box(_MARGIN, _MARGIN, width - 2 * _MARGIN, 170)
    shares = (3, 3, 2) if burns else (1, 1)
    piles = dict(zip(_ON_FELT, _row(felt.grown(-_GAP), *shares), strict=False))
    top, seats, labels = felt.y + felt.height + 10, [], []
    for seat in range(players):
        box = Box(_MARGIN, top + seat * (seat_height + _GAP), felt.width, seat_height)
        inside = box.grown(-_GAP)
        if two_rows:
            upper = inside._replace(height=(inside.height - _GAP) / 2)
            label, hand = _row(upper, 1, 4)
            rest = _row(upper._replace(y=upper.y + upper.height + _GAP), 1.4, 1.9, 2.2)
        elif narrow:
            label, hand, *rest = _row(inside, 1.4, 2.1, 1.7, 2, 1.9)
        else:
            label, hand, *rest = _row(inside, 1.1, 3.6, 1.7, 2.45, 2.4)
        piles |= zip((f"{pile}:{seat}" for pile in SEAT_PILES), (hand, *rest), strict=True)
        seats.append(box)
        labels.append(label)
    return _Layout(width, box.y + seat_height + _MARGIN, felt, tuple(seats), tuple(labels), piles)


@lru_cache(maxsize=16)
def _backdrop(players: int, narrow: bool, burns: bool, theme: Theme) -> Sprite:
    places = _layout(players, narrow, burns)
    shapes: list[Shape] = [
        Rect(0, 0, places.width, places.height, theme.page),
        Rect(*places.felt, _FELT, OUTLINE, 2, 16),
    ]
    for seat, (box, label) in enumerate(zip(places.seats, places.labels, strict=True)):
        portrait, size = investigator(seat), label.height - 62
        corner = label.centre[0] - size / 2, label.y + 3
        shapes += [
            Rect(*box, theme.panel, theme.edge, 2, 16),
            Rect(*label, seat_colour(seat) + "58", radius=10),
            Group(portrait.shapes, *corner, size / portrait.width),
        ]
    for pile, box in places.piles.items():
        on_felt = pile in _ON_FELT
        fill, edge = (_HOLLOW, "#ffffff70") if on_felt else (theme.edge + "40", theme.edge)
        shapes.append(Rect(*box, fill, edge, 1.5, 10))
    key = f"monsters draft {players} {narrow} {burns} {theme.name}"
    return Sprite(key, places.width, places.height, tuple(shapes))


def draft_scene(rules: MonstersRules, draft: Draft, tool: str, look: Look) -> Scene:
    burns = bool(rules.setup.deck_traits & traits.BURN or draft.piles["burnt"])
    places = _layout(rules.players, look.narrow, burns)
    parts: list[_Part] = []
    playing = look.name_of(draft.origin.active)
    for pile, box in places.piles.items():
        kind, _, seat = pile.partition(":")
        if kind == "hand":
            parts += _seat(places, int(seat), draft, look)
        parts += _pile(rules, draft, pile, box, tool, look)
    return Scene(
        _backdrop(rules.players, look.narrow, burns, look.theme),
        tuple(part for part in parts if not isinstance(part, Target)),
        tuple(part for part in parts if isinstance(part, Target)),
        description=f"A draft, with every pile spread out. {playing} is to play.",
    )


def _seat(places: _Layout, seat: int, draft: Draft, look: Look) -> Iterator[_Part]:
    label, theme, playing = places.labels[seat], look.theme, seat == draft.origin.active
    x, foot, fit = label.centre[0], label.y + label.height, label.width - 8
    name, note = look.name_of(seat), shortened(look.notes.get(seat, ""), fit, 15)
    yield Text(x, foot - 44, shortened(name, fit, 21), 21, theme.ink, bold=True, fit=fit)
    if playing:
        yield Rect(*places.seats[seat], None, theme.good, 5, 16)
        yield Piece(tag("TO PLAY", theme.good, theme.panel), x, foot - 18)
    else:
        yield Text(x, foot - 18, note, 16, theme.ink, fit=fit)
    edit, tip = Pick(("active", str(seat))), f"Make it {name}’s turn."
    yield Target(f"seat:{seat}", label, f"{name}’s turn", edit, True, playing, tip)


def _heaps(rules: MonstersRules, draft: Draft, pile: str) -> list[_Heap]:
    cards, heaps, place = draft.piles[pile], [], 0
    # Exit cards lie one by one, as they do on the table.
    apart = len(cards) <= _MOST.get(pile.partition(":")[0], 0) + 1
    for title, copies in ((t, 1) for t in cards) if apart else _runs(cards):
        heaps.append(_Heap(title, copies, (ERASE, pile, str(place))))
        place += copies
    rest = len(rules.options["deck"]) - draft.size
    if pile == "draw" and draft.rest_to_draw and rest > 0:
        heaps.append(_Heap(None, rest, ("rest", "out"), is_rest=True))
    return heaps


def _runs(cards: tuple[str | None, ...]) -> Iterator[tuple[str | None, int]]:
    return ((title, len(list(run))) for title, run in groupby(cards))


def _pile(
    rules: MonstersRules, draft: Draft, pile: str, box: Box, tool: str, look: Look
) -> Iterator[_Part]:
    kind, _, seat = pile.partition(":")
    heaps, theme = _heaps(rules, draft, pile), look.theme
    cards = [heap.title for heap in heaps for _ in range(heap.copies)]
    count, ink = str(len(cards)), theme.ink if seat else WHITE
    y, words = box.y + _CAPTION / 2 + 2, _NAMES[kind] + _ORDERS.get(kind, "")
    yield Text(box.x + 6, y, words, 18, ink, "left", True, box.width - 20 - 10 * len(count))
    if len(cards) > _MOST.get(kind, len(cards)):
        count, ink = f"{count}!", theme.danger
    yield Text(box.x + box.width - 6, y, count, 18, ink, "right", True, 36)
    name = f"{look.name_of(int(seat))}, {_NAMES[kind].lower()}" if seat else _NAMES[kind]
    contents, edit = wording.contents(tuple(cards)), Pick(("put", tool, pile))
    yield Target(pile, box, f"{name}: {contents}", edit, tool != ERASE)

    room = Box(box.x + 6, box.y + _CAPTION, box.width - 12, box.height - _CAPTION - 5)
    cells, scale = _fanned(len(heaps), room)
    badges = []
    for place, (heap, cell) in enumerate(zip(heaps, cells, strict=True)):
        card = rules.cards[heap.title] if heap.title else None
        x, y = round(cell.x + SMALL_WIDTH * scale / 2, 1), round(cell.centre[1], 1)
        yield Piece(small_card(card) if card else SMALL_BACK, x, y, scale)
        if heap.copies > 1 or heap.is_rest:
            badges.append(_count(heap, cell, scale))
        if tool == ERASE:
            what = wording.card_name(card) if card else "An unknown card"
            what = f"The other {counted(heap.copies, 'card')}" if heap.is_rest else what
            yield Target(
                f"{pile}:{place}", cell, f"{what}, {name}", Pick(heap.edit), True, tip=what
            )
    yield from badges


def _count(heap: _Heap, cell: Box, scale: float) -> Piece:
    sprite = badge(f"{'+' if heap.is_rest else '×'}{heap.copies}")
    size = round(min(scale * 1.1, 0.9, cell.width / sprite.width), 2)
    x = cell.x + cell.width - sprite.width * size / 2
    return Piece(sprite, round(x, 1), round(cell.y + cell.height - sprite.height * size / 2), size)


def _fanned(count: int, room: Box) -> tuple[list[Box], float]:
    """The part that shows of each card, and the largest scale at which every value can be read."""
    if not count:
        return [], 1

    def scale_in(rows: int) -> float:
        across = 1 + (math.ceil(count / rows) - 1) * _VALUE_SHARE
        return min(1.1, room.height / rows / SMALL_HEIGHT, room.width / across / SMALL_WIDTH)

    rows = max(range(1, min(count, 12) + 1), key=scale_in)
    columns, scale = math.ceil(count / rows), round(scale_in(rows), 3)
    width, height = SMALL_WIDTH * scale, SMALL_HEIGHT * scale
    step = min(width + 3, (room.width - width) / max(1, columns - 1))
    top, cells = room.centre[1] - rows * height / 2, []
    for place in range(count):
        row, column = divmod(place, columns)
        on_top = column == columns - 1 or place == count - 1
        shown = width if on_top else min(width, step)
        cells.append(Box(room.x + column * step, top + row * height, shown, height))
    return cells, scale
