"""What sentences call the seats: a given name, a colour or a number."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.limits import MAX_NAME_LENGTH, MAX_SEATS
from ghostwidgets.core.wording.phrases import StandIn, phrase_for
from ghostwidgets.core.wording.words import counted

COLOUR_NAMES = (
    *(phrase_for("a player's name", "Red"), phrase_for("a player's name", "Blue")),
    *(phrase_for("a player's name", "Green"), phrase_for("a player's name", "Purple")),
    *(phrase_for("a player's name", "Yellow"), phrase_for("a player's name", "Pink")),
    *(phrase_for("a player's name", "Teal"), phrase_for("a player's name", "Orange")),
    *(phrase_for("a player's name", "Brown"), phrase_for("a player's name", "Grey")),
    *(phrase_for("a player's name", "White"), phrase_for("a player's name", "Black")),
)
"""The colour in which the art draws each seat, and each hunter."""

Names = tuple[str | None, ...] | None
"""A name or None for each seat. It is None as a whole if no seat has a name."""


class Naming(NamedTuple):
    """How to word a sentence.

    `colours` is the widgets' wording: a seat with no name goes by its colour, and nothing is
    said in terms of code. Otherwise such a seat goes by the number that code uses.
    """

    given: Names = None
    colours: bool = False

    def name_of(self, seat: int) -> str | None:
        return told_apart(self.given, self.colours)[seat] if self.given else None

    def seat(self, seat: int, noun: str = "Seat") -> str:
        """Such as "Red" or "Seat 0". In the middle of a sentence, pass the noun as "seat"."""
        return self.name_of(seat) or self.unnamed(seat, noun)

    def unnamed(self, number: int, noun: str) -> str:
        if not self.colours:
            return f"{noun} {number}"
        return _colour_among(self.given, number) if self.given else COLOUR_NAMES[number]

    def either(self, for_code: str, for_widgets: str) -> str:
        return for_widgets if self.colours else for_code


BY_NUMBER = Naming()
BY_COLOUR = Naming(colours=True)


@lru_cache(maxsize=64)
def told_apart(names: tuple[str | None, ...], colours: bool) -> tuple[str | None, ...]:
    """Numbers each name that another seat goes by already: "Owls", "Owls 2".

    With `colours`, a seat that has no name goes by its colour.
    """
    taken: list[str] = [COLOUR_NAMES[n] for n, name in enumerate(names) if colours and not name]
    distinct = list(names)
    for seat, name in enumerate(names):
        if name:
            distinct[seat] = free = numbered_apart(name, taken)
            taken.append(free)
    return tuple(distinct)


def numbered_apart(name: str, others: Iterable[str | None]) -> str:
    taken, free, number = {_folded(other) for other in others if other}, name, 1
    while _folded(free) in taken:
        number += 1
        free = f"{name} {number}"
    return free


@lru_cache(maxsize=256)
def _colour_among(names: tuple[str | None, ...], number: int) -> StandIn:
    """In Spanish, a pupil called Rosa may sit beside the pink seat."""
    colour = StandIn(COLOUR_NAMES[number].key, {})
    colour.taken = told_apart(names, colours=True)
    return colour


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def checked_names(value: object, players: int) -> Names:
    """Names without the spaces around them. A blank one becomes None."""
    if value is None:
        return None
    entries = checks.sequence(value, "names", MAX_SEATS)
    if len(entries) != players:
        raise BadValue(
            f"names needs a name or None for each seat: the game has {counted(players, 'seat')}, "
            f"and names has {len(entries)}."
        )
    names = tuple(checked_name(entry) for entry in entries)
    return names if any(names) else None


def checked_name(value: object) -> str | None:
    if value is None:
        return None
    name = checks.plain_text(value, "A name", MAX_NAME_LENGTH).strip()
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in name):
        raise BadValue(f"A name is one line of text, without control characters: {shown(name)}.")
    return name or None
