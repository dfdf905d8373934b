"""Brings a record of any earlier format up to the newest, which is all that the reader knows.

To change the format, append a function here and add samples to tests/core/samples/. A function
gets a record that nobody has checked yet, so it leaves what it does not understand to the reader.
"""

from __future__ import annotations

from typing import Any

Record = dict[str, Any]


def _from_1_to_2(record: Record) -> Record:
    """Format 1 has no names or authors, and its first line is the one that was played first."""
    return {"names": None, "main_line": 0, **record}


def _from_2_to_3(record: Record) -> Record:
    """Format 3 only adds what may be left out: bots, reports, passages and recipes."""
    return record


_MIGRATIONS = (_from_1_to_2, _from_2_to_3)
FORMAT_VERSION = len(_MIGRATIONS) + 1


def migrated(record: Record) -> Record:
    """Takes a record whose "format_version" is from 1 to FORMAT_VERSION."""
    for migration in _MIGRATIONS[record["format_version"] - 1 :]:
        record = migration(record)
    return {**record, "format_version": FORMAT_VERSION}
