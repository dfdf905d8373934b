"""How a game shows itself. Everything here is made from one seat's view, never from the state."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ghostwidgets.core.moves import Event, Move
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.theme import LIGHT, Theme


class View(Protocol):
    """An immutable snapshot. Its `str` is a text form."""

    def to_dict(self) -> dict[str, Any]: ...


@dataclass(frozen=True, slots=True)
class Look:
    """What a scene needs beside the view."""

    theme: Theme = LIGHT
    narrow: bool = False
    """Lay out for a screen about 480 pixels wide."""
    moves: Sequence[Move] = ()
    """What the viewer may play now. Empty in a picture, and while it is somebody else's turn."""
    picks: tuple[str, ...] = ()
    names: Mapping[int, str] | None = None
    """A note beside a seat's number, such as "you" or "greedy bot". It is users' text."""
    before: Any = None
    """The view one step earlier. Motions are wanted only when this is given."""
    events: Sequence[Event] = ()
    """Of the last step."""
    recent: Sequence[Event] = ()
    """Of the last dozen steps, the last one included, oldest first."""
    odds: bool = False
    """Show the exact odds that the view allows."""


@dataclass(frozen=True, slots=True)
class Ending:
    """The end screen. `table` adds up the scores under a row of headings, or is empty."""

    headline: str
    why: str
    table: tuple[tuple[str, ...], ...] = ()


class Presenter(Protocol):
    def scene(self, view: Any, look: Look) -> Scene: ...

    def prompt(self, view: Any, look: Look) -> str:
        """One line that says what happens next."""

    def ending(self, view: Any, look: Look) -> Ending:
        """For a game that is over. The view is the one for "all", since scores are shown."""

    def targets_of(self, view: Any, move: Move) -> tuple[str, ...]:
        """The ids of the targets that stand for a legal move, the most telling first."""

    def heat_map(self, shares: Sequence[float], theme: Theme) -> Scene | None:
        """The engine's tallies, each as a share of the games. None if the game tallies nothing."""
