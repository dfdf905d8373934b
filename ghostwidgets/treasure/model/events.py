"""What can happen in Treasure Hunters. Places are named as in moves: "C", "12", "outside"."""

from __future__ import annotations

from dataclasses import dataclass

from ghostwidgets.core.moves import Event


@dataclass(frozen=True, slots=True, repr=False)
class Rolled(Event):
    kind = "rolled"
    hunter: int
    steps: int
    ghost: bool


@dataclass(frozen=True, slots=True, repr=False)
class CardTurned(Event):
    kind = "card_turned"
    card: str
    ignored: bool
    """A Shuffle or Draw card that came up during a Draw card."""


@dataclass(frozen=True, slots=True, repr=False)
class Overflowed(Event):
    kind = "overflowed"
    path: tuple[str, ...]
    """Each haunted room that the ghost hopped through, then the room where it landed."""


@dataclass(frozen=True, slots=True, repr=False)
class GhostPlaced(Event):
    kind = "ghost_placed"
    room: str
    ghosts: int
    """How many the room holds with it."""
    path: tuple[str, ...]
    """From the room on the card to `room`."""


@dataclass(frozen=True, slots=True, repr=False)
class Haunted(Event):
    kind = "haunted"
    room: str
    hauntings: int


@dataclass(frozen=True, slots=True, repr=False)
class Shuffled(Event):
    kind = "shuffled"
    unlocked: str | None


@dataclass(frozen=True, slots=True, repr=False)
class Locked(Event):
    kind = "locked"
    colour: str
    unlocked: str | None


@dataclass(frozen=True, slots=True, repr=False)
class Moved(Event):
    kind = "moved"
    hunter: int
    path: tuple[str, ...]
    """Every place from where the hunter stood to where it stopped."""


@dataclass(frozen=True, slots=True, repr=False)
class Stayed(Event):
    kind = "stayed"
    hunter: int
    place: str


@dataclass(frozen=True, slots=True, repr=False)
class Delivered(Event):
    kind = "delivered"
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
    kind = "trapped"


@dataclass(frozen=True, slots=True, repr=False)
class Freed(RoomEvent):
    kind = "freed"


@dataclass(frozen=True, slots=True, repr=False)
class Waited(RoomEvent):
    """Alone in a haunted room, so there was no roll."""

    kind = "waited"


@dataclass(frozen=True, slots=True, repr=False)
class Revealed(RoomEvent):
    kind = "revealed"
    number: int


@dataclass(frozen=True, slots=True, repr=False)
class Took(RoomEvent):
    kind = "took"
    number: int | None


@dataclass(frozen=True, slots=True, repr=False)
class Left(RoomEvent):
    kind = "left"
    number: int | None


@dataclass(frozen=True, slots=True, repr=False)
class Fought(RoomEvent):
    kind = "fought"
    faces: tuple[str, ...]
    removed: int
    ghosts: int
    """How many remain."""


@dataclass(frozen=True, slots=True, repr=False)
class FoughtHaunting(RoomEvent):
    kind = "fought_haunting"
    faces: tuple[str, ...]
    removed: bool


@dataclass(frozen=True, slots=True, repr=False)
class Ended(Event):
    kind = "ended"
    won: bool
