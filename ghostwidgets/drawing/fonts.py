"""Fonts for pictures, and a measure of text that is the same on every machine."""

from __future__ import annotations

import unicodedata
from functools import lru_cache

from PIL import ImageFont

CSS_FAMILY = "Arial, Helvetica, 'Liberation Sans', sans-serif"

BASELINE_DROP = 0.35
"""How far the baseline lies below the middle of a line, in font sizes."""

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

_LATIN = [
    ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
    ("Arial.ttf", "Arial Bold.ttf"),
    ("arial.ttf", "arialbd.ttf"),
]
_OTHER_SCRIPTS = [
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    ("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"),
    ("Arial Unicode.ttf", "Arial Unicode.ttf"),
    ("msyh.ttc", "msyhbd.ttc"),
]
_NEVER_A_CHARACTER = "\uffff"


def font_for(text: str, pixels: int, bold: bool) -> Font:
    """The first installed font that has all of the text, or else the one that has most."""
    names = [pair[bold] for pair in _LATIN + _OTHER_SCRIPTS if _path(pair[bold])]
    if not names:
        return ImageFont.load_default(pixels)
    best = max(names, key=lambda name: sum(_has(name, letter) for letter in text))
    return _font(best, pixels)


@lru_cache
def _path(name: str) -> str | None:
    try:
        return str(ImageFont.truetype(name, 12).path)
    except OSError:
        return None


@lru_cache(maxsize=256)
def _font(name: str, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_path(name) or name, pixels)


@lru_cache(maxsize=4096)
def _has(name: str, letter: str) -> bool:
    if letter.isascii():
        return True
    font = _font(name, 16)
    return bytes(font.getmask(letter)) != bytes(font.getmask(_NEVER_A_CHARACTER))


def text_width(text: str, size: float, bold: bool = False) -> float:
    """An estimate, good enough to wrap lines and size labels without asking any font."""
    return sum(map(_ems, text)) * size * (1.07 if bold else 1)


def _ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    if letter in " .,:;!|'ijlftrI()":
        return 0.29
    if letter in "mwMW":
        return 0.84
    return 0.69 if letter.isupper() else 0.55


def wrap(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Lines broken at spaces. A word wider than `width` gets a line of its own."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
