"""What a viewer may do. A screen has the rights of its mode that its host grants."""

from __future__ import annotations

from enum import Flag, auto
from typing import Literal

from ghostwidgets.core import checks
from ghostwidgets.core.errors import GhostError
from ghostwidgets.core.wording.phrases import phrase

Mode = Literal["analyse", "play", "present"]


class Right(Flag):
    NONE = 0
    MOVE = auto()
    """Make a person's moves, and roll a person's die."""
    VOTE = auto()
    """Be offered the legal moves and pick cards. Only a panel can act on the choice."""
    FAIR_UNDO = auto()
    """Undo one's own move, straight away, if it has turned nothing over."""
    CLOCK = auto()
    """Say when chance and the bots take their next step."""
    TRAVEL = auto()
    """Go anywhere in the history."""
    BOT_MOVES = auto()
    """Have a bot decide for a person."""
    CHOOSE_CHANCE = auto()
    TYPE_MOVES = auto()
    ANY_SEAT = auto()
    """See the cards of any seat, and the tree of the view."""
    HINTS = auto()
    EDIT = auto()
    """Change comments, variations and positions."""
    NEW_GAME = auto()
    RECORD = auto()
    """Download and upload the game, with its seed and every hand."""
    TRACEBACKS = auto()
    SET_MODE = auto()


EVERY_RIGHT = ~Right.NONE

_AT_ANY_TABLE = (
    Right.MOVE | Right.VOTE | Right.CLOCK | Right.NEW_GAME | Right.TRACEBACKS | Right.SET_MODE
)
RIGHTS_IN: dict[Mode, Right] = {
    "analyse": EVERY_RIGHT & ~Right.FAIR_UNDO,
    "play": _AT_ANY_TABLE | Right.FAIR_UNDO,
    "present": _AT_ANY_TABLE
    | Right.TRAVEL
    | Right.BOT_MOVES
    | Right.CHOOSE_CHANCE
    | Right.ANY_SEAT
    | Right.HINTS,
}


class NotAllowed(GhostError):
    """The screen lacks the right."""


def require(needed: Right, held: Right) -> None:
    if needed not in held:
        raise NotAllowed(phrase("That is not allowed on this screen."))


def checked_mode(value: object) -> Mode:
    spelt = "analyse" if isinstance(value, str) and value == "analyze" else value
    name = checks.one_of(spelt, "mode", RIGHTS_IN)
    return next(mode for mode in RIGHTS_IN if mode == name)
