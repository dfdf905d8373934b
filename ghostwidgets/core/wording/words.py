"""Small pieces of English for sentences that are put together from data."""

from __future__ import annotations

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if abs(count) == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *first, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(first)} {conjunction} {last}" if first else last
