"""Which steps of a match come by themselves. A timer, in a page or a server, asks for each."""

from __future__ import annotations

from typing import NamedTuple


class Clock(NamedTuple):
    delay: float = 0.7
    """Seconds between steps."""
    following: bool = False
    """A person has moved, and chance and the bots are answering."""
    autoplay: bool = False
    """The game follows its recorded line, and then plays on."""
    for_people: bool = False
    """Under autoplay a bot also decides for people. Otherwise autoplay ends at their turn."""
    waits_for_chance: bool = False
    """A teacher wants to choose every die and card."""
    pause: str = ""
    """Why nobody may move at all, or nothing."""
