"""Checks on values that come from users, files or the browser. `what` names the value."""

from __future__ import annotations

import functools
import inspect
import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Literal, ParamSpec, TypeVar

from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.wording.phrases import listed

Seat = int | Literal["public", "all"]

_SEED_BITS = 256

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def whole_number(value: object, what: str, low: int, high: int | None = None) -> int:
    if hasattr(value, "__index__") and not isinstance(value, bool):
        try:
            number = operator.index(value)
        except TypeError:  # An array claims to be an index.
            pass
        else:
            if low <= number and (high is None or number <= high):
                return number
    span = f"of {low:,} or more" if high is None else f"from {low:,} to {high:,}"
    raise BadValue(f"{what} must be a whole number {span}, not {shown(value)}.")


def seed_number(value: object) -> int:
    try:
        return whole_number(value, "seed", -(2**_SEED_BITS), 2**_SEED_BITS)
    except BadValue:
        raise BadValue(
            f"seed must be a whole number of at most {_SEED_BITS} bits, not {shown(value)}."
        ) from None


def switch(value: object, what: str) -> bool:
    # A column of a DataFrame hands over numpy's own booleans.
    if isinstance(value, bool) or type(value).__name__ in ("bool", "bool_"):
        return bool(value)
    raise BadValue(f"{what} must be True or False, not {shown(value)}.")


def plain_text(value: object, what: str, longest: int) -> str:
    if not isinstance(value, str):
        raise BadValue(f"{what} must be text, not {shown(value)}.")
    if len(value) > longest:
        raise BadValue(f"{what} has {len(value):,} characters, and the limit is {longest:,}.")
    try:
        value.encode()
    except UnicodeEncodeError as error:
        raise BadValue(f"{what} has a broken character at position {error.start}.") from None
    return str(value)


def one_of(value: object, what: str, choices: Collection[str]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    allowed = listed(map(repr, choices), "or")
    raise BadValue(f"{what} must be {allowed}, not {shown(value)}.{suggestion(value, choices)}")


def sequence(value: object, what: str, longest: int) -> Sequence[Any]:
    """A list, a tuple or a range. An array, a Series or an Index is taken as a list."""
    if getattr(value, "ndim", 0) and isinstance(value, Collection):
        value = _as_list(value, longest + 1)
    if not isinstance(value, list | tuple | range):
        raise BadValue(f"{what} must be a list, not {shown(value)}.")
    if value[longest:]:
        raise BadValue(f"{what} has more than {longest:,} entries.")
    return value


def _as_list(array: Any, most: int) -> object:
    return array[:most].tolist() if hasattr(array, "tolist") else array


def mapping(value: object, what: str, keys: Collection[str] | None = None) -> Mapping[Any, Any]:
    """A dict, which may have any of `keys` and no others."""
    if not isinstance(value, Mapping):
        raise BadValue(f"{what} must be a dict, not {shown(value)}.")
    if keys is not None:
        known_names(value, f"key in {what}", keys)
    return value


def known_names(names: Collection[object], what: str, known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            advice = suggestion(name, known) or f" The choices are {listed(known)}."
            raise BadValue(f"Unknown {what}: {shown(name)}.{advice}")


def known_keywords(
    what: str,
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """A decorator that answers an unknown keyword with a BadValue and the nearest known one.

    The function needs no `**keywords` for that, so a type checker flags the typo too.
    """

    def decorate(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        known = [
            name for name in inspect.signature(function).parameters if name not in ("self", "cls")
        ]

        @functools.wraps(function)
        def checked(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
            known_names(keywords, what, known)
            return function(*arguments, **keywords)

        return checked

    return decorate


def seat_name(value: object, players: int) -> Seat:
    if isinstance(value, str) and value in ("public", "all"):
        return "public" if value == "public" else "all"
    try:
        return whole_number(value, "seat", 0, players - 1)
    except BadValue:
        raise BadValue(
            f'seat must be a number from 0 to {players - 1}, "public" or "all", not {shown(value)}.'
        ) from None
