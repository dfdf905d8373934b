"""The fonts that text is drawn in. Pillow is imported late, since a browser needs only a name."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont, ImageFont

CSS_FAMILY = "Arial, Helvetica, 'Liberation Sans', sans-serif"

BASELINE_DROP = 0.35
"""How far the baseline lies below the middle of a line, in font sizes."""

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


def font_for(text: str, pixels: int, bold: bool) -> FreeTypeFont | ImageFont:
    """The first installed font that has all of the text, or else the one that has most."""
    from PIL.ImageFont import load_default

    names = [pair[bold] for pair in _LATIN + _OTHER_SCRIPTS if _path(pair[bold])]
    if not names:
        return load_default(pixels)
    best = max(names, key=lambda name: sum(_has(name, letter) for letter in text))
    return _font(best, pixels)


@lru_cache
def _path(name: str) -> str | None:
    from PIL.ImageFont import truetype

    try:
        return str(truetype(name, 12).path)
    except OSError:
        return None


@lru_cache(maxsize=256)
def _font(name: str, pixels: int) -> FreeTypeFont:
    from PIL.ImageFont import truetype

    return truetype(_path(name) or name, pixels)


@lru_cache(maxsize=4096)
def _has(name: str, letter: str) -> bool:
    if letter.isascii():
        return True
    font = _font(name, 16)
    return bytes(font.getmask(letter)) != bytes(font.getmask(_NEVER_A_CHARACTER))
