"""What happened, as typed events that read as sentences. A card that a seat cannot see is None."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ghostwidgets.core.moves import Event


@dataclass(frozen=True, slots=True, repr=False)
class Laid(Event):
    """From the hand to the stack, bottom card first."""

    kind = "laid"
    seat: int
    cards: tuple[str, ...]
    shape: Literal["single", "set", "run"]


@dataclass(frozen=True, slots=True, repr=False)
class Special(Event):
    """One step of the top card's special rule. `target` is the one rival at whom it is aimed."""

    kind = "special"
    seat: int
    card: str
    effect: str
    """The step, as a recipe writes it."""
    target: int | None
    acts: bool
    """False if it changes nothing, like a curse on an empty draw deck."""


@dataclass(frozen=True, slots=True, repr=False)
class Guarded(Event):
    """The seat's lay would have captured, but lies on this card."""

    kind = "guarded"
    seat: int
    card: str


@dataclass(frozen=True, slots=True, repr=False)
class Raided(Event):
    """From this place in the victim's face-up row to the seat's capture pile."""

    kind = "raided"
    seat: int
    victim: int
    card: str
    place: int


@dataclass(frozen=True, slots=True, repr=False)
class Captured(Event):
    """The whole stack, bottom card first, to the seat's capture pile."""

    kind = "captured"
    seat: int
    cards: tuple[str, ...]
    points: int


@dataclass(frozen=True, slots=True, repr=False)
class Drew(Event):
    """From the draw deck to the hand."""

    kind = "drew"
    seat: int
    cards: tuple[str | None, ...]
    cursed: bool


@dataclass(frozen=True, slots=True, repr=False)
class Passed(Event):
    """From the seat's hand to the receiver's: given, taken, or one half of a swap."""

    kind = "passed"
    seat: int
    receiver: int
    cards: tuple[str | None, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Showed(Event):
    """The seat's whole hand, to everybody."""

    kind = "showed"
    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Burnt(Event):
    """The whole stack, bottom card first, out of the game."""

    kind = "burnt"
    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Earned(Event):
    """Points that come with no card. They may be below zero."""

    kind = "earned"
    seat: int
    points: int


@dataclass(frozen=True, slots=True, repr=False)
class PickedUp(Event):
    """The whole stack, bottom card first, to the hand."""

    kind = "picked_up"
    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True, repr=False)
class TookExit(Event):
    """From this place in the face-up or the face-down row to the hand."""

    kind = "took_exit"
    seat: int
    card: str | None
    face_up: bool
    place: int


@dataclass(frozen=True, slots=True, repr=False)
class PlayEnded(Event):
    """`seat` went out. It is None after a stalemate."""

    kind = "ended"
    seat: int | None


@dataclass(frozen=True, slots=True, repr=False)
class Scored(Event):
    kind = "scored"
    scores: tuple[int, ...]
    winners: tuple[int, ...]


def winners_of(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
