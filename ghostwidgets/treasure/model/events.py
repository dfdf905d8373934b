"""What can happen in Treasure Hunters. Places are named as in moves: "C", "12", "outside"."""

from __future__ import annotations

from dataclasses import dataclass

from ghostwidgets.core.moves import Event


@dataclass(frozen=True, slots=True, repr=False)
class Rolled(Event):
    hunter: int
    steps: int
    ghost: bool


@dataclass(frozen=True, slots=True, repr=False)
class CardTurned(Event):
    card: str
    ignored: bool
    """A Shuffle or Draw card that came up during a Draw card."""


@dataclass(frozen=True, slots=True, repr=False)
class Overflowed(Event):
    path: tuple[str, ...]
    """Each haunted room that the ghost hopped through, then the room where it landed."""


@dataclass(frozen=True, slots=True, repr=False)
class GhostPlaced(Event):
    room: str
    ghosts: int
    """How many the room holds with it."""
    path: tuple[str, ...]
    """From the room on the card to `room`."""


@dataclass(frozen=True, slots=True, repr=False)
class Haunted(Event):
    room: str
    hauntings: int


@dataclass(frozen=True, slots=True, repr=False)
class Shuffled(Event):
    unlocked: str | None


@dataclass(frozen=True, slots=True, repr=False)
class Locked(Event):
    colour: str
    unlocked: str | None


@dataclass(frozen=True, slots=True, repr=False)
class Moved(Event):
    hunter: int
    path: tuple[str, ...]
    """Every place from where the hunter stood to where it stopped."""


@dataclass(frozen=True, slots=True, repr=False)
class Stayed(Event):
    hunter: int
    place: str


@dataclass(frozen=True, slots=True, repr=False)
class Delivered(Event):
    hunter: int
    number: int | None
    delivered: int


@dataclass(frozen=True, slots=True, repr=False)
class RoomEvent(Event):
    """Something that a hunter does or undergoes in a room."""

    hunter: int
    room: str


@dataclass(frozen=True, slots=True, repr=False)
class Trapped(RoomEvent):
    pass


@dataclass(frozen=True, slots=True, repr=False)
class Freed(RoomEvent):
    pass


@dataclass(frozen=True, slots=True, repr=False)
class Waited(RoomEvent):
    """Alone in a haunted room, so there was no roll."""


@dataclass(frozen=True, slots=True, repr=False)
class Revealed(RoomEvent):
    number: int


@dataclass(frozen=True, slots=True, repr=False)
class Took(RoomEvent):
    number: int | None


@dataclass(frozen=True, slots=True, repr=False)
class Left(RoomEvent):
    number: int | None


@dataclass(frozen=True, slots=True, repr=False)
class Fought(RoomEvent):
    faces: tuple[str, ...]
    removed: int
    ghosts: int
    """How many remain."""


@dataclass(frozen=True, slots=True, repr=False)
class FoughtHaunting(RoomEvent):
    faces: tuple[str, ...]
    removed: bool


@dataclass(frozen=True, slots=True, repr=False)
class Ended(Event):
    won: bool
