"""A game as a row of pictures, for the handouts."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.drawing.scene import Scene


class Slide(NamedTuple):
    """A step: how it looks, what happened in it, and the note on it."""

    scene: Scene
    sentences: tuple[str, ...]
    comment: str
