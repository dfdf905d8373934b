"""Makes users' text fit a given width."""

from __future__ import annotations

from ghostwidgets.drawing.fonts import text_width, wrap

_SQUEEZE = 1.2
"""Type that is squeezed by more than this is hard to read, so the text is cut instead."""


def fits(text: str, width: float, size: float) -> bool:
    return text_width(text, size, bold=True) <= width * _SQUEEZE


def shortened(text: str, width: float, size: float) -> str:
    if fits(text, width, size):
        return text
    return text[: _letters_within(text, width - size, size)].rstrip() + "…"


def two_lines(text: str, width: float, size: float) -> list[str]:
    """Broken at a space if there is a useful one. Many scripts have none."""
    text = " ".join(text.split())
    lines = wrap(text, width, size, bold=True)
    first = lines[0] if lines else ""
    if not fits(first, width, size):
        first = text[: min(_letters_within(text, width, size), (len(text) + 1) // 2)]
    rest = text[len(first) :].strip()
    return [first, shortened(rest, width, size)] if rest else [first]


def halved(words: str) -> tuple[str, str]:
    """Two lines, as nearly equal as the spaces allow."""
    spaces = [place for place, letter in enumerate(words) if letter == " "]
    middle = min(spaces, key=lambda place: abs(place + 0.6 - len(words) / 2))
    return words[:middle], words[middle + 1 :]


def _letters_within(text: str, width: float, size: float) -> int:
    count = 0
    while count < len(text) and fits(text[: count + 1], width, size):
        count += 1
    return count
