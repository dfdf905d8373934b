"""All that sets one screen apart from the others on the same match."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.play.rights import EVERY_RIGHT, Mode, Right
from ghostwidgets.play.seating import SeatChoice


class Notice(NamedTuple):
    """Why a click did nothing. `rule` is the id of a rule, or empty."""

    text: str
    rule: str = ""


class Hold(NamedTuple):
    """A panel keeps the person, chance and the bots from moving. Code and travel go on."""

    reason: str
    """What a person who tries to move is told."""
    prompt: str = ""
    """Stands in for the game's own prompt."""


class Spoiler(NamedTuple):
    """A click that would show hidden cards, and waits to be confirmed."""

    question: str
    go_ahead: Callable[[], None]


class Viewer(NamedTuple):
    """Screens with equal viewers are sent the same messages."""

    # What the host decides.
    granted: Right = EVERY_RIGHT
    own_seats: frozenset[int] | None = None
    """The seats for which this viewer may move. With None, the people share this screen, and its
    seat follows the seating. Otherwise its seat never changes by itself."""

    # What code or the person sets.
    mode: Mode = "analyse"
    mode_locked: bool = False
    seat: SeatChoice = "public"
    seat_pinned: bool = False
    """Code has asked for an unusual seat, which outlasts a change of game or bots."""
    hints: bool = False
    hint_bot: str = ""
    """Who plays on in hints and reviews, or nothing for the usual bot."""
    theme: str = "auto"
    language: Language = ENGLISH
    width: int | None = None
    """None fits the window."""
    tab: str = ""

    # What the page reports.
    dark: bool = False
    narrow: bool = False

    # What changes in the course of play.
    holder: int | None = None
    """The person who has lifted the curtain."""
    picks: tuple[str, ...] = ()
    notice: Notice | None = None
    spoiler: Spoiler | None = None
    hold: Hold | None = None
    fault: str = ""
    """The traceback of an error that had no cell to go to."""
    renewals: int = 0
    """How often this screen alone has made earlier clicks stale."""
