"""Where the house and each panel lie, on a wide screen and on a narrow one."""

from __future__ import annotations

from dataclasses import dataclass

from ghostwidgets.drawing.shapes import Box

_MARGIN = 8
_PANEL_WIDTH = 288


@dataclass(frozen=True, slots=True)
class BoardLayout:
    name: str
    width: float
    height: float
    garden: Box
    house: Box
    team: Box
    turn: Box
    """The movement die, the pile and the card just turned."""
    action: Box
    """The battle dice, or whatever is to be done about a jewel."""
    jewels: Box
    hauntings: Box
    lock: Box


def _column(x: float, y: float, *heights: float) -> list[Box]:
    boxes = []
    for height in heights:
        boxes.append(Box(x, y, _PANEL_WIDTH, height))
        y += height + _MARGIN
    return boxes


def _wide() -> BoardLayout:
    garden = Box(_MARGIN, _MARGIN, 888, 744)
    panels = _column(904, _MARGIN, 172, 160, 132, 92, 98, 50)
    return BoardLayout("wide", 1200, 760, garden, garden.grown(-20), *panels)


def _narrow() -> BoardLayout:
    garden = Box(2, 2, 596, 660)
    turn, action, lock = _column(_MARGIN, 670, 160, 132, 70)
    team, jewels, hauntings = _column(304, 670, 172, 92, 98)
    house = garden.grown(-12)
    return BoardLayout(
        "narrow", 600, 1056, garden, house, team, turn, action, jewels, hauntings, lock
    )


WIDE, NARROW = _wide(), _narrow()


def columns(box: Box, count: int) -> list[Box]:
    width = box.width / count
    return [Box(box.x + width * index, box.y, width, box.height) for index in range(count)]


def below(box: Box, heading: float) -> Box:
    """The inside of a panel, under a heading of that height."""
    return Box(box.x + 6, box.y + heading, box.width - 12, box.height - heading - 6)
