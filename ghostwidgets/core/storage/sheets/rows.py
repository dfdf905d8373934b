"""Rows of cells, as CSV files and workbooks both give them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ghostwidgets.core.errors import shown

MAX_ROWS = 10_000
MAX_COLUMNS = 256
TOO_FAR = f"A sheet may fill at most {MAX_ROWS:,} rows and {MAX_COLUMNS} columns."

# How Excel stores a tab or a line break in a cell.
_ESCAPED_SPACE = re.compile("_x000[9AD]_", re.IGNORECASE)
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Joiners are part of the spelling in Persian, in Indian scripts and in emoji. They do nothing
# after a Latin, Greek or Cyrillic letter.
_STRAY_JOINER = re.compile(r"(?<![^\x00-\u052f])[\u200c\u200d]+")


class Unreadable(NamedTuple):
    """A cell that is refused if it is needed. `cause` goes on from "The cell"."""

    cause: str


MERGED = Unreadable("is merged with the one above. Unmerge them, and fill in each")
UNCALCULATED = Unreadable("is a formula with no result. Open the file in a spreadsheet and save it")
FORMULA_ERROR = Unreadable("shows a formula's error")


class Row(NamedTuple):
    number: int
    """From 1, as a spreadsheet shows it."""
    cells: Sequence[object]

    def cell(self, column: int) -> object:
        return self.cells[column] if column < len(self.cells) else None


class Worksheet(NamedTuple):
    name: str
    """Empty for a text file."""
    rows: Iterator[Row]
    """Read only when they are asked for. Empty rows may be left out."""
    exact: bool = False
    """Whether it is just as ghostwidgets wrote it, so that every character is meant."""
    separator: str = ""

    def place(self, row: Row) -> str:
        where = f" of the sheet {shown(self.name)}" if self.name else ""
        return f"Row {row.number:,}{where}"


def visible_rows(sheet: Worksheet) -> Iterator[Row]:
    """Without the characters that copying and pasting leave behind, and that nobody can see."""
    for row in sheet.rows:
        yield row if sheet.exact else Row(row.number, [_visible(cell) for cell in row.cells])


def _visible(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    return _STRAY_JOINER.sub("", _INVISIBLE.sub("", _ESCAPED_SPACE.sub(" ", cell)))
