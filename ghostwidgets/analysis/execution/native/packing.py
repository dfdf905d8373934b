"""States and set-ups as the numpy records that compiled code works on."""

from __future__ import annotations

import dataclasses
import struct
import typing
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from ghostwidgets.core.engine import AtMost


@cache
def record_type(kind: type) -> np.dtype[np.void]:
    """The fields of a state or a set-up, each list at the most that it can need."""
    hints = typing.get_type_hints(kind, include_extras=True)
    names = [field.name for field in dataclasses.fields(kind)]
    return np.dtype([(name, *_field_type(hints[name])) for name in names], align=True)


def _field_type(hint: Any) -> tuple[Any, ...]:
    if dataclasses.is_dataclass(hint) and isinstance(hint, type):
        return (record_type(hint),)
    for note in getattr(hint, "__metadata__", ()):
        if isinstance(note, AtMost):
            while inner := typing.get_args(hint):
                hint = inner[0]
            return np.float64 if hint is float else np.int64, note.shape
    if hint is float or hint is bool:
        return (hint,)
    if isinstance(hint, type) and issubclass(hint, int):
        return (np.int64,)
    raise TypeError(f"A record cannot hold {hint}. Does a list lack its AtMost?")


def packed(value: Any) -> np.void:
    """A state or a set-up as a record. A list that is too long for it raises."""
    kind: type = type(value)
    record: np.void = np.zeros(1, record_type(kind))[0]
    _fill(record, value)
    return record


def _fill(record: Any, value: Any) -> None:
    for name in record.dtype.names:
        field = getattr(value, name)
        if isinstance(field, list | tuple):
            _fill_list(record[name], field)
        elif dataclasses.is_dataclass(field):
            _fill(record[name], field)
        else:
            record[name] = field


def _fill_list(target: Any, values: Any) -> None:
    if len(values) > len(target):
        raise IndexError(f"{len(values)} entries do not fit a record made for {len(target)}.")
    if target.ndim == 1:
        target[: len(values)] = values
    else:
        for row, entries in zip(target, values, strict=False):
            _fill_list(row, entries)


class StatePacker:
    """Packs and unpacks the states of one set-up, quickly enough to do so for a single playout.

    Their lists are all as long as those of `like`, so one `struct` format places every number.
    """

    def __init__(self, like: Any) -> None:
        self._kind: type = type(like)
        record = packed(like)
        self._record_type = record.dtype
        self._names = [field.name for field in dataclasses.fields(like)]
        layout, end, count = "=", 0, 0
        self._places: list[Any] = []
        """For each field, its index among all the numbers, its slice, or a slice for each row."""
        for name in self._names:
            value, places = getattr(like, name), []
            for offset, length in _runs(record, name, value):
                layout += f"{offset - end}x{length}q"
                places.append(slice(count, count + length))
                end, count = offset + 8 * length, count + length
            is_grid = np.ndim(value) == 2
            self._places.append(places if is_grid else places[0] if np.ndim(value) else count - 1)
        self._struct = struct.Struct(layout)

    def blank(self) -> Any:
        return np.zeros(1, self._record_type)[0]

    def pack(self, state: Any) -> Any:
        numbers = []
        for name, place in zip(self._names, self._places, strict=True):
            value = getattr(state, name)
            if type(place) is int:
                numbers.append(value)
            elif type(place) is slice:
                numbers += value
            else:
                for row in value:
                    numbers += row
        record = self.blank()
        self._struct.pack_into(record.base, 0, *numbers)
        return record

    def unpack(self, record: Any) -> Any:
        numbers = list(self._struct.unpack_from(record.base))
        fields = [
            [numbers[row] for row in place] if type(place) is list else numbers[place]
            for place in self._places
        ]
        return self._kind(*fields)


def _runs(record: Any, name: str, value: Any) -> Iterator[tuple[int, int]]:
    """The offset and length of each unbroken run of a field's numbers."""
    kind, offset = record.dtype.fields[name]
    if kind.base != np.int64 or kind.ndim > 2:
        raise TypeError(f"A state holds ints, and lists or grids of them, unlike {name}.")
    if kind.ndim < 2:
        yield offset, np.size(value)
    else:
        for number, row in enumerate(value):
            yield offset + number * record[name].strides[0], len(row)
