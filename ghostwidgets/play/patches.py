"""The difference between two JSON values, which the page applies."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

Location = tuple[str | int, ...]

_LONG_LIST = 16


def differences(old: Any, new: Any, path: Location = ()) -> Iterator[tuple[Any, ...]]:
    """`(path, value)` sets a part, and `(path,)` removes one.

    `(path, start, count, items)` replaces `count` entries of a long list of words, from `start` on.
    """
    if old is new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key not in new:
                yield ((*path, key),)
        for key, value in new.items():
            if key in old:
                yield from differences(old[key], value, (*path, key))
            else:
                yield (*path, key), value
    elif _same_sized_records(old, new):
        for position, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from differences(before, after, (*path, position))
    elif _long_list_of_words(old) and _long_list_of_words(new):
        if old != new:
            yield path, *_splice(old, new)
    elif old != new or (type(old) is not type(new) and not isinstance(new, str)):
        yield path, new


def _same_sized_records(old: object, new: object) -> bool:
    """Any other list goes whole: its entries shift, and a path costs more than an entry."""
    return (
        isinstance(old, list)
        and isinstance(new, list)
        and len(old) == len(new)
        and all(isinstance(entry, dict) for entry in new)
    )


def _long_list_of_words(value: object) -> bool:
    return isinstance(value, list) and len(value) >= _LONG_LIST and isinstance(value[0], str)


def _splice(old: list[str], new: list[str]) -> tuple[int, int, list[str]]:
    shorter = min(len(old), len(new))
    start = next((index for index in range(shorter) if old[index] != new[index]), shorter)
    rest = shorter - start
    end = next((index for index in range(rest) if old[~index] != new[~index]), rest)
    return start, len(old) - end - start, new[start : len(new) - end]
