"""The difference between two JSON values, which js/screen/screen.js applies."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

Path = tuple[str | int, ...]


def differences(old: Any, new: Any, path: Path = ()) -> Iterator[tuple[Any, ...]]:
    """`(path, value)` sets a part, and `(path,)` removes one."""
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
    elif old != new or type(old) is not type(new):
        yield path, new


def _same_sized_records(old: object, new: object) -> bool:
    """Any other list goes whole: its entries shift, and a path costs more than an entry."""
    return (
        isinstance(old, list)
        and isinstance(new, list)
        and len(old) == len(new)
        and all(isinstance(entry, dict) for entry in new)
    )
