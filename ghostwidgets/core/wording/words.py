"""English for Python's errors and printouts. What a pupil sees is made with `phrases`."""

from __future__ import annotations


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if abs(count) == 1 else plural or noun + 's'}"
