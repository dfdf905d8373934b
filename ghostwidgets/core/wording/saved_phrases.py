"""Phrases as JSON, for those that reach a pupil through a file. Other text is saved as it is."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.wording.phrases import PLACE_NAME, PLURAL_MARK, Joined, Number, Phrase, Place

_DEEPEST = 16
_LONGEST = 20_000
_LARGEST_NUMBER = 10**18


def saved(value: object) -> Any:
    """For a text or a list of them. Any other value is left alone."""
    if isinstance(value, Phrase):
        # A place that the phrase does not use could hold what its reader must not know.
        places = {name: saved(value.places[name]) for name in _names_in(value.key)}
        return {"phrase": value.key, "places": places}
    if isinstance(value, Joined):
        return {"parts": saved(value.parts), "separator": saved(value.separator)}
    if isinstance(value, Number):
        return {"number": str(value)}
    return list(map(saved, value)) if isinstance(value, list | tuple) else value


def restored(value: object, depth: int = 0) -> Any:
    """What `saved` was given. Raises BadValue for a phrase that is damaged."""
    if depth > _DEEPEST:
        raise BadValue("A text is nested too deeply.")
    match value:
        case list():
            return [restored(each, depth + 1) for each in value]
        case {"phrase": str(key), "places": dict(places)}:
            return _phrase(key, {name: restored(it, depth + 1) for name, it in places.items()})
        case {"parts": list(parts), "separator": separator}:
            separator, *parts = restored([separator, *parts], depth)
            if all(isinstance(each, str) for each in (separator, *parts)):
                _refuse_if_long([*parts, *[separator] * len(parts)])
                return Joined(separator, tuple(parts))
        case {"number": str(digits)}:
            return Number(digits)
    if isinstance(value, dict):
        raise BadValue(f"{shown(value)} is not a text.")
    return value


def _names_in(key: str) -> list[str]:
    return sorted({*PLACE_NAME.findall(key), *["count"] * (PLURAL_MARK in key)})


def _phrase(key: str, places: dict[str, Any]) -> Phrase:
    """It has only plain places, so `str.format` can reach nothing else through it."""
    if (
        re.search("[{}]", PLACE_NAME.sub("", key))
        or sorted(places) != _names_in(key)
        or not all(map(_fits_a_place, places.values()))
        or (PLURAL_MARK in key and isinstance(places["count"], str))
    ):
        raise BadValue(f"The places of the text {shown(key)} are damaged.")
    _refuse_if_long([key, *(places[name] for name in PLACE_NAME.findall(key))])
    return Phrase(key, places)


def _fits_a_place(value: object) -> bool:
    return isinstance(value, str) or (type(value) is int and abs(value) < _LARGEST_NUMBER)


def _refuse_if_long(pieces: Iterable[Place]) -> None:
    """Before they are put together, since places that repeat could grow without end."""
    if sum(len(it) if isinstance(it, str) else 1 for it in pieces) > _LONGEST:
        raise BadValue(f"A text has more than {_LONGEST:,} characters.")
