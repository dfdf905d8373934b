"""Rows of cells, as CSV files and workbooks both give them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ghostwidgets.core.errors import shown

MAX_ROWS = 10_000
MAX_COLUMNS = 256
TOO_FAR = f"A deck's sheet may fill at most {MAX_ROWS:,} rows and {MAX_COLUMNS} columns."


class Unreadable(NamedTuple):
    """A cell that is refused if it is needed. `cause` goes on from "The cell"."""

    cause: str


class Row(NamedTuple):
    number: int
    """From 1, as a spreadsheet shows it."""
    cells: Sequence[object]


class Sheet(NamedTuple):
    name: str
    """Empty for a text file."""
    rows: Iterator[Row]
    """Read only when they are asked for. Empty rows may be left out."""

    def place(self, row: Row) -> str:
        where = f" of the sheet {shown(self.name)}" if self.name else ""
        return f"Row {row.number:,}{where}"
