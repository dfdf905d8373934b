"""Each special rule as an icon, in a few words for the card, and in full for a tip."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.drawing.shapes import Group, Path, Rect, Shape, Text
from ghostwidgets.monsters.art.pen import WHITE, ball, dot, pair, stroke, whole


class Special(NamedTuple):
    colour: str
    lines: tuple[str, str]
    sentence: str
    glyph: tuple[Shape, ...]


def _white(data: str) -> Path:
    return Path(data, WHITE, WHITE, 1)


_ARROW = (stroke("M -7 -4 L 3 -4", WHITE, 2.8), _white("M 3 -8 L 9 -4 L 3 0 Z"))
TURNING_ARROW = (
    stroke("M 6.5 3 C 3 10 -7 8 -7 0 C -7 -6 -1 -9 4 -5.5", WHITE, 3),
    _white("M 7 -9 L 8.5 -1.5 L 1 -2.5 Z"),
)

SPECIALS = {
    "again": Special("#1f8a55", ("Take another", "turn"), "Take another turn.", TURNING_ARROW),
    "reverse": Special(
        "#2673c4",
        ("Play changes", "direction"),
        "The direction of play turns round.",
        (*_ARROW, Group(_ARROW, angle=180)),
    ),
    "skip": Special(
        "#c8501e",
        ("Next player", "misses a turn"),
        "The next player misses a turn.",
        (
            _white("M -8 -6 L -1 0 L -8 6 Z M -1 -6 L 6 0 L -1 6 Z"),
            stroke("M 7 -6 L 7 6", WHITE, 2.4),
        ),
    ),
    "curse": Special(
        "#8a3fc0",
        ("Next player", "draws two"),
        "The next player draws two cards, while the draw deck lasts.",
        (Text(0, 0, "+2", 17, WHITE, bold=True),),
    ),
    "raid": Special(
        "#b92d5d",
        ("Steal a rival's", "exit card"),
        "Take an opponent's face-up exit card for your capture pile.",
        (
            _white(whole("M 0 -4 Q 7 -8 11 -4 Q 11 6 4 6 Q 2 6 0 3")),
            pair(dot(5, 0, 2.4, "#b92d5d")),
        ),
    ),
    "seize": Special(
        "#c22f35",
        ("Capture", "the stack"),
        "Captures the stack, however few cards are laid.",
        tuple(
            Group((_white("M 3 -8 Q 3 3 -3 8 Q -1 0 3 -8 Z"),), x, abs(x) * 0.1, 1.05 - abs(x) / 30)
            for x in (-6, 0, 6)
        ),
    ),
    "guard": Special(
        "#55607f",
        ("No capture", "on top of this"),
        "While it tops the stack, a lay on it captures nothing.",
        (_white(whole("M 0 -9 Q 4 -6 7.5 -6 Q 8 5 0 9.5")), stroke("M 0 -5 L 0 5", "#55607f")),
    ),
    "reset": Special(
        "#0f8487",
        ("Lay anything", "on top of this"),
        "While it tops the stack, anything may be laid on it.",
        (
            stroke("M 0 -8 L 0 -2", WHITE, 3.2),
            _white("M -5.5 -2 L 5.5 -2 L 0 4 Z"),
            Rect(-7, 5.5, 14, 2.8, WHITE, radius=1.4),
        ),
    ),
}


def icon(effect: str, x: float, y: float, radius: float) -> Group:
    special = SPECIALS[effect]
    return Group((ball(0, 0, 14, 14, special.colour, 2), *special.glyph), x, y, radius / 14)
