"""How a game shows itself. Everything here is made from one seat's view, never from the state."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Protocol

from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.moves import Event, Move
from ghostwidgets.core.showing.chance import ChanceGroups
from ghostwidgets.core.wording.names import Names, Naming
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.theme import LIGHT, Theme


class View(Protocol):
    """An immutable snapshot. Its `str` is a text form."""

    def to_dict(self) -> dict[str, Any]: ...


@dataclass(frozen=True, slots=True)
class Look:
    """What a scene needs beside the view."""

    theme: Theme = LIGHT
    language: Language = ENGLISH
    """For the words that are drawn. All others stay phrases, which the screen translates."""
    narrow: bool = False
    """Lay out for a screen about 480 pixels wide."""
    moves: Sequence[Move] = ()
    """What the viewer may play now. Empty in a picture, and while it is somebody else's turn."""
    picks: tuple[str, ...] = ()
    names: Names = None
    """The game's names, which are users' text. A seat without one is called by its colour."""
    notes: Mapping[int, str] = field(default_factory=dict)
    """A note beside a seat's name, such as "you" or "greedy bot". It is users' text too."""
    numbers: bool = False
    """Also show the number by which code knows each seat and hunter."""
    before: Any = None
    """The view one step earlier. Motions are wanted only when this is given."""
    events: Sequence[Event] = ()
    """Of the last step."""
    recent: Sequence[Event] = ()
    """Of the last dozen steps, the last one included, oldest first."""
    odds: bool = False
    """Show the exact odds that the view allows."""

    @property
    def naming(self) -> Naming:
        return Naming(self.names, colours=True)

    def name_of(self, seat: int) -> str:
        """The seat's given name, or else its colour."""
        return self.naming.seat(seat)

    def name_and_note(self, seat: int) -> str:
        """Such as "Red" or "Blue (greedy bot)"."""
        name, note = self.name_of(seat), self.notes.get(seat)
        return phrase("{name} ({note})", name=name, note=note) if note else name


@dataclass(frozen=True, slots=True)
class EndScreen:
    """How a game ended. `table` adds up the scores under a row of headings, or is empty."""

    headline: str
    why: str
    table: tuple[tuple[str, ...], ...] = ()


class Presenter(Protocol):
    """All that shared code needs in order to show a game."""

    @property
    def variants(self) -> Mapping[str, Mapping[str, object]]:
        """The ways to play that New game offers, each with the options that it sets."""

    @property
    def has_chance(self) -> bool:
        """Whether the game has steps at which a die or a card decides."""

    def roller(self, view: Any) -> int | None:
        """The seat that rolls this chance step for itself. None if it comes by itself."""

    def seat_colour(self, seat: int) -> str:
        """The seat's colour in the picture, as "#rrggbb"."""

    def chance_groups(self, view: Any, odds: Mapping[Move, Fraction]) -> ChanceGroups:
        """The results in `odds`, which are those of this step, totalled by what they do."""

    def move_words(self, view: Any, move: Move, names: Names = None) -> str:
        """A short label for a legal move, which no other legal move has."""

    def scene(self, view: Any, look: Look) -> Scene: ...

    def prompt(self, view: Any, look: Look) -> str:
        """One line that says what happens next."""

    def ending(self, view: Any, look: Look) -> EndScreen:
        """For a game that is over. The view is the one for "all", since scores are shown."""

    def targets_of(self, view: Any, move: Move) -> tuple[str, ...]:
        """The ids of the targets that stand for a legal move, the most telling first."""

    def heat_map(self, shares: Sequence[float], theme: Theme) -> Scene | None:
        """The engine's tallies, each as a share of the games. None if the game tallies nothing."""
