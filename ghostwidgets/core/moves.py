"""Moves, events and outcomes: the values that a game hands to its users."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Self

from ghostwidgets.core.errors import IllegalMove, shown
from ghostwidgets.core.limits import MAX_MOVE_LENGTH


class Move(str):
    """A move's text, with attributes for its parts. `kind` is its first word.

    >>> move = gw.TreasureHunters().legal_moves()[3]
    >>> move == "roll 4", move.kind, move.steps
    (True, 'roll', 4)
    """

    _action: Any
    kind: str

    @classmethod
    def of(cls, text: str, action: Any, **parts: object) -> Self:
        move = cls(text)
        move.__dict__.update(parts, _action=action, kind=text.partition(" ")[0])
        return move

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A move cannot be changed.")


def action_of(move: Move) -> Any:
    """The move as the rules take it."""
    return move._action


def tidied(text: object) -> str:
    """Typed input with single spaces, in its own letter case."""
    if not isinstance(text, str):
        raise IllegalMove("notation", f"A move is text, and {shown(text)} is not.")
    if len(text) > MAX_MOVE_LENGTH:
        raise IllegalMove("notation", f"{shown(text)} is too long to be a move.")
    return " ".join(text.split())


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened in a game. `str(event)` is a sentence.

    `kind` is a word for its sort, such as "rolled" or "captured", and `rule` is the id of the
    rule behind it. Each kind has more fields of its own, which docs/events.md lists.

        >>> event = gw.TreasureHunters().play("roll 6")[0]
        >>> event.kind, event.steps, str(event)
        ('rolled', 6, 'Hunter 0 rolls 6, and no ghost.')
    """

    kind: ClassVar[str]
    rule: str
    text: str

    def __str__(self) -> str:
        return str(self.text)

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.text}>"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended.

    Attributes:
        reason: The id of the rule that ended it.
        winners: The seats that won. It is empty if the team lost.
        scores: Each seat's score in Monsters, and None in Treasure Hunters.
    """

    reason: str
    winners: tuple[int, ...]
    scores: tuple[int, ...] | None = None
