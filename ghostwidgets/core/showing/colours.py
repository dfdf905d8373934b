"""The paint for each seat and hunter. It is never the only sign: each also has a name and a hat."""

from __future__ import annotations

from ghostwidgets.core.wording.names import COLOUR_NAMES

_PAINTS = {
    "Red": "#f4564e",
    "Blue": "#4fb0ff",
    "Green": "#8fdc52",
    "Purple": "#b27bf0",
    "Yellow": "#ffe14d",
    "Pink": "#ffa6d2",
    "Teal": "#1fb3a6",
    "Orange": "#ff9a36",
    "Brown": "#a8703f",
    "Grey": "#a5a5ae",
    "White": "#ffffff",
    "Black": "#45424f",
}


def seat_colour(seat: int) -> str:
    return _PAINTS[COLOUR_NAMES[seat]]
