"""How the parts of a room take their state from its journal."""

from __future__ import annotations

from collections.abc import Callable

from ghostwidgets.teaching.journal.journal import Fact

Note = Callable[..., Fact]
"""Adds a fact: its kind, and then its values as keywords. It has been read when this returns."""

_PREFIX = "read_"
_ADDRESSES = ("activity", "game", "poll", "plan")


class Reader:
    """Changes only by reading facts, so a room that is opened again is the room that was.

    A fact of kind "joined" goes to `read_joined`, with its values as keywords.
    """

    def read(self, fact: Fact) -> None:
        values = {name: value for name, value in fact.values.items() if name not in _ADDRESSES}
        getattr(self, _PREFIX + fact.kind)(**values)

    @classmethod
    def kinds(cls) -> list[str]:
        return [name.removeprefix(_PREFIX) for name in dir(cls) if name.startswith(_PREFIX)]
