"""What a game hands to a painter: one still picture, its click targets and the way into it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ghostwidgets.drawing.shapes import Box, Point, Shape


@dataclass(frozen=True, eq=False, slots=True)
class Sprite:
    """Art inside (0, 0, width, height), painted once and then reused.

    Painters cache by `key`, so equal keys must mean equal art.
    """

    key: str
    width: float
    height: float
    shapes: tuple[Shape, ...]


@dataclass(frozen=True, slots=True)
class Piece:
    """A sprite with its centre at (x, y). It needs an `id` only if a motion names it."""

    sprite: Sprite
    x: float
    y: float
    scale: float = 1
    angle: float = 0
    opacity: float = 1
    id: str = ""


@dataclass(frozen=True, slots=True)
class Play:
    """Try this move. An illegal one is welcome: its refusal is what the person is told."""

    move: str


@dataclass(frozen=True, slots=True)
class Roll:
    """Let chance decide."""


@dataclass(frozen=True, slots=True)
class Pick:
    """Show the same step again, with these as the parts of a move chosen so far."""

    picks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Target:
    """Something to click, hover over or point at. Its `id` stays the same from step to step."""

    id: str
    box: Box
    name: str
    """Its accessible name."""
    action: Play | Roll | Pick | None = None
    ready: bool = False
    """Whether the action will be accepted. The keyboard reaches these, and those with a tip."""
    pressed: bool | None = None
    tip: str = ""
    trail: tuple[Point, ...] = ()
    """A path to show on hover."""
    lettered: float = 0
    """The share of the box, from its foot up, that holds words which a tag must not cover."""
    repeats: bool = False
    """Whether quick repeated clicks on it are all meant, as on a pile of equal cards."""


@dataclass(frozen=True, slots=True)
class Motion:
    """A sprite that travels along `path` to explain the last step.

    The piece whose id is `becomes` stays hidden until the motion ends. Without one the sprite
    fades where it stops. Motions of one `beat` run together, and beats run in rising order.
    """

    sprite: Sprite
    path: tuple[Point, ...]
    style: Literal["walk", "hop", "fly", "tumble", "appear", "vanish"]
    becomes: str = ""
    scale: float = 1
    beat: int = 0


@dataclass(frozen=True, slots=True)
class Scene:
    """The backdrop, then the items in order. Later targets lie above earlier ones."""

    backdrop: Sprite
    items: tuple[Piece | Shape, ...] = ()
    targets: tuple[Target, ...] = ()
    motions: tuple[Motion, ...] = ()
    description: str = ""
    """The picture in a sentence or two, for those who cannot see it."""

    @property
    def width(self) -> float:
        return self.backdrop.width

    @property
    def height(self) -> float:
        return self.backdrop.height
