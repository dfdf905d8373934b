"""Where the house and each panel lie, on a wide screen and on a phone."""

from __future__ import annotations

from dataclasses import dataclass

from ghostwidgets.drawing.shapes import Box


@dataclass(frozen=True, slots=True)
class BoardLayout:
    compact: bool
    """For a phone: the house may be turned, and the panels are two low rows without headings."""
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

    def inside(self, panel: Box, heading: float) -> Box:
        """The room in a panel, under a heading of that height if panels have them."""
        if self.compact:
            return panel.grown(-3)
        return Box(panel.x + 6, panel.y + heading, panel.width - 12, panel.height - heading - 6)


WIDE = BoardLayout(
    compact=False,
    width=1200,
    height=760,
    garden=Box(8, 8, 888, 744),
    house=Box(28, 28, 848, 704),
    team=Box(904, 8, 288, 182),
    turn=Box(904, 198, 288, 156),
    action=Box(904, 362, 288, 130),
    jewels=Box(904, 500, 288, 90),
    hauntings=Box(904, 598, 288, 96),
    lock=Box(904, 702, 288, 50),
)
# At 390 pixels across this is 595 high, and the usual house has squares of about 43.
NARROW = BoardLayout(
    compact=True,
    width=600,
    height=916,
    garden=Box(1.5, 1.5, 597, 759),
    house=Box(6, 6, 588, 750),
    team=Box(2, 764, 324, 58),
    jewels=Box(330, 764, 96, 58),
    hauntings=Box(430, 764, 100, 58),
    lock=Box(534, 764, 64, 58),
    turn=Box(2, 826, 270, 88),
    action=Box(276, 826, 322, 88),
)


def columns(box: Box, count: int) -> list[Box]:
    width = box.width / count
    return [Box(box.x + width * index, box.y, width, box.height) for index in range(count)]
