"""Where everything lies. It depends on the number of seats and the screen, never on the play."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache

from ghostwidgets.drawing.shapes import Box, Point

_GAP = 6
_MOST_TALL_SEATS = 4
_HEADINGS = 20
"""The height of the headings over seats that lie in rows."""


@dataclass(frozen=True, slots=True)
class SeatArea:
    """One seat's part of the table."""

    box: Box
    label: Box
    """In the seat's colour. It holds the portrait, the name and the points."""
    portrait: Box
    name: Box
    points: Box
    hand: Box
    exits: Box
    captured: Box
    """It is as large as each of the seat's cards."""
    tall: bool
    """A tall area has captions of its own. The others are rows, under shared headings."""


@dataclass(frozen=True, slots=True)
class TableLayout:
    width: float
    height: float
    seats: tuple[SeatArea, ...]
    felt: Box
    draw: Box
    top: Box
    """The stack's top card. Those beneath it fan out to the left, as far as `fan_limit`."""
    fan_limit: float
    plaque: Box
    lay: Box
    pick_up: Box
    tray: Box
    hand: Box
    unseen: Box | None

    @property
    def burnt(self) -> Point:
        """The sign for the burnt cards sits on the plaque's corner."""
        return self.plaque.x + self.plaque.width - 22, self.plaque.y + 10

    @property
    def controls(self) -> Box:
        """Both buttons together."""
        x, y, width, height = self.pick_up
        return Box(self.lay.x, self.lay.y, x + width - self.lay.x, y + height - self.lay.y)


@cache
def layout(players: int, narrow: bool, odds: bool) -> TableLayout:
    """The odds take their room from other things, so that the size stays the same."""
    return (_narrow if narrow else _wide)(players, odds)


def _wide(players: int, odds: bool) -> TableLayout:
    room = Box(12, 8, 1176, 228)
    if players <= _MOST_TALL_SEATS:
        width = (room.width + 10) // players
        boxes = (Box(room.x + seat * width, room.y, width - 10, 226) for seat in range(players))
        seats = tuple(map(_tall_area, boxes))
    else:
        seats = _rows(players, 2 if players <= 6 else 3, room)
    y = 244
    tray = Box(room.x, y + 260, room.width, 246)
    return TableLayout(
        width=1200,
        height=760,
        seats=seats,
        felt=Box(room.x, y, room.width, 250),
        draw=Box(38, y + 26, 119, 167),
        top=Box(520, y + 15, 157, 220),
        fan_limit=436 if odds else 210,
        plaque=Box(696, y + 20, 236, 210),
        lay=Box(946, y + 20, 222, 108),
        pick_up=Box(946, y + 138, 222, 92),
        tray=tray,
        hand=Box(tray.x + 10, tray.y + 30, tray.width - 20, tray.height - 34),
        unseen=Box(178, y + 20, 252, 210) if odds else None,
    )


def _narrow(players: int, odds: bool) -> TableLayout:
    """At 390 pixels across it is 546 high, or 585 for more than four seats."""
    columns = 1 if players <= 6 else 2
    rows = math.ceil(players / columns)
    room = Box(_GAP, 2, 600 - 2 * _GAP, _HEADINGS + min(rows * 80, 288 if players <= 4 else 324))
    height = 840 if players <= 4 else 900
    felt = room._replace(y=room.y + room.height + 4, height=182)
    buttons = height - 76
    tray = felt._replace(y=felt.y + felt.height + _GAP, height=buttons - felt.y - felt.height - 10)
    strip = 72 if odds else 0
    return TableLayout(
        width=600,
        height=height,
        seats=_rows(players, columns, room),
        felt=felt,
        draw=Box(22, felt.y + 22, 80, 112),
        top=Box(262, felt.y + 7, 120, 168),
        fan_limit=112,
        plaque=Box(390, felt.y + 12, 192, 158),
        lay=Box(_GAP, buttons, 340, 74),
        pick_up=Box(_GAP + 344, buttons, 244, 74),
        tray=tray,
        hand=Box(tray.x + 6, tray.y + 28, tray.width - 12, tray.height - 30 - strip),
        unseen=tray._replace(y=tray.y + tray.height - strip, height=strip) if odds else None,
    )


def _tall_area(box: Box) -> SeatArea:
    x, y, width, _ = box
    pad, card_width, card_height = 10, 48, 64
    points = Box(x + width - 134, y + 6, 128, 44)
    return SeatArea(
        box=box,
        label=Box(x + 3, y + 3, width - 6, 50),
        portrait=Box(x + 4, y + 6, 44, 44),
        name=Box(x + 50, y + 6, points.x - x - 53, 44),
        points=points,
        hand=Box(x + pad, y + 76, width - 2 * pad, card_height),
        exits=Box(x + pad, y + 158, width - 2.5 * pad - card_width, card_height),
        captured=Box(x + width - pad - card_width, y + 158, card_width, card_height),
        tall=True,
    )


def _rows(players: int, columns: int, room: Box) -> tuple[SeatArea, ...]:
    """The seats go down each column in turn."""
    rows = math.ceil(players / columns)
    width, height = (room.width + _GAP) // columns, (room.height - _HEADINGS) // rows
    corners = (
        (room.x + seat // rows * width, room.y + _HEADINGS + seat % rows * height)
        for seat in range(players)
    )
    return tuple(_row_area(Box(x, y, width - _GAP, height - 3)) for x, y in corners)


def _row_area(box: Box) -> SeatArea:
    x, y, width, height = box
    roomy = width > 500
    card_width = min(round((height - 6) * 0.75), 48 if roomy else 32)
    card = Box(0, round(y + height / 2 - card_width * 2 / 3), card_width, round(card_width * 4 / 3))
    label = Box(x + 2, y + 2, 176 if roomy else 136 if width > 300 else 118, height - 4)
    face = min(label.height, 52) if roomy else 28
    words = Box(label.x + face + 2, label.centre[1] - 24, label.width - face - 6, 24)
    points = words._replace(y=words.y + 24, height=22)
    captured = card._replace(x=x + width - card_width - 4)
    # Three face-down cards overlap, and two lie face up beside them.
    across = card_width * (3.6 if roomy else 3) + 4
    exits = card._replace(x=captured.x - across - (10 if roomy else 2), width=across)
    left = label.x + label.width + (6 if roomy else 2)
    return SeatArea(
        box=box,
        label=label,
        portrait=Box(label.x, label.centre[1] - (face / 2 if roomy else 25), face, face),
        name=words,
        points=points if roomy else points._replace(x=label.x + 2, width=label.width - 4),
        hand=card._replace(x=left, width=exits.x - left - (10 if roomy else 2)),
        exits=exits,
        captured=captured,
        tall=False,
    )


def grid(count: int, room: Box, card: Point, largest: float) -> tuple[list[Box], float]:
    """Centred cells for cards of this size, and the largest scale at which they all fit."""
    if not count:
        return [], largest

    def scale_in(rows: int) -> float:
        return min(
            largest, room.width / math.ceil(count / rows) / card[0], room.height / rows / card[1]
        )

    rows = max(range(1, min(count, 12) + 1), key=scale_in)
    columns, scale = math.ceil(count / rows), scale_in(rows)
    width = min(room.width / columns, card[0] * scale * 1.2)
    height = min(room.height / rows, card[1] * scale * 1.2)
    x, y = room.centre
    cells = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        left, top = x + (column - in_row / 2) * width, y + (row - rows / 2) * height
        cells.append(Box(round(left, 1), round(top, 1), round(width, 1), round(height, 1)))
    return cells, scale
