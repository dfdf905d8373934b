"""Keeps a label readable, however long its translation is."""

from __future__ import annotations

from ghostwidgets.drawing.art.lettering import text_width

_MOST_SQUEEZED = 1.25
_SMALLEST = 0.72
"""Of the size that was asked for."""


def size_for(text: str, width: float, size: float) -> float:
    """The size of bold type. It shrinks, where squeezing alone would make it too narrow."""
    excess = text_width(text, size, bold=True) / (width * _MOST_SQUEEZED)
    return size if excess <= 1 else round(size * max(1 / excess, _SMALLEST), 1)
