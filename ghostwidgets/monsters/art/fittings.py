"""Small things on the table that are no cards: marks, badges and arrows."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Literal

from ghostwidgets.drawing.art.lettering import fits, shortened, text_width
from ghostwidgets.drawing.art.pen import CREAM, WHITE, ball, stroke
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Group, Point, Rect, Shape, Text, polygon
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.monsters.art.cards import SMALL_BACK, value_mark
from ghostwidgets.monsters.art.effects import icon
from ghostwidgets.monsters.model.recipes import read_recipe

_SHRINKING = (1, 0.92, 0.85, 0.78, 0.72, 0.66)
"""The shares of its size in which a label may be set."""


@lru_cache(maxsize=2048)
def caption(
    words: str,
    at: Point,
    size: float,
    colour: str,
    fit: float,
    align: Literal["left", "center", "right"] = "center",
    bold: bool = True,
) -> Text:
    """One line of words that are said already, in smaller type if squeezing is not enough."""
    share = next((share for share in _SHRINKING if fits(words, fit, size * share)), _SHRINKING[-1])
    return Text(*at, words, round(size * share, 1), colour, align, bold, fit)


@lru_cache(maxsize=512)
def cut_to_caption(words: str, fit: float, size: float) -> str:
    """Cut only if it is too long even for a caption's smallest type."""
    return words if fits(words, fit, size * _SHRINKING[-1]) else shortened(words, fit, size)


def _centred(key: str, width: float, height: float, *shapes: Shape) -> Sprite:
    return Sprite(f"monsters {key}", width, height, (Group(shapes, width / 2, height / 2),))


@cache
def halo(width: float, height: float, colour: str) -> Sprite:
    """Rings a card of this size that can be clicked. It is hollow, as the card may be in flight."""
    ring = Rect(-width / 2 - 1, -height / 2 - 1, width + 2, height + 2, None, colour, 7, 14)
    return _centred(f"halo {width} {colour}", width + 10, height + 10, ring)


@lru_cache(maxsize=256)
def badge(words: str) -> Sprite:
    """A few letters that must be legible on top of any card."""
    width = 16 + text_width(words, 21, bold=True)
    return _centred(
        f"badge {words}",
        width + 2,
        30,
        Rect(-width / 2, -14, width, 28, OUTLINE, CREAM, 2, 14),
        Text(0, 0, words, 21, CREAM, bold=True, fit=width - 10),
    )


@cache
def tick() -> Sprite:
    return _centred(
        "tick", 40, 40, ball(0, 0, 18, 18, "#7df0b4"), stroke("M -8 1 L -2 7 L 9 -7", line=5)
    )


@cache
def effect_icon(effect: str) -> Sprite:
    return _centred(f"icon {effect}", 32, 32, icon(read_recipe(effect)[0], 0, 0, 14))


@cache
def veil(width: float, height: float) -> Sprite:
    """Puts a card of this size in the shade."""
    shade = Rect(1, 1, width - 2, height - 2, "#221a445c", radius=12)
    return Sprite(f"monsters veil {width}", width, height, (shade,))


@cache
def arrowhead(direction: int) -> Sprite:
    """Points from one seat to the next."""
    head = polygon(
        [(-6 * direction, -10), (8 * direction, 0), (-6 * direction, 10)], WHITE, OUTLINE, 2.4
    )
    return _centred(f"arrowhead {direction}", 22, 26, head)


@cache
def tag(words: str, fill: str, ink: str) -> Sprite:
    """Singles out a seat in words, beside the colour of its frame."""
    label = caption(words, (0, 0), 15, ink, 70)
    return _centred(
        f"tag {words} {fill} {ink}", 82, 20, Rect(-41, -10, 82, 20, fill, radius=10), label
    )


@cache
def button(width: float, height: float, fill: str, rim: str, raised: bool) -> Sprite:
    shapes = [Rect(2, 2, width - 4, height - 4, rim, OUTLINE if raised else None, 3, 18)]
    if raised:
        shapes.append(Rect(3.5, 3.5, width - 7, height - 7, "#a0480050", radius=16))
        shapes.append(Rect(3.5, 3.5, width - 7, height - 13, rim, radius=16))
    shapes.append(Rect(8, 8, width - 16, height - (22 if raised else 16), fill, radius=12))
    key = f"monsters button {width} {height} {fill} {rim} {raised}"
    return Sprite(key, width, height, tuple(shapes))


@cache
def value_token(value: float) -> Sprite:
    """Stands for all the cards of one value."""
    width, height = SMALL_BACK.width, SMALL_BACK.height
    blank = Rect(2, 2, width - 4, height - 4, CREAM, radius=12)
    shapes = (blank, value_mark(value, width / 2, 40, 56, OUTLINE))
    return Sprite(f"monsters value {value}", width, height, shapes)


@cache
def moon_disc() -> Sprite:
    """Lies behind an investigator, whose outline would be lost in the dark."""
    return _centred("moon disc", 116, 116, ball(0, 0, 56, 56, "#d9ccff"))
