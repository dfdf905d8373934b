"""Where everything lies. It depends on the number of seats and the screen, never on the play."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache

from ghostwidgets.drawing.shapes import Box, Point

MARGIN = 12
_PANEL_HEIGHT = 220
_FELT_HEIGHT = 250


@dataclass(frozen=True, slots=True)
class SeatArea:
    """One seat's part of the table."""

    box: Box
    header: Box
    hand: Box
    exits: Box
    captured: Box
    compact: bool


@dataclass(frozen=True, slots=True)
class TableLayout:
    width: float
    height: float
    panels: tuple[SeatArea, ...]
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
    def controls(self) -> Box:
        """Both buttons together."""
        x, y, width, height = self.pick_up
        return Box(self.lay.x, self.lay.y, x + width - self.lay.x, y + height - self.lay.y)


@cache
def layout(players: int, narrow: bool, odds: bool) -> TableLayout:
    """The odds take their room from other things, so that the size stays the same."""
    return (_narrow if narrow else _wide)(players, odds)


def _wide(players: int, odds: bool) -> TableLayout:
    panels = _panels(players, players if players <= 6 else math.ceil(players / 2), 1200)
    y = panels[-1].box.y + _PANEL_HEIGHT + MARGIN
    tray = Box(MARGIN, y + _FELT_HEIGHT + 10, 1200 - 2 * MARGIN, 246)
    return TableLayout(
        width=1200,
        height=tray.y + tray.height + 10,
        panels=panels,
        felt=Box(MARGIN, y, tray.width, _FELT_HEIGHT),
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
    panels = _panels(players, 2 if players in (2, 4) else 3, 600)
    y = panels[-1].box.y + _PANEL_HEIGHT + MARGIN
    buttons = y + _FELT_HEIGHT + 10
    tray = Box(MARGIN, buttons + 96, 600 - 2 * MARGIN, 330)
    strip = 88 if odds else 0
    return TableLayout(
        width=600,
        height=tray.y + tray.height + 10,
        panels=panels,
        felt=Box(MARGIN, y, tray.width, _FELT_HEIGHT),
        draw=Box(30, y + 54, 91, 127),
        top=Box(212, y + 15, 157, 220),
        fan_limit=130,
        plaque=Box(380, y + 20, 192, 210),
        lay=Box(MARGIN, buttons, 330, 86),
        pick_up=Box(MARGIN + 340, buttons, 236, 86),
        tray=tray,
        hand=Box(tray.x + 6, tray.y + 34, tray.width - 12, tray.height - 38 - strip),
        unseen=Box(tray.x + 4, tray.y + 326 - strip, tray.width - 8, strip) if odds else None,
    )


def _panels(players: int, columns: int, across: float) -> tuple[SeatArea, ...]:
    gap = 10
    width = (across - 2 * MARGIN + gap) // columns - gap
    panels = []
    for seat in range(players):
        row, column = divmod(seat, columns)
        in_row = min(columns, players - row * columns)
        left = (across - in_row * (width + gap) + gap) / 2
        panels.append(
            _panel(left + column * (width + gap), MARGIN + row * (_PANEL_HEIGHT + gap), width)
        )
    return tuple(panels)


def _panel(x: float, y: float, width: float) -> SeatArea:
    compact = width < 260
    pad, card_width, card_height = (6, 42, 56) if compact else (12, 48, 64)
    return SeatArea(
        box=Box(x, y, width, _PANEL_HEIGHT),
        header=Box(x, y, width, 44),
        hand=Box(x + pad, y + 68, width - 2 * pad, card_height),
        exits=Box(x + pad, y + 151, width - 2 * pad - card_width - pad / 2, card_height),
        captured=Box(x + width - pad - card_width, y + 151, card_width, card_height),
        compact=compact,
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
