"""Measures text without a font, so the same on every machine, and makes it fit a width."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

_SQUEEZE = 1.2
"""Type that is squeezed by more than this is hard to read, so the text is cut instead."""


def text_width(text: str, size: float, bold: bool = False) -> float:
    """An estimate, good enough to wrap lines and size labels without asking any font."""
    return sum(map(_ems, text)) * size * (1.07 if bold else 1)


@lru_cache(maxsize=1024)
def _ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    letter = unicodedata.normalize("NFD", letter)[0]  # An accent adds no width.
    if letter in " \u00a0\u202f¡’.,:;!|'ijlftrI()":
        return 0.29
    if letter in "mwMW":
        return 0.84
    return 0.69 if letter.isupper() else 0.55


def _words(text: str) -> list[str]:
    """Unlike `split`, this keeps a no-break space, as in French "12 %"."""
    return re.findall(r"[\S\u00a0\u202f]+", text)


def wrap(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Lines broken at spaces. A word wider than `width` gets a line of its own."""
    lines: list[str] = []
    for word in _words(text):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def fits(text: str, width: float, size: float) -> bool:
    return text_width(text, size, bold=True) <= width * _SQUEEZE


@lru_cache(maxsize=1024)
def shortened(text: str, width: float, size: float) -> str:
    """The text on one line, cut with "…" if squeezing is not enough."""
    text = " ".join(_words(text))
    if fits(text, width, size):
        return text
    return text[: _letters_within(text, width - size, size)].rstrip() + "…"


def two_lines(text: str, width: float, size: float) -> list[str]:
    """Broken at a space if there is a useful one. Many scripts have none."""
    text = " ".join(_words(text))
    lines = wrap(text, width, size, bold=True)
    first = lines[0] if lines else ""
    if not fits(first, width, size):
        first = text[: min(_letters_within(text, width, size), (len(text) + 1) // 2)]
    rest = text[len(first) :].strip()
    return [first, shortened(rest, width, size)] if rest else [first]


def halved(words: str) -> tuple[str, str]:
    """Two lines, as nearly equal as the spaces allow."""
    spaces = [place for place, letter in enumerate(words) if letter == " "]
    middle = min(spaces, key=lambda place: abs(place + 0.6 - len(words) / 2), default=len(words))
    return words[:middle], words[middle + 1 :]


def _letters_within(text: str, width: float, size: float) -> int:
    count = 0
    while count < len(text) and fits(text[: count + 1], width, size):
        count += 1
    return count
